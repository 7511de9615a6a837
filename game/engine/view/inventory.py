"""The hero's sheet and things, as the player sees them."""

from collections.abc import Iterator

from game.engine.formatting import capital, listing
from game.engine.gate import Gate
from game.engine.hero_names import name_marker
from game.engine.play import STRESS_PER_PENALTY, Play
from game.engine.state import MERGED, Holder, Lot, Origin, Sheet, State
from game.engine.view import shapes
from worlds.spec.expressions import Call


def see_item(
    play: Play, gate: Gate, key: str, quantity: int, *, price: int = 0, owned: bool = False
) -> shapes.Item:
    state, item = play.state, play.catalogue.gear[key]
    lots = [lot for lot in state.lots if lot.item == key and lot.origin] if owned else []
    return shapes.Item(
        play.catalogue.handle("items", key),
        gate.item(key),
        gate.aliases(item),
        description=gate.text(play.text(item.description)),
        quantity=quantity,
        base=gate.item(item.base) if item.base else "",
        damage=str(item.damage or ""),
        armor=item.armor,
        usable=bool(item.do or item.consumable),
        consumable=item.consumable,
        heals=any(effect.name == "heal" for effect in item.do),
        equipped=owned and key in state.sheet.equipped,
        provenance=_provenance(gate, [lot for lot in lots if lot.holder == state.hero]),
        whereabouts=_whereabouts(gate, [lot for lot in lots if _was_left(state, lot)]),
        price=price,
        needed=_would_help(state.sheet, item.do),
        with_an_ally=any(x.holder.kind == "hero" and x.holder != state.hero for x in lots),
    )


def see_sheet(play: Play, gate: Gate) -> shapes.Sheet:
    world, state, sheet = play.world, play.state, play.state.sheet
    hero, held = world.heroes[sheet.hero], state.holdings(state.hero)
    return shapes.Sheet(
        name=gate.name(hero, "You"),
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        armor=play.armor,
        stress=sheet.stress,
        gold=sheet.gold,
        currency=gate.label(world.currency, "coins"),
        xp=sheet.xp,
        rank=gate.name(world.ranks[sheet.ranks - 1]) if sheet.ranks else "",
        resources=tuple(
            shapes.Resource(gate.name(world.resources[key]), sheet.resources[key], most)
            for key, most in hero.resources.items()
        ),
        skills=tuple(
            shapes.Skill(
                play.catalogue.handle("skills", key),
                gate.name(skill),
                gate.aliases(skill),
                sheet.skills.get(key, 0),
            )
            for key, skill in world.skills.items()
        ),
        abilities=tuple(_ability(play, gate, key) for key in hero.abilities),
        conditions=tuple(gate.name(world.conditions[key]) for key in sheet.conditions),
        reputation=tuple(
            shapes.Reputation(gate.name(faction), state.reputation[key])
            for key, faction in world.factions.items()
            if key in state.reputation
        ),
        inventory=tuple(
            see_item(play, gate, key, held[key], owned=True)
            for key in state.once_owned
            if key in held
        ),
    )


def _ability(play: Play, gate: Gate, key: str) -> shapes.Ability:
    world, ability = play.world, play.world.abilities[key]
    cost = ability.cost.items()
    return shapes.Ability(
        play.catalogue.handle("abilities", key),
        gate.name(ability),
        gate.aliases(ability),
        cost=gate.label(
            ", ".join(f"{gate.name(world.resources[name])} -{n}" for name, n in cost if n)
        ),
        affordable=all(play.state.sheet.resources.get(name, 0) >= n for name, n in cost),
        damage=str(ability.damage or ""),
        needed=_would_help(play.state.sheet, ability.do),
        pressing=_would_help(play.state.sheet, ability.do, STRESS_PER_PENALTY),
        description=gate.text(play.text(ability.description)),
        heals=any(effect.name == "heal" for effect in ability.do),
    )


def _would_help(sheet: Sheet, effects: tuple[Call, ...], least_stress: int = 1) -> bool:
    for effect in effects:
        match effect.name, effect.args:
            case "heal", _ if sheet.hp < sheet.max_hp:
                return True
            case "stress", (int(amount),) if amount < 0 and sheet.stress >= least_stress:
                return True
            case "cure", (condition,) if condition in sheet.conditions:
                return True
    return False


def _provenance(gate: Gate, lots: list[Lot]) -> str:
    origins = [(lot.quantity, _origin(gate, lot.origin)) for lot in lots if lot.origin]
    if len(origins) == 1:
        return gate.label(capital(origins[0][1]))
    return gate.label("; ".join(f"{quantity} {text}" for quantity, text in origins))


def _origin(gate: Gate, origin: Origin) -> str:
    """Describe where a lot came from, leaving out any clause that would complete a `+` token."""
    handed = (
        ""
        if origin.passed_by is None
        else f"from {name_marker(origin.passed_by)}, and before that "
    )
    if origin.how == "start":
        return f"{handed}carried from the start"
    if origin.how == MERGED:
        return f"{handed}acquired earlier"
    text = handed + origin.how
    for clause in _circumstances(gate, origin):
        text = gate.label(text + clause, text)
    return text


def _circumstances(gate: Gate, origin: Origin) -> Iterator[str]:
    world = gate.world
    if origin.giver:
        yield f" from {gate.person(origin.giver)}"
    yield f" at {gate.place(origin.place)}"
    if origin.quest:
        yield f", for “{world.quests[origin.quest].title}”"
    elif origin.beat and (label := world.beats[origin.beat].label):
        yield f", when you chose “{label}”"
    if others := [gate.person(key) for key in origin.witnesses if key != origin.giver]:
        yield f", in front of {listing(others)}"
    yield f" (turn {origin.turn})"


def _was_left(state: State, lot: Lot) -> bool:
    """Tell whether the player knows where a lot is. It may lie somewhere unvisited."""
    holder = lot.holder
    return holder.id in state.visited if holder.kind == "places" else holder != state.hero


def _whereabouts(gate: Gate, lots: list[Lot]) -> str:
    return gate.label(listing(dict.fromkeys(_where(gate, lot.holder) for lot in lots)))


def _where(gate: Gate, holder: Holder) -> str:
    if holder.kind == "hero":
        return f"carried by {name_marker(int(holder.id))}"
    if holder.kind == "cast":
        return f"held by {gate.person(holder.id)}"
    return f"left at {gate.place(holder.id)}"
