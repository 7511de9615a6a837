"""Finds text that can be shown while a token in it, or another form of one, is locked."""

from collections import defaultdict
from collections.abc import Iterator

from worlds.spec.broad_matching import broad_matcher
from worlds.spec.checks.analysis import Analysis
from worlds.spec.facts import fact, lacks
from worlds.spec.findings import Finding, short, warning
from worlds.spec.reach.exploring import Reach, Start, explore
from worlds.spec.reach.formulas import NEVER, all_of
from worlds.spec.reach.graph import Graph
from worlds.spec.reach.locks import bare_tokens, secrets_with
from worlds.spec.reach.passages import BRIEF, LABEL, Passage
from worlds.spec.reach.rules import Rule
from worlds.spec.world import World

MOST_WAYS = 24  # of keeping one secret sealed


def tokens_while_sealed(analysis: Analysis) -> Iterator[Finding]:
    world, graph, start = analysis.world, analysis.graph, analysis.without_model.start
    by_lock: dict[tuple[int, ...], list[tuple[Passage, str]]] = defaultdict(list)
    for passage in analysis.passages:
        if passage.at[0] != "opening":  # it has a check of its own
            bare = bare_tokens(world, passage.text, unit=passage.kind == LABEL)
            for token in (*bare, *_broad_matches(world, passage)):
                if not _requires_the_reveal(world, passage, token):
                    by_lock[_unlocking_nodes(analysis, passage, token)].append((passage, token))
    for keys, suspects in by_lock.items():
        reaches = _while_locked(graph, start, keys)
        for passage, token in suspects:
            if any(analysis.number(passage.needs) in reach for reach in reaches):
                describe = _broad_finding if token in _broad_matches(world, passage) else _finding
                yield describe(passage, token, secrets_with(world, token)[0])


def _broad_matches(world: World, passage: Passage) -> list[str]:
    """Return the tokens that the passage holds only inflected, or through a pronoun."""
    exact = world.matcher.find_in_unit if passage.kind == LABEL else world.matcher.find
    return sorted(broad_matcher(world).find(passage.text) - exact(passage.text))


def _requires_the_reveal(world: World, passage: Passage, token: str) -> bool:
    """Return whether the passage's condition needs the secret revealed. This saves a graph pass."""
    sealed = (lacks("revealed", key) for key in secrets_with(world, token))
    return all_of(passage.needs, *sealed) == NEVER


def _unlocking_nodes(analysis: Analysis, passage: Passage, token: str) -> tuple[int, ...]:
    """Return the nodes that unlock the token: "revealed" for a label, "tellable" for other text."""
    secrets = secrets_with(analysis.world, token)
    name = "revealed" if passage.kind == LABEL else "tellable"
    return tuple(analysis.number(fact(name, key)) for key in secrets)


def _while_locked(graph: Graph, start: Start, keys: tuple[int, ...]) -> list[Reach]:
    return [explore(graph, start, banned=banned) for banned in _ways_to_avoid(graph, start, keys)]


def _ways_to_avoid(graph: Graph, start: Start, nodes: tuple[int, ...]) -> Iterator[set[int]]:
    """Yield sets of nodes to ban so that nothing triggers `nodes`, even in the same turn."""
    ways: list[tuple[set[int], list[int]]] = [(set(), list(nodes))]
    for banned, pending in ways:
        while pending and pending[-1] not in start.true:
            if (number := pending.pop()) in banned:
                continue
            banned.add(number)
            node, children = graph.nodes[number], graph.children[number]
            if number in graph.thresholds or (isinstance(node, Rule) and node.step):
                continue
            if not graph.waits[number] and number not in graph.given:
                pending += children
            elif banned.isdisjoint(children):  # it needs them all, so any one may be held back
                options = [child for child in children if child not in start.true]
                room = max(0, MOST_WAYS - len(ways))
                ways += [({*banned}, [*pending, each]) for each in options][:room]
                break
        else:
            if not pending:
                yield banned


def _finding(passage: Passage, token: str, secret: str) -> Finding:
    fate = {LABEL: "hidden", BRIEF: "kept from the narrator"}.get(passage.kind, "left out")
    message = (
        f'This holds the token "{short(token)}", and can come up while the secret "{secret}" '
        f"is sealed. What holds it would be {fate}."
    )
    fix = f"Reword it, or let it wait for revealed({secret})."
    if passage.at[-1] == "name":
        fix = "Give it a mask."
    return warning("token-while-sealed", passage.at, message, fix)


def _broad_finding(passage: Passage, token: str, secret: str) -> Finding:
    fate = "kept from the narrator" if passage.kind == BRIEF else "shown as you wrote it"
    message = (
        f'This holds the token "{short(token)}" in another form or through a pronoun, and can '
        f'come up while the secret "{secret}" is sealed. It would be {fate}.'
    )
    fix = f"If it gives the secret away, reword it, or let it wait for revealed({secret})."
    return warning("token-while-sealed", passage.at, message, fix)
