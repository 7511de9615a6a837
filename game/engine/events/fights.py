"""Events of dice and fighting."""

from game.engine.events.base import Event, event, include, shift, witness
from game.engine.state import DeedKind, Foe, State


@event("rolled")
class Rolled(Event):
    purpose: str  # "check", "attack", "defence", "damage", "wound", "heal" or "harm"
    dice: str
    faces: tuple[int, ...]
    bonus: int
    against: int | None = None
    skill: str | None = None
    foe: Foe | None = None

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def success(self) -> bool:
        return self.against is None or self.total >= self.against

    def apply(self, state: State) -> None:
        state.rolls += 1


@event("foe_appeared")
class FoeAppeared(Event):
    foe: Foe
    provoked: bool = False  # the hero struck first

    def apply(self, state: State) -> None:
        state.foes.append(self.foe)
        state.foes_raised = self.foe.serial


@event("foe_hurt")
class FoeHurt(Event):
    foe: Foe  # as the blow left it
    amount: int

    def apply(self, state: State) -> None:
        state.foes = [self.foe if foe.serial == self.foe.serial else foe for foe in state.foes]


@event("foe_defeated")
class FoeDefeated(Event):
    foe: Foe
    spared: bool

    def apply(self, state: State) -> None:
        state.foes = [foe for foe in state.foes if foe.serial != self.foe.serial]
        kind = DeedKind.SPARED if self.spared else DeedKind.DEFEATED
        witness(state, kind, self.foe.beast, self.foe.person or "", self.foe.ordinal)
        shift(state.defeated, self.foe.beast, 1)
        if self.foe.person:
            include(state.spared, self.foe.person, self.spared)


@event("ability_used")
class AbilityUsed(Event):
    ability: str

    def apply(self, state: State) -> None:
        witness(state, DeedKind.CAST, self.ability)
