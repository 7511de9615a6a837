"""Campaigns as a player may read them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from game.accounts.models import User
from game.campaigns import navigation
from game.engine.formatting import clock
from game.engine.gate import player_gate
from game.engine.hero_names import fill_hero_names
from game.engine.stand_in_names import with_own_name_throughout
from game.engine.state import State
from game.engine.view import observe
from game.models import Campaign, Turn, compiled, sql
from game.narration.scrub import Scrub
from game.party import unplayed
from game.party.party_view import party_reply
from game.party.seats import Seats
from game.turns import offers
from game.turns.tellings import MAX_TELLINGS, can_be_retold

_PROGRESS = """
    SELECT
        NOT EXISTS (
            SELECT FROM game_job job WHERE finished IS NULL
            AND (SELECT campaign_id FROM game_turn WHERE id = job.turn_id) = %(campaign)s
        ),
        (SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = %(campaign)s),
        (SELECT count(*) FROM game_telling WHERE turn_id = %(head)s),
        extract(epoch FROM now())::float
"""


class Progress(NamedTuple):
    settled: bool
    last_event_id: int
    tellings: int  # of the latest turn
    read_at: float  # by PostgreSQL's clock, which orders the reads of different machines


def campaigns_of(user: User) -> QuerySet[Campaign]:
    return with_latest_turn(playable_by(user))


def playable_by(user: User) -> QuerySet[Campaign]:
    """Return the user's campaigns. Every view starts here, so someone else's is a 404."""
    return _playable(user.pk, is_superuser=user.is_superuser)


def playable_key(user: User, campaign_id: UUID) -> Campaign | None:
    """Return one of the user's campaigns, with only its key loaded."""
    return _key_query(user.is_superuser).first(user=user.pk, campaign=campaign_id)


@cache
def _key_query(is_superuser: bool) -> compiled.Query[Campaign]:
    mine = _playable(compiled.value("user"), is_superuser=is_superuser)
    return compiled.Query(mine.only("pk").filter(pk=compiled.value("campaign")))


def _playable(user_id: int, *, is_superuser: bool) -> QuerySet[Campaign]:
    mine = Campaign.objects.filter(members__user=user_id)
    if not is_superuser:  # a draft is played only by whoever may still edit it
        mine = mine.filter(Q(version__number__isnull=False) | Q(version__world__owner=user_id))
    return mine


def with_latest_turn(campaigns: QuerySet[Campaign]) -> QuerySet[Campaign]:
    joined = campaigns.select_related("version", "head__snapshot", "head__telling")
    return joined.defer("version__document")


def library_of(user: User) -> QuerySet[Campaign]:
    """Return the user's campaigns, without an author's test plays of a draft."""
    return campaigns_of(user).filter(version__number__isnull=False).prefetch_related("members")


def turns_of(campaign: Campaign) -> QuerySet[Turn]:
    turns = campaign.line.defer("questions", "verdict_batches")
    return turns.select_related("telling").prefetch_related("tellings")


@contextmanager
def consistent_read() -> Iterator[None]:
    """Reads inside see one snapshot, so `settled` never vouches for a state older than itself."""
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        if outermost:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


class SharedView:
    """The part of where a campaign stands that is the same for all of its players."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.seats = Seats(campaign) if campaign.is_party or campaign.invitation else None

    @cached_property
    def progress(self) -> Progress:
        place = {"campaign": self.campaign.pk, "head": self.campaign.head_id}
        return Progress(*sql.select(_PROGRESS, place)[0])

    @cached_property
    def can_retell(self) -> bool:
        turn = self.campaign.latest
        turn.campaign = self.campaign
        return self.progress.tellings < MAX_TELLINGS and can_be_retold(turn)


class CampaignView:
    """Where a campaign stands for one of its players: by default, the host."""

    def __init__(
        self,
        campaign: Campaign,
        user: User | None = None,
        origin: str = "",
        shared: SharedView | None = None,
    ) -> None:
        self._campaign, self._origin = campaign, origin
        self._shared = shared or SharedView(campaign)
        self._seats = seats = self._shared.seats
        self._member = member = seats and (seats.member(user) if user else seats.host)
        self._state = state = seats.state_of(member) if seats and member else campaign.latest.state
        self.players = len(seats.players) if seats else 1
        self.is_host = not seats or member is seats.host
        self.id: UUID = campaign.id
        self.world = campaign.world.id
        self.revision = campaign.revision
        self.played: datetime = campaign.played
        self.turn = campaign.latest.number
        self.view = observe(campaign.world, state)
        self.time = clock(state.minutes)
        self.scrub = Scrub(campaign.world, state, names=campaign.names_told)
        own_name = seats.name_of(member.seat) if seats and member else campaign.hero_name
        self.hero = own_name or self.scrub.clean(self.view.sheet.name)
        self.scene_length = campaign.scene_length
        self.has_narrator = bool(settings.MODELS["narrator"])
        self.redo = len(campaign.undone)

    def scrubbed(self, reply: dict[str, Any]) -> dict[str, Any]:
        """Scrub a reply, except the hero's name and the party, which are players' own words."""
        own: dict[str, Any] = {name: reply[name] for name in ("hero", "party") if name in reply}
        clean: dict[str, Any] = {**self.shown(reply | dict.fromkeys(own)), **own}
        if "sheet" in reply:
            clean["sheet"]["name"] = self.hero
            gate = player_gate(self._campaign.world, self._state)
            for item in clean["sheet"]["inventory"]:
                item["provenance"] = fill_hero_names(gate, self._state, item["provenance"])
        return clean

    def shown(self, data: Any) -> Any:
        """Scrub the data, then put this player's hero name in place of the stand-in name."""
        return with_own_name_throughout(
            self._campaign.world, self._state, self.hero, self.scrub.clean(data)
        )

    @property
    def party(self) -> dict[str, Any] | None:
        seats, member = self._seats, self._member
        return party_reply(seats, member, self._origin) if seats and member else None

    @cached_property
    def choices(self) -> list[dict[str, Any]]:
        turn = self._campaign.latest
        if not (self._campaign.is_party and turn.done):
            return list(turn.choices)
        turn.campaign = self._campaign
        asked_back = unplayed.open_question(self._campaign, self._member) if self._member else ()
        return offers.menu_for(turn, self.view, asked_back)

    @property
    def state(self) -> State:
        return self._state

    @property
    def map(self) -> dict[str, Any]:
        return navigation.map_of(self._campaign, self._state, self.view)

    @property
    def leads(self) -> list[dict[str, Any]]:
        return navigation.leads_of(self._campaign, self._state, self.view)

    @property
    def summary(self) -> dict[str, Any] | None:
        return navigation.summary_of(self._campaign, self._state)

    @property
    def can_retell(self) -> bool:
        return self._shared.can_retell

    @property
    def settled(self) -> bool:
        return self._shared.progress.settled

    @property
    def last_event_id(self) -> int:
        return self._shared.progress.last_event_id
