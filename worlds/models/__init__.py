"""The authored world as rows, and its published versions."""

from worlds.models.acts import Act, Branch, Ending, Epilogue, Milestone, Walkthrough
from worlds.models.history import ConversionReport, ImportedDocument, KeptDraft, LastSubmission
from worlds.models.plot import Beat, Promise, Quest, Secret
from worlds.models.rows import Variant
from worlds.models.rules import (
    Ability,
    Beast,
    Condition,
    Faction,
    Hero,
    Item,
    Rank,
    Resource,
    Skill,
)
from worlds.models.setting import Detail, Exit, Lore, Person, Place, Topic
from worlds.models.world import World, WorldVersion

__all__ = [
    "Ability",
    "Act",
    "Beast",
    "Beat",
    "Branch",
    "Condition",
    "ConversionReport",
    "Detail",
    "Ending",
    "Epilogue",
    "Exit",
    "Faction",
    "Hero",
    "ImportedDocument",
    "Item",
    "KeptDraft",
    "LastSubmission",
    "Lore",
    "Milestone",
    "Person",
    "Place",
    "Promise",
    "Quest",
    "Rank",
    "Resource",
    "Secret",
    "Skill",
    "Topic",
    "Variant",
    "Walkthrough",
    "World",
    "WorldVersion",
]
