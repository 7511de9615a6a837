"""One line of background for the narrator's prompt."""

from dataclasses import dataclass
from enum import StrEnum


class Layer(StrEnum):
    # From memory.
    TRUTH = "world truth"
    EPISODE = "episode"
    NOTE = "working note"
    JOURNAL = "journal"
    CODEX = "codex"
    LORE = "lore"
    PASSAGE = "passage"
    # From the world and the state.
    PERSON = "person"
    TOPIC = "topic"
    WITNESSED = "witnessed"
    SECRET = "secret"
    FACT = "fact"


@dataclass(frozen=True, slots=True)
class Recollection:
    layer: Layer
    text: str
    why: str = ""  # for the author, who can inspect a brief
    worth: float = 0  # within a layer, the least is cut first
    vital: bool = False  # outlasts the rest of its layer
    turn: int | None = None  # when it happened, if it is an event
    minutes: int | None = None  # the same, in game time
