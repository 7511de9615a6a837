"""A campaign's members, and the game state from each one's seat."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404
from django.utils.functional import cached_property

from game.accounts import limits
from game.accounts.models import User
from game.engine.gate import player_gate
from game.engine.hero_names import hero_name
from game.engine.play import Play
from game.engine.roster import Seat, state_with_roster
from game.engine.state import State
from game.engine.view.inventory import see_sheet
from game.models import Campaign, Member
from game.models.rounds import PlayerAction
from game.narration.scrub import Scrub
from game.party import unplayed
from game.turns.errors import Conflict, HostOnly
from game.turns.feed import notify
from worlds.spec.world import World


class Seats:
    """The members, read once. To change them, take the campaign's lock first."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.members = list(campaign.members.select_related("user").order_by("seat"))

    @property
    def players(self) -> list[Member]:
        return [each for each in self.members if each.user_id]

    @property
    def host(self) -> Member:
        """The host, or the next player if the host's account is gone or disabled."""
        chosen = self.campaign.host_seat
        return min(self.players, key=lambda each: (_is_disabled(each), each.seat != chosen))

    @property
    def waiting_actions(self) -> list[PlayerAction]:
        """The actions that are in for the coming round, the earliest first."""
        ready = sorted(self._ready(), key=lambda each: (each.acted, each.seat))
        return [self.as_sent(each, each.action) for each in ready]

    @property
    def all_are_ready(self) -> bool:
        """Whether every player has acted, leaving out downed heroes and disabled accounts."""
        able = (x for x in self.members if x.is_playing and not _is_disabled(x))
        waited_for = (x for x in able if self.state.sheets[x.seat].hp > 0)
        return any(self._ready()) and all(each.action for each in waited_for)

    @cached_property
    def state(self) -> State:
        """The latest state, with a sheet for every seat."""
        return self.state_of(next((x for x in self.members if x.is_playing), self.host))

    @cached_property
    def visible_sheets(self) -> dict[int, dict[str, Any]]:
        """What the other players may see of each player's hero, by seat."""
        return {
            x.seat: _visible_sheet(self.campaign.world, self.state, x.seat) for x in self.players
        }

    def as_sent(self, member: Member, action: dict[str, Any]) -> PlayerAction:
        asked = unplayed.open_question(self.campaign, member)
        return PlayerAction(member.seat, self.name_of(member.seat), **action, recent=asked)

    def state_of(self, member: Member) -> State:
        """Return the state from a member's seat, as if they had rejoined if they are away."""
        campaign = self.campaign
        return state_with_roster(
            campaign.world, campaign.latest.state, self.roster(member), member.seat
        )

    def roster(self, also: Member | None = None) -> tuple[Seat, ...]:
        return tuple(
            Seat(each.hero, each.hero_name, not (each.is_playing or each is also))
            for each in self.members
        )

    def member(self, user: User) -> Member:
        """Return the user's seat, or raise 404 if they have been removed meanwhile."""
        return _first_or_404(each for each in self.members if each.user_id == user.pk)

    def at(self, seat: int) -> Member:
        return _first_or_404(each for each in self.players if each.seat == seat)

    def name_of(self, seat: int) -> str:
        return hero_name(player_gate(self.campaign.world, self.state), self.state, seat)

    def require_host(self, user: User) -> Member:
        if (member := self.member(user)) is not self.host:
            raise HostOnly
        return member

    def require_unused(self, name: str, seat: int) -> None:
        others = (self.name_of(each.seat) for each in self.players if each.seat != seat)
        if name.casefold() in map(str.casefold, others):
            raise Conflict("name_taken", "Another hero in this party has that name.")

    def announce(self, change: str, seat: int | None = None) -> None:
        notify(self.campaign.latest, "party", change=change, seat=seat)

    def _ready(self) -> list[Member]:
        return [each for each in self.members if each.is_playing and each.action]


def require_host(campaign: Campaign, user: User) -> None:
    if campaign.is_party:
        Seats(campaign).require_host(user)


def return_waiting_actions(campaign: Campaign, why: str = "The story went to another turn") -> None:
    """Give waiting moves back to their players. The caller locks and saves the campaign."""
    if campaign.is_party:
        for member in campaign.members.filter(action__isnull=False):
            unplayed.return_action(campaign, member, why)
            member.save()
        campaign.round_ends = None


def create_seats_for_copy(
    campaign: Campaign,
    state: State,
    user: User,
    seat: int,
    own: Seat,
    earlier: Iterable[Member] = (),
) -> None:
    """Seat the user in a fork or an imported save. The other heroes' seats are left empty.

    `earlier` are the members of a fork's source, whose heroes are kept for them. The caller saves
    the campaign. Raises TooOften.
    """
    limits.NEW_STORIES.count(str(user.pk))
    away = Member.Presence.AWAY
    members = [
        Member(campaign=campaign, seat=at, hero=sheet.hero, hero_name=sheet.name, presence=away)
        for at, sheet in enumerate(state.sheets)
    ]
    if seat >= len(members):  # they had not joined by then
        seat = len(members)
        members.append(Member(campaign=campaign, seat=seat, hero=own.hero))
    for member, source in zip(members, earlier, strict=False):
        member.former_user_id = source.user_id or source.former_user_id
        member.taken_over = source.taken_over
    mine = members[seat]
    mine.user, mine.hero_name, mine.presence = user, own.name, Member.Presence.PLAYING
    Member.objects.bulk_create(members)
    campaign.is_party, campaign.host_seat = len(members) > 1, seat


def _visible_sheet(world: World, state: State, seat: int) -> dict[str, Any]:
    play = Play(world, state.seen_from(seat))
    sheet = see_sheet(play, play.gate)
    seen = {
        "hp": sheet.hp,
        "max_hp": sheet.max_hp,
        "down": sheet.hp <= 0,
        "conditions": list(sheet.conditions),
        "inventory": [
            {"name": each.name, "quantity": each.quantity, "equipped": each.equipped}
            for each in sheet.inventory
        ],
    }
    return dict(Scrub(world, state).clean(seen))


def _is_disabled(member: Member) -> bool:
    return member.user is not None and not member.user.is_active


def _first_or_404(members: Iterable[Member]) -> Member:
    for each in members:
        return each
    raise Http404
