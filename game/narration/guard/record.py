"""The facts of one turn, from its start to its end, for checking the narration against."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from game.engine import events
from game.engine.catalogue import catalogue_of
from game.engine.conditions import pick_text
from game.engine.state import Sheet, State, ground, pack, person
from game.narration.scene import Scene

E = TypeVar("E", bound=events.Event)


_PER_HERO_EVENTS = (
    *(events.Rolled, events.BeatFailed, events.FoeHurt, events.FoeDefeated, events.AbilityUsed),
    *(events.GoldChanged, events.ItemUsed, events.ItemsDestroyed),
)


class Record:
    """The facts of a turn. A party counts as one hero, unless `seat` picks one of them."""

    def __init__(self, scene: Scene, seat: int | None = None) -> None:
        self.scene = scene
        self._seat = seat
        self.world = scene.world
        self.catalogue = catalogue_of(scene.world, scene.after)
        self.after = scene.after
        # Before the opening there is no hero and no place.
        self.before = scene.before if scene.before.sheets else scene.after
        self.seats = scene.after.party if seat is None else [seat]

    def each(self, kind: type[E]) -> list[E]:
        return [event for event in self._events if isinstance(event, kind)]

    @cached_property
    def _events(self) -> list[events.Event]:
        kept, acting = [], self.before.seat
        for each in self.scene.events:
            acting = each.seat if isinstance(each, events.SeatTaken) else acting
            if self._seat in (None, acting) or not isinstance(each, _PER_HERO_EVENTS):
                kept.append(each)
        return kept

    @cached_property
    def payments(self) -> list[int]:
        """Return each sum received (positive) or paid (negative)."""
        passed = self.each(events.GoldPassed)
        return [
            *(each.amount for each in self.each(events.GoldChanged)),
            *(each.amount for each in passed if each.target in self.seats),
            *(-each.amount for each in passed if each.source in self.seats),
        ]

    @property
    def most_gold(self) -> int:
        return max(
            sum(sheet.gold for seat, sheet in enumerate(state.sheets) if seat in self.seats)
            for state in (self.before, self.after)
        )

    @property
    def sheets(self) -> list[Sheet]:
        return [self.after.sheets[seat] for seat in self.seats]

    def _held(self, state: State) -> Counter[str]:
        return sum((Counter(state.holdings(pack(seat))) for seat in self.seats), Counter())

    @cached_property
    def places(self) -> frozenset[str]:
        """Return every place where the hero was during the turn."""
        passed = (each.place for each in self.each(events.Moved))
        return frozenset((self.before.place, self.after.place, *passed))

    @cached_property
    def company(self) -> frozenset[str]:
        """Return everyone who was alive and with the hero at some point in the turn."""
        positions = [*self.before.positions.items(), *self.after.positions.items()]
        positions += [(each.person, each.place) for each in self.each(events.PersonMoved)]
        near = {key for key, place in positions if place in self.places}
        speakers = {each.speaker for each in self.scene.passages if each.speaker}
        return frozenset(near.difference(self.before.dead) | speakers).intersection(
            self.catalogue.cast
        )

    @cached_property
    def addressed(self) -> list[str]:
        """Return the people here, starting with those whom the turn was about."""
        named = [self.scene.speaker]
        named += [each.person for each in self.each(events.Improvised)]
        named += [each.person for each in self.each(events.Talked)]
        named += [foe.person for foe in self.after.enemies]
        keys = dict.fromkeys((*named, *self.after.present, *sorted(self.company)))
        return [key for key in keys if key and key in self.company]

    @cached_property
    def foes(self) -> frozenset[str]:
        """Return the ids of the beasts and people that were fought."""
        raised = (each.foe for each in self.each(events.FoeAppeared))
        fought = (*self.before.enemies, *self.after.enemies, *raised)
        return frozenset(key for foe in fought for key in (foe.beast, foe.person) if key)

    @cached_property
    def slain(self) -> frozenset[str]:
        felled = (each.foe.beast for each in self.each(events.FoeDefeated) if not each.spared)
        return frozenset((*self.after.dead, *felled))

    @cached_property
    def gained(self) -> Counter[str]:
        packs, gained = [*map(pack, self.seats)], Counter[str]()
        for made in self.each(events.ItemsCreated):
            gained[made.item] += made.quantity * (made.holder in packs)
        for moved in self.each(events.ItemsMoved):
            gained[moved.item] += moved.quantity * (moved.target in packs)
        return +gained

    @cached_property
    def carried(self) -> Counter[str]:
        """Return the most of each item that the hero can have held at once."""
        return self._held(self.before) + self.gained

    @cached_property
    def lost(self) -> Counter[str]:
        return self.carried - self._held(self.after)

    @cached_property
    def used(self) -> Counter[str]:
        used = Counter(each.item for each in self.each(events.ItemUsed))
        for each in self.each(events.ItemsDestroyed):
            used[each.item] += each.quantity
        return used

    @cached_property
    def in_reach(self) -> frozenset[str]:
        """Return the items that lie here, or that someone here holds or sells."""
        holders = {*map(ground, self.places), *map(person, self.company)}
        lots = (*self.before.lots, *self.after.lots)
        wares = (item for key in self.company for item in self.catalogue.cast[key].sells)
        return frozenset((*(lot.item for lot in lots if lot.holder in holders), *wares))

    @cached_property
    def setting(self) -> list[str]:
        """Return the author's descriptions of this place and the people in it."""
        place = self.catalogue.places[self.after.place]
        texts = [place.description, *place.details.values()]
        texts += [self.catalogue.cast[key].description for key in sorted(self.company)]
        return [pick_text(self.world, self.after, each) for each in texts]

    @cached_property
    def scenery(self) -> frozenset[str]:
        """Return the words that the author uses here, which need not name anything elsewhere."""
        place = self.catalogue.places[self.after.place]
        told = (each.text for each in self.scene.passages)
        return words_in((*self.setting, place.name, *place.details, *told))

    @cached_property
    def checks(self) -> set[bool]:
        """Return the results of the turn's checks. A wrong answer counts as a failed one."""
        return self.rolls("check") | ({False} if self.each(events.BeatFailed) else set())

    def rolls(self, purpose: str) -> set[bool]:
        return {each.success for each in self.each(events.Rolled) if each.purpose == purpose}


def words_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", " ".join(texts).lower()))
