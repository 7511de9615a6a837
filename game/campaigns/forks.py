"""A fork is a copy of a campaign up to a turn, which then owes nothing to the original."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.apps import apps
from django.db import transaction
from django.db.models import Model

from game.accounts.models import User
from game.engine.roster import Seat
from game.jobs import outbox
from game.models import Campaign, Job, StoredEvent, Telling, Turn
from game.party.seats import Seats, create_seats_for_copy
from game.turns.errors import Conflict
from game.turns.locking import locked

M = TypeVar("M", bound=Model)

_ROWS_AT_ONCE = 500


@transaction.atomic
def fork(source: Campaign, to: int, user: User | None = None) -> Campaign:
    """A party's fork is for the one who asks, by default its host, and nobody else."""
    source = locked(source)
    turns = list(source.line.filter(number__lte=to).order_by("number"))
    if turns[-1].number != to or not turns[-1].done:
        raise Conflict("out_of_turn", f"Turn {to} has not been played to its end.")
    campaign = Campaign.objects.create(
        version_id=source.version_id,
        scene_length=source.scene_length,
        names_told=source.names_told,
        origin=Campaign.Origin.FORK,
        origin_turn=to,
    )
    seats = Seats(source)
    member = seats.member(user) if user else seats.host
    assert member.user
    own = Seat(seats.state.sheets[member.seat].hero, member.hero_name)
    create_seats_for_copy(campaign, turns[-1].state, member.user, member.seat, own, seats.members)
    copies = _copy_turns(turns, {source.pk: campaign.pk})
    for kind in apps.get_models():
        if getattr(kind, "follows_forks", False):
            rows = kind._default_manager.filter(turn__in=copies).order_by("pk")
            _copy(rows, turn_id=copies, campaign_id={source.pk: campaign.pk})
    campaign.head = turns[-1]
    campaign.save()
    unjudged = Job.objects.filter(turn__in=copies, finished=None, task=outbox.JUDGE_TURN.task)
    # The head's job lands again any verdict that came after the fork's last turn.
    to_judge = {*(copies[job.turn_id] for job in unjudged), campaign.latest.pk}
    for turn in (each for each in turns if each.pk in to_judge):
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    outbox.ask_to_remember(campaign.latest)
    return campaign


def _copy_turns(turns: list[Turn], campaigns: dict[Any, Any]) -> dict[int, int]:
    """The objects become the copies. Returns the new ids by the old."""
    shown = [turn.telling_id for turn in turns]
    for turn in turns:
        # A copy is not a turn taken, so it does not count against the player's rate.
        turn.parent = turn.telling = turn.player = None
    copies = _copy(turns, campaign_id=campaigns)
    told = list(Telling.objects.filter(turn__in=copies).order_by("turn__number", "pk"))
    for each in told:
        each.asked_by = None
    tellings = _copy(told, turn_id=copies)
    # Ids must rise along the line: an event that is newer than the next turn's counts as late.
    events = StoredEvent.objects.filter(turn__in=copies).order_by("turn__number", "pk")
    _copy(events, turn_id=copies)
    for parent, turn, telling in zip([None, *turns], turns, shown, strict=False):
        turn.parent, turn.telling_id = parent, tellings[telling]
    Turn.objects.bulk_update(turns, ["parent", "telling"], _ROWS_AT_ONCE)
    return copies


def _copy(rows: Iterable[M], **new_keys: dict[Any, Any]) -> dict[Any, Any]:
    rows = list(rows)
    old_ids = [row.pk for row in rows]
    for row in rows:
        row.pk, row._state.adding = row.pk if row._meta.pk.is_relation else None, True
        for column in new_keys.keys() & vars(row).keys():
            setattr(row, column, new_keys[column][getattr(row, column)])
    if rows:
        type(rows[0])._default_manager.bulk_create(rows, _ROWS_AT_ONCE)
    return dict(zip(old_ids, (row.pk for row in rows), strict=True))
