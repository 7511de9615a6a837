"""Lets a party's link make accounts on a server that is by invitation, within bounds."""

from django.http import Http404

from game.accounts import limits
from game.party.invitations import invited_to, require_room
from game.party.seats import Seats
from game.turns.errors import Conflict


class SignupRefused(Exception):
    """The link is a party's, but it cannot make an account now."""


def reserve_signup(code: str) -> int | None:
    """Count a sign-up against the link. Return its sponsor's id, or None for an unknown link.

    Call in the transaction that makes the account. Everyone who came in through one account
    shares its allowance, so newcomers cannot multiply by hosting parties of their own.
    """
    try:
        seats = Seats(invited_to(code))
    except Http404:
        return None
    host = seats.host.user
    assert host
    sponsor = host.sponsor or host.pk
    try:
        require_room(seats)
        limits.PARTY_SIGNUPS.count(str(sponsor))
        limits.SIGNUPS_BY_ONE_LINK.count(code)
    except Conflict as refusal:
        raise SignupRefused(str(refusal)) from None
    except limits.TooOften as refusal:
        raise SignupRefused(refusal.complaint) from None
    return sponsor
