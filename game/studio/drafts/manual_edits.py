"""Changes that an author makes by hand to a draft's play.

Each is a stored turn, and can be undone.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from game.engine.effects import apply_effects
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Cause, Play
from game.engine.resolve import Outcome
from game.engine.settle import reach_milestone, settle
from game.models import Campaign
from game.studio.drafts.effects import read_effects, secrets_up_to
from game.turns.errors import Conflict
from game.turns.inputs import new_turn
from game.turns.locking import finished_head, locked
from game.turns.log import TurnLog

# To the rest of the game, such a turn is a choice with this id, in which the hero only looks on.
BY_HAND = "by-hand"


class CannotEdit(Exception):
    """The edit was refused, and nothing was changed. The message says why."""


def apply_by_hand(campaign: Campaign, source: str) -> None:
    try:
        effects = read_effects(campaign.world, source)
    except ValueError as fault:
        raise CannotEdit(str(fault)) from fault
    with _by_hand(campaign, "; ".join(map(str, effects))) as play:
        for effect in effects:
            try:
                apply_effects(play, [effect], Cause())
            except Refusal as refusal:
                why = refusal.reason
                if effect.name == "reveal":
                    why = "The secrets that it comes after must be revealed first."
                raise CannotEdit(f"{effect} cannot apply. {why}") from refusal


def reveal_by_hand(campaign: Campaign, key: str) -> None:
    """Reveal a secret, and any that must come out before it."""
    if key not in campaign.world.secrets:
        raise CannotEdit("There is no such secret.")
    revealed = campaign.latest.state.revealed
    keys = [each for each in secrets_up_to(campaign.world, key) if each not in revealed]
    apply_by_hand(campaign, "; ".join(f"reveal({each})" for each in keys or [key]))


def reach_by_hand(campaign: Campaign, key: str) -> None:
    if key not in campaign.world.milestones:
        raise CannotEdit("There is no such milestone.")
    with _by_hand(campaign, f"reach the milestone {key}") as play:
        if key not in play.state.milestones:
            reach_milestone(play, key)


def store_manual_turn(campaign: Campaign, label: str, play: Play) -> None:
    """Store `play` as a finished turn, told in the author's words with no worker or model."""
    settle(play)
    if not play.passages():
        play.tell("And so it is.", "frame", verbatim=True)
    begin_manual_turn(campaign, label, play).finish_without_models()


def begin_manual_turn(campaign: Campaign, label: str, play: Play) -> TurnLog:
    """Start a turn whose outcome is `play`. The caller holds the campaign's lock, and ends it."""
    # The narrator is reminded of a turn's label, and an id can be a spoiler.
    log = TurnLog(new_turn(campaign, input=play.gate.label(label, "By hand"), choice=BY_HAND))
    log.set_outcome(Outcome(play.state, play.events, [Intent(Verb.LOOK)]))
    return log


@contextmanager
def _by_hand(campaign: Campaign, what: str) -> Iterator[Play]:
    assert campaign.version.is_draft
    with transaction.atomic():
        campaign = locked(campaign)
        try:
            before = finished_head(campaign).state
        except Conflict as conflict:
            raise CannotEdit(f"{conflict} Try again when it ends.") from conflict
        if before.over:
            raise CannotEdit("The story has ended. Undo a turn, or start again.")
        play = Play(campaign.world, before)
        yield play
        if play.state == before:
            raise CannotEdit("That would change nothing.")
        store_manual_turn(campaign, f"By hand: {what}", play)
