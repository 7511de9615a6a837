"""Binds moves to opaque ids, which are all that a client sends back."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from uuid import UUID

from game.engine.clarifications import awaiting_yes, confirmation
from game.engine.intent_labels import label
from game.engine.intents import Intent, Verb
from game.engine.moves import Move, first_aid
from game.engine.state import State
from game.engine.view import PlayerView, observe
from game.models import Turn
from game.models.turn import INTENTS, Offer
from game.narration.choices import adapted
from game.narration.scrub import Scrub
from game.turns.steps import confirmation_first

CONTINUE = Move("Continue", Intent(Verb.WAIT, quantity=0))


def choice_id(campaign_id: UUID, intent: Intent) -> str:
    # Fields that only typed words fill are left out, so that a click's id outlives an upgrade.
    unused = {name for name in ("minutes", "price", "said", "asked") if not getattr(intent, name)}
    written = INTENTS.dump_json([intent], exclude={0: unused})
    return hashlib.blake2b(written, key=campaign_id.bytes, digest_size=8).hexdigest()


def put_on_menu(turn: Turn, moves: Iterable[Move]) -> None:
    """Replace a turn's choices. Earlier ones can still be played. The caller saves the turn."""
    turn.menu = [_as_offer(turn, move) for move in moves]


def intents_of(turn: Turn, seat: int) -> list[Intent]:
    if played := turn.round:
        sent = played.sent_by(seat)
        return list(sent.intents) if sent else []
    return [] if seat else INTENTS.validate_python(turn.intents)


def menu_of(turn: Turn) -> list[Move]:
    return [
        Move(each.label, intent, each.cost, wants_answer=each.wants_answer)
        for each in turn.menu
        for intent in INTENTS.validate_python([each.intent])
    ]


def offered(turn: Turn, choice: str) -> list[Intent]:
    if offer := turn.find_offer(choice):
        return INTENTS.validate_python([offer.intent])
    raise KeyError(choice)


def menu_for(
    turn: Turn, view: PlayerView, asked_back: Sequence[Intent] = ()
) -> list[dict[str, Any]]:
    return [_as_offer(turn, move).as_choice() for move in moves_for(turn, view, asked_back)]


def offer_yes(turn: Turn, view: PlayerView, asked_back: Sequence[Intent]) -> None:
    """Let a click answer a question that a party's player was asked between turns."""
    if meant := awaiting_yes(asked_back):
        _save_offer(turn, confirmation(view, meant))


def moves_for(turn: Turn, view: PlayerView, asked_back: Sequence[Intent] = ()) -> list[Move]:
    """List one hero's choices in a party, in the turn's wording wherever they share a move."""
    scrub = Scrub(turn.campaign.world, turn.state)
    moves = [*adapted(menu_of(turn), view), *first_aid(view)]
    moves = confirmation_first(moves, view, asked_back or intents_of(turn, view.seat))
    return [move for move in moves if scrub.passes_unit(f"{move.label} {move.cost}")]


def label_of(turn: Turn, choice: str, state: State | None = None) -> str | None:
    """Return the label of a choice from the menu, the map, a lead or a hint. None if unknown."""
    if offer := turn.find_offer(choice):
        return offer.label
    world, state = turn.campaign.world, state or turn.state
    moves = _off_the_menu(turn, observe(world, state))
    move = next((x for x in moves if choice_id(turn.campaign_id, x.intent) == choice), None)
    if move is None or not Scrub(world, state).passes_unit(move.label):
        return None
    _save_offer(turn, move)
    return move.label


def _off_the_menu(turn: Turn, view: PlayerView) -> Iterator[Move]:
    if meant := awaiting_yes(intents_of(turn, view.seat)):
        yield confirmation(view, meant)
    yield CONTINUE
    yield from view.moves
    yield from first_aid(view)
    for place in view.places:
        journey = Intent(Verb.GO, place.handle)
        yield Move(label(view, journey), journey)


def _as_offer(turn: Turn, move: Move) -> Offer:
    [intent] = INTENTS.dump_python([move.intent], mode="json", exclude_defaults=True)
    key = choice_id(turn.campaign_id, move.intent)
    return Offer(key, move.label, intent, move.cost, move.wants_answer)


def _save_offer(turn: Turn, move: Move) -> None:
    """Make a move playable without putting it on the menu."""
    if (offer := _as_offer(turn, move)) != turn.find_offer(offer.id):
        turn.offers = [*turn.offers, list(offer)]
        turn.save(update_fields=["offers"])
