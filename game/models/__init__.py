"""What is stored about play."""

from game.models.campaign import Campaign, Member, Notice
from game.models.memory import Article, Entry, LoreVector, Moment, Note, Reflection, Stamped
from game.models.profiles import ModelProfile
from game.models.recall import Embedded, Passage, Pin, Remembered
from game.models.turn import (
    BranchPoint,
    KeptBrief,
    Mode,
    Snapshot,
    Stage,
    StoredEvent,
    Telling,
    Turn,
)
from game.models.work import Job, ModelCall, UsageTotal

__all__ = [
    "Article",
    "BranchPoint",
    "Campaign",
    "Embedded",
    "Entry",
    "Job",
    "KeptBrief",
    "LoreVector",
    "Member",
    "Mode",
    "ModelCall",
    "ModelProfile",
    "Moment",
    "Note",
    "Notice",
    "Passage",
    "Pin",
    "Reflection",
    "Remembered",
    "Snapshot",
    "Stage",
    "Stamped",
    "StoredEvent",
    "Telling",
    "Turn",
    "UsageTotal",
]
