"""Turns what a player typed into a plan: with a model if there is one, else the built-in parser.

The parser always reads first, and settles whether each clause is done at all. The model is asked
only about the clauses that the parser is unsure of, so a plain command costs no call.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from string import digits
from typing import Any

from pydantic import BaseModel, Field

from game.engine.intents import GOLD, Intent, Subject, Verb
from game.engine.resolve import MAX_INTENTS, Plan
from game.engine.view import PlayerView
from game.engine.view.shapes import Item, Person, Thing
from game.interpreter.parser import one_turn
from game.interpreter.parser.adjustments import as_typed
from game.interpreter.parser.grounding import VERBS, grounded, may_ask_a_model
from game.interpreter.parser.misses import checked
from game.interpreter.parser.parse_input import ParsedClause, parse_clauses
from game.llm import Deadline, Message, Model, ModelError, blank_values, drop_items, render_prompt

NONE = "none"
_MOST_PARTS = 6
_MOST_LISTED = 120
_NEAR_AT_HAND = 25
_STABLE = (GOLD, "skill", "ability", "secret", "place", "person", "item")
_DESCRIPTION_CHARACTERS = 100
_SCENE_CHARACTERS = 600
_REPLY_TOKENS = 200

logger = logging.getLogger(__name__)

Hints = dict[int, list[Intent]]  # by where in the text their clause starts


class Step(BaseModel):
    part: int
    verb: str
    thing: str
    target: str


class Steps(BaseModel):
    steps: list[Step] = Field(max_length=MAX_INTENTS)


def interpret(
    text: str,
    view: PlayerView,
    *,
    model: Model | None,
    deadline: Deadline,
    recent: Sequence[Intent] = (),
    last_narration: str = "",
    narrated: bool = False,
) -> Plan:
    """Any model is called now, since the plan is run inside a transaction.

    `narrated` says that a model tells the story, and so can play words that no rule reads.
    """
    hints: Hints = {}
    if model and (parts := list(_open_parts(text, view, recent))[:_MOST_PARTS]):
        try:
            hints = _hints(_ask(model, parts, last_narration, deadline), parts)
        except ModelError as error:
            logger.warning("The interpreter failed (%s): %s", error.kind, error)

    def intents(look: Callable[[], PlayerView]) -> Iterator[Intent]:
        for parsed in parse_clauses(text, look, recent):
            # The model saw only the place where the turn began.
            usable = not parsed.sure and parsed.context.view.place.handle == view.place.handle
            if hint := hints.get(parsed.start) if usable else None:
                yield from as_typed(hint, parsed.clause, parsed.context)
            else:
                yield from checked(parsed, narrated=narrated)

    return lambda look: one_turn(text, intents(look))


def needs_model(text: str, view: PlayerView, recent: Sequence[Intent]) -> bool:
    return any(True for _ in _open_parts(text, view, recent))


def _open_parts(text: str, view: PlayerView, recent: Sequence[Intent]) -> Iterator[ParsedClause]:
    for parsed in parse_clauses(text, lambda: view, recent):
        if may_ask_a_model(parsed):
            yield parsed
        elif any(intent.verb in (Verb.GO, Verb.FLEE) for intent in parsed.intents):
            return


def _ask(model: Model, parts: list[ParsedClause], narration: str, deadline: Deadline) -> Steps:
    context = parts[0].context
    listed = list(dict.fromkeys(_at_hand(context.view)))[:_MOST_LISTED]
    background = {"narration": narration[-_SCENE_CHARACTERS:], "text": context.text}

    def render() -> list[Message]:
        turn = render_prompt(
            __package__,
            "interpreter_turn",
            **background,
            view=context.view,
            listed=sorted(listed, key=lambda each: _stability(each[0])),
            parts=[context.typed(part.clause.words) for part in parts],
        )
        system = render_prompt(__package__, "interpreter_system", subjects=list(Subject))
        return [Message("system", system), Message("user", turn)]

    def cuts() -> Iterator[str]:
        yield from drop_items(listed, keep=_NEAR_AT_HAND, last_first=True, text=" ".join)
        yield from blank_values(background, "narration", "text")
        yield from drop_items(listed, last_first=True, text=" ".join)

    messages = model.fit(render, cuts(), max_tokens=_REPLY_TOKENS, shape=Steps)
    handles = list(dict.fromkeys(handle for handle, _ in listed))
    allowed: dict[str, list[Any]] = {
        "part": [*range(1, len(parts) + 1)],
        "verb": [verb.value for verb in VERBS],
        "thing": [NONE, *handles, *(subject.value for subject in Subject)],
        "target": [NONE, *(each for each in handles if each.startswith(("person", "foe")))],
    }
    return model.ask(
        messages,
        Steps,
        deadline=deadline,
        max_tokens=_REPLY_TOKENS,
        enums=allowed,
        check=lambda answer: _check(answer, allowed),
    )


def _stability(handle: str) -> tuple[int, str]:
    """A sort key that lists first what changes least, so that prompts share their start."""
    kind = handle.rstrip(digits)
    return (_STABLE.index(kind), handle) if kind in _STABLE else (len(_STABLE), "")


def _at_hand(view: PlayerView) -> Iterator[tuple[str, str]]:
    yield from ((beat.handle, beat.label) for beat in view.beats if not beat.spent)
    for who in view.present:
        for topic in who.topics:
            yield topic.handle, f"topic of {who.handle}: {', '.join(topic.keys)}"
    yield GOLD, view.sheet.currency
    yield from ((secret.handle, secret.truth) for secret in view.secrets)
    yield from ((thing.handle, _described(thing)) for thing in view.things())


def _described(thing: Thing) -> str:
    names = " / ".join((thing.name, *thing.aliases))
    description = thing.description if isinstance(thing, Item | Person) else ""
    return f"{names}. {description[:_DESCRIPTION_CHARACTERS]}".removesuffix(". ")


def _check(answer: Steps, allowed: dict[str, list[Any]]) -> None:
    for step in answer.steps:
        for name, value in step.model_dump().items():
            if value not in allowed[name] and (value or name in ("part", "verb")):
                raise ValueError(f"The {name} of a step was not one of those listed.")


def _hints(answer: Steps, parts: list[ParsedClause]) -> Hints:
    """One action for each clause, so that a model that repeats itself spends nothing twice."""
    hints: Hints = {}
    for step in answer.steps:
        part = parts[step.part - 1]
        if intent := grounded(Verb(step.verb), step.thing, step.target, part):
            hints.setdefault(part.start, [intent])
    return hints
