"""Buying and selling."""

from game.engine import changes, events
from game.engine.actions.items import require_spare
from game.engine.actions.targets import require_person
from game.engine.formatting import capital, the
from game.engine.intents import ALL, Intent, Refusal
from game.engine.play import Cause, Play
from game.engine.state import person

MAX_PURCHASE = 999


def buy(play: Play, intent: Intent) -> None:
    item = play.catalogue.lookup("items", intent.thing)
    seller = next(
        (key for key in _traders(play, intent) if item in play.catalogue.cast[key].sells), None
    )
    if item is None or seller is None:
        raise Refusal("Nobody here sells anything like that.")
    if intent.quantity == ALL or not 1 <= intent.quantity <= MAX_PURCHASE:
        raise Refusal(f"Say how many, from 1 to {MAX_PURCHASE}.")
    if play.catalogue.items[item].keep and play.state.carried(item) + intent.quantity > 1:
        raise Refusal(f"There is only one of {the(play.gate.item(item))} to be had.")
    changes.change_gold(play, -play.catalogue.cast[seller].sells[item] * intent.quantity, seller)
    origin = play.origin("bought", Cause(speaker=seller))
    changes.acquire(play, item, intent.quantity, [person(seller)], origin)


def sell(play: Play, intent: Intent) -> None:
    item, quantity = require_spare(play, intent)
    buyer = next(iter(_traders(play, intent)), None)
    if buyer is None:
        raise Refusal("Nobody here is buying.")
    # Never more than anyone sells it for, or two shops would mint money.
    asked = [who.sells[item] for who in play.catalogue.cast.values() if item in who.sells]
    price = min([play.catalogue.gear[item].value, *asked])
    if not price:
        name = the(play.gate.item(item))
        raise Refusal(f"{capital(play.gate.person(buyer))} will pay nothing for {name}.")
    play.emit(events.ItemsMoved(item, quantity, play.state.hero, person(buyer)))
    changes.change_gold(play, price * quantity, buyer)


def _traders(play: Play, intent: Intent) -> list[str]:
    people = [require_person(play, intent.target)] if intent.target else play.state.present
    return [key for key in people if play.catalogue.cast[key].sells]
