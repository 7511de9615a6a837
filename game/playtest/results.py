"""The result of a playtest for one ending or one hero."""

from dataclasses import dataclass
from typing import Literal

from game.engine.formatting import counted
from worlds.spec.findings import printable


@dataclass(frozen=True)
class Route:
    ending: str
    hero: str
    seed: int
    steps: tuple[str, ...]  # as a player would type them
    authored: bool = False  # it is one of the world's walkthroughs

    def __str__(self) -> str:
        source = ", from a walkthrough" if self.authored else ""
        length = counted(len(self.steps), "step")
        return f"{length} to {self.ending}, as {self.hero} with seed {self.seed}{source}"


@dataclass(frozen=True)
class Result:
    id: str  # of the ending or the hero
    verdict: Literal["found", "impossible", "unknown"]
    route: Route | None = None
    condition: str = ""  # the one that can never hold
    why: str = ""

    def __str__(self) -> str:
        return f"{self.id}: {self.verdict}. {f'{self.route}.' if self.route else self.why}"


@dataclass(frozen=True)
class StaleWalkthrough:
    number: int  # from 1
    ending: str
    step: int | None  # the first that fails, from 1
    why: str

    def __str__(self) -> str:
        return f"Walkthrough {self.number} does not reach {self.ending}. {printable(self.why)}"
