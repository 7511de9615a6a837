"""What the API showed around one question, and how a trial is marked on it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.playtest.client import Json

# What should be so, and whether it was.
Checks = dict[str, bool]

_ALTERNATIVE = "Instead, you could:"


@dataclass(frozen=True)
class Evidence:
    """The campaign before and after the answering turn, which is played after the restart."""

    before: Json
    turn: Json
    after: Json
    # The turn that took up a refusal's alternative.
    follow_up: Json | None = None


@dataclass(frozen=True)
class Trial:
    name: str
    set_up: tuple[str, ...]
    question: str
    # Words that would recall the set-up, as a regular expression.
    hints: str
    state: Callable[[Evidence], Checks]
    narration: Callable[[Json], Checks]
    follows_alternative: bool = False


@dataclass(frozen=True)
class Result:
    trial: Trial
    evidence: Evidence

    @property
    def checks(self) -> dict[str, Checks]:
        return {
            "state": self.trial.state(self.evidence),
            "narration": self.trial.narration(self.evidence.turn),
        }

    @property
    def passed(self) -> dict[str, bool]:
        return {half: all(checks.values()) for half, checks in self.checks.items()}

    @property
    def point(self) -> int:
        return int(all(self.passed.values()))


def refusal(turn: Json) -> str:
    return " ".join(line["text"] for line in turn["outcome"] if line["refused"])


def alternative(turn: Json) -> str:
    """Return the action that a refusal suggests, in words that can be typed."""
    return refusal(turn).partition(_ALTERNATIVE)[2].strip(" .")
