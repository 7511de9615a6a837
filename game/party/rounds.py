"""Collects a party's actions and makes one turn of them, always under the campaign's lock."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from game.accounts.models import User
from game.jobs import outbox
from game.models import Campaign, Member, Turn
from game.models.rounds import PlayerAction, Round
from game.party import unplayed
from game.party.precheck import answer_early, share_aside
from game.party.seats import Seats, return_waiting_actions
from game.turns.errors import Conflict
from game.turns.feed import notify, push_state
from game.turns.inputs import Action, head_before, new_turn
from game.turns.locking import locked
from game.turns.log import listed_actions
from game.turns.rate_limit import check_pace

OVERDUE_BATCH = 100

logger = logging.getLogger(__name__)


def submit_action(
    campaign: Campaign, user: User, number: int, action: Action, *, answer_now: bool = False
) -> Turn:
    """Record a player's action. Return the round's turn if that closed it, else an unsaved turn.

    With `answer_now`, a question or a miss is answered at once and is not the player's action.
    Without it, the round closes once everyone has sent something in character.
    """
    seats = Seats(campaign)
    member = seats.member(user)
    if number <= campaign.latest.number:
        turn = campaign.line.get(number=number)
        if _contains_action(turn, member, action):
            return turn
    sent = _validate_action(seats, member, number, action)
    if member.action != sent:
        answer = share_aside(seats, member, sent)
        if answer is None and answer_now:
            answer = answer_early(seats, member, sent)
        if answer is not None:
            close_if_due(campaign)  # their earlier move may have been taken back
            push_state(campaign.pk)
            return Turn(campaign=campaign, number=number, outcome=answer, **sent)
        check_pace(user)
        was_away = not member.is_playing
        member.action, member.acted, member.unplayed = sent, timezone.now(), None
        member.presence = Member.Presence.PLAYING
        member.save()
        seats.announce("returned" if was_away else "ready", member.seat)
    return close_if_due(campaign) or Turn(campaign=campaign, number=number, **sent)


def gathering_turn(campaign: Campaign, user: User) -> Turn | None:
    """Return an unsaved turn holding the player's waiting action, or the last answer to them."""
    member, number = Seats(campaign).member(user), campaign.latest.number + 1
    if member.action:
        return Turn(campaign=campaign, number=number, **member.action)
    move = unplayed.shown_to(campaign, member)
    if not move or move["after"] != campaign.head_id:
        return None
    sent = {name: move[name] for name in ("input", "choice", "mode", "outcome")}
    return Turn(campaign=campaign, number=number, **sent)


def has_played(campaign: Campaign, turn: Turn, user: User, action: Action) -> bool:
    if not campaign.is_party:
        return action.was_played_as(turn)
    return _contains_action(turn, Seats(campaign).member(user), action)


def replay_round(campaign: Campaign, old: Turn, user: User, action: Action) -> Turn:
    """Play a round that was just rewound again, with only this player's action changed."""
    campaign.members.filter(user=user).update(presence=Member.Presence.PLAYING)
    seats = Seats(campaign)
    member = seats.member(user)
    changed = _validate_action(seats, member, old.number, action)
    check_pace(user)
    earlier = {x.seat: _fields(x) for x in old.actions if seats.members[x.seat].is_playing}
    actions = earlier | {member.seat: changed}
    return _close(seats, [PlayerAction(at, seats.name_of(at), **actions[at]) for at in actions])


@transaction.atomic
def withdraw(campaign: Campaign, user: User) -> None:
    seats = Seats(locked(campaign))
    member = seats.member(user)
    if member.action:
        member.action = member.acted = None
        member.save()
        seats.announce("withdrew", member.seat)
        close_if_due(seats.campaign)


@transaction.atomic
def close_round_now(campaign: Campaign, user: User, number: int) -> Turn:
    """Close the round without those who are not ready, or return its turn if it has closed."""
    campaign = locked(campaign)
    seats = Seats(campaign)
    seats.require_host(user)
    if 0 < number <= campaign.latest.number:
        return campaign.line.get(number=number)
    head_before(campaign, number)
    if not seats.waiting_actions:
        raise Conflict("nobody_ready", "Nobody has acted yet.")
    return _close(seats, seats.waiting_actions)


def close_if_due(campaign: Campaign) -> Turn | None:
    """Close the round if it is due, or else set its timer. Call after any change in the party."""
    seats, now = Seats(campaign), timezone.now()
    if not seats.players or not seats.waiting_actions or campaign.latest.state.over:
        return_waiting_actions(campaign, "The story ended")
    elif seats.all_are_ready or (campaign.round_ends and campaign.round_ends <= now):
        if campaign.latest.done:
            return _close(seats, seats.waiting_actions)
        campaign.round_ends = now  # The last turn is being retold, so the sweeper comes back.
    elif campaign.round_seconds and not campaign.round_ends:
        campaign.round_ends = now + timedelta(seconds=campaign.round_seconds)
    campaign.save(update_fields=["round_ends"])
    return None


def close_overdue() -> None:
    """Close rounds whose timer has run out. A locked campaign waits for the next sweep."""
    overdue = Campaign.objects.filter(round_ends__lte=timezone.now())
    for key in list(overdue.order_by("round_ends").values_list("pk", flat=True)[:OVERDUE_BATCH]):
        free = overdue.filter(pk=key).select_for_update(no_key=True, skip_locked=True)
        try:
            with transaction.atomic():
                for campaign in free:
                    close_if_due(campaign)
        except (InterfaceError, OperationalError):
            raise
        except Exception:
            logger.exception("Could not close the round of %s, so its timer is off.", key)
            overdue.filter(pk=key).update(round_ends=None)


def _validate_action(seats: Seats, member: Member, number: int, action: Action) -> dict[str, Any]:
    head = head_before(seats.campaign, number)
    words = action.input_text(head, seats.state_of(member))
    return {"input": words, "choice": action.choice_in(seats.campaign), "mode": action.mode}


def _fields(sent: PlayerAction) -> dict[str, Any]:
    return {"input": sent.input, "choice": sent.choice, "mode": sent.mode, "recent": sent.recent}


def _contains_action(turn: Turn, member: Member, action: Action) -> bool:
    if not (played := turn.round):  # it was played before anyone joined
        return not member.seat and action.was_played_as(turn)
    sent = played.sent_by(member.seat)
    return sent is not None and action.was_sent_as(sent)


def _close(seats: Seats, sent: Sequence[PlayerAction]) -> Turn:
    campaign, played = seats.campaign, Round(seats.roster(), tuple(sent))
    campaign.members.update(action=None, acted=None, recent_intents=None)
    turn = new_turn(campaign, player=seats.members[sent[-1].seat].user, **played.as_columns())
    begin_turn(turn)
    return turn


def begin_turn(turn: Turn) -> None:
    if turn.party:
        notify(turn, "round", input=turn.input, actions=listed_actions(turn))
    outbox.enqueue(outbox.PLAY_TURN, turn)
