"""What is stored about play."""

from game.models.campaign import Campaign, Member, Notice
from game.models.jobs import Job, ModelCall, UsageTotal
from game.models.memory import Article, Entry, LoreVector, Moment, Note, Reflection, Stamped
from game.models.profiles import ModelProfile
from game.models.recall import Embedded, Pin, Remembered, TurnIndex
from game.models.turn import (
    BranchPoint,
    Mode,
    Snapshot,
    Stage,
    StoredEvent,
    StoredPrompt,
    Telling,
    Turn,
)

__all__ = [
    "Article",
    "BranchPoint",
    "Campaign",
    "Embedded",
    "Entry",
    "Job",
    "LoreVector",
    "Member",
    "Mode",
    "ModelCall",
    "ModelProfile",
    "Moment",
    "Note",
    "Notice",
    "Pin",
    "Reflection",
    "Remembered",
    "Snapshot",
    "Stage",
    "Stamped",
    "StoredEvent",
    "StoredPrompt",
    "Telling",
    "Turn",
    "TurnIndex",
    "UsageTotal",
]
