"""Applies the judge's verdicts between turns. The caller holds the campaign's lock."""

from collections.abc import Sequence

from game.engine.play import Play
from game.engine.verdicts import Question, grant_verdicts
from game.models import Campaign, Stage, Turn
from game.turns.branch_points import save_branch_points
from game.turns.log import TurnLog
from game.turns.memory_job import remember_again
from worlds.spec import sentences as prose


def turn_to_amend(campaign: Campaign) -> Turn | None:
    """Return the latest finished turn, unless the next has been resolved and is being told."""
    head = campaign.latest
    if head.stage == Stage.ACCEPTED:
        return head.parent
    return head if head.done else None


def apply_verdicts(turn: Turn, granted: Sequence[Question]) -> bool:
    """Apply the questions that were answered yes, and return whether that changed anything."""
    # A trial, since the turn must first be kept as it was for any line that was played from it.
    trial = Play(turn.campaign.world, turn.state)
    grant_verdicts(trial, granted)
    if not trial.events:
        return False
    save_branch_points(turn)
    log = TurnLog(turn)
    told = len(log.sentences)
    log.apply_verdicts(granted)
    _add_to_other_tellings(turn, log.sentences[told:])
    remember_again(turn)
    log.save()
    return True


def _add_to_other_tellings(turn: Turn, added: Sequence[prose.Sentence]) -> None:
    assert turn.telling_id
    for telling in turn.tellings.exclude(pk=turn.telling_id):
        telling.prose = [*telling.prose, *added]
        telling.save(update_fields=["sentences"])
