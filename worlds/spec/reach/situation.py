"""One moment of a story, as the facts and measures that rules speak of."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from worlds.spec.facts import Key
from worlds.spec.reach.rules import MODEL
from worlds.spec.world import World


@dataclass
class Situation:
    facts: set[Key] = field(default_factory=set)
    measures: Counter[Key] = field(default_factory=Counter)
    # Where things happen to be just now: once the first fact is reached, so is the second.
    links: list[tuple[Key, Key]] = field(default_factory=list)

    def cast_hero(self, world: World, hero: str, gold: int, items: Mapping[str, int]) -> None:
        self.facts |= {("hero", hero), *(("able", key) for key in world.heroes[hero].abilities)}
        self.count("has", items)
        self.measures["gold",] = gold
        self.measures["wealth",] = gold + sum(world.gear[k].value * n for k, n in items.items())

    def note(self, name: str, ids: Iterable[str]) -> None:
        self.facts.update((name, key) for key in ids)

    def count(self, name: str, amounts: Mapping[str, int]) -> None:
        self.measures.update({(name, key): amount for key, amount in amounts.items()})

    def stand(self, who: str, place: str | None) -> None:
        if place:
            self.facts.add(("stands", who, place))
            self.links.append((("at", place), ("beside", who)))

    def lay(self, world: World, item: str, quantity: int, place: str) -> None:
        self.links.append((("at", place), ("in_reach", item)))
        if quantity <= world.places[place].items.get(item, 0):
            self.facts.add(("lies", item, place))
        else:
            self.links.append((("at", place), ("stray", item)))

    def entrust(self, item: str, who: str) -> None:
        """Note that someone holds an item, which falls where they die."""
        self.facts.add(("holds", who, item))
        self.links += [(("dead", who), (name, item)) for name in ("stray", "in_reach")]


def opening(world: World, hero: str, *, model: bool = False) -> Situation:
    """Return the situation before anything has happened, which is the same for every seed."""
    sheet, now = world.heroes[hero], Situation()
    now.cast_hero(world, hero, sheet.gold, sheet.items)
    now.count("skill", sheet.skills)
    now.count("resource", sheet.resources)
    now.measures.update({("hp",): sheet.hp, ("hour",): world.clock.start_hour})
    now.measures.update([("day",), ("rank",), ("act",)])
    now.facts |= {("at", world.start), ("visited", world.start)}
    now.facts |= {("in_act", world.acts[0].id), ("entered", world.acts[0].id)}
    now.facts |= {("knows", who, key) for key, s in world.secrets.items() for who in s.known_by}
    if model:
        now.facts.add(MODEL.key)
    _furnish(world, now)
    return now


def _furnish(world: World, now: Situation) -> None:
    lying = {key: Counter(place.items) for key, place in world.places.items()}
    for key, who in world.cast.items():
        now.stand(key, who.at)
        if who.dead:
            now.facts.add(("dead", key))
        elif who.at == world.start:
            now.facts.add(("here", key))
        if who.dead and who.at:
            lying[who.at].update(who.items)
        else:
            for item in who.items:
                now.entrust(item, key)
    for place, items in lying.items():
        for item, quantity in items.items():
            now.lay(world, item, quantity, place)
