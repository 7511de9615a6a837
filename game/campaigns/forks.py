"""A fork is a copy of a campaign up to a turn, which then shares nothing with its source."""

from functools import cache

from django.apps import apps
from django.db import transaction
from django.db.models import Model
from django.shortcuts import get_object_or_404

from game.accounts.models import User
from game.engine.roster import Seat
from game.jobs import outbox
from game.models import Campaign, StoredEvent, Telling, Turn, sql
from game.party.seats import Seats, create_seats_for_copy
from game.turns.errors import Conflict

# The new ids rise along the line, since branch points tell what came late by comparing ids.
_NEW_IDS = """
    turns AS MATERIALIZED (
        SELECT id AS old, nextval(pg_get_serial_sequence('game_turn', 'id')) AS new FROM (
            SELECT id FROM game_turn
            WHERE campaign_id = %(source)s AND on_line AND number <= %(to)s ORDER BY number
        ) AS line
    ), tellings AS MATERIALIZED (
        SELECT id AS old, nextval(pg_get_serial_sequence('game_telling', 'id')) AS new FROM (
            SELECT id FROM game_telling JOIN turns ON turns.old = turn_id ORDER BY turns.new, id
        ) AS told
    )
"""
_TURNS = """
    JOIN turns ON turns.old = source.id
    LEFT JOIN turns parents ON parents.old = source.parent_id
    LEFT JOIN tellings ON tellings.old = source.telling_id
"""
_OF_TURNS = "JOIN turns ON turns.old = source.turn_id"
_UNJUDGED = """
    SELECT new FROM turns JOIN game_job ON turn_id = old
    WHERE finished IS NULL AND task = %(judge)s
"""


@transaction.atomic
def fork(source: Campaign, to: int, user: User | None = None) -> Campaign:
    """A party's fork is only for the player who asks, by default its host.

    The source is not locked, so its play goes on meanwhile.
    """
    source = get_object_or_404(Campaign, pk=source.pk)
    last = _finished_turn(source, to)
    campaign = Campaign.objects.create(
        version_id=source.version_id,
        scene_length=source.scene_length,
        origin=Campaign.Origin.FORK,
        origin_turn=to,
        pruned_at_turn=min(source.pruned_at_turn, to),
    )
    seats = Seats(source)
    member = seats.member(user) if user else seats.host
    assert member.user
    own = Seat(seats.state.sheets[member.seat].hero, member.hero_name)
    create_seats_for_copy(campaign, last.state, member.user, member.seat, own, seats.members)

    values = {"source": source.pk, "copy": campaign.pk, "to": to, "judge": outbox.JUDGE_TURN.task}
    unjudged = [turn_id for [turn_id] in sql.select(_copy_statement(), values)]
    # Read again after the copy, since the source may have changed since the first look.
    latest = get_object_or_404(Campaign, pk=source.pk)
    if latest.revision != source.revision:
        raise Conflict("out_of_turn", "The story was rewound while it was being copied.")
    campaign.head = head = _finished_turn(campaign, to)
    campaign.names_told = latest.names_told
    campaign.save()
    head.save_state(head.state)
    # The head's job applies again any verdict that came after the fork's last turn.
    for turn in campaign.turns.filter(pk__in=[*unjudged, head.pk]).order_by("number"):
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    outbox.ask_to_remember(campaign.latest)
    return campaign


def _finished_turn(campaign: Campaign, number: int) -> Turn:
    turn = campaign.line.filter(number=number).first()
    if not (turn and turn.done):
        raise Conflict("out_of_turn", f"Turn {number} has not been played to its end.")
    return turn


@cache
def _copy_statement() -> str:
    """One statement, so that every table is read at the same moment."""
    followers = (each for each in apps.get_models() if getattr(each, "follows_forks", False))
    of_turns: list[type[Model]] = [StoredEvent, *followers]
    # A copy is not a turn taken, so it has no player whose rate it would count against.
    links = {"parent_id": "parents.new", "telling_id": "tellings.new", "player_id": "NULL"}
    with_ids = f"{_OF_TURNS} JOIN tellings ON tellings.old = source.id"
    inserts = [
        _insert(Turn, _TURNS, id="turns.new", created="statement_timestamp()", **links),
        _insert(Telling, with_ids, id="tellings.new", asked_by_id="NULL"),
        *(_insert(model, _OF_TURNS) for model in of_turns),
    ]
    copies = (f"copy{at} AS ({insert})" for at, insert in enumerate(inserts))
    return f"WITH {_NEW_IDS}, {', '.join(copies)} {_UNJUDGED}"


def _insert(model: type[Model], joins: str, **changed: str) -> str:
    changed |= {"campaign_id": "%(copy)s", "turn_id": "turns.new"}
    table, names = (
        model._meta.db_table,
        [str(field.column) for field in model._meta.concrete_fields],
    )
    values = {x: changed.get(x, f'source."{x}"') for x in names if x != "id" or x in changed}
    columns = ", ".join(f'"{name}"' for name in values)
    return f"""
        INSERT INTO {table} ({columns}) SELECT {", ".join(values.values())}
        FROM {table} source {joins} ORDER BY turns.new, source.{model._meta.pk.column}
    """
