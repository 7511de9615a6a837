"""Starts a play of the draft, at its beginning or at a later act."""

from collections.abc import Iterator
from itertools import islice

from django.db import transaction
from django.db.models import QuerySet

from game.accounts.models import User
from game.campaigns import lifecycle
from game.campaigns.campaign_view import campaigns_of
from game.engine import events
from game.engine.play import Play
from game.engine.travel import survey
from game.models import Campaign
from game.studio.copies import discard_unused_copies
from game.studio.drafts.manual_edits import begin_manual_turn, store_manual_turn
from game.studio.drafts.skipping import ActSkipper, Steps, events_up_to_act
from game.studio.entries import Entry, name_of
from game.studio.models import Playtest
from game.studio.playtests.results import report_of
from worlds import library
from worlds.models import World, WorldVersion
from worlds.spec.sentences import Sentence

PLAYS_KEPT = 10
_MOST_ROUTES_TRIED = 6

_SKIPPED_BY_ROUTE = "The story so far was played for you, by a known route."
_SKIPPED_BY_GRANTS = (
    "No known route leads here, so the earlier milestones were granted, with what they ask for. "
    "A real player might arrive with more."
)


def draft_plays(user: User, world: World) -> QuerySet[Campaign]:
    plays = campaigns_of(user).filter(version__world=world, version__number=None)
    return plays.order_by("-played")


@transaction.atomic
def resume_or_start(user: User, world: World) -> Campaign:
    """Resume the latest play of the current draft, or start one. May raise InvalidWorld."""
    copy = library.freeze_draft(world)
    return draft_plays(user, world).filter(version=copy).first() or start_draft(user, world)


@transaction.atomic
def start_draft(
    user: User, world: World, hero: str = "", act: str = "", seed: int | None = None
) -> Campaign:
    """Start a play of the draft. An unknown hero or act falls back to the first."""
    copy = library.freeze_draft(world)
    spec = copy.spec
    hero = hero if hero in spec.heroes else next(iter(spec.heroes))
    if act in [each.id for each in spec.acts[1:]]:
        campaign = _start_at(user, copy, hero, act, seed)
    else:
        campaign = lifecycle.start(user, copy, hero, seed)
    # A play in which the author took a turn is theirs to delete.
    for old in draft_plays(user, world).exclude(turns__player=user)[PLAYS_KEPT:]:
        old.delete()
    discard_unused_copies(world)
    return campaign


def _start_at(user: User, copy: WorldVersion, hero: str, act: str, seed: int | None) -> Campaign:
    story = None
    for known in islice(_known_routes(copy, hero), _MOST_ROUTES_TRIED):
        route = Steps(hero, known.seed if seed is None else seed, known.typed)
        if story := events_up_to_act(copy.spec, act, route):
            seed = route.seed
            break
    campaign = lifecycle.start(user, copy, hero, seed)
    play = Play(copy.spec, campaign.latest.state)
    if act in play.state.acts:
        return campaign
    if story:
        for event in story[campaign.latest.events.count() :]:
            play.emit(event)
    else:
        ActSkipper(play).advance_to(act)
    passages = play.passages(play.events.index(events.ActOpened(act)))
    _store_skipped_turns(campaign, play, _SKIPPED_BY_ROUTE if story else _SKIPPED_BY_GRANTS)
    arrival = Play(copy.spec, play.state)
    for event in (events.TurnTaken(), *(each for each in passages if each.role != "place")):
        arrival.emit(event)
    survey(arrival, with_exits=True)
    store_manual_turn(campaign, f"Start at “{name_of(copy.spec, Entry('acts', act))}”", arrival)
    return campaign


def _store_skipped_turns(campaign: Campaign, play: Play, how: str) -> None:
    """Store all the skipped events as one turn, which shows only the story's progress."""
    play.events = [each for each in play.events if type(each).apply is not events.Event.apply]
    log = begin_manual_turn(campaign, "Skip ahead", play)
    log.turn.outcome = [line for line in log.turn.outcome if line["kind"] == "story"]
    log.add_sentences([Sentence(how, True)])
    log.finish()


def _known_routes(copy: WorldVersion, hero: str) -> Iterator[Steps]:
    """Yield routes from walkthroughs and the last playtest, even if old, this hero's first."""
    first = next(iter(copy.spec.heroes))
    routes = [Steps(each.hero or first, each.seed, each.steps) for each in copy.spec.walkthroughs]
    test = Playtest.objects.filter(world=copy.world_id).first()
    if report := test and report_of(test):
        found = filter(None, (result.route for result in (*report.endings, *report.heroes)))
        routes += [Steps(each.hero, each.seed, each.steps) for each in found]
    yield from sorted(dict.fromkeys(routes), key=lambda route: route.hero != hero)
