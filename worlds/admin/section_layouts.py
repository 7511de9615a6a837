"""The sections of a world in sidebar order, with each one's list columns and form layout."""

from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model
from django.utils.text import capfirst

from worlds import models as m
from worlds.models import acts, plot, rules, setting


@dataclass(frozen=True)
class Section:
    model: Any
    icon: str
    about: str
    columns: tuple[str, ...]  # of its list
    # Fields set apart under a heading, below the rest.
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return str(capfirst(self.model._meta.verbose_name_plural))


_PEOPLE_AND_PLACES = (
    Section(
        m.Hero,
        "person",
        "Who the player can be. The first is the default.",
        ("name", "slug", "hp", "gold"),
        {"What they start with": ("hp", "armor", "attack", "gold", "abilities")},
    ),
    Section(
        m.Place,
        "location_on",
        "Where the story happens, and the exits between.",
        ("name", "slug", "description"),
    ),
    Section(
        m.Person,
        "groups",
        "Everyone else, and what they have to say.",
        ("name", "slug", "at", "faction"),
        {
            "In conversation": ("voice", "greeting", "shrug"),
            "In a conflict": ("faction", "fights_as", "dead"),
        },
    ),
    Section(
        m.Item,
        "key",
        "What can be carried, used, traded or wielded.",
        ("name", "slug", "damage", "value"),
        {"Mechanics": ("do", "consumable", "value", "damage", "armor", "base")},
    ),
    Section(
        m.Lore,
        "menu_book",
        "Background that a narrating model draws on.",
        ("__str__", "keys", "always"),
    ),
)
_PLOT = (
    Section(
        m.Secret,
        "lock",
        "Facts that stay hidden until the story reveals them.",
        ("slug", "truth", "tokens"),
        {"How it comes out": ("when", "after"), "Until then": ("known_by", "hint")},
    ),
    Section(
        m.Beat,
        "bolt",
        "What can happen: a choice to make, or an event that fires by itself.",
        ("__str__", "slug", "at", "when", "do"),
        {
            "When it can happen": ("at", "with_person", "when", "refusal", "repeat", "unprompted"),
            "How it is played": ("phrases", "verb", "answers", "hidden", "last", "verbatim"),
            "A roll, and failure": (
                "check_skill",
                "check_dc",
                "fail_text",
                "fail_do",
                "fail_final",
            ),
        },
    ),
    Section(
        m.Quest,
        "assignment",
        "Tasks on the player's sheet, each begun by the start effect.",
        ("title", "slug", "giver", "done_when"),
        {"Success": ("done_when", "reward"), "Failure": ("fails_when", "on_fail", "consequence")},
    ),
    Section(
        m.Promise,
        "handshake",
        "Promises that can be kept or broken. The promise effect makes one.",
        ("slug", "text", "due_in"),
        {"Kept": ("kept_when", "on_kept"), "Broken": ("broken_when", "on_broken")},
    ),
    Section(
        m.Act,
        "theater_comedy",
        "The story's chapters. Each ends once its milestones are reached.",
        ("title", "slug", "goal"),
    ),
    Section(
        m.Ending,
        "sports_score",
        "How the story can end. The first whose condition holds is used.",
        ("title", "slug", "when"),
    ),
    Section(
        m.Epilogue,
        "history_edu",
        "Text shown after the ending, for each whose condition holds.",
        ("text", "when"),
    ),
    Section(
        m.Walkthrough,
        "footprint",
        "Steps to type that prove an ending can be reached.",
        ("ending", "hero", "steps"),
    ),
)
_RULES = (
    Section(m.Skill, "psychology", "Bonuses that a hero adds to a beat's roll.", ("name", "slug")),
    Section(
        m.Beast,
        "pets",
        "What can be fought.",
        ("name", "slug", "hp", "damage"),
        {"In a fight": ("hp", "damage", "armor", "attack", "yields", "do")},
    ),
    Section(m.Ability, "auto_fix_high", "Spells and special moves.", ("name", "slug", "damage")),
    Section(m.Resource, "water_drop", "What abilities spend, and rest restores.", ("name", "slug")),
    Section(
        m.Condition,
        "healing",
        "States that a hero can suffer, such as a fever.",
        ("name", "slug", "modifier"),
    ),
    Section(m.Faction, "shield", "Groups with which the hero has a reputation.", ("name", "slug")),
    Section(m.Rank, "military_tech", "Titles earned by experience, lowest first.", ("name", "xp")),
)
CHAPTERS = {"People and places": _PEOPLE_AND_PLACES, "Plot": _PLOT, "Rules": _RULES}

# These are edited on the form of what holds them, and have pages too for what they hold in turn.
_HELD = (
    Section(
        m.Milestone, "flag", "What must happen for an act to end.", ("title", "slug", "act", "when")
    ),
    Section(
        m.Branch,
        "alt_route",
        "Where the story goes next, if not to the next act.",
        ("origin", "act", "when"),
    ),
    Section(m.Exit, "door_open", "The ways out of a place.", ("place", "to", "when")),
    Section(m.Detail, "search", "Things that can be looked at but not taken.", ("thing", "place")),
    Section(m.Topic, "chat", "What someone can be asked about.", ("keys", "person", "when")),
)
SECTIONS: dict[type[Model], Section] = {
    section.model: section for section in (*_PEOPLE_AND_PLACES, *_PLOT, *_RULES, *_HELD)
}

# What is said above each table on a form.
ABOUT: dict[type[Model], str] = {
    **{section.model: section.about for section in _HELD},
    m.Variant: "Other wordings for a text above. The first that holds takes its place.",
    plot.Cover: "What someone claims while the secret is sealed.",
    rules.AbilityCost: "What each use spends.",
    rules.HeroItem: "What they carry at the start.",
    rules.HeroResource: "What they have to spend on abilities.",
    rules.HeroSkill: "Their bonuses. Any other skill is +0.",
    setting.PersonItem: "What they hold.",
    setting.PlaceItem: "What lies here to be taken.",
    setting.Tie: "Their ties to the rest of the cast, for the narrator.",
    setting.Ware: "Anyone who sells also buys.",
}

# Plain lists of ids, which are ticked off on their holder's form.
TICKED = (acts.ShowingBeat, plot.EarlierSecret, plot.Knower, rules.HeroAbility)
