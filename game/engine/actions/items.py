"""Taking, dropping, giving, using and equipping."""

from collections.abc import Iterable

from game.engine import changes, events
from game.engine.actions.targets import (
    foe_named,
    how_many,
    is_someone,
    require_goods,
    require_person,
)
from game.engine.effects import apply_effects
from game.engine.formatting import capital, counted, the
from game.engine.intents import GOLD, UNKNOWN, Intent, Refusal, Verb
from game.engine.play import Cause, Play
from game.engine.state import ground, person


def everything(play: Play, intent: Intent) -> list[str]:
    state, other = play.state, " else" if intent.options else ""
    if intent.verb == Verb.TAKE:
        if lying := not_left_out(play, intent, state.holdings(ground(state.place))):
            return lying
        raise Refusal(f"There is nothing{other} here to take.")
    carried = not_left_out(play, intent, state.holdings(state.hero))
    if spare := [key for key in carried if not play.catalogue.items[key].keep]:
        return spare
    raise Refusal(f"You have nothing{other} that you can part with.")


def not_left_out(play: Play, intent: Intent, goods: Iterable[str]) -> list[str]:
    return [key for key in goods if play.catalogue.handle("items", key) not in intent.options]


def take(play: Play, intent: Intent) -> None:
    item = _lying_here(play, play.catalogue.lookup("items", intent.thing))
    here = ground(play.state.place)
    lying = play.state.count(item, here)
    quantity = how_many(intent, lying)
    if quantity > lying:
        raise Refusal(f"You see only {counted(lying, play.gate.item(item))} here.")
    origin = play.origin("found", Cause())
    play.emit(events.ItemsMoved(item, quantity, here, play.state.hero, origin))


def _lying_here(play: Play, item: str | None) -> str:
    state, gate = play.state, play.gate
    if item and state.count(item, ground(state.place)):
        return item
    if item and state.count(item):
        raise Refusal(f"You already have {the(gate.item(item))}, and there is no other here.")
    changes.refuse_if_anothers(play, item)
    for who in state.present if item else ():
        given = item in state.once_owned and state.count(str(item), person(who))
        if given or item in play.catalogue.cast[who].sells:
            raise Refusal(f"That belongs to {gate.person(who)}, and is not yours to take.")
    raise Refusal("You see nothing like that here to take.")


def drop(play: Play, intent: Intent) -> None:
    if intent.thing == GOLD:
        raise Refusal("Money is given or spent, not left lying about.")
    item, quantity = require_spare(play, intent)
    play.emit(events.ItemsMoved(item, quantity, play.state.hero, ground(play.state.place)))


def give(play: Play, intent: Intent) -> None:
    if intent.thing == GOLD:
        who = require_person(play, intent.target)
        changes.change_gold(play, -how_many(intent, play.state.sheet.gold), who)
    else:
        item, quantity = require_spare(play, intent)
        who = require_person(play, intent.target)
        play.emit(events.ItemsMoved(item, quantity, play.state.hero, person(who)))


def require_spare(play: Play, intent: Intent) -> tuple[str, int]:
    item, quantity = require_goods(play, intent)
    if play.catalogue.items[item].keep:
        raise Refusal(f"{capital(the(play.gate.item(item)))} matters too much to part with.")
    return item, quantity


def use(play: Play, intent: Intent) -> None:
    """Use one item. The resolver repeats this, so that "drink two" can half succeed."""
    key = changes.require_carried(play, play.catalogue.lookup("items", intent.thing))
    item = play.catalogue.gear[key]
    how_many(intent, 1)  # "use none" must not use one
    if item.consumable:
        _check_recipient(play, key, intent)
    is_inert = not (item.do or item.consumable)
    if is_inert and (item.damage or item.armor) and key not in play.state.sheet.equipped:
        equip_item(play, key)
    elif is_inert and not play.first_rules:
        raise Refusal(f"Using {the(play.gate.item(key))} that way would do nothing.")
    else:
        use_up(play, key)
    apply_effects(play, item.do, Cause())


def use_up(play: Play, key: str) -> None:
    if play.catalogue.gear[key].consumable:
        play.emit(events.ItemsDestroyed(key, 1, play.state.hero, used=True))
    else:
        play.emit(events.ItemUsed(key))


def _check_recipient(play: Play, key: str, intent: Intent) -> None:
    """Refuse to use up on the hero a healing item that was meant for someone else."""
    if not (is_someone(intent.target) or intent.target == UNKNOWN):
        return
    if not foe_named(play, intent.target):
        require_person(play, intent.target)
    if any(effect.name == "heal" for effect in play.catalogue.gear[key].do):
        reason = f"{capital(the(play.gate.item(key)))} can heal nobody but you."
        raise Refusal(reason, Intent(Verb.GIVE, intent.thing, intent.target))


def equip(play: Play, intent: Intent) -> None:
    key = changes.require_carried(play, play.catalogue.lookup("items", intent.thing))
    if play.catalogue.gear[key].consumable:
        raise Refusal(f"{capital(the(play.gate.item(key)))} is for using, not for wearing.")
    equip_item(play, key)


def equip_item(play: Play, key: str) -> None:
    """Equip an item, and put away any other weapon or item of the same kind."""
    gear = play.catalogue.gear
    for other in list(play.state.sheet.equipped):
        same_kind = (gear[other].base or other) == (gear[key].base or key)
        if other != key and (same_kind or (gear[other].damage and gear[key].damage)):
            play.emit(events.EquipmentChanged(other, False))
    play.emit(events.EquipmentChanged(key, True))


def unequip(play: Play, intent: Intent) -> None:
    key = changes.require_carried(play, play.catalogue.lookup("items", intent.thing))
    if key not in play.state.sheet.equipped:
        raise Refusal(f"You have not equipped {the(play.gate.item(key))}.")
    play.emit(events.EquipmentChanged(key, False))
