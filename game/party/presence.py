"""Leaving a party and coming back, and what its host can set."""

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
def leave(campaign: Campaign, user: User, seat: int | None = None) -> None:
    """For now. The host can do it for someone who has gone quiet."""
    seats = Seats(locked(campaign))
    member = _own_or_a_guests(seats, user, seat)
    if member.is_playing and seats.campaign.is_party:
        _stand_up(seats, member, "left")


@transaction.atomic
def come_back(campaign: Campaign, user: User) -> None:
    seats = Seats(locked(campaign))
    member = seats.member(user)
    if not member.is_playing:
        member.presence = Member.Presence.PLAYING
        member.save()
        seats.announce("returned", member.seat)


@transaction.atomic
def remove(campaign: Campaign, user: User, seat: int) -> None:
    """For good. Their hero, and what they wrote, stay in the story."""
    campaign = locked(campaign)
    seats = Seats(campaign)
    member = _own_or_a_guests(seats, user, seat)
    if len(seats.players) == 1:
        raise Conflict("last_player", "Nobody else is in this story. Delete it instead.")
    if member.user_id != user.pk or member is seats.host:
        campaign.invitation = ""  # or they could walk straight back in
    if not member.shares_with_author:  # or their going would open the story to its author
        campaign.members.update(shares_with_author=False)
    member.former_user, member.user, member.shares_with_author = member.user, None, False
    campaign.host_seat = seats.host.seat
    campaign.save()
    _stand_up(seats, member, "removed")


def sit_out_disabled(campaign: Campaign, user: User) -> None:
    """They keep their seat, in case the account is enabled again. The caller holds the lock."""
    seats = Seats(campaign)
    member = seats.member(user)
    if member.seat == campaign.host_seat:
        campaign.invitation, campaign.host_seat = "", seats.host.seat
        campaign.save(update_fields=["invitation", "host_seat"])
        if seats.host is not member:
            seats.announce("host", campaign.host_seat)
    if member.is_playing and seats.players[1:]:
        _stand_up(seats, member, "left")


@transaction.atomic
def arrange(
    campaign: Campaign, user: User, round_seconds: int | None = None, host: int | None = None
) -> None:
    """A new timer starts afresh."""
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
    rounds.review(campaign)


def _own_or_a_guests(seats: Seats, user: User, seat: int | None) -> Member:
    own = seats.member(user)
    if seat is None or seat == own.seat:
        return own
    seats.require_host(user)
    return seats.at(seat)


def _stand_up(seats: Seats, member: Member, change: str) -> None:
    member.presence = Member.Presence.AWAY
    unplayed.hand_back(seats.campaign, member, "You began to sit out")
    if not member.user_id:
        member.unplayed = member.recent_intents = None
    member.save()
    seats.announce(change, member.seat)
    rounds.review(seats.campaign)
