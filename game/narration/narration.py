"""The result of asking a model to narrate a scene."""

from collections import Counter
from dataclasses import dataclass, field

from game.narration.build_prompt import Brief


@dataclass(frozen=True)
class DroppedSentence:
    """A sentence that was dropped. It may name a sealed secret, so it is only for the author."""

    text: str
    reason: str


@dataclass
class Narration:
    """Unless it is complete, the built-in narrator tells the scene."""

    complete: bool = False
    failure: str = ""
    struck: list[DroppedSentence] = field(default_factory=list)
    brief: Brief | None = None

    @property
    def dropped(self) -> Counter[str]:
        return Counter(each.reason for each in self.struck)

    @property
    def unreachable(self) -> bool:
        return self.failure in ("timeout", "unreachable")
