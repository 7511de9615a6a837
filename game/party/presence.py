"""Sitting out, rejoining and leaving a party, and the settings that its host controls."""

from django.db import transaction

from game.accounts.models import User
from game.models import Campaign, Member
from game.party import rounds, unplayed
from game.party.seats import Seats
from game.turns.errors import Conflict
from game.turns.locking import locked

MIN_ROUND_SECONDS = 5
MAX_ROUND_SECONDS = 7 * 24 * 60 * 60


@transaction.atomic
def sit_out(campaign: Campaign, user: User, seat: int | None = None) -> None:
    """Stop waiting for a player until they rejoin. The host can name another's seat."""
    seats = Seats(locked(campaign))
    member = _target_member(seats, user, seat)
    if member.is_playing and seats.campaign.is_party:
        _set_away(seats, member, "left")


@transaction.atomic
def rejoin(campaign: Campaign, user: User) -> None:
    seats = Seats(locked(campaign))
    member = seats.member(user)
    if not member.is_playing:
        member.presence = Member.Presence.PLAYING
        member.save()
        seats.announce("returned", member.seat)


@transaction.atomic
def remove(campaign: Campaign, user: User, seat: int) -> None:
    """Remove a player permanently. Their hero, and what they wrote, stay in the story."""
    campaign = locked(campaign)
    seats = Seats(campaign)
    member = _target_member(seats, user, seat)
    if len(seats.players) == 1:
        raise Conflict("last_player", "Nobody else is in this story. Delete it instead.")
    if member.user_id != user.pk or member is seats.host:
        campaign.invitation = ""  # or they could use it to join again
    if not member.shares_with_author:  # or their leaving would open the story to its author
        campaign.members.update(shares_with_author=False)
    member.former_user, member.user, member.shares_with_author = member.user, None, False
    campaign.host_seat = seats.host.seat
    campaign.save()
    _set_away(seats, member, "removed")


def sit_out_disabled(campaign: Campaign, user: User) -> None:
    """Sit out a disabled account, which keeps its seat. The caller holds the campaign's lock."""
    seats = Seats(campaign)
    member = seats.member(user)
    if member.seat == campaign.host_seat:
        campaign.invitation, campaign.host_seat = "", seats.host.seat
        campaign.save(update_fields=["invitation", "host_seat"])
        if seats.host is not member:
            seats.announce("host", campaign.host_seat)
    if member.is_playing and seats.players[1:]:
        _set_away(seats, member, "left")


@transaction.atomic
def change_settings(
    campaign: Campaign, user: User, round_seconds: int | None = None, host: int | None = None
) -> None:
    """Change the host or the round timer. A changed timer restarts."""
    campaign = locked(campaign)
    seats = Seats(campaign)
    seats.require_host(user)
    if host is not None:
        campaign.host_seat = seats.at(host).seat
        seats.announce("host", host)
    if round_seconds not in (None, campaign.round_seconds):
        campaign.round_seconds, campaign.round_ends = round_seconds or 0, None
        seats.announce("settings")
    campaign.save()
    rounds.close_if_due(campaign)


def _target_member(seats: Seats, user: User, seat: int | None) -> Member:
    own = seats.member(user)
    if seat is None or seat == own.seat:
        return own
    seats.require_host(user)
    return seats.at(seat)


def _set_away(seats: Seats, member: Member, change: str) -> None:
    member.presence = Member.Presence.AWAY
    unplayed.return_action(seats.campaign, member, "You began to sit out")
    if not member.user_id:
        member.unplayed = member.recent_intents = None
    member.save()
    seats.announce(change, member.seat)
    rounds.close_if_due(seats.campaign)
