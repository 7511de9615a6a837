"""Takes a condition apart, to show which part of it fails and what would make that part hold."""

import math
from dataclasses import dataclass, field

from game.engine.conditions import Explanation, explain
from game.engine.play import Play
from game.studio.entries import Named, named
from game.studio.sources import Sources
from worlds.spec.expressions import COMPARISONS, Call, Condition, Node, Operation
from worlds.spec.vocabulary import MEASURES

_MOST_SOURCES = 4


@dataclass(frozen=True)
class Need:
    holds: bool
    code: str = ""  # in the words of the author's condition
    note: str = ""
    sources: list[Named] = field(default_factory=list)
    parts: list["Need"] = field(default_factory=list)


class Explainer:
    def __init__(self, play: Play) -> None:
        self.world, self.state, self.catalogue = play.world, play.state, play.catalogue
        self.sources = Sources(play.world)

    def needs(self, condition: Condition | None) -> list[Need]:
        """Split a condition into the parts that must all hold."""
        if condition is None:
            return []
        tree = condition.tree
        joined = isinstance(tree, Operation) and tree.operator == "and"
        return self.need(tree).parts if joined else [self.need(tree)]

    def need(self, node: Node) -> Need:
        return self._need(explain(self.world, self.state, node))

    def _need(self, explanation: Explanation) -> Need:
        node, values = explanation.node, explanation.values
        operator = node.operator if isinstance(node, Operation) else ""
        if explanation.parts:
            note = "All of:" if operator == "and" else "One of:"
            return Need(explanation.holds, note=note, parts=[*map(self._need, explanation.parts)])
        if explanation.holds:
            return Need(True, written(node))
        wanted = () if operator == "not" else values
        entries = [each for call in wanted for each in self.sources.of_call(call)]
        sources = [named(self.world, *each) for each in entries[:_MOST_SOURCES]]
        facts = dict.fromkeys(filter(None, map(self._describe, values, values.values())))
        return Need(False, written(node), "; ".join(facts), sources)

    def _describe(self, call: Call, value: float) -> str:
        if call.name in MEASURES:
            if math.isnan(value):
                return f"{call.args[0]} has not been played"
            return f"{written(call)} is {value}"
        if call.name == "has":
            return f"the hero has {self.state.count(str(call.args[0])) or 'none'}"
        if call.name == "at":
            return f"the hero is at {self.catalogue.places[self.state.place].name}"
        return self._whereabouts(str(call.args[0])) if call.name == "here" else ""

    def _whereabouts(self, who: str) -> str:
        name, place = (
            self.catalogue.cast[who].name,
            self.state.positions.get(who),
        )
        if who in self.state.dead:
            return f"{name} is dead"
        return (
            f"{name} is at {self.catalogue.places[place].name}" if place else f"{name} is off stage"
        )


def written(node: Node) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Call):
        if node.name == "has" and node.args[1] == 1:
            return f"has({node.args[0]})"
        return str(node) if node.args else node.name
    parts = [_bracketed(each, node.operator) for each in node.operands]
    if node.operator in ("not", "-"):
        return f"not {parts[0]}" if node.operator == "not" else f"-{parts[0]}"
    return f" {node.operator} ".join(parts).replace("+ -", "- ")


def _bracketed(node: Node, inside: str) -> str:
    if not isinstance(node, Operation) or node.operator == "-":
        return written(node)
    binds_tighter = inside in COMPARISONS or (
        inside in ("and", "or") and node.operator not in ("and", "or")
    )
    return written(node) if binds_tighter else f"({written(node)})"
