"""Fighting in rounds: the hero acts, then each foe still standing strikes."""

from collections.abc import Collection
from dataclasses import replace

from game.engine import changes, events
from game.engine.actions.items import equip_item
from game.engine.actions.targets import foe_named, require_person
from game.engine.effects import apply_effects, impose_effects
from game.engine.formatting import capital
from game.engine.intents import Intent, Refusal
from game.engine.play import Cause, Play
from game.engine.state import Foe
from game.engine.travel import arrive, open_exits
from worlds.spec.dice import Dice
from worlds.spec.world import Ability, Item

BARE_HANDS = Dice(1, 2)


def attack(play: Play, intent: Intent) -> None:
    foe = _engage(play, intent.target)
    if foe.yielded:
        _defeat(play, foe, spared=False)
        return
    weapon = _weapon(play, intent.thing)
    _strike(play, foe, (weapon and weapon.damage) or BARE_HANDS, always_hits=False)
    if weapon and weapon.consumable:
        apply_effects(play, weapon.do, Cause())


def pay_for_ability(play: Play, handle: str) -> Ability:
    """Pay for one of the hero's abilities."""
    key = play.catalogue.lookup("abilities", handle)
    if key is None or key not in play.world.heroes[play.state.sheet.hero].abilities:
        raise Refusal("You have no such ability.")
    ability = play.world.abilities[key]
    play.emit(events.AbilityUsed(key))
    for resource, amount in ability.cost.items():
        changes.spend(play, resource, amount)
    return ability


def cast(play: Play, intent: Intent) -> None:
    ability = pay_for_ability(play, intent.thing)
    at_scenery = intent.target.startswith(("item", "place", "detail"))
    if ability.damage and not at_scenery and (intent.target or play.state.enemies):
        foe = _engage(play, intent.target)
        if foe.yielded:
            _defeat(play, foe, spared=False)
        else:
            _strike(play, foe, ability.damage, always_hits=ability.always_hits)
    apply_effects(play, ability.do, Cause())


def spare(play: Play, intent: Intent) -> None:
    enemies = play.state.enemies
    named = foe_named(play, intent.target)
    if not enemies or (intent.target and not named):
        raise Refusal("Nobody like that is at your mercy.")
    beaten = [foe for foe in ([named] if named else enemies) if foe.yielded]
    if not beaten:
        raise Refusal(f"{capital(play.gate.foe(named or enemies[0]))} has not yielded.")
    for foe in beaten:
        if foe in play.state.foes:
            _defeat(play, foe, spared=True)


def flee(play: Play, intent: Intent) -> None:
    state = play.state
    if not state.enemies:
        raise Refusal("There is nothing here to flee from.")
    if all(foe.yielded for foe in state.enemies):
        raise Refusal("The fight is won. What remains is mercy or none.")
    ways = [state.previous_place, *open_exits(play.world, state, state.place)]
    if not (refuge := next((way for way in ways if way and way != state.place), None)):
        raise Refusal("There is nowhere to run.")
    arrive(play, refuge, "flee")


def foes_strike(play: Play, serials: Collection[int]) -> None:
    """Let these foes attack. One that has just appeared is left out, since the hero acts first."""
    for foe in play.state.enemies:
        if foe.serial in serials and not foe.yielded and play.state.sheet.hp > 0:
            beast = play.world.bestiary[foe.beast]
            if play.contest("defence", beast.attack, play.armor, foe=foe):
                changes.change_health(play, -play.roll(beast.damage, "wound", foe))


def _engage(play: Play, target: str) -> Foe:
    """Return the targeted foe, starting a fight with one of the cast if need be."""
    enemies = play.state.enemies
    if foe := foe_named(play, target):
        return foe
    if not target:
        if not enemies:
            raise Refusal("There is no foe here. Name whom you mean.")
        return min(enemies, key=lambda each: each.yielded)
    if target.startswith("foe"):
        raise Refusal("That foe is no longer in the fight.")
    who = require_person(play, target)
    if not (beast := play.catalogue.cast[who].fights_as):
        raise Refusal(f"{capital(play.gate.person(who))} is not someone you can fight.")
    if who in play.state.companions:
        play.emit(events.CompanyChanged(who, joined=False))
    changes.raise_foe(play, beast, who, provoked=True)
    return play.state.enemies[-1]


def _weapon(play: Play, handle: str) -> Item | None:
    """Return the named weapon, else the one in hand, else the best one carried, and equip it."""
    state, gear = play.state, play.catalogue.gear
    if handle:
        key = changes.require_carried(play, play.catalogue.lookup("items", handle))
    else:
        weapons = {
            key: (key in state.sheet.equipped, damage.average)
            for key in state.holdings(state.hero)
            if (damage := gear[key].damage) and not gear[key].consumable
        }
        key = max(weapons, key=weapons.__getitem__, default="")
    if not key or not gear[key].damage:
        return None
    if gear[key].consumable:
        play.emit(events.ItemsDestroyed(key, 1, state.hero, used=True))
    elif key not in state.sheet.equipped:
        equip_item(play, key)
    return gear[key]


def _strike(play: Play, foe: Foe, damage: Dice, *, always_hits: bool) -> None:
    beast = play.world.bestiary[foe.beast]
    bonus = play.world.heroes[play.state.sheet.hero].attack + play.roll_modifier
    if always_hits or play.contest("attack", bonus, beast.armor, foe=foe):
        amount = play.roll(damage, "damage", foe)
        hp = max(0, foe.hp - amount)
        hurt = replace(foe, hp=hp, yielded=beast.yields and not hp)
        play.emit(events.FoeHurt(hurt, amount))
        if not hp and not hurt.yielded:
            _defeat(play, hurt, spared=False)


def _defeat(play: Play, foe: Foe, *, spared: bool) -> None:
    # Beating someone who was spared before earns nothing twice.
    effects = () if foe.person in play.state.spared else play.world.bestiary[foe.beast].do
    play.emit(events.FoeDefeated(foe, spared))
    if foe.person and not spared:
        changes.kill(play, foe.person)
    impose_effects(play, effects, Cause(speaker=foe.person))
