"""Finds the next step for a player who is stuck."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from game.engine.intents import Intent
from game.engine.play import Play
from game.engine.state import State, Status
from game.engine.view import observe
from game.engine.view.hint_text import NextStep
from game.interpreter.parser import parse
from game.solver.heuristic import Goal, Heuristic
from game.solver.route_finder import Target, to_any_ending
from game.solver.search import Search, Strategy
from game.solver.simulator import Action, OutOfBudget, Simulator
from worlds.spec.facts import Fact, Key, fact
from worlds.spec.reach.formulas import Gate, all_of, formula_of
from worlds.spec.world import World

_WORK = 250  # for each search: a player is waiting

_Test = Callable[[State], bool]


def advise(world: World, state: State) -> NextStep | None:
    """Return a step towards a required milestone, or else an ending. It never gives an answer."""
    if state.over:
        return None
    heuristic = Heuristic(world)
    for target, gives_up in _targets(heuristic, state):
        for simulator, goal, arrived in _searches(heuristic, state, target):
            with suppress(OutOfBudget):
                if path := Search(heuristic, simulator, goal, arrived, Strategy()).run(state):
                    step = _as_intent(world, state, path.turns()[0].action)
                    return NextStep(
                        step, gives_up, costly=_failure_count(path.state) > _failure_count(state)
                    )
    return None


def _searches(
    heuristic: Heuristic, state: State, target: Target
) -> Iterator[tuple[Simulator, Goal, _Test]]:
    """Yield the searches to try, first those that need no riddle and fail no quest or promise."""
    world, graph, goal = heuristic.world, heuristic.graph, heuristic.goal(target.needs)
    failure_facts = (graph.facts[key] for key in _failure_facts(world, state) if key in graph.facts)
    failure_rules = {rule for number in failure_facts for rule in graph.children[number]}
    riddles = graph.steps(lambda s: s.verb == "beat" and bool(world.beats[s.thing].answers))

    def arrived_without_failures(after: State) -> bool:
        return _failure_count(after) == _failure_count(state) and target.arrived(after)

    careful = Simulator(world, _WORK, set())
    for avoided in (failure_rules | riddles, failure_rules):
        yield careful, goal._replace(blockers={*goal.blockers, *avoided}), arrived_without_failures
    yield Simulator(world, _WORK, set()), goal, target.arrived


def _failure_facts(world: World, state: State) -> Iterator[Key]:
    """Yield each fact that would by itself fail a quest or break a promise."""
    quests = (world.quests[q.id].fails_when for q in state.quests if q.status == Status.ACTIVE)
    authored = (p for p in state.promises if p.status == Status.OWED and not p.own_words)
    owed = (world.promises[p.id].broken_when for p in authored)
    for when in filter(None, (*quests, *owed)):
        whole = formula_of(world, when)
        parts = whole.parts if isinstance(whole, Gate) and not whole.every else (whole,)
        yield from (part.key for part in parts if isinstance(part, Fact) and part.holds)


def _failure_count(state: State) -> int:
    statuses = (*(q.status for q in state.quests), *(p.status for p in state.promises))
    return sum(status in (Status.FAILED, Status.BROKEN) for status in statuses)


def _targets(heuristic: Heuristic, state: State) -> Iterator[tuple[Target, bool]]:
    """Yield each target, and whether aiming for it gives up on the current act."""
    milestones = Play(heuristic.world, state).act.milestones.items()
    awaited = [key for key, each in milestones if not (each.optional or key in state.milestones)]
    finishing = to_any_ending(heuristic, alive=True)
    finish = heuristic.goal(finishing.needs)

    def has_progressed(after: State) -> bool:
        if set(awaited).isdisjoint(after.milestones):
            return False
        if after.over:
            return finishing.arrived(after)
        return heuristic.estimate(heuristic.position(after), finish) is not None

    if awaited:
        yield Target(all_of(*(fact("reached", key) for key in awaited)), has_progressed), False
    yield finishing, bool(awaited)


def _as_intent(world: World, state: State, action: Action) -> Intent:
    if isinstance(action, Intent):
        return action
    return replace(next(iter(parse(action, lambda: observe(world, state)))), words="")
