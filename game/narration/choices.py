"""Writes the choices. The engine lists the legal moves; a model may pick, reword and add."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from pydantic import BaseModel

from game.engine.gate import Gate
from game.engine.intents import Intent, Verb
from game.engine.moves import Move, legal_moves
from game.engine.view import PlayerView
from game.llm import Deadline, Message, Model, ModelError, blank_values, drop_items, render_prompt
from worlds.spec.tokens import holds_phrase, words

MENU_SIZE = 9
MIN_EXTRAS = 3
MAX_SAYINGS = 2
MAX_LABEL = 100
MAX_SECONDS = 15
_MOVES_SHOWN = 20
_SCENE_CHARACTERS = 2000
_REPLY_TOKENS = 400
_NEGATIONS = frozenset(words("not never don't refuse without"))
_SHORT_WORD = 3

logger = logging.getLogger(__name__)


class Pick(BaseModel):
    number: int
    label: str


class Menu(BaseModel):
    moves: list[Pick]
    sayings: list[str]


def builtin_choices(view: PlayerView) -> list[Move]:
    return _topped_up([], legal_moves(view))


def adapted(menu: Sequence[Move], view: PlayerView) -> list[Move]:
    """Adapt a menu that was written for one hero of a party to the hero of this view."""
    legal = {move.intent: move for move in legal_moves(view)}
    kept = [
        replace(legal.get(each.intent, each), label=each.label)
        for each in menu
        if each.intent in legal or (legal and each.intent.verb == Verb.SAY)
    ]
    by_a_model = any(each not in legal.values() for each in kept)
    return _topped_up(kept if by_a_model else [], legal_moves(view))


def write_choices(
    view: PlayerView, narration: str, gate: Gate, model: Model | None, deadline: Deadline
) -> list[Move]:
    moves = legal_moves(view)
    if model is None or not moves or not deadline.remaining:
        return _topped_up([], moves)
    shown = moves[:_MOVES_SHOWN]
    scene = {"narration": gate.text(narration)[-_SCENE_CHARACTERS:]}

    def render() -> list[Message]:
        turn = render_prompt(__package__, "choices_turn", **scene, view=view, moves=shown)
        system = render_prompt(__package__, "choices_system")
        return [Message("system", system), Message("user", turn)]

    cuts = chain(
        drop_items(shown, keep=MENU_SIZE, last_first=True, text=attrgetter("label")),
        blank_values(scene, "narration"),
    )
    messages = model.fit(render, cuts, max_tokens=_REPLY_TOKENS, shape=Menu)
    try:
        brisk = Deadline(min(deadline.remaining, MAX_SECONDS))
        menu = model.ask(messages, Menu, deadline=brisk, max_tokens=_REPLY_TOKENS)
    except ModelError as error:
        logger.warning("The choice writer failed (%s): %s", error.kind, error)
        return _topped_up([], moves)
    picked = list(_picked(menu.moves, shown, view, gate))[: MENU_SIZE - MAX_SAYINGS]
    return _topped_up([*picked, *_sayings(menu.sayings, view, gate)], moves)


def _topped_up(chosen: Sequence[Move], legal: Sequence[Move]) -> list[Move]:
    """Add every essential move that is missing, and then others while there is room."""
    menu: list[Move] = []
    for move in chosen:
        if not any(move.intent == each.intent or move.label == each.label for each in menu):
            menu.append(move)
    rest = [move for move in legal if all(move.intent != each.intent for each in menu)]
    extras = [move for move in rest if not move.essential]
    room = max(0 if menu else MIN_EXTRAS, MENU_SIZE - len(menu) - (len(rest) - len(extras)))
    menu += [move for move in rest if move.essential or move in extras[:room]]
    return sorted(menu, key=lambda move: move.last)


def _picked(picks: list[Pick], moves: list[Move], view: PlayerView, gate: Gate) -> Iterator[Move]:
    for pick in picks:
        if 1 <= pick.number <= len(moves):
            move, label = moves[pick.number - 1], " ".join(pick.label.split())
            is_new = label != move.label
            usable = (
                is_new
                and _is_faithful(label, move, moves, view)
                and not gate.broad.blocks_unit(label)
            )
            yield replace(move, label=label) if usable else move


def _is_faithful(label: str, move: Move, moves: list[Move], view: PlayerView) -> bool:
    """Whether a reworded label still means its move, which a click plays whatever it says."""
    if move.wants_answer or len(label) > MAX_LABEL or _negates(label) != _negates(move.label):
        return False
    for thing in view.things():
        names = (thing.name, *thing.aliases)
        if _mentions(label, names) and not _mentions(move.label, names):
            return False
    likeness = _likeness(label, move)
    return likeness > 0 and all(likeness > _likeness(label, each) for each in moves if each != move)


def _mentions(text: str, names: Sequence[str]) -> bool:
    return any(holds_phrase(text, name) for name in names)


def _likeness(label: str, move: Move) -> float:
    original = _long_words(move.label)
    return len(original & _long_words(label)) / len(original) if original else 0


@lru_cache(maxsize=1024)
def _long_words(text: str) -> frozenset[str]:
    return frozenset(word for word in words(text) if len(word) > _SHORT_WORD or not word.isascii())


def _negates(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(words(text))


def _sayings(sayings: list[str], view: PlayerView, gate: Gate) -> list[Move]:
    lines = [" ".join(each.split()).strip('"“” ') for each in sayings] if view.present else []
    fit = [line for line in lines if words(line) and len(line) <= MAX_LABEL]
    safe = [line for line in fit if not gate.broad.blocks_unit(line)][:MAX_SAYINGS]
    return [Move(f"Say: “{line}”", Intent(Verb.SAY, words=line, said=line)) for line in safe]
