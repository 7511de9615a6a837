"""Deleting a story, and what becomes of an account's stories when it is deleted or disabled.

A worker that is still at a deleted turn finds its lease gone.
"""

from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.db.models import F, Func, TextField, Value

from game.accounts.models import User
from game.models import Campaign, Member, ModelCall, UsageTotal
from game.party import presence
from game.party.seats import Seats
from game.turns import feed
from game.turns.errors import Conflict
from game.turns.locking import locked


@transaction.atomic
def delete_campaign(campaign: Campaign) -> None:
    """Delete it for all of its players. Its forks and saves stay."""
    transaction.on_commit(partial(feed.wake, campaign.pk))
    locked(campaign).delete()


def detach_model_calls(campaign: Campaign) -> None:
    """Keep a deleted story's model calls on its players' accounts, since they were billed.

    Of an error only the kind stays, since a model server may have quoted the story in the rest.
    """
    kind = Func(F("error"), Value(":"), Value(1), function="split_part", output_field=TextField())
    ModelCall.objects.filter(turn__campaign=campaign).update(turn=None, error=kind)
    UsageTotal.objects.filter(owner=str(campaign.pk)).delete()


@transaction.atomic
def leave_or_delete_story(campaign: Campaign, user: User) -> None:
    """A story is deleted only with its last player. Until then it stays with the others."""
    seats = Seats(locked(campaign))
    member = seats.member(user)
    if seats.players[1:]:
        presence.remove(campaign, user, member.seat)
    else:
        delete_campaign(campaign)


def delete_own_account(user: User) -> None:
    if user.is_staff or user.is_superuser or user.worlds.exists():
        detail = "This account writes worlds or runs the server, so an operator must remove it."
        raise Conflict("staff_account", detail)
    user.delete()


def leave_or_delete_stories(user: User) -> None:
    """Runs in the transaction that deletes the user, whoever deletes them."""
    for campaign in _locked_stories(user):
        leave_or_delete_story(campaign, user)


@transaction.atomic
def review_access(user: User) -> None:
    """Runs when the user may have been disabled or given a new password."""
    if not user.is_active:
        for campaign in _locked_stories(user):
            presence.sit_out_disabled(campaign, user)
    wake_streams(user.pk)


def wake_streams(user_id: int) -> None:
    """After the commit, make the streams of the user's stories check who may read them."""
    for campaign_id in Member.objects.filter(user=user_id).values_list("campaign", flat=True):
        transaction.on_commit(partial(feed.wake, campaign_id))


def _locked_stories(user: User) -> Iterator[Campaign]:
    stories = Campaign.objects.filter(members__user=user).order_by("pk")
    return iter(stories.select_for_update(of=["self"], no_key=True))
