"""One resolved turn: everything that there is to tell."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.engine.catalogue import catalogue_of
from game.engine.events import Acted, Answered, Event, Improvised, Refused, Together, Told
from game.engine.gate import Gate, story_gate
from game.engine.state import State
from game.engine.world_index import world_index
from worlds.spec.broad_matching import Context
from worlds.spec.world import World

_FREE_PLAY = ("say", "story", "muse", "success", "failure")


@dataclass(frozen=True)
class Said:
    """What one player of a party sent."""

    seat: int
    input: str
    typed: bool = False
    mode: str = "do"


@dataclass(frozen=True)
class Scene:
    world: World
    before: State
    after: State
    events: list[Event]
    input: str = ""  # what the player typed, or the label that they chose
    typed: bool = False
    mode: str = "do"
    telling: int = 1
    withheld: frozenset[str] = frozenset()  # tokens that the first telling left locked
    said: tuple[Said, ...] = ()  # in a party, where `input` is all of them together
    names: tuple[str, ...] = ()  # what the players call their heroes
    previous: str = ""  # the narration of the turn before, where a model tells this one

    @cached_property
    def passages(self) -> list[Told]:
        return [each for each in self.events if isinstance(each, Told)]

    @cached_property
    def is_free_play(self) -> bool:
        """Whether a player said or did something that no rule covers."""
        unruled = (each for each in self.events if isinstance(each, Improvised | Together))
        return any(each.manner in _FREE_PLAY for each in unruled)

    @property
    def listeners(self) -> list[str]:
        """Who may answer free play: whoever it names, or else everyone here."""
        present = self.after.present if self.is_free_play else []
        named = {each.person for each in self.events if isinstance(each, Improvised)}
        return [key for key in present if key in named] or present

    @property
    def guess(self) -> str:
        """All that the players typed, in which a token may be a guess."""
        names = [sheet.name for sheet in self.after.sheets if sheet.name]
        typed = [x.input for x in self.said if x.typed] if self.said else [self.input] * self.typed
        return "\n".join([*typed, *names])

    @property
    def gate(self) -> Gate:
        """The gate that a model's sentences must pass."""
        gate = story_gate(self.world, self.after, self.guess)
        return gate.locking(gate.locked | self.withheld).broad_in(self._context)

    @cached_property
    def _context(self) -> Context:
        cast = catalogue_of(self.world, self.after).cast
        people = (cast[key].name for key in (*self.before.present, *self.after.present))
        return Context("\n".join([self.input, *people]), in_a_scene=True, before=self.previous)

    def without_names(self, text: str) -> str:
        """Remove the heroes' names, which are the players' own words and release nothing."""
        for name in sorted(self.names, key=len, reverse=True):
            if self.world.matcher.find_in_unit(name):
                text = re.sub(rf"(?<!\w){re.escape(name)}", "\n", text)
        return text

    @cached_property
    def unrepeatable(self) -> frozenset[str]:
        """The author's sentences that a model's gate would hold back, so it cannot tell them."""
        gate = story_gate(self.world, self.after).broad_in(self._context)
        passages = (world_index(self.world).sentences(each.text) for each in self.passages)
        return frozenset(
            sentence.text
            for sentences in passages
            for at, sentence in enumerate(sentences)
            if gate.blocks_next(sentences[:at], sentence)
        )

    @property
    def speaker(self) -> str | None:
        return next((each.speaker for each in reversed(self.passages) if each.speaker), None)

    @property
    def told_by_engine(self) -> bool:
        """Whether this is a refusal or a status answer, which no model may reword."""
        if self.after.in_a_party and any(isinstance(each, Acted) for each in self.events):
            return False  # one hero's is set apart, and the others' round is told as ever
        return any(isinstance(each, Refused | Answered) for each in self.events)
