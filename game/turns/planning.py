"""Turns a stored turn's input into plans, reading the turns before it where that is needed."""

from collections.abc import Iterator, Sequence

from django.conf import settings

from game.engine.intents import Intent
from game.engine.party_round import HeroPlan
from game.engine.resolve import Plan, just
from game.engine.roster import state_with_roster
from game.engine.view import PlayerView, observe
from game.interpreter.recent_intents import recent_of
from game.jobs.lease import Lease
from game.llm import Deadline, Model
from game.models import Mode, Turn
from game.models.rounds import PlayerAction
from game.turns import offers
from game.turns.log import TurnLog
from game.turns.steps import interpret_input


def plan_turn(lease: Lease, log: TurnLog, deadline: Deadline) -> list[HeroPlan]:
    """Return one part for each hero who acts. Any model is called now, outside a transaction."""
    turn, last, played = log.turn, log.turn.parent, log.turn.round
    assert last

    def plan(sent: Turn | PlayerAction) -> Plan:
        if sent.choice:
            return just(*offers.offered(last, sent.choice))
        if played and isinstance(sent, PlayerAction):
            view = observe(
                log.world, state_with_roster(log.world, log.state, played.roster, sent.seat)
            )
            asked_back = sent.recent
        else:
            view, asked_back = log.view, ()
        model = lease.model("interpreter") if sent.mode != Mode.SAY else None
        return typed_plan(last, view, sent.input, sent.mode, asked_back, model, deadline)

    if played:
        return [HeroPlan(each.seat, plan(each), each.typed) for each in played.sent]
    return [HeroPlan(0, plan(turn), turn.typed)]


def typed_plan(
    last: Turn,
    view: PlayerView,
    text: str,
    mode: str,
    asked_back: Sequence[Intent],
    model: Model | None = None,
    deadline: Deadline | None = None,
) -> Plan:
    """Interpret words typed after the turn `last`, and after any question asked since."""
    return interpret_input(
        text,
        view,
        asked_back or recent_intents(last, view.seat),
        lambda: offers.moves_for(last, view, asked_back) if view.allies else offers.menu_of(last),
        speech=mode == Mode.SAY,
        model=model,
        deadline=deadline,
        last_narration=last.narration if model else "",
        narrated=bool(settings.MODELS["narrator"]),
    )


def recent_intents(last: Turn, seat: int) -> list[Intent]:
    """Return the intents that short replies and pronouns refer to."""
    return recent_of(offers.intents_of(turn, seat) for turn in _back_from(last))


def _back_from(turn: Turn | None) -> Iterator[Turn]:
    while turn:
        yield turn
        turn = turn.parent
