"""Starting a campaign, submitting a turn and editing the last one."""

import secrets

from django.db import transaction

from game.accounts import limits
from game.accounts.models import User
from game.campaigns.preferences import tidy_name
from game.campaigns.timeline import rewind
from game.engine.new_game import begin
from game.jobs import outbox
from game.models import Campaign, Turn, compiled
from game.party import rounds
from game.turns.errors import Conflict
from game.turns.inputs import MAX_INPUT as MAX_INPUT
from game.turns.inputs import Action as Action
from game.turns.inputs import head_before, new_turn
from game.turns.locking import locked
from game.turns.log import TurnLog
from game.turns.rate_limit import check_pace
from worlds.models import WorldVersion

_HEAD = compiled.Query(Turn.objects.select_related("snapshot").filter(pk=compiled.value("turn")))


@transaction.atomic
def start(
    user: User, version: WorldVersion, hero: str, seed: int | None = None, name: str = ""
) -> Campaign:
    """Create a campaign. Its opening is the author's text, so it needs no worker or model."""
    limits.NEW_STORIES.count(str(user.pk))
    campaign = Campaign.objects.create(version=version)
    campaign.members.create(user=user, hero_name=tidy_name(name))
    log = TurnLog(new_turn(campaign))
    log.set_outcome(begin(version.spec, hero, secrets.randbits(52) if seed is None else seed))
    log.finish_without_models()
    return campaign


@transaction.atomic
def submit(
    campaign: Campaign,
    user: User,
    number: int,
    action: Action,
    revision: int | None = None,
    *,
    answer_now: bool = False,
) -> Turn:
    """Store the input and return. Asking for the same turn again gets that same turn."""
    campaign = locked(campaign)
    _check_revision(campaign, revision)
    if campaign.is_party:
        return rounds.submit_action(campaign, user, number, action, answer_now=answer_now)
    campaign.head = _HEAD.get(turn=campaign.head_id)
    if number <= campaign.latest.number:
        turn = campaign.line.get(number=number)
        if action.was_played_as(turn):
            return turn
    words, choice = action.input_text(head_before(campaign, number)), action.choice_in(campaign)
    check_pace(user)
    turn = new_turn(campaign, player=user, input=words, choice=choice, mode=action.mode)
    outbox.enqueue(outbox.PLAY_TURN, turn)
    return turn


@transaction.atomic
def edit(
    campaign: Campaign, user: User, number: int, action: Action, revision: int | None = None
) -> Turn:
    """Play the latest turn again with another input. If that is turned down, nothing changes."""
    campaign = locked(campaign)
    latest = campaign.latest
    if latest.number == number and rounds.has_played(campaign, latest, user, action):
        return latest
    _check_revision(campaign, revision)
    if not number:
        raise Conflict("out_of_turn", "The opening has no input to edit.")
    rewind(campaign, number - 1, latest=number)
    if campaign.is_party:
        return rounds.replay_round(locked(campaign), latest, user, action)
    return submit(campaign, user, number, action)


def _check_revision(campaign: Campaign, revision: int | None) -> None:
    if revision not in (None, campaign.revision):
        raise Conflict("stale_revision", "The story was rewound since you last saw it.")
