"""A whole world, frozen: what play reads, in place of the author's file or forms."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from worlds.spec.fields import (
    Amount,
    ById,
    Count,
    Effects,
    Id,
    Many,
    Name,
    Number,
    Part,
    Prose,
    Roll,
    Text,
    TokenSource,
    Verb,
    When,
    without_extensions,
)
from worlds.spec.tokens import TokenMatcher

HERO = "hero"
LANGUAGE_TAG = r"^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4}$"


class Named(Part):
    name: Name
    description: Text = ()
    aliases: Many[Name] = ()
    mask: Name | None = None


class Clock(Part):
    start_hour: Annotated[int, Field(strict=True, ge=0, le=23)] = 8
    turn_minutes: Annotated[int, Field(strict=True, ge=0, le=1440)] = 10


class Affliction(Named):
    modifier: Number = 0


class Rank(Named):
    xp: Amount
    do: Effects = ()


class Hero(Named):
    hp: Count
    armor: Number = 10
    attack: Number = 0
    gold: Amount = 0
    skills: ById[Number] = {}
    resources: ById[Amount] = {}
    abilities: Many[Id] = ()
    items: ById[Count] = {}
    stand_in_name: bool = False


class Exit(Part):
    to: Id
    when: When | None = None
    refusal: Prose = ""


def _exit(value: object) -> object:
    return {"to": value} if isinstance(value, str) else value


class Place(Named):
    exits: Many[Annotated[Exit, BeforeValidator(_exit)]] = ()
    items: ById[Count] = {}
    details: Annotated[dict[Name, Text], BeforeValidator(without_extensions)] = {}
    rest: bool = False


class Topic(Part):
    keys: Annotated[Many[Name], Field(min_length=1)]
    text: Text
    when: When | None = None
    do: Effects = ()
    label: Name | None = None
    hidden: bool = False


class Person(Named):
    at: Id | None = None
    voice: Prose = ""
    greeting: Text = ()
    topics: tuple[Topic, ...] = ()
    shrug: Text = ()
    faction: Id | None = None
    ties: ById[Prose] = {}
    items: ById[Count] = {}
    sells: ById[Amount] = {}
    fights_as: Id | None = None
    dead: bool = False


class Beast(Named):
    hp: Count
    damage: Roll
    armor: Number = 10
    attack: Number = 0
    yields: bool = False
    do: Effects = ()


class Item(Named):
    base: Id | None = None
    damage: Roll | None = None
    armor: Number = 0
    value: Amount = 0
    consumable: bool = False
    keep: bool = False
    do: Effects = ()


class Ability(Named):
    cost: ById[Amount] = {}
    damage: Roll | None = None
    always_hits: bool = False
    do: Effects = ()


class Check(Part):
    skill: Id
    dc: Number


class Failure(Part):
    text: Text
    do: Effects = ()
    final: bool = False


class Beat(Part):
    text: Text
    label: Name | None = None
    phrases: Many[Name] = ()
    verb: Verb | None = None
    answers: Many[Name] = ()
    hidden: bool = False
    last: bool = False
    verbatim: bool = False
    at: Id | None = None
    with_: Id | None = Field(default=None, alias="with")
    when: When | None = None
    refusal: Prose = ""
    do: Effects = ()
    check: Check | None = None
    fail: Failure | None = None
    repeat: bool = False
    unprompted: bool = False

    @property
    def automatic(self) -> bool:
        return not (self.label or self.verb or self.answers)


class Quest(Part):
    title: Name
    objective: Prose
    done_when: When
    giver: Id | None = None
    terms: Prose = ""
    fails_when: When | None = None
    reward: Effects = ()
    on_fail: Effects = ()
    consequence: Prose = ""


class Promise(Part):
    text: Text
    to: Id
    by: Id = HERO
    due_in: Count | None = None
    kept_when: When | None = None
    broken_when: When | None = None
    on_kept: Effects = ()
    on_broken: Effects = ()


class Secret(Part):
    truth: Prose
    tokens: Annotated[Many[TokenSource], Field(min_length=1)]
    reveal: Prose = ""
    known_by: Many[Id] = ()
    hint: Prose = ""
    cover: ById[Prose] = {}
    after: Many[Id] = ()
    when: When | None = None


class Milestone(Part):
    title: Name
    when: When | None = None
    question: Prose = ""
    shown_by: Many[Id] = ()
    optional: bool = False
    do: Effects = ()


class Branch(Part):
    act: Id
    when: When | None = None


class Act(Part):
    id: Id
    title: Name
    milestones: ById[Milestone]
    opening: Text = ()
    direction: Prose = ""
    goal: Text = ()
    next: tuple[Branch, ...] = ()


class Ending(Part):
    title: Name
    text: Text
    when: When


class Epilogue(Part):
    text: Text
    when: When


class Lore(Part):
    text: Text
    title: Name | None = None
    keys: Many[Name] = ()
    always: bool = False
    when: When | None = None


class Walkthrough(Part):
    ending: Id
    steps: Many[Prose]
    hero: Id | None = None
    seed: Number = 0


class World(Part):
    format: Literal[1]
    id: Id
    title: Name
    blurb: Prose = ""
    voice: Prose = ""
    premise: Prose = ""
    language: Annotated[str, Field(pattern=LANGUAGE_TAG)] = "en"
    opening: Text
    start: Id
    currency: Name = "gold"
    clock: Clock = Clock()
    skills: ById[Named] = {}
    factions: ById[Named] = {}
    conditions: ById[Affliction] = {}
    resources: ById[Named] = {}
    ranks: tuple[Rank, ...] = ()
    abilities: ById[Ability] = {}
    heroes: Annotated[ById[Hero], Field(min_length=1)]
    items: ById[Item] = {}
    bestiary: ById[Beast] = {}
    places: Annotated[ById[Place], Field(min_length=1)]
    cast: ById[Person] = {}
    secrets: ById[Secret] = {}
    promises: ById[Promise] = {}
    quests: ById[Quest] = {}
    beats: ById[Beat] = {}
    acts: Annotated[tuple[Act, ...], Field(min_length=1)]
    endings: Annotated[ById[Ending], Field(min_length=1)]
    epilogues: tuple[Epilogue, ...] = ()
    lore: tuple[Lore, ...] = ()
    walkthroughs: tuple[Walkthrough, ...] = ()

    @cached_property
    def milestones(self) -> dict[str, Milestone]:
        """Return the milestones of all acts by id, since one can be reached before its act."""
        return {key: milestone for act in self.acts for key, milestone in act.milestones.items()}

    @cached_property
    def matcher(self) -> TokenMatcher:
        return TokenMatcher(
            (token for secret in self.secrets.values() for token in secret.tokens),
            [(person.name, *person.aliases) for person in self.cast.values()],
        )

    @cached_property
    def masked(self) -> tuple[Named, ...]:
        """Return everything with a mask, longest name first so that none hides part of another."""
        sections = (
            *(self.cast, self.places, self.items, self.bestiary, self.heroes, self.abilities),
            *(self.skills, self.factions, self.conditions, self.resources),
        )
        things = [*(thing for section in sections for thing in section.values()), *self.ranks]
        return tuple(sorted((t for t in things if t.mask), key=lambda thing: -len(thing.name)))

    @cached_property
    def gear(self) -> dict[str, Item]:
        """Return each item with the mechanics of its base filled in."""
        return {key: self._with_base(item) for key, item in self.items.items()}

    def _with_base(self, item: Item) -> Item:
        mechanics = {"damage", "armor", "value", "consumable", "do"}
        inherited: dict[str, object] = {}
        link, seen = item, set()
        while link.base in self.items and link.base not in seen:
            seen.add(link.base)
            link = self.items[link.base]
            for name in (mechanics & link.model_fields_set) - item.model_fields_set:
                inherited.setdefault(name, getattr(link, name))
        return item.model_copy(update=inherited)
