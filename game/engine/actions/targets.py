"""Turns handles into what is within reach. Hidden and nonexistent things are refused alike."""

from game.engine.changes import require_carried
from game.engine.formatting import capital, listing
from game.engine.hero_names import name_marker
from game.engine.intents import ALL, Intent, Refusal, handle_number
from game.engine.play import Play
from game.engine.state import Foe


def foe_named(play: Play, handle: str) -> Foe | None:
    serial, who = handle_number("foe", handle), play.catalogue.lookup("cast", handle)
    enemies = play.state.enemies
    return next((f for f in enemies if f.serial == serial or (who and f.person == who)), None)


def is_someone(handle: str) -> bool:
    return handle.startswith(("person", "foe"))


def person_named(play: Play, handle: str) -> str | None:
    foe = foe_named(play, handle)
    return foe.person if foe else play.catalogue.lookup("cast", handle)


def listener(play: Play, handle: str) -> str | None:
    """Return who is addressed: the person named, or the only one here."""
    present = play.state.present
    if handle:
        who = person_named(play, handle)
        return who if who in present else None
    others = [key for key in present if key not in play.state.companions] or present
    return others[0] if len(others) == 1 else None


def require_person(play: Play, handle: str) -> str:
    state, gate = play.state, play.gate
    if who := listener(play, handle):
        return who
    if not handle:
        names = listing(
            [*map(gate.person, state.present), *map(name_marker, state.party[1:])], "or"
        )
        raise Refusal(f"Whom do you mean: {names}?" if names else "There is nobody here.")
    if foe := foe_named(play, handle):
        raise Refusal(f"{capital(gate.foe(foe))} is past reasoning with.")
    who = person_named(play, handle)
    if who is None or who not in state.met:
        raise Refusal("There is nobody like that here.")
    where = "dead" if who in state.known_dead else "not here"
    raise Refusal(f"{capital(gate.person(who))} is {where}.")


def require_goods(play: Play, intent: Intent) -> tuple[str, int]:
    """Return the carried item that an intent names, and how many of it."""
    item = require_carried(
        play, play.catalogue.lookup("items", intent.thing), max(1, intent.quantity)
    )
    return item, how_many(intent, play.state.count(item))


def how_many(intent: Intent, every: int) -> int:
    quantity = every if intent.quantity == ALL else intent.quantity
    if quantity < 1:
        raise Refusal("That comes to nothing at all.")
    return quantity
