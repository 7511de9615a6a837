"""Steps 1 and 2 of a turn: what its input means, and the function that resolves it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from django.conf import settings

from game.engine.intents import Intent, Verb
from game.engine.resolve import Outcome, Plan, just, resolve
from game.engine.roster import mustered
from game.engine.rounds import Part, resolve_round
from game.engine.state import State
from game.engine.unclear import awaiting_yes
from game.engine.view import PlayerView, observe
from game.interpreter.interpret import interpret
from game.interpreter.parser import OUT_OF_CHARACTER, played_part
from game.interpreter.quoted_speech import spoken
from game.interpreter.recent_intents import recent_of
from game.jobs.lease import Lease
from game.llm import Deadline, Model
from game.models import Mode, Turn
from game.models.rounds import Sent
from game.turns import offers


def plan_turn(lease: Lease, turn: Turn, deadline: Deadline) -> Callable[[State], Outcome]:
    """Any model is called now, since what is returned runs inside a transaction."""
    world, played = turn.campaign.world, turn.round
    if not played:
        plan = _plan(lease, turn, turn, lambda: turn.state_before, deadline)
        return lambda state: resolve(world, state, plan, typed=turn.typed, number=turn.number)
    seen_by = partial(mustered, world, turn.state_before, played.roster)
    parts = [
        Part(x.seat, _plan(lease, turn, x, partial(seen_by, x.seat), deadline), x.typed)
        for x in played.sent
    ]
    return lambda state: resolve_round(world, state, played.roster, parts, turn.number)


def _plan(
    lease: Lease, turn: Turn, sent: Turn | Sent, state: Callable[[], State], deadline: Deadline
) -> Plan:
    assert turn.parent
    if sent.choice:
        return just(*offers.offered(turn.parent, sent.choice))
    view = observe(turn.campaign.world, state())
    asked_back = sent.recent if isinstance(sent, Sent) else ()
    model = lease.model("interpreter") if sent.mode != Mode.SAY else None
    return typed_plan(turn.parent, view, sent.input, sent.mode, asked_back, model, deadline)


def typed_plan(
    last: Turn,
    view: PlayerView,
    text: str,
    mode: str,
    asked_back: Sequence[Intent],
    model: Model | None = None,
    deadline: Deadline | None = None,
) -> Plan:
    """What words mean when they are typed after the turn `last`, and any question asked since."""
    recent = asked_back or recent_intents(last, view.seat)
    words = played_part(text, lambda: view)
    if not words:
        return just(OUT_OF_CHARACTER)
    if mode == Mode.SAY:
        return spoken(words, recent)
    if chosen := _chosen_by_number(last, view, words.strip(), recent, asked_back):
        return just(chosen)
    return interpret(
        words,
        view,
        recent=recent,
        last_narration=last.narration,
        model=model,
        deadline=deadline or Deadline(0),
        narrated=bool(settings.MODELS["narrator"]),
    )


def _chosen_by_number(
    last: Turn, view: PlayerView, text: str, recent: Sequence[Intent], asked_back: Sequence[Intent]
) -> Intent | None:
    """A number names a choice, unless the engine has just asked for one or for an answer."""
    if not re.fullmatch(r"[1-9][0-9]?\.?", text):
        return None
    if recent and not awaiting_yes(recent):
        answering = any(x.wants_answer and x.handle == recent[-1].thing for x in view.deeds)
        if recent[-1].verb == Verb.UNCLEAR or (answering and not recent[-1].words):
            return None
    menu = offers.moves_for(last, view, asked_back) if view.allies else offers.menu_of(last)
    return next((move.intent for move in menu[int(text.rstrip(".")) - 1 :]), None)


def recent_intents(last: Turn, seat: int) -> list[Intent]:
    """What short replies and pronouns lean on."""
    return recent_of(offers.intents_of(turn, seat) for turn in _back_from(last))


def _back_from(turn: Turn | None) -> Iterator[Turn]:
    while turn:
        yield turn
        turn = turn.parent
