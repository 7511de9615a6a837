"""Which stories a world's author may read: those that all of their players have shared."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from game.accounts.models import User
from game.models import Campaign, Member
from game.turns.locking import locked

_AGREED = Q(user__isnull=False, shares_with_author=True)
_NOT_AGREED = Q(user__isnull=False, shares_with_author=False)


@dataclass(frozen=True)
class AuthorAccess:
    author: str | None
    shared: bool
    readable: bool
    waiting_for: list[str]
    holds_absent_players: bool


def readable_stories(user: Any) -> QuerySet[Campaign]:
    """An operator may read every story, and an author those shared with them and their own."""
    if user.has_perm("game.view_turn"):
        return Campaign.objects.all()
    seats = Member.objects.filter(campaign=OuterRef("pk"))
    shared = Exists(seats.filter(_AGREED)) & ~Exists(seats.filter(_NOT_AGREED))
    readable = shared | Exists(seats.filter(user=user))
    return Campaign.objects.filter(readable, version__world__owner=user)


def private_stories(user: Any) -> QuerySet[Campaign]:
    """Return the stories in the user's worlds that they may count and not read."""
    in_their_worlds = Campaign.objects.filter(version__world__owner=user)
    return in_their_worlds.exclude(pk__in=readable_stories(user))


def author_access(campaign: Campaign, user: User) -> AuthorAccess:
    private = list(campaign.members.filter(_NOT_AGREED).select_related("user").order_by("seat"))
    author = campaign.version.world.owner
    return AuthorAccess(
        author=author.username if author else None,
        shared=campaign.members.filter(user=user, shares_with_author=True).exists(),
        readable=not private,
        waiting_for=[str(x.user) for x in private],
        holds_absent_players=campaign.members.filter(Q(user=None) | Q(taken_over=True)).exists(),
    )


def share_with_author(campaign: Campaign, user: User, shared: bool) -> None:
    with transaction.atomic():
        locked(campaign).members.filter(user=user).update(shares_with_author=shared)
