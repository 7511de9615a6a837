"""Says in an author's terms why something cannot be reached, and what would mend it."""

from collections.abc import Sequence
from typing import NamedTuple

from worlds.spec.facts import Fact, Key
from worlds.spec.findings import short
from worlds.spec.reach.blame import Blame, Cause, is_authored
from worlds.spec.reach.formulas import AtLeast
from worlds.spec.reach.graph import Node
from worlds.spec.reach.rules import Rule

_MOST_LINKS = 4
_RELAX = "Change the condition, or add an effect that makes it true."

# For each fact that nothing brings about: why not, and the fix.
_UNMET = {
    "at": ('no way leads into the place "{0}"', "Add an exit to {0}, or move({0})."),
    "flag": ('nothing sets the flag "{0}"', "Add set({0}) to a do."),
    "revealed": ('nothing reveals the secret "{0}"', "Add reveal({0}) to a do."),
    "released": ('no story text lets out the token "{0}"', "Reveal its secret in a do."),
    "here": ('"{0}" is never alive and there', "Give {0} an at, or send or join them."),
    "met": ('"{0}" is never on stage', "Give {0} an at, or send or join them."),
    "dead": ('nothing kills "{0}"', "Add kill({0}) to a do, or give them a fights_as."),
    "spared": ('"{0}" never yields', "Give {0} a fights_as whose beast yields."),
    "foe": ('nothing starts a fight with "{0}"', "Add fight({0}) to a do."),
    "active": ('nothing starts the quest "{0}"', "Add start({0}) to a do."),
    "owed": ('nothing makes the promise "{0}"', "Add promise({0}) to a do."),
    "suffers": ('nothing causes "{0}"', "Add afflict({0}) to a do."),
    "holds": ('nothing hands "{1}" to "{0}"', "Add hand({1}, {0}) to a do."),
    "hero": ("another hero is being played", "Give this hero a way of their own."),
    "in_act": ('no act leads on to "{0}"', "Name {0} in a next that can be taken."),
    "done": (
        'what the beat "{0}" asks for cannot all hold at once',
        "Check its at, with and when.",
    ),
    "reached": (
        'nothing can earn the milestone "{0}"',
        "Check its when. If it has a question, list a beat in its shown_by.",
    ),
}
_UNMET["visited"] = _UNMET["at"]


class Reason(NamedTuple):
    condition: str  # the need at the root, which can never hold
    text: str
    fix: str
    needs: tuple[str, ...] = ()  # from the goal down to that condition


def reason(blame: Blame, number: int, *, named: bool = False) -> Reason:
    """Explain why a node is unreachable. `named` means that the reader knows the goal already."""
    chain = blame.chain(number)[named:]
    links = tuple(dict.fromkeys(written(node) for node in chain if is_authored(node)))
    why, fix = _why(blame.cause(number))
    if not links:
        return Reason("", f"{why[0].upper()}{why[1:]}.", fix)
    return Reason(links[-1], f"It needs {in_a_row(links)}, but {why}.", fix, links)


def in_a_row(needs: Sequence[str]) -> str:
    if len(needs) > _MOST_LINKS:
        return f"{in_a_row(needs[:2])}, and in the end {in_a_row(needs[-2:])}"
    return ", which needs ".join(needs)


def written(node: Node) -> str:
    if isinstance(node, AtLeast):
        return _threshold(node)
    assert isinstance(node, Fact)
    name, *ids = node.key
    special = {"in_act": 'the act "{}"', "released": 'the token "{}"', "foe": 'a fight with "{}"'}
    text = special[name].format(short(ids[0])) if name in special else _call(node.key)
    return text if node.holds else f"not {text}"


def _call(key: Key) -> str:
    name, *ids = key
    return f"{name}({', '.join(ids)})" if ids else {"wealth": "gold"}.get(name, name)


def _threshold(node: AtLeast) -> str:
    (key, factor), least = node.terms[0], node.least
    if key[0] == "has":
        quantity = least if factor > 0 else 1 - least
        text = _call(key if quantity == 1 else (*key, str(quantity)))
        return text if factor > 0 else f"not {text}"
    sign = 1 if factor > 0 else -1
    terms = (f"{'+' if n * sign > 0 else '-'} {_call(k)} " * abs(n) for k, n in node.terms)
    return f"{''.join(terms)[2:]}{'>=' if sign > 0 else '<='} {least * sign}"


def _why(cause: Cause) -> tuple[str, str]:
    node = cause.nodes[0]
    if cause.kind == "circle":
        circle = [written(each) for each in cause.nodes if is_authored(each)]
        text = " needs ".join([*dict.fromkeys(circle), *circle[:1]]) or "it needs itself"
        return f"that goes round in a circle: {text}", "Add a way to one of these from outside."
    if cause.kind == "forbidden":
        through = f'"{node.at[-1]}"' if isinstance(node, Rule) and node.at else "that"
        why = f"{through} rules this ending out, or brings on one above it"
        return why, "Move this ending up the list, or change its when or theirs."
    if isinstance(node, AtLeast):
        return _why_short(node, cause.helpers)
    if isinstance(node, Fact) and not node.holds:
        return "nothing undoes that", "Add an effect that undoes it, or change the condition."
    if isinstance(node, Fact):
        why, fix = _UNMET.get(node.key[0], ("nothing brings that about", _RELAX))
        ids = [short(each) for each in node.key[1:]]
        return why.format(*ids), fix.format(*ids)
    return "its condition can never hold", _RELAX


def _why_short(node: AtLeast, helpers: int) -> tuple[str, str]:
    (name, *ids), factor = node.terms[0]
    if helpers:
        return "the world does not offer enough", "Ask for less, or offer more."
    if name == "has" and factor > 0:
        fix = f"Add gain({ids[0]}) to a do, or put it in a place, a shop or a hero's items."
        return f'nothing grants the item "{ids[0]}"', fix
    if name == "gold" and factor > 0:
        fix = "Give a hero more gold, add gold(5) to a do, or ask for less."
        return "no hero starts with so much, and nothing gives any", fix
    return "nothing moves it that way", _RELAX
