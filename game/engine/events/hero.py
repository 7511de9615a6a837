"""Events on a hero's sheet."""

from game.engine.events.base import Event, event, include, shift
from game.engine.state import Sheet, State


@event("hero_joined")
class HeroJoined(Event):
    hero: str
    hp: int
    gold: int
    skills: dict[str, int]
    resources: dict[str, int]

    def apply(self, state: State) -> None:
        sheet = Sheet(self.hero, self.hp, self.hp, self.gold)
        sheet.xp = state.sheet.xp if state.sheets else 0
        sheet.skills.update(self.skills)
        sheet.resources.update(self.resources)
        state.sheets.append(sheet)


@event("health_changed")
class HealthChanged(Event):
    amount: int
    now: int

    def apply(self, state: State) -> None:
        state.sheet.hp = self.now


@event("stress_changed")
class StressChanged(Event):
    amount: int
    now: int

    def apply(self, state: State) -> None:
        state.sheet.stress = self.now


@event("gold_changed")
class GoldChanged(Event):
    amount: int
    now: int
    other: str | None = None  # who paid or was paid

    def apply(self, state: State) -> None:
        state.sheet.gold = self.now


@event("xp_changed")
class XpChanged(Event):
    """Experience is shared by the whole party, so that nobody falls behind in rank."""

    amount: int
    now: int

    def apply(self, state: State) -> None:
        for sheet in state.sheets:
            sheet.xp = self.now


@event("rank_reached")
class RankReached(Event):
    rank: int

    def apply(self, state: State) -> None:
        state.sheet.ranks = self.rank


@event("resource_changed")
class ResourceChanged(Event):
    resource: str
    amount: int
    now: int

    def apply(self, state: State) -> None:
        state.sheet.resources[self.resource] = self.now


@event("skill_trained")
class SkillTrained(Event):
    skill: str
    amount: int

    def apply(self, state: State) -> None:
        shift(state.sheet.skills, self.skill, self.amount)


@event("condition_changed")
class ConditionChanged(Event):
    condition: str
    suffered: bool

    def apply(self, state: State) -> None:
        include(state.sheet.conditions, self.condition, self.suffered)


@event("hero_fell")
class HeroFell(Event):
    def apply(self, state: State) -> None:
        state.fallen = True
