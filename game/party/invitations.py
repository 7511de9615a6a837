"""The link that lets other players into a campaign."""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404

from game.accounts.models import User
from game.campaigns.listing import Listing
from game.campaigns.preferences import tidy_name
from game.models import Campaign, Member
from game.models.campaign import MAX_PLAYERS, MAX_SEATS
from game.party import presence
from game.party.seats import Seats
from game.turns.errors import Conflict
from game.turns.feed import push_state
from game.turns.locking import locked

_CODE_BYTES = 16


@transaction.atomic
def invite(campaign: Campaign, user: User) -> str:
    """Return the invitation's code, creating it if there is none."""
    campaign = locked(campaign)
    Seats(campaign).require_host(user)
    if campaign.version.is_draft:
        raise Conflict("draft", "A trial of a draft is played alone. Publish the world first.")
    if not campaign.invitation:
        # In hex, since chat programs cut a link short at a closing hyphen or underscore.
        campaign.invitation = secrets.token_hex(_CODE_BYTES)
        campaign.save(update_fields=["invitation"])
        push_state(campaign.pk)
    return campaign.invitation


@transaction.atomic
def revoke(campaign: Campaign, user: User) -> None:
    campaign = locked(campaign)
    Seats(campaign).require_host(user)
    campaign.invitation = ""
    campaign.save(update_fields=["invitation"])
    push_state(campaign.pk)


def invited_to(code: str) -> Campaign:
    if not (code.isascii() and code.isalnum()):
        raise Http404
    hosted = Campaign.objects.filter(members__user__is_active=True).distinct()
    return get_object_or_404(hosted, invitation=code.lower())


def preview(campaign: Campaign, user: User) -> dict[str, Any]:
    """Describe the party to someone who has its link. Of the story, only its length is shown."""
    seats, listing = Seats(campaign), Listing(campaign.version)
    taken = _heroes_in_use(seats)
    return {
        "world": listing.id,
        "title": listing.title,
        "blurb": listing.blurb,
        "host": str(seats.host.user),
        "turn": campaign.latest.number,
        "players": [{"player": str(x.user), "hero": _public_name(seats, x)} for x in seats.players],
        "heroes": [
            {**vars(hero), "taken": key in taken}
            for key, hero in zip(campaign.world.heroes, listing.heroes, strict=True)
        ],
        "empty_seats": [
            {
                "seat": x.seat,
                "hero": _public_name(seats, x),
                "was_yours": x.former_user_id == user.pk,
            }
            for x in _empty_seats(seats, user)
        ],
        "full": len(seats.players) >= MAX_PLAYERS,
        "ended": campaign.latest.state.over,
        "campaign": campaign.pk if any(x.user_id == user.pk for x in seats.players) else None,
    }


@transaction.atomic
def join(
    code: str,
    user: User,
    hero: str | None = None,
    name: str = "",
    seat: int | None = None,
    *,
    resume: bool = True,
) -> Campaign:
    """Seat the user, whose hero enters with the next round. A current member just rejoins.

    With `resume`, one who has played here before and gives no name gets their own hero back.
    """
    campaign = locked(invited_to(code))
    if campaign.invitation != code.lower():  # it was revoked while this waited
        raise Http404
    seats = Seats(campaign)
    if any(each.user_id == user.pk for each in seats.players):
        presence.rejoin(campaign, user)
        return campaign
    require_room(seats)
    key = Listing(campaign.version).hero_key(hero) if hero else ""
    if key is None:
        raise ValidationError("This world has no such hero.")
    name = tidy_name(name)
    if seat is None:
        meant = _matching_empty_seat(seats, user, key, name) if name or resume else None
        member = meant or _new_seat(seats, key)
    else:
        member = _chosen_empty_seat(seats, user, seat)
    member.taken_over |= member.pk is not None and member.former_user_id != user.pk
    member.user, member.presence = user, Member.Presence.PLAYING
    member.hero_name = name or member.hero_name
    seats.require_unused(member.hero_name, member.seat)
    member.save()
    campaign.is_party = True
    campaign.save()
    seats.announce("joined", member.seat)
    return campaign


def require_room(seats: Seats) -> None:
    if seats.campaign.latest.state.over:
        raise Conflict("ended", "This story has ended. Its host can rewind it.")
    if len(seats.players) >= MAX_PLAYERS:
        raise Conflict("party_full", f"A party holds at most {MAX_PLAYERS} players.")


def _empty_seats(seats: Seats, user: User) -> list[Member]:
    """Return the empty seats, with those that the user once held first."""
    empty = (each for each in seats.members if not each.user_id)
    return sorted(empty, key=lambda each: each.former_user_id != user.pk)


def _chosen_empty_seat(seats: Seats, user: User, seat: int) -> Member:
    for each in _empty_seats(seats, user):
        if each.seat == seat:
            return each
    raise Conflict("seat_taken", "That hero is not free to be taken over. Choose another.")


def _matching_empty_seat(seats: Seats, user: User, hero: str, name: str) -> Member | None:
    """Find the empty seat whose hero has this name or, with no name, the user's former seat."""
    for each in _empty_seats(seats, user):
        is_named = name.casefold() == each.hero_name.casefold()
        is_meant = is_named if name else each.former_user_id == user.pk
        if is_meant and hero in ("", seats.state.sheets[each.seat].hero):
            return each
    return None


def _new_seat(seats: Seats, hero: str) -> Member:
    if len(seats.members) >= MAX_SEATS:
        detail = f"A story has room for {MAX_SEATS} heroes. Take over one of them."
        raise Conflict("party_full", detail)
    taken = _heroes_in_use(seats)
    hero = hero or min(seats.campaign.world.heroes, key=taken.count)
    return Member(campaign=seats.campaign, seat=len(seats.members), hero=hero)


def _heroes_in_use(seats: Seats) -> list[str]:
    return [seats.state.sheets[each.seat].hero for each in seats.players]


def _public_name(seats: Seats, member: Member) -> str:
    """Return the hero's name as the library shows it, since the story's may be a spoiler."""
    keys, listed = [*seats.campaign.world.heroes], Listing(seats.campaign.version).heroes
    return member.hero_name or listed[keys.index(seats.state.sheets[member.seat].hero)].name
