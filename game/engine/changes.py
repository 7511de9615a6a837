"""Changes that verbs and effects share, each kept within its bounds."""

from game.engine import events
from game.engine.conditions import knows
from game.engine.formatting import bare, counted, the
from game.engine.hero_names import name_marker
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from game.engine.state import Foe, Holder, Origin, ground, pack, person

MAX_ENEMIES = 20


def change_health(play: Play, amount: int) -> None:
    sheet = play.state.sheet
    now = min(sheet.max_hp, max(0, sheet.hp + amount))
    play.emit(events.HealthChanged(now - sheet.hp, now))


def change_stress(play: Play, amount: int) -> None:
    before = play.state.sheet.stress
    now = max(0, before + amount)
    if now != before:
        play.emit(events.StressChanged(now - before, now))


def change_gold(play: Play, amount: int, other: str | None = None) -> None:
    require_gold(play, -amount)
    if amount:
        play.emit(events.GoldChanged(amount, play.state.sheet.gold + amount, other))


def require_gold(play: Play, amount: int) -> None:
    if (purse := play.state.sheet.gold) < amount:
        raise Refusal(f"That takes {play.gate.money(amount)}, and you have {purse}.")


def pay_jointly(play: Play, amount: int, other: str | None) -> None:
    """Pay an author's price. What the acting hero lacks comes from the other heroes."""
    state = play.state
    if state.party_gold < amount:
        raise Refusal(f"That takes {play.gate.money(amount)}, and you have {state.party_gold}.")
    for seat in state.seats[1:]:
        if (part := min(amount - state.sheet.gold, state.sheets[seat].gold)) > 0:
            play.emit(events.GoldPassed(part, seat, state.seat))
    change_gold(play, -amount, other)


def borrow(play: Play, item: str, quantity: int) -> None:
    """Pass the acting hero whatever they lack of this item from the other heroes' packs."""
    state = play.state
    for seat in state.seats[1:] if state.carried(item) >= quantity else ():
        if (part := min(quantity - state.count(item), state.count(item, pack(seat)))) > 0:
            play.emit(events.ItemsMoved(item, part, pack(seat), state.hero))


def refuse_if_anothers(play: Play, item: str | None) -> None:
    state = play.state
    for seat in state.seats[1:] if item else ():
        if state.count(str(item), pack(seat)):
            raise Refusal(f"{name_marker(seat)} has {the(play.gate.item(str(item)))}.")


def spend(play: Play, resource: str, amount: int) -> None:
    left = play.state.sheet.resources.get(resource, 0)
    if left < amount:
        name = bare(play.gate.name(play.world.resources[resource]))
        if left:
            raise Refusal(f"You are short of {name}: that takes {amount}, and you have {left}.")
        raise Refusal(f"You have no {name} left, and that takes {amount}.")
    if amount:
        play.emit(events.ResourceChanged(resource, -amount, left - amount))


def require_carried(play: Play, item: str | None, quantity: int = 1) -> str:
    """Return the item if the hero carries enough of it, and otherwise refuse.

    An item that the hero never had gets the same refusal whether or not it exists.
    """
    state = play.state
    lying_here = item and state.count(item, ground(state.place))
    if item is None or not (lying_here or item in state.once_owned):
        raise Refusal("You are not carrying anything like that.")
    name, carried = play.gate.item(item), state.count(item)
    if carried >= quantity:
        return item
    if carried:
        raise Refusal(f"You have only {counted(carried, name)}.")
    if lying_here:
        take = Intent(Verb.TAKE, play.catalogue.handle("items", item))
        raise Refusal(f"You are not carrying {the(name)}.", take)
    if play.catalogue.gear[item].consumable and not play.catalogue.items[item].keep:
        raise Refusal(f"You have no {bare(name)} left.")
    refuse_if_anothers(play, item)
    raise Refusal(f"You no longer have {the(name)}.")


def acquire(play: Play, item: str, quantity: int, sources: list[Holder], origin: Origin) -> None:
    """Take what the sources hold before making more, so that a gift is not a copy."""
    hero = play.state.hero
    for source in sources:
        if part := min(quantity, play.state.count(item, source)):
            play.emit(events.ItemsMoved(item, part, source, hero, origin))
            quantity -= part
    if quantity:
        play.emit(events.ItemsCreated(item, quantity, hero, origin))


def kill(play: Play, who: str) -> None:
    state = play.state
    if who in state.dead:
        return
    play.emit(events.PersonDied(who, seen=state.is_here(who)))
    if place := state.positions.get(who):
        for item, quantity in state.holdings(person(who)).items():
            play.emit(events.ItemsMoved(item, quantity, person(who), ground(place)))


def raise_foe(
    play: Play,
    beast: str,
    who: str | None = None,
    *,
    numbered: bool = False,
    provoked: bool = False,
) -> None:
    state = play.state
    if not who and len(state.enemies) >= MAX_ENEMIES:
        return
    kin = [foe.ordinal or 1 for foe in state.enemies if foe.beast == beast and not foe.person]
    ordinal = max(kin, default=0) + 1 if not who and (kin or numbered) else 0
    hp = play.world.bestiary[beast].hp
    foe = Foe(state.foes_raised + 1, beast, state.place, hp, who, ordinal)
    play.emit(events.FoeAppeared(foe, provoked))


def share_secret(play: Play, secret: str, who: str, *, confided: bool = False) -> None:
    state = play.state
    news = not knows(play.world, state, who, secret)
    seen = state.is_here(who) and who not in state.seen_to_know.get(secret, ())
    if news or seen:
        play.emit(events.SecretShared(secret, who, seen, news, confided))
