"""Writes a campaign, with the lines that it has left, as a save."""

from collections import defaultdict
from typing import Any

from django.db.models import Prefetch, Q

from game.accounts.models import User
from game.campaigns import offers
from game.campaigns.branch_points import earlier_parent_versions
from game.campaigns.locking import finished_head
from game.campaigns.reading import Listing
from game.campaigns.refusals import Conflict
from game.campaigns.seats import Seats
from game.models import Campaign, Pin, Telling, Turn
from game.saves.contents import (
    MAX_TURNS,
    Contents,
    LeftTurn,
    SavedTurn,
    SavedVerdict,
    verdict_model,
)
from game.saves.envelope import BadSave, Envelope, Heading, edition_of

_FORK_FIRST = "To save only the current line, fork the story at its latest turn and save the fork."


def save_of(campaign: Campaign, user: User | None = None) -> bytes:
    version, latest = campaign.version, finished_head(campaign).number
    if version.is_draft:
        raise Conflict("draft", "A trial of a draft cannot be saved.")
    if latest > MAX_TURNS:
        raise Conflict("too_long", f"A save holds at most {MAX_TURNS:,} turns.")
    if campaign.turns.filter(on_line=False).count() > MAX_TURNS:
        raise Conflict("too_long", f"A save holds at most {MAX_TURNS:,} left turns. {_FORK_FIRST}")
    listing = Listing(version)
    heading = Heading(
        world=listing.id, edition=edition_of(version), title=listing.title, turn=latest
    )
    try:
        contents = contents_of(campaign, user).model_dump_json().encode()
        return Envelope.around(contents, version, heading).write()
    except BadSave as error:
        advice = f" {_FORK_FIRST}" if campaign.ends_of_left_lines.exists() else ""
        raise Conflict("too_long", f"{error}{advice}") from None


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
    # The current line comes first, and every turn comes after its parent.
    turns = campaign.turns.defer("snapshot", "outcome").order_by("-on_line", "number", "pk")
    turns = turns.prefetch_related(tellings, "tellings__sentences", "events")
    saved = {x.pk: _saved(x, pins=pins[x.pk], verdicts=verdicts[x.pk]) for x in turns}
    places = {turn_id: at for at, turn_id in enumerate(saved)}
    versions = earlier_parent_versions(campaign.turns.filter(on_line=False))
    return Contents(
        hero_name=member.hero_name,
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
        redo_up_to=places[campaign.undone[-1]] if campaign.undone else None,
    )


def _saved(turn: Turn, **rows: list[Any]) -> SavedTurn:
    tellings = list(turn.tellings.all())
    fields = {
        **{name: getattr(turn, name) for name in ("input", "typed", "mode", "intents", "landings")},
        "events": list(turn.events.all()),
        "tellings": tellings,
        "chosen": next(each.number for each in tellings if each.pk == turn.telling_id),
        "menu": offers.menu_of(turn),
    }
    if played := turn.round:
        fields |= {"party": list(played.sent), "input": ""}
    return SavedTurn.model_validate(fields | rows, from_attributes=True)
