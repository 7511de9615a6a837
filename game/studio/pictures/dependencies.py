"""What leads to each milestone, ending and secret, in an order that keeps the lines short."""

from statistics import fmean

from game.studio.entries import Entry
from game.studio.sources import Sources
from worlds.spec.world import World

MOST_TRIGGERS = 6


class Dependencies:
    def __init__(self, world: World) -> None:
        self._world, self._sources = world, Sources(world)
        self.triggers: dict[Entry, list[Entry]] = {}
        self.left_out: dict[Entry, int] = {}
        self._placed: set[Entry] = set()
        for key, milestone in world.milestones.items():
            shown_by = [Entry("beats", beat) for beat in milestone.shown_by if beat in world.beats]
            by_state = self._sources.of_condition(milestone.when)
            self._record(Entry("milestones", key), shown_by if milestone.question else by_state)
        for key, ending in world.endings.items():
            self._record(Entry("endings", key), self._sources.of_condition(ending.when))
        # A milestone that an ending waits for is in the picture already, just above it.
        for triggers in self.triggers.values():
            triggers[:] = [each for each in triggers if each.section != "milestones"]
        self.middle = list(dict.fromkeys(each for some in self.triggers.values() for each in some))
        for key in self._in_order(dict.fromkeys(world.secrets, 0)):
            self._record(Entry("secrets", key), self._secret_triggers(key))
            self._place_triggers(key)
        self.secrets = self._in_order({key: self._level(key) for key in world.secrets})

    def reveals(self, trigger: Entry, secret: str) -> bool:
        """Whether it reveals the secret outright, and does not just help to make it tellable."""
        return trigger in self._sources.of_effect("reveal", secret)

    def _record(self, entry: Entry, triggers: list[Entry]) -> None:
        self.triggers[entry] = triggers[:MOST_TRIGGERS]
        self.left_out[entry] = len(triggers[MOST_TRIGGERS:])

    def _secret_triggers(self, key: str) -> list[Entry]:
        direct = self._sources.of_effect("reveal", key)
        # A milestone that only repeats its own beat's reveal would add a box and no news.
        told = [each for each in direct if not set(self.triggers.get(each, ())) & set(direct)]
        helpers = self._sources.of_condition(self._world.secrets[key].when)
        return list(dict.fromkeys([*told, *helpers]))

    def _place_triggers(self, key: str) -> None:
        """Put new triggers beside the secret's others, or after those of its earlier secrets."""
        new = [each for each in self.triggers[Entry("secrets", key)] if each not in self.middle]
        earlier = [row for after in self._after(key) for row in self._rows(after)]
        at = max(self._rows(key) or earlier, default=-1) + 1
        while at < len(self.middle) and self.middle[at] in self._placed:
            at += 1
        self.middle[at:at] = new
        self._placed.update(new)

    def _rows(self, secret: str) -> list[int]:
        triggers = self.triggers.get(Entry("secrets", secret), ())
        return [self.middle.index(each) for each in triggers if each in self.middle]

    def _level(self, secret: str) -> float:
        return fmean(self._rows(secret) or [0])

    def _in_order(self, levels: dict[str, float]) -> list[str]:
        """Sort secrets by level, each after those that it must follow, except in a cycle."""
        waiting = dict.fromkeys(sorted(levels, key=levels.__getitem__))
        order = []
        while waiting:
            free = (key for key in waiting if waiting.keys().isdisjoint(self._after(key)))
            order.append(next(free, next(iter(waiting))))
            del waiting[order[-1]]
        return order

    def _after(self, secret: str) -> tuple[str, ...]:
        return self._world.secrets[secret].after
