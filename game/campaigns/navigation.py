"""Builds a player's map, open leads and recap, and the summary of a finished story."""

from typing import Any
from uuid import UUID

from django.db.models import Q

from game.engine.events import Acted, Answered, Refused, StoryEnded
from game.engine.gate import player_gate
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.engine.view import PlayerView, overview
from game.memory.pending import pending_entries
from game.memory.rows import Past
from game.models import Campaign, Entry, Stage, StoredEvent
from game.turns.offers import choice_id

RECAP_MOMENTS = 7
# The rest of a recap is the most significant moments of the whole story.
RECAP_LATEST = 3
_WORTH_RECALLING = 6
_NEWS = (Entry.Kind.DISCOVERY, Entry.Kind.THREAD)


def click_for(campaign_id: UUID, intent: Intent | None) -> dict[str, str | None]:
    """Return the ids that a client sends to play an intent."""
    key = choice_id(campaign_id, intent) if intent else None
    is_a_journey = intent and intent.verb == Verb.GO
    return {"choice": None if is_a_journey else key, "travel": key if is_a_journey else None}


def map_of(campaign: Campaign, state: State, view: PlayerView) -> dict[str, Any]:
    """Build the map. A place's id is that of the choice to go there."""
    chart = overview.known_map(campaign.world, state)
    ids = {x.handle: choice_id(campaign.pk, Intent(Verb.GO, x.handle)) for x in chart.places}
    return {
        "places": [
            {
                "id": ids[place.handle],
                "name": place.name,
                "here": place.handle == view.place.handle,
                "visited": place.visited,
                "reachable": place.reachable,
                "restful": place.restful,
            }
            for place in chart.places
        ],
        "paths": [{"from": ids[x.start], "to": ids[x.end], "open": x.open} for x in chart.ways],
    }


def leads_of(campaign: Campaign, state: State, view: PlayerView) -> list[dict[str, Any]]:
    gate = player_gate(campaign.world, state)
    return [
        {"kind": lead.kind, "text": lead.text, **click_for(campaign.pk, lead.intent)}
        for lead in overview.leads(view)
        if not gate.blocks_unit(lead.text)
    ]


def summary_of(campaign: Campaign, state: State) -> dict[str, Any] | None:
    """Sum up an ended story. Earlier, even a total would tell how much is to come."""
    if not state.over:
        return None
    endings = campaign.world.endings
    found = overview.Tally(len(endings.keys() & _endings_reached(campaign)), len(endings))
    tallies = overview.tallies(campaign.world, state)
    return {"turns": campaign.latest.number, "endings": found, **tallies}


def recap_of(campaign: Campaign) -> dict[str, Any]:
    """Build a recap from the journal and the story's own words, with no model."""
    return {"moments": _moments(campaign), "last": _last_paragraph(campaign)}


def _endings_reached(campaign: Campaign) -> set[str]:
    """Return the endings that its players have reached in this world, on any line."""
    reached = StoredEvent.objects.filter(
        kind=StoryEnded.kind,
        turn__campaign__members__user__in=campaign.members.values("user"),
        turn__campaign__version__world=campaign.version.world_id,
    )
    return set(reached.values_list("data__ending", flat=True))


def _moments(campaign: Campaign) -> list[dict[str, Any]]:
    stored = Past.whole(campaign).rows(Entry).filter(significance__gte=_WORTH_RECALLING)
    entries = [*stored.order_by("number", "pk"), *pending_entries(campaign)]
    news = [x for x in entries if x.kind in _NEWS and x.significance >= _WORTH_RECALLING]
    # A discovery or a quest entry says it better than the decision that led to it.
    made_news = {each.number for each in news}
    decisions = [x for x in entries if x.kind == Entry.Kind.DECISION and x.critical]
    both = news + [each for each in decisions if each.number not in made_news]
    in_order = sorted(both, key=lambda each: each.number)
    newest_first = in_order[::-1]
    earlier = sorted(newest_first[RECAP_LATEST:], key=lambda each: -each.significance)
    chosen = [*newest_first[:RECAP_LATEST], *earlier][:RECAP_MOMENTS]
    return [
        {
            "turn": each.number,
            "text": each.text if each.kind in _NEWS else _as_a_choice(each),
        }
        for each in in_order
        if each in chosen
    ]


def _as_a_choice(decision: Entry) -> str:
    hero = decision.details.get("hero", "You")
    return f"{hero} chose: {decision.text.removeprefix(f'{hero}: ')}"


def _last_paragraph(campaign: Campaign) -> str:
    told = campaign.line.filter(stage=Stage.DONE)
    story = told.exclude(events__kind__in=(Refused.kind, Answered.kind))
    if campaign.is_party:  # where one hero's refusal is no reason to pass over a round
        story = told.filter(Q(pk__in=story) | Q(events__kind=Acted.kind))
    turn = story.order_by("-number").first()
    return turn.narration.rpartition("\n\n")[2] if turn else ""
