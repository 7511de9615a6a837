"""What is stored about play."""

from game.models.campaign import Campaign, Member, Notice
from game.models.memory import Article, Entry, LoreVector, Moment, Note, Reflection, Stamped
from game.models.profiles import ModelProfile
from game.models.recall import Embedded, Passage, Pin, Remembered
from game.models.turn import (
    BranchPoint,
    KeptBrief,
    Mode,
    Sentence,
    Stage,
    StoredEvent,
    Telling,
    Turn,
)
from game.models.work import Job, ModelCall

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
    "Sentence",
    "Stage",
    "Stamped",
    "StoredEvent",
    "Telling",
    "Turn",
]
