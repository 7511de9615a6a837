"""What is drawn only for a page: the map, open leads, and how much of a story was found."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.formatting import located
from game.engine.intents import Intent, Verb
from game.engine.play import Play
from game.engine.state import State
from game.engine.travel import open_exits, visible_exits
from game.engine.view import shapes
from game.engine.view.surroundings import see_places
from worlds.spec.world import World


@dataclass(frozen=True, slots=True)
class Way:
    start: str  # handles
    end: str
    open: bool


@dataclass(frozen=True, slots=True)
class KnownMap:
    places: tuple[shapes.Place, ...]  # those visited, first first, and then those heard of
    ways: tuple[Way, ...]


@dataclass(frozen=True, slots=True)
class Lead:
    kind: str  # deed, person, detail or place
    text: str
    intent: Intent | None  # None where it takes typing


@dataclass(frozen=True, slots=True)
class Tally:
    found: int
    total: int


def known_map(world: World, state: State) -> KnownMap:
    """Return the known places, and the exits of those that have been visited."""
    play = Play(world, state)
    handle = play.catalogue.handles["places"]
    ways = (
        Way(
            handle[start],
            handle[way.to],
            way.to in open_exits(world, state, start),
        )
        for start in state.visited
        for way in visible_exits(world, state, start)
        if way.to != start
    )
    return KnownMap(tuple(see_places(play, play.gate).values()), tuple(dict.fromkeys(ways)))


def leads(view: shapes.PlayerView) -> Iterator[Lead]:
    """Yield what is in plain view and has not been followed up."""
    if view.ending or view.fallen:
        return
    asked = set()
    for move in view.moves:
        intent = move.intent
        if intent.verb == Verb.BEAT:
            yield Lead("deed", move.label, None if move.wants_answer else intent)
        elif intent.verb == Verb.TALK and intent.target not in asked:
            asked.add(intent.target)
            yield Lead("person", move.label, intent)
        elif intent.verb == Verb.LOOK and intent.thing:
            yield Lead("detail", move.label, intent)
    for place in view.places:
        if not place.visited:
            journey = Intent(Verb.GO, place.handle) if place.reachable and not view.foes else None
            yield Lead("place", f"You have not been to {located(place.name)}", journey)


def tallies(world: World, state: State) -> dict[str, Tally]:
    """Count what was found of the authored world. Naming what was missed would give it away."""
    return {
        "secrets": Tally(len(state.revealed), len(world.secrets)),
        "milestones": Tally(len(state.milestones), len(world.milestones)),
        "places": Tally(len(state.visited), len(world.places)),
        "people": Tally(len(state.met), len(world.cast)),
        "quests": Tally(len(state.quests), len(world.quests)),
    }
