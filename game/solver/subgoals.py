"""Runs a subgoal on the real engine: walks there, takes the step, and retries failed rolls."""

from collections import deque

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.engine.travel import open_exits
from game.solver.actions import IDLE_ROLL, actions_for
from game.solver.fights import search_fight
from game.solver.heuristic import Subgoal
from game.solver.simulator import Path, Simulator
from worlds.spec.reach.rules import Step
from worlds.spec.world import World

_MOST_TRIES = 25
_MAX_FIGHTS = 12


def run(
    simulator: Simulator, path: Path, subgoal: Subgoal, *, dodge_bad_rolls: bool
) -> Path | None:
    """Play as much of the subgoal as possible. Return None if no turn was played.

    With `dodge_bad_rolls`, the hero uses up a bad roll on a check that does not matter.
    """
    step, start = subgoal.step, path
    if subgoal.place:
        path = walk(simulator, path, subgoal.place, step.thing if step.verb == "go" else "")
    arrived = subgoal.place in (None, path.state.place) and step.verb != "go"
    ambushed = path is not start and path.state.enemies
    if arrived and not ambushed and not _is_done(step, start.state, path.state):
        path = _take_step(simulator, path, subgoal, dodge_bad_rolls) or path
    return None if path is start else path


def walk(simulator: Simulator, path: Path, place: str, onward: str = "") -> Path:
    while stops := [*_routes(simulator.world, path.state).get(place, ()), *filter(None, [onward])]:
        # One turn crosses any number of places that have been visited before.
        stop = next((each for each in stops if each not in path.state.visited), stops[-1])
        handle = catalogue_of(simulator.world, path.state).handle("places", stop)
        after = simulator.play(path, Intent(Verb.GO, handle))
        if not after or after.state.place != stop or stop == stops[-1]:
            return after or path
        path = after
    return path


def _routes(world: World, state: State) -> dict[str, list[str]]:
    routes: dict[str, list[str]] = {state.place: []}
    frontier = deque(routes)
    while frontier:
        place = frontier.popleft()
        for way in open_exits(world, state, place):
            if way not in routes:
                routes[way] = [*routes[place], way]
                frontier.append(way)
    return routes


def _take_step(
    simulator: Simulator, path: Path, subgoal: Subgoal, dodge_bad_rolls: bool
) -> Path | None:
    step = subgoal.step
    if step.verb == "wait":
        return simulator.play(path, Intent(Verb.WAIT, quantity=subgoal.hours))
    if step.verb in ("win", "slay"):
        return _win(simulator, path, spare_foes=step.verb == "win", dodge_bad_rolls=dodge_bad_rolls)
    after = _keep_trying(simulator, path, step, dodge_bad_rolls)
    if after and step.verb in ("kill", "spare"):
        return _win(
            simulator, after, spare_foes=step.verb == "spare", dodge_bad_rolls=dodge_bad_rolls
        )
    return after


def _win(
    simulator: Simulator, path: Path, *, spare_foes: bool, dodge_bad_rolls: bool
) -> Path | None:
    """Try to win a fight.

    Foes keep their wounds, so with `dodge_bad_rolls` a losing hero rests and returns.
    """
    for _ in range(_MAX_FIGHTS):
        path = search_fight(simulator, path, spare_foes=spare_foes, dodge_bad_rolls=dodge_bad_rolls)
        if path.state.ending or not path.state.enemies:
            return path
        if not (dodge_bad_rolls and (rested := _after_a_rest(simulator, path))):
            break
        path = rested
    return None


def _after_a_rest(simulator: Simulator, path: Path) -> Path | None:
    world, fight_place = simulator.world, path.state.place
    places = catalogue_of(world, path.state).places
    beds = [key for key in path.state.visited if places[key].rest and key != fight_place]
    if not beds or not (fled := simulator.play(path, Intent(Verb.FLEE))):
        return None
    routes = _routes(world, fled.state)
    bed = min(filter(routes.__contains__, beds), key=lambda key: len(routes[key]), default=None)
    if not bed or not (rested := simulator.play(walk(simulator, fled, bed), Intent(Verb.REST))):
        return None
    back = walk(simulator, rested, fight_place)
    return back if back.state.place == fight_place else None


def _keep_trying(
    simulator: Simulator, path: Path, step: Step, dodge_bad_rolls: bool
) -> Path | None:
    after = None
    for _ in range(_MOST_TRIES):
        after = _try(simulator, path, step)
        if not after or _is_done(step, path.state, after.state, otherwise=True):
            return after
        if after.state.rolls == path.state.rolls:  # no dice were rolled
            return after
        again = _may_try_again(step, path.state, after.state)
        harmless = again and after.state.sheet == path.state.sheet
        if dodge_bad_rolls and not harmless and (idled := simulator.play(path, IDLE_ROLL)):
            path = idled
        elif again:
            path = after
        else:
            return after
    return after


def _try(simulator: Simulator, path: Path, step: Step) -> Path | None:
    """Play the first action that completes the step, or else the first that plays a turn."""
    first = None
    for action in actions_for(simulator.world, path.state, step):
        after = simulator.play(path, action)
        if after and _is_done(step, path.state, after.state, otherwise=True):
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
