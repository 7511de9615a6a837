"""How well the built-in parser understands typed actions, judged by the state that they leave."""

import json
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from game.engine import events
from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.engine.view import observe
from game.interpreter.parser import parse
from game.playtest.session import Session
from worlds.files import read_world
from worlds.library import BUNDLED
from worlds.spec.world import World

DATA = Path(__file__).parent / "data" / "typing"
_SECTIONS = {Verb.BEAT: "beats", Verb.GO: "places", Verb.CAST: "abilities", Verb.CONFIDE: "secrets"}
_ABOUT_SOMEONE = (Verb.TALK, Verb.ATTACK, Verb.SPARE, Verb.PROMISE)


@dataclass(frozen=True)
class Result:
    text: str
    right: bool
    changed_wrongly: bool  # as against doing nothing, or only the first part of what was meant
    understood: list[Intent]


def run() -> str:
    sets = {"typed-actions": labelled_results()}
    sets |= {path.stem: phrasing_results(path) for path in sorted(DATA.glob("*.txt"))}
    lines = ["Typed actions, read by the built-in parser with no model. Sets are model-labelled."]
    for name, results in sets.items():
        right, wrong = sum(r.right for r in results), sum(r.changed_wrongly for r in results)
        lines.append(f"{name}: {right} of {len(results)} right, {wrong} wrong changes of state")
        lines += (f"  missed: {result.text}" for result in results if not result.right)
    return "\n".join(lines)


@cache
def world_named(name: str) -> World:
    path = next(each for each in (DATA / f"{name}.yaml", BUNDLED / f"{name}.yaml") if each.exists())
    world = read_world(path.read_bytes()).world
    assert world, f"{path.name} has errors"
    return world


def labelled_results() -> list[Result]:
    """Each line is typed on the first turn of The Salt Ledger."""
    start = Session(world_named("salt-ledger"))
    results = []
    for line in (DATA / "typed-actions.jsonl").read_text("utf-8").splitlines():
        case, table = json.loads(line), _branch(start)
        understood = table.type(case["text"]).intents
        right = _summary(table) == case["expect"]
        changed = _summary(table) != _summary(start)
        results.append(Result(case["text"], right, changed and not right, understood))
    return results


def _summary(table: Session) -> dict[str, object]:
    state = table.state
    return {
        "place": table.world.places[state.place].name,
        "tonics": state.count("tonic"),
        "cane": state.count("cane"),
        "gold": state.sheet.gold,
    }


def phrasing_results(path: Path) -> list[Result]:
    """`@ world: moves` sets a scene, `= moves` says what is meant, and other lines are typed."""
    results = []
    for line in filter(None, path.read_text("utf-8").splitlines()):
        if line.startswith("@"):
            name, _, moves = line[1:].partition(":")
            *_, scene = _after_each(Session(world_named(name.strip())), moves, one_turn=False)
        elif line.startswith("="):
            stages = [_facts(table, scene) for table in _after_each(scene, line[1:], one_turn=True)]
        elif not line.startswith("#"):
            table = _branch(scene)
            # A question about the reading is a miss. One about what is at stake gets a yes.
            doubted = any(
                each.asked
                for each in parse(line, partial(observe, scene.world, scene.state), table.recent)
            )
            understood = (table.type if doubted else table.type_and_confirm)(line).intents
            facts = _facts(table, scene)
            harmless = [each[0] for each in stages]
            right = facts[0] == stages[-1][0] and facts[1] >= stages[-1][1]
            results.append(Result(line, right, facts[0] not in harmless, understood))
    return results


def _after_each(start: Session, moves: str, *, one_turn: bool) -> Iterator[Session]:
    """The table before any of the moves, and after each. They bypass the parser."""
    intents = [_intent(start.world, move.split()) for move in moves.split(";") if move.strip()]
    table = start
    yield table
    for count, intent in enumerate(intents, 1):
        table = _branch(start if one_turn else table)
        table.do(*(intents[:count] if one_turn else [intent]))
        yield table


def _intent(world: World, move: list[str]) -> Intent:
    """From authored ids: `give tonic ferryman 2`, `attack foe1 cane`, `deed safe words=7291`."""
    handle = catalogue_of(world, State()).handle
    verb, *rest = Verb(move[0]), *move[1:]
    if verb == Verb.ASK:
        items = [handle("items", each) for each in rest if each in world.items]
        return Intent(verb, "".join(items), options=tuple(rest))
    words = " ".join(each.removeprefix("words=") for each in rest if each.startswith("words="))
    numbers = [int(each) for each in rest if each.lstrip("-").isdigit()]
    ids = [each for each in rest if "=" not in each and not each.lstrip("-").isdigit()]
    first, second, *_ = *ids, "", ""
    thing, target = (second, first) if verb in _ABOUT_SOMEONE else (first, second)
    section = _SECTIONS.get(verb, "items")
    thing = handle(section, thing) if thing in getattr(world, section) else thing
    target = handle("cast", target) if target in world.cast else target
    quantity = numbers[0] if numbers else int(verb not in (Verb.PROMISE, Verb.WAIT))
    return Intent(verb, thing, target, quantity, words)


def _branch(table: Session) -> Session:
    branch = copy(table)
    branch.events, branch.rounds = [], table.rounds[-1:]
    return branch


def _facts(table: Session, scene: Session) -> tuple[object, set[str]]:
    """What must be equal, and the record's answers, of which there may be more than were meant."""
    state, sheet = table.state, table.state.sheet
    lots = sorted((lot.item, lot.holder.kind, lot.holder.id, lot.quantity) for lot in state.lots)
    promised = [(each.to, each.due) for each in state.promises]
    waited = (state.minutes - scene.state.minutes) // 60
    fixed = (
        *(state.place, lots, sheet.gold, sheet.resources, sheet.equipped, state.foes, state.dead),
        *(state.spared, [*state.beats_done], [*state.beats_tried], state.told, promised, waited),
        *(state.topics_heard, state.examined),
    )
    answers = (each for each in table.events if isinstance(each, events.Answered))
    return fixed, {line for each in answers for line in each.lines} if table is not scene else set()
