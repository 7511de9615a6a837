"""Moves a campaign's head around its tree of turns. Turns only leave the line and return to it."""

from django.db import transaction
from django.shortcuts import get_object_or_404

from game.jobs import outbox
from game.models import Campaign
from game.party.seats import return_waiting_actions
from game.turns import branch_points
from game.turns.errors import Conflict
from game.turns.feed import notify
from game.turns.locking import finished_head, locked


@transaction.atomic
def rewind(campaign: Campaign, to: int, latest: int | None = None) -> None:
    campaign = locked(campaign)
    head = finished_head(campaign, latest)
    if to > head.number:
        raise Conflict("out_of_turn", f"The latest turn is {head.number}.")
    # While there is something to redo, any turn that was played since has changed nothing.
    redo_up_to = campaign.undone[-1] if campaign.undone else head.pk
    campaign.line.filter(number__gt=to).update(on_line=False)
    campaign.head = campaign.line.get(number=to)
    campaign.undone = left_turns_up_to(campaign, redo_up_to)
    _head_moved(campaign)


@transaction.atomic
def redo(campaign: Campaign, to: int | None = None, latest: int | None = None) -> None:
    """Put the same turns back, with their dice, tellings, verdicts and memory."""
    campaign = locked(campaign)
    finished_head(campaign, latest)
    first = campaign.turns.filter(pk__in=campaign.undone[:1]).values_list("number", flat=True)
    count = 1 if to is None else to + 1 - min(first, default=0)
    if not 0 < count <= len(campaign.undone):
        raise Conflict("nothing_to_redo", "There is no such turn to redo.")
    returning, campaign.undone = campaign.undone[:count], campaign.undone[count:]
    _restore_line(campaign, returning)


@transaction.atomic
def go_to_line(campaign: Campaign, line_id: int, latest: int | None = None) -> None:
    """Switch to the left line whose last turn has this id. Repeating it changes nothing."""
    campaign = locked(campaign)
    if line_id == campaign.head_id:
        return
    last = get_object_or_404(campaign.ends_of_left_lines, pk=line_id)
    finished_head(campaign, latest)
    campaign.undone = []
    _restore_line(campaign, left_turns_up_to(campaign, last.pk))


def left_turns_up_to(campaign: Campaign, turn_id: int) -> list[int]:
    """Return the ids of the left turns that lead from the current line to this one, in order."""
    parents = dict(campaign.turns.filter(on_line=False).values_list("pk", "parent"))
    way = []
    while turn_id in parents:
        way.append(turn_id)
        turn_id = parents[turn_id]
    return way[::-1]


def _restore_line(campaign: Campaign, way: list[int]) -> None:
    returning = campaign.turns.filter(pk__in=way).order_by("number")
    campaign.line.filter(number__gte=returning[0].number).update(on_line=False)
    branch_points.restore_parents(returning)
    returning.update(on_line=True)
    campaign.pruned_at_turn = min(campaign.pruned_at_turn, returning[0].number)
    campaign.head = campaign.line.get(pk=way[-1])
    # The judge passes over a scene that is off the line, and so does memory.
    for turn in returning.exclude(questions=[]).exclude(pk=way[-1]).only("campaign"):
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    outbox.ask_to_remember(campaign.latest)
    _head_moved(campaign)


def _head_moved(campaign: Campaign) -> None:
    campaign.revision += 1
    head = campaign.latest
    head.save_state(head.state)
    campaign.pruned_at_turn = min(campaign.pruned_at_turn, head.number)
    return_waiting_actions(campaign)
    campaign.save()
    notify(campaign.latest, "reset", revision=campaign.revision)
    # A verdict on a scene that is on the line may have been applied to a turn that is not.
    outbox.enqueue(outbox.JUDGE_TURN, campaign.latest)
