"""Works out what some hero can reach in a world, once for all the checks that need it."""

from functools import cached_property

from worlds.spec.checks.outline import Outline
from worlds.spec.facts import fact
from worlds.spec.reach.blame import Blame
from worlds.spec.reach.formulas import Formula, has
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.passages import passages
from worlds.spec.reach.prospects import Prospects
from worlds.spec.reach.reasons import Reason
from worlds.spec.reach.situation import Situation, opening
from worlds.spec.reach.story import ending_needs
from worlds.spec.world import World

# The sections whose entries can be out of reach, and the fact that says that one was reached.
REACHED_BY = {
    "places": "at",
    "beats": "done",
    "milestones": "reached",
    "secrets": "revealed",
}


class Analysis:
    """A world's reachability. It assumes a model, so that lacking one makes nothing impossible."""

    def __init__(self, world: World, outline: Outline) -> None:
        self.world, self.outline = world, outline
        self.passages = list(passages(world))
        self.endings = {key: ending_needs(world, key) for key in world.endings}
        goals: list[Formula] = [
            *self.endings.values(),
            *(fact(name, key) for part, name in REACHED_BY.items() for key in getattr(world, part)),
            *(fact("entered", act.id) for act in world.acts),
            *(fact("in_act", act.id) for act in world.acts),
            *(fact("tellable", key) for key in world.secrets),
            *(fact("released", token) for each in world.secrets.values() for token in each.tokens),
            *(fact("here", key) for key in world.cast),
            *(fact("fumbled", key) for key in world.beats),
            *map(has, world.items),
            *(passage.needs for passage in self.passages),
        ]
        self.graph = Graph(world, goals)
        self.with_model = Prospects(self.graph, *self.openings(model=True))
        self.without_model = Prospects(self.graph, *self.openings(model=False))
        self.start, self.reach = self.with_model.start, self.with_model.reach

    def openings(self, *, model: bool) -> list[Situation]:
        return [opening(self.world, hero, model=model) for hero in self.world.heroes]

    @cached_property
    def impossible_endings(self) -> dict[str, Reason | None]:
        return {key: self.with_model.why_impossible(key) for key in self.endings}

    @cached_property
    def blame(self) -> Blame:
        return Blame(self.graph, self.start, self.reach)

    def number(self, formula: Formula) -> int:
        return self.graph.numbers[formula]

    def can_reach(self, formula: Formula) -> bool:
        return self.number(formula) in self.reach

    def has_no_source(self, formula: Formula) -> bool:
        """Return whether it is unreachable because no rule at all produces it."""
        if self.can_reach(formula):
            return False
        cause = self.blame.cause(self.number(formula))
        return cause.kind == "unmet" and cause.nodes == (formula,)
