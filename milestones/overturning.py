"""Lets an author correct a verdict. That changes what is applied from now on, never the past."""

from dataclasses import dataclass

from django.db import transaction

from game.engine.verdicts import MILESTONE
from game.jobs import outbox
from game.models import Campaign, Stage
from milestones.models import Verdict


@dataclass(frozen=True)
class Preview:
    """What overturning would do, in words for the author."""

    text: str
    possible: bool = True


def preview(verdict: Verdict) -> Preview:
    state = verdict.turn.campaign.latest.state
    result = "milestone is reached" if verdict.kind == MILESTONE else "promise is kept"
    if _is_earned(verdict):
        return Preview(
            "This cannot be overturned: playing a beat under shown_by always earns its milestone. "
            "To change that for new campaigns, edit the milestone and publish.",
            possible=False,
        )
    if not verdict.turn.on_line:
        return Preview(f"The player has rewound past this scene. {_RECORD_ONLY}")
    if verdict.happened:
        return Preview(_STAYS.format(result) if verdict.holds_in(state) else _STOPPED)
    if verdict.holds_in(state):
        return Preview(f"The {result} already. {_ON_REWIND}")
    if state.over:
        return Preview(f"The story has ended. {_ON_REWIND}")
    return Preview(_APPLIES.format(result))


@transaction.atomic
def overturn(verdict: Verdict, *, happened: bool) -> bool:
    """Set the answer, and return whether it changed. A form that is sent twice is harmless."""
    campaign = Campaign.objects.select_for_update(no_key=True).get(pk=verdict.turn.campaign_id)
    verdict.refresh_from_db()
    if verdict.happened == happened or _is_earned(verdict):
        return False
    verdict.happened, verdict.overturned = happened, not verdict.overturned
    verdict.save()
    if happened:
        outbox.enqueue(outbox.JUDGE_TURN, campaign.line.filter(stage=Stage.DONE).latest("number"))
    return True


def _is_earned(verdict: Verdict) -> bool:
    return verdict.kind == MILESTONE and verdict.judge == Verdict.Judge.BUILT_IN


_RECORD_ONLY = "Overturning corrects this page, and changes nothing in their story."
_ON_REWIND = "A yes would apply only if the player rewound, and kept this scene."
_STAYS = (
    "The {} in the player's story, and stays so: what has been played is never rewritten. "
    "Overturning marks this verdict as wrong, so that it is not applied again after a rewind."
)
_STOPPED = "This yes has not been applied to the player's story yet. Overturning stops that."
_APPLIES = (
    "If you overturn it, the {} in the player's story as soon as no turn is being told. "
    "Whatever that sets off follows, even a new act or an ending, and you cannot take it back."
)
