"""Whether each ending of a world can still be reached from some situations, and if not, why."""

from functools import cached_property
from itertools import islice

from worlds.spec.findings import path_of
from worlds.spec.reach.blame import Blame
from worlds.spec.reach.exploring import Reach, Start, explore, start_from
from worlds.spec.reach.forks import rivals
from worlds.spec.reach.formulas import NEVER, all_of, formula_of, negate
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.reasons import Reason, in_a_row, reason
from worlds.spec.reach.rules import Rule, Step
from worlds.spec.reach.situation import Situation
from worlds.spec.reach.story import ending_needs
from worlds.spec.reach.traps import Trap, traps
from worlds.spec.world import World

MOST_FORKS = 8  # for each goal


class Prospects:
    """Answers whether goals can be reached, for the nodes in the graph at the first question."""

    def __init__(self, graph: Graph, *situations: Situation) -> None:
        self._graph, self._situations = graph, situations
        self._needs = {key: ending_needs(graph.world, key) for key in graph.world.endings}
        self._goals = {key: graph.add(needs) for key, needs in self._needs.items()}
        whens = {key: formula_of(graph.world, e.when) for key, e in graph.world.endings.items()}
        self._denials = {key: graph.add(negate(when)) for key, when in whens.items()}

    @cached_property
    def start(self) -> Start:
        return start_from(self._graph, *self._situations)

    @cached_property
    def reach(self) -> Reach:
        return explore(self._graph, self.start)

    @cached_property
    def traps(self) -> list[Trap]:
        return list(traps(self._graph, self.start, self.reach))

    @cached_property
    def _unplayed(self) -> Reach:
        """Find what can happen before the player's first turn."""
        return explore(self._graph, self.start, banned=self._graph.steps(self._is_asked_for))

    def _is_asked_for(self, step: Step) -> bool:
        if step.verb in ("beat", "fail"):
            return not self._graph.world.beats[step.thing].automatic
        return step.verb != "look"

    def why_impossible(self, ending: str) -> Reason | None:
        """Return a proof that the ending cannot be reached. None does not mean that it can."""
        graph, needs, goal = self._graph, self._needs[ending], self._goals[ending]
        if needs == NEVER:
            return _why_never(graph.world, ending)
        # The plainer reason, if there is one, is that it could not be reached at any price.
        banned = graph.spoilers_of(needs) if goal in self.reach else set()
        reach = explore(graph, self.start, banned=banned) if banned else self.reach
        if goal not in reach:
            return reason(Blame(graph, self.start, reach, banned), goal)
        if goal not in self._unplayed:
            for key in (k for k, denial in self._denials.items() if denial not in self._unplayed):
                text = f'The ending "{key}" holds from the start, and so comes before any turn.'
                source = graph.world.endings[key].when.source
                return Reason(
                    f"not ({source})", text, f"Make the when of {key} wait for something."
                )
        return self.why_not_in_one_story(goal)

    def why_not_in_one_story(self, goal: int) -> Reason | None:
        """Return a proof that no one story meets all of a goal's needs, though each can be met."""
        for trap in self.traps:
            if goal not in trap.outside and goal not in trap.inside:
                return _why_trapped(trap)
        for pair in islice(rivals(self._graph, self.reach, goal), MOST_FORKS):
            without = [explore(self._graph, self.start, banned={rule}) for rule in pair]
            if not any(goal in reach for reach in without):
                return self._why_forked(goal, pair, without)
        return None

    def _why_forked(self, goal: int, pair: tuple[int, int], without: list[Reach]) -> Reason:
        sides = []
        for rule, reach in zip(pair, without, strict=True):
            needs = reason(Blame(self._graph, self.start, reach, {rule}), goal).needs
            node = self._graph.nodes[rule]
            assert isinstance(node, Rule)
            sides.append((needs, path_of(node.at)))
        shared = {*sides[0][0]} & {*sides[1][0]}
        own = [[each for each in needs if each not in shared] for needs, _ in sides]
        one, other = (
            f"{in_a_row(needs)} (from {at})" if needs else at
            for needs, (_, at) in zip(own, sides, strict=True)
        )
        text = f"It needs {one}, and also {other}, but each of those rules the other out."
        fix = "Ask for only one of them, or give each side its own way to what it lacks."
        return Reason(" and ".join(needs[-1] for needs in own if needs), text, fix)


def _why_trapped(trap: Trap) -> Reason:
    text = f'It needs a visit to "{trap.place}", and no way leads back from there.'
    return Reason(f"at({trap.source})", text, way_out(trap))


def way_out(trap: Trap) -> str:
    return f"Add an exit from {trap.place} to {trap.source}, or a move that leads out."


def _why_never(world: World, ending: str) -> Reason:
    when = world.endings[ending].when
    own = formula_of(world, when)
    if own == NEVER:
        return Reason(when.source, f"Its condition, {when.source}, can never hold.", "Change it.")
    above = list(world.endings)[: list(world.endings).index(ending)]
    denials = {key: negate(formula_of(world, world.endings[key].when)) for key in above}
    rival = next((key for key, denial in denials.items() if all_of(own, denial) == NEVER), None)
    name = f'the ending "{rival}"' if rival else "another ending"
    text = f"Whenever {when.source} holds, so does {name}, which is listed above it."
    return Reason(when.source, text, "Move the more particular ending up the list.")
