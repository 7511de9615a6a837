"""Events on things. Items are only ever created, moved or destroyed by these."""

from dataclasses import replace

from game.engine.events.base import Event, event, include, witness
from game.engine.state import MAX_LOTS, MERGED, DeedKind, Holder, Lot, Origin, State


@event("items_created")
class ItemsCreated(Event):
    item: str
    quantity: int
    holder: Holder
    origin: Origin | None = None

    def apply(self, state: State) -> None:
        _deposit(state, Lot(self.item, self.quantity, self.holder, self.origin))


@event("items_moved")
class ItemsMoved(Event):
    item: str
    quantity: int
    source: Holder
    target: Holder
    origin: Origin | None = None  # for lots that have none yet

    def apply(self, state: State) -> None:
        for lot in _withdraw(state, self.item, self.quantity, self.source):
            origin = lot.origin or self.origin
            if origin and self.source.kind == self.target.kind == "hero":
                origin = replace(origin, passed_by=int(self.source.id))
            _deposit(state, Lot(lot.item, lot.quantity, self.target, origin))
        self._witness(state)

    def _witness(self, state: State) -> None:
        hero, other, kind = self.source, self.target, DeedKind.GAVE
        if hero.kind != "hero":
            hero, other, kind = other, hero, DeedKind.TOOK
        elif other.kind == "hero":
            kind = DeedKind.PASSED
        if hero.kind == "hero":
            whom = "" if other.kind == "places" else other.id
            witness(state, kind, self.item, whom, self.quantity, seat=int(hero.id))


@event("items_destroyed")
class ItemsDestroyed(Event):
    item: str
    quantity: int
    holder: Holder
    used: bool = False

    def apply(self, state: State) -> None:
        _withdraw(state, self.item, self.quantity, self.holder)


@event("item_used")
class ItemUsed(Event):
    item: str


@event("equipment_changed")
class EquipmentChanged(Event):
    item: str
    equipped: bool

    def apply(self, state: State) -> None:
        include(state.sheet.equipped, self.item, self.equipped)


def _deposit(state: State, new: Lot) -> None:
    if new.holder.kind == "hero":
        include(state.once_owned, new.item)
    for number, lot in enumerate(state.lots):
        if (lot.item, lot.holder, lot.origin) == (new.item, new.holder, new.origin):
            state.lots[number] = replace(lot, quantity=lot.quantity + new.quantity)
            return
    state.lots.append(new)
    _merge_oldest(state, new.item, new.holder)


def _merge_oldest(state: State, item: str, holder: Holder) -> None:
    """Merge the two oldest lots of an item when its holder has too many.

    Every purchase has its own origin, so lots would otherwise pile up through a long story.
    """
    lots = [x for x in state.lots if x.item == item and x.holder == holder and x.origin]
    if len(lots) > MAX_LOTS:
        first, second, *_ = lots
        merged = Lot(item, first.quantity + second.quantity, holder, Origin(MERGED, 0, ""))
        state.lots = [merged if x is first else x for x in state.lots if x is not second]


def _withdraw(state: State, item: str, quantity: int, holder: Holder) -> list[Lot]:
    """Take from the oldest lots first."""
    if state.count(item, holder) < quantity:
        raise ValueError(f"{holder} does not hold {quantity} of {item}.")
    taken = []
    for number, lot in enumerate(state.lots):
        if quantity and lot.item == item and lot.holder == holder:
            part = min(quantity, lot.quantity)
            state.lots[number] = replace(lot, quantity=lot.quantity - part)
            quantity -= part
            taken.append(Lot(item, part, holder, lot.origin))
    state.lots = [lot for lot in state.lots if lot.quantity]
    if holder.kind == "hero" and not state.count(item, holder):
        include(state.sheets[int(holder.id)].equipped, item, False)
    return taken
