"""Runs an errand on the real engine: the walk, the step, and any tries that the dice call for."""

from collections import deque

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.engine.travel import open_exits
from game.playtest.routes.actions import IDLE_ROLL, actions_for
from game.playtest.routes.fights import fight_out
from game.playtest.routes.heuristic import Errand
from game.playtest.routes.paths import Trail, Walker
from worlds.spec.reach.rules import Step
from worlds.spec.world import World

_MOST_TRIES = 25
_MOST_BOUTS = 12


def run(walker: Walker, trail: Trail, errand: Errand, *, sly: bool) -> Trail | None:
    """As far as it gets. A `sly` hero also spends a bad roll on something that does not matter."""
    step, outset = errand.step, trail
    if errand.place:
        trail = walk(walker, trail, errand.place, step.thing if step.verb == "go" else "")
    arrived = errand.place in (None, trail.state.place) and step.verb != "go"
    waylaid = trail is not outset and trail.state.enemies
    if arrived and not waylaid and not _is_done(step, outset.state, trail.state):
        trail = _take_step(walker, trail, errand, sly) or trail
    return None if trail is outset else trail


def walk(walker: Walker, trail: Trail, place: str, onward: str = "") -> Trail:
    while path := [*_paths(walker.world, trail.state).get(place, ()), *filter(None, [onward])]:
        # One turn crosses any number of places that have been visited before.
        stop = next((each for each in path if each not in trail.state.visited), path[-1])
        handle = catalogue_of(walker.world, trail.state).handle("places", stop)
        after = walker.play(trail, Intent(Verb.GO, handle))
        if not after or after.state.place != stop or stop == path[-1]:
            return after or trail
        trail = after
    return trail


def _paths(world: World, state: State) -> dict[str, list[str]]:
    paths: dict[str, list[str]] = {state.place: []}
    frontier = deque(paths)
    while frontier:
        place = frontier.popleft()
        for way in open_exits(world, state, place):
            if way not in paths:
                paths[way] = [*paths[place], way]
                frontier.append(way)
    return paths


def _take_step(walker: Walker, trail: Trail, errand: Errand, sly: bool) -> Trail | None:
    step = errand.step
    if step.verb == "wait":
        return walker.play(trail, Intent(Verb.WAIT, quantity=errand.hours))
    if step.verb in ("win", "slay"):
        return _win(walker, trail, merciful=step.verb == "win", sly=sly)
    after = _keep_trying(walker, trail, step, sly)
    if after and step.verb in ("kill", "spare"):
        return _win(walker, after, merciful=step.verb == "spare", sly=sly)
    return after


def _win(walker: Walker, trail: Trail, *, merciful: bool, sly: bool) -> Trail | None:
    """Foes keep their wounds, so a `sly` hero who is outmatched rests and comes back."""
    for _ in range(_MOST_BOUTS):
        trail = fight_out(walker, trail, merciful=merciful, sly=sly)
        if trail.state.ending or not trail.state.enemies:
            return trail
        if not (sly and (rested := _after_a_rest(walker, trail))):
            break
        trail = rested
    return None


def _after_a_rest(walker: Walker, trail: Trail) -> Trail | None:
    world, field = walker.world, trail.state.place
    places = catalogue_of(world, trail.state).places
    beds = [key for key in trail.state.visited if places[key].rest and key != field]
    if not beds or not (fled := walker.play(trail, Intent(Verb.FLEE))):
        return None
    paths = _paths(world, fled.state)
    bed = min(filter(paths.__contains__, beds), key=lambda key: len(paths[key]), default=None)
    if not bed or not (rested := walker.play(walk(walker, fled, bed), Intent(Verb.REST))):
        return None
    back = walk(walker, rested, field)
    return back if back.state.place == field else None


def _keep_trying(walker: Walker, trail: Trail, step: Step, sly: bool) -> Trail | None:
    after = None
    for _ in range(_MOST_TRIES):
        after = _try(walker, trail, step)
        if not after or _is_done(step, trail.state, after.state, otherwise=True):
            return after
        if after.state.rolls == trail.state.rolls:  # no luck was in it
            return after
        again = _may_try_again(step, trail.state, after.state)
        harmless = again and after.state.sheet == trail.state.sheet
        if sly and not harmless and (idled := walker.play(trail, IDLE_ROLL)):
            trail = idled
        elif again:
            trail = after
        else:
            return after
    return after


def _try(walker: Walker, trail: Trail, step: Step) -> Trail | None:
    """The first way that does it, or else the first that does anything."""
    first = None
    for action in actions_for(walker.world, trail.state, step):
        after = walker.play(trail, action)
        if after and _is_done(step, trail.state, after.state, otherwise=True):
            return after
        first = first or after
    return first


def _is_done(step: Step, before: State, after: State, *, otherwise: bool = False) -> bool:
    key, was, now = step.thing, before.sheet, after.sheet
    played = before.beats_tried.get(key) != after.beats_tried.get(key)
    passed = played and key in after.beats_done
    match step.verb:
        case "beat" | "fail":
            return passed if step.verb == "beat" else played and not passed
        case "suffer" if otherwise:
            return now.hp < was.hp
        case "charm" if otherwise:
            return step.target in after.charmed
        case "strain" | "steady" if otherwise:
            return now.stress > was.stress if step.verb == "strain" else now.stress < was.stress
    return otherwise


def _may_try_again(step: Step, before: State, after: State) -> bool:
    if step.verb in ("fail", "strain", "steady") or after.over or after.place != before.place:
        return False
    return after.beats_closed == before.beats_closed and after.foes_raised == before.foes_raised
