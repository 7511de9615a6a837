"""Places: what the hero knows of the map, routes across it, and arriving."""

from collections import deque

from game.engine.catalogue import catalogue_of
from game.engine.conditions import holds
from game.engine.events import BodyFound, Described, Met, Moved, Surveyed, Told
from game.engine.play import Play
from game.engine.state import State, ground
from worlds.spec.world import Exit, World


def visible_exits(world: World, state: State, place: str) -> list[Exit]:
    """Return the exits that the player can see. A closed one with no refusal is hidden."""
    exits = catalogue_of(world, state).places[place].exits
    return [way for way in exits if way.refusal or holds(world, state, way.when)]


def open_exits(world: World, state: State, place: str) -> list[str]:
    exits = catalogue_of(world, state).places[place].exits
    return list(dict.fromkeys(way.to for way in exits if holds(world, state, way.when)))


def known_places(world: World, state: State) -> list[str]:
    beyond = (way.to for place in state.visited for way in visible_exits(world, state, place))
    return list(dict.fromkeys([*state.visited, *beyond]))


def routes(world: World, state: State, *, through_closed: bool = False) -> dict[str, list[Exit]]:
    """Return the shortest path across visited places to each place in reach, nearest first."""
    paths: dict[str, list[Exit]] = {state.place: []}
    frontier = deque([state.place])
    while frontier:
        place = frontier.popleft()
        for way in visible_exits(world, state, place):
            if way.to not in paths and (through_closed or holds(world, state, way.when)):
                paths[way.to] = [*paths[place], way]
                if way.to in state.visited:
                    frontier.append(way.to)
    return paths


def arrive(play: Play, place: str, how: str) -> None:
    play.emit(Moved(place, how))
    meet_everyone(play)
    if how != "pass":
        survey(play)


def meet_everyone(play: Play) -> None:
    state = play.state
    for key in play.catalogue.cast:
        if state.positions.get(key) == state.place:
            if key not in state.met:
                play.emit(Met(key))
            if key in state.dead and key not in state.known_dead:
                play.emit(BodyFound(key))


def survey(play: Play, *, with_exits: bool = False) -> None:
    world, state = play.world, play.state
    _describe(play, in_full=with_exits)
    exits = visible_exits(world, state, state.place) if with_exits else []
    play.emit(
        Surveyed(
            people=tuple(key for key in state.present if key not in state.companions),
            bodies=tuple(key for key in state.dead if state.positions.get(key) == state.place),
            items=tuple(state.holdings(ground(state.place)).items()),
            exits=tuple(dict.fromkeys(way.to for way in exits)),
            foes=tuple(state.enemies),
        )
    )


def _describe(play: Play, *, in_full: bool) -> None:
    place = play.state.place
    for number, variant in enumerate(play.catalogue.places[place].description):
        if play.holds(variant.when):
            familiar = play.state.described.get(place) == number
            if not familiar:
                play.emit(Described(place, number))
            play.emit(Told(variant.text, "place", familiar=familiar and not in_full))
            return
