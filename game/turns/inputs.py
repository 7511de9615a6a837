"""What a player sends, and the turn that is made of it."""

from dataclasses import dataclass

from game.engine.state import State
from game.models import Campaign, Mode, Telling, Turn, compiled
from game.models.rounds import PlayerAction
from game.turns import offers
from game.turns.errors import Conflict, UnknownChoice
from game.turns.locking import finished_head

MAX_INPUT = 2000


@dataclass(frozen=True)
class Action:
    """Typed words, a choice's id, or neither to continue."""

    text: str = ""
    choice: str = ""
    mode: str = Mode.DO

    def choice_in(self, campaign: Campaign) -> str:
        if self.mode == Mode.CONTINUE:
            return offers.choice_id(campaign.pk, offers.CONTINUE.intent)
        return self.choice

    def input_text(self, head: Turn, state: State | None = None) -> str:
        """Return the typed text or the choice's label. In a party, pass the acting hero's state."""
        choice = self.choice_in(head.campaign)
        words = offers.label_of(head, choice, state) if choice else self.text
        if words is None:
            raise UnknownChoice
        return words

    def was_played_as(self, turn: Turn) -> bool:
        return bool(turn.number) and self.was_sent_as(turn)

    def was_sent_as(self, sent: Turn | PlayerAction) -> bool:
        same_words = self.mode == Mode.CONTINUE or (
            sent.choice == self.choice and (bool(self.choice) or sent.input == self.text)
        )
        return sent.mode == self.mode and same_words


def head_before(campaign: Campaign, number: int) -> Turn:
    """Return the latest turn. Raise Conflict unless turn `number` can be played after it now."""
    if number <= campaign.latest.number:
        raise Conflict("turn_taken", f"Turn {number} has already been played.")
    head = finished_head(campaign)
    if number > head.number + 1:
        raise Conflict("out_of_turn", f"The next turn is {head.number + 1}.")
    if head.state.over:
        raise Conflict("ended", "This story has ended. Rewind, or begin another.")
    return head


def new_turn(campaign: Campaign, **fields: object) -> Turn:
    """Add an empty turn after the head. The caller holds the campaign's lock."""
    parent = campaign.head
    number = parent.number + 1 if parent else 0
    turn = compiled.insert(Turn(campaign=campaign, parent=parent, number=number, **fields))
    turn.telling = compiled.insert(Telling(turn=turn))
    compiled.update(turn, ["telling"])
    campaign.head, campaign.round_ends = turn, None
    compiled.update(campaign, ["head", "played", "round_ends"])
    return turn
