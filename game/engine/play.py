"""A working copy of a campaign's state, with the events that have been applied to it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from game.engine import conditions
from game.engine.catalogue import Catalogue, catalogue_of
from game.engine.events import Event, Rolled, SeatTaken, Told
from game.engine.gate import Gate, player_gate
from game.engine.state import Foe, Origin, State
from worlds.spec.dice import Dice
from worlds.spec.expressions import Condition
from worlds.spec.fields import Variant
from worlds.spec.world import Act, World

D20 = Dice(1, 20)
STRESS_PER_PENALTY = 3


@dataclass(frozen=True, slots=True)
class Cause:
    """What set some effects off."""

    beat: str | None = None
    quest: str | None = None
    speaker: str | None = None
    verbatim: bool = False


class Play:
    def __init__(self, world: World, state: State, *, first_rules: bool = False) -> None:
        self.world = world
        self.state = state.copy()
        self.events: list[Event] = []
        # Saves from the first release are replayed by its rules, which let more through.
        self.first_rules = first_rules
        self.lucky: bool | None = None  # In a trial, every roll and answer goes one way.

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.world, self.state)

    @property
    def gate(self) -> Gate:
        return player_gate(self.world, self.state)

    @property
    def act(self) -> Act:
        return self.world.acts[conditions.act_number(self.world, self.state) - 1]

    @property
    def armor(self) -> int:
        sheet = self.state.sheet
        worn = sum(self.catalogue.gear[key].armor for key in sheet.equipped)
        return self.world.heroes[sheet.hero].armor + worn

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def branch(self) -> "Play":
        """Return a copy to try something on. Keep its changes with `adopt`, or drop it."""
        branch = Play(self.world, self.state, first_rules=self.first_rules)
        branch.lucky = self.lucky
        return branch

    def adopt(self, branch: "Play") -> None:
        self.state = branch.state
        self.events += branch.events

    def holds(self, condition: Condition | None) -> bool:
        return conditions.holds(self.world, self.state, condition)

    def subjects(self, condition: Condition | None) -> list[int]:
        return conditions.subjects(self.world, self.state, condition)

    def take_seat(self, seat: int) -> None:
        if seat != self.state.seat:
            self.emit(SeatTaken(seat))

    @contextmanager
    def as_hero(self, seat: int) -> Iterator[None]:
        acting = self.state.seat
        self.take_seat(seat)
        try:
            yield
        finally:
            self.take_seat(acting)

    def text(self, variants: tuple[Variant, ...]) -> str:
        return conditions.pick_text(self.world, self.state, variants)

    def tell(
        self, text: str, role: str, *, verbatim: bool = False, speaker: str | None = None
    ) -> None:
        if text:
            self.emit(Told(text, role, verbatim, speaker))

    def passages(self, start: int = 0) -> list[Told]:
        return [each for each in self.events[start:] if isinstance(each, Told)]

    def origin(self, how: str, cause: Cause) -> Origin:
        state = self.state
        turn, witnesses = state.turn_number or state.turn, tuple(state.present)
        return Origin(how, turn, state.place, cause.speaker, cause.beat, cause.quest, witnesses)

    def roll(self, dice: Dice, purpose: str, foe: Foe | None = None) -> int:
        """Roll for an amount, which is never below zero. A plain number needs no roll."""
        if not dice.count:
            return dice.bonus
        notation = f"{dice.count}d{dice.sides}"
        rolled = Rolled(purpose, notation, self._faces(dice), dice.bonus, foe=foe)
        self.emit(rolled)
        return max(0, rolled.total)

    def contest(
        self,
        purpose: str,
        bonus: int,
        against: int,
        *,
        skill: str | None = None,
        foe: Foe | None = None,
    ) -> bool:
        rolled = Rolled(purpose, "d20", self._faces(D20), bonus, against, skill, foe)
        self.emit(rolled)
        return rolled.success

    def check(self, skill: str | None, dc: int) -> bool:
        bonus = self.state.sheet.skills.get(skill or "", 0) + self.roll_modifier
        return self.contest("check", bonus, dc, skill=skill)

    @property
    def roll_modifier(self) -> int:
        """The modifier from stress and conditions on each of the hero's d20 rolls."""
        sheet = self.state.sheet
        modifiers = sum(self.world.conditions[key].modifier for key in sheet.conditions)
        return modifiers - sheet.stress // STRESS_PER_PENALTY

    def _faces(self, dice: Dice) -> tuple[int, ...]:
        if self.lucky is not None:
            return (dice.sides if self.lucky else 1,) * dice.count
        # A hash of the seed and the count of rolls: the same moment always rolls the same.
        moment = f"{self.state.seed}:{self.state.rolls}".encode()
        noise = hashlib.shake_128(moment).digest(8 * dice.count)
        return tuple(
            int.from_bytes(noise[start : start + 8]) % dice.sides + 1
            for start in range(0, len(noise), 8)
        )
