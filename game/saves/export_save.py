"""Writes a campaign, with the lines that it has left, as a save."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch, Q

from game.accounts.models import User
from game.campaigns.listing import Listing
from game.models import Campaign, Pin, Telling, Turn
from game.party.seats import Seats
from game.saves.contents import (
    MAX_TURNS,
    Contents,
    LeftTurn,
    SavedTurn,
    SavedVerdict,
    verdict_model,
)
from game.saves.envelope import BadSave, Envelope, Heading, edition_of
from game.turns import offers
from game.turns.branch_points import earlier_parent_versions
from game.turns.errors import Conflict
from game.turns.locking import finished_head


@dataclass(frozen=True)
class Save:
    file: bytes
    turns_left_out: int


def save_of(campaign: Campaign, user: User | None = None) -> Save:
    """Write a save, leaving out the oldest left lines if it would be too large."""
    version, latest = campaign.version, finished_head(campaign).number
    if version.is_draft:
        raise Conflict("draft", "A trial of a draft cannot be saved.")
    if latest > MAX_TURNS:
        raise Conflict("too_long", f"A save holds at most {MAX_TURNS:,} turns.")
    listing = Listing(version)
    heading = Heading(
        world=listing.id, edition=edition_of(version), title=listing.title, turn=latest
    )
    contents = contents_of(campaign, user)
    while True:
        try:
            envelope = Envelope.seal(contents.model_dump_json().encode(), version, heading)
            return Save(envelope.write(), contents.left_out)
        except BadSave as error:
            if not contents.left:
                raise Conflict("too_long", str(error)) from None
            contents = contents.with_left_turns(len(contents.left) // 2)


def contents_of(campaign: Campaign, user: User | None = None) -> Contents:
    """Whoever opens a party's save plays the hero of `user`, or else the host's."""
    seats = Seats(campaign)
    member = seats.member(user) if user else seats.host
    pins: dict[int, list[str]] = defaultdict(list)
    verdicts: dict[int, list[Any]] = defaultdict(list)
    for pin in Pin.objects.filter(campaign=campaign).order_by("pk"):
        pins[pin.turn_id].append(pin.quote)
    answered = verdict_model()._default_manager.filter(turn__campaign=campaign)
    answered = answered.filter(Q(failure="") | Q(overturned=True))
    for verdict in answered.order_by("pk").values("turn", *SavedVerdict.model_fields):
        verdicts[verdict["turn"]].append(verdict)
    tellings = Prefetch("tellings", Telling.objects.order_by("number"))
    left = _left_turn_ids(campaign)
    ids = [*campaign.line.order_by("number").values_list("pk", flat=True), *left[:MAX_TURNS]]
    places = {turn_id: at for at, turn_id in enumerate(ids)}
    rows = campaign.turns.filter(pk__in=ids).defer("outcome")
    rows = rows.prefetch_related(tellings, "events")
    turns = sorted(rows, key=lambda turn: places[turn.pk])
    saved = {x.pk: _saved(x, pins=pins[x.pk], verdicts=verdicts[x.pk]) for x in turns}
    versions = earlier_parent_versions(campaign.turns.filter(pk__in=left[:MAX_TURNS]))
    return Contents(
        hero_name=member.hero_name,
        names_told=campaign.names_told[-MAX_TURNS:],
        seat=member.seat,
        hero=seats.state.sheets[member.seat].hero,
        scene_length=Campaign.SceneLength(campaign.scene_length),
        turns=[saved[turn.pk] for turn in turns if turn.on_line],
        left=[
            LeftTurn(
                turn=saved[turn.pk],
                parent=places[turn.parent_id],
                parent_version=versions.get(turn.pk),
                played=turn.finished,
            )
            for turn in turns
            if turn.parent_id and not turn.on_line
        ],
        redo_up_to=places.get(campaign.undone[-1]) if campaign.undone else None,
        left_out=len(left[MAX_TURNS:]),
    )


def _left_turn_ids(campaign: Campaign) -> list[int]:
    """List the left turns: the newest line first, and every turn after its parent."""
    left = campaign.turns.filter(on_line=False).order_by("-finished", "-pk")
    unlisted: dict[Any, Any] = dict(left.values_list("pk", "parent"))
    ids: list[int] = []
    for turn_id in list(unlisted):
        way = []
        while turn_id in unlisted:
            way.append(turn_id)
            turn_id = unlisted.pop(turn_id)
        ids += reversed(way)
    return ids


def _saved(turn: Turn, **rows: list[Any]) -> SavedTurn:
    tellings = list(turn.tellings.all())
    fields = {
        **{
            name: getattr(turn, name)
            for name in ("input", "typed", "mode", "intents", "verdict_batches")
        },
        "events": list(turn.events.all()),
        "tellings": tellings,
        "chosen": next(each.number for each in tellings if each.pk == turn.telling_id),
        "menu": offers.menu_of(turn),
    }
    if played := turn.round:
        fields |= {"party": list(played.sent), "input": ""}
    return SavedTurn.model_validate(fields | rows, from_attributes=True)
