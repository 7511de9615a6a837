"""The value of `Turn.party`: who was in a party's round, and what each of them did."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from game.engine.intents import Intent
from game.engine.out_of_character import in_character
from game.engine.roster import Seat


@dataclass(frozen=True)
class PlayerAction:
    seat: int
    hero: str  # as the hero was called then
    input: str
    choice: str
    mode: str
    intents: tuple[Intent, ...] = ()
    recent: tuple[Intent, ...] = ()  # the earlier move that this one clarifies

    @property
    def typed(self) -> bool:
        return not self.choice

    @property
    def in_story(self) -> "PlayerAction":
        """The action without the text that its player marked as out of character."""
        return replace(self, input=in_character(self.input)) if self.typed else self

    @property
    def words(self) -> str:
        """The input on one line, so that nobody can begin a line with another's name."""
        words = " ".join(self.input.split())
        return f"“{words}”" if self.mode == "say" else words

    @property
    def line(self) -> str:
        return f"{self.hero}: {self.words}"


@dataclass(frozen=True)
class Round:
    roster: tuple[Seat, ...]
    sent: tuple[PlayerAction, ...]  # in the order of play

    @property
    def is_shared(self) -> bool:
        """Whether several heroes are present. If not, it is told as a solo turn."""
        return sum(not each.away for each in self.roster) > 1

    def sent_by(self, seat: int) -> PlayerAction | None:
        return next((each for each in self.sent if each.seat == seat), None)

    def as_columns(self) -> dict[str, Any]:
        """Return the field values of the turn that plays this round."""
        stored = {"party": ROUND.dump_python(self, mode="json")}
        if self.is_shared:
            return {**stored, "input": "\n".join(each.line for each in self.sent)}
        only = self.sent[0]
        return {**stored, "input": only.input, "choice": only.choice, "mode": only.mode}


ROUND = TypeAdapter(Round)
