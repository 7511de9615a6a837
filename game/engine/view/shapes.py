"""The shape of a PlayerView. A field that is not here cannot reach a player."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from game.engine.moves import Move

_STANDINGS = (
    (-5, "hostile"),
    (-2, "cold"),
    (-1, "wary"),
    (0, "neutral"),
    (1, "warm"),
    (4, "friendly"),
)


@dataclass(frozen=True, slots=True)
class Thing:
    handle: str
    name: str
    aliases: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Item(Thing):
    description: str
    quantity: int  # carried, lying here or on sale; 0 for something that the hero no longer has
    base: str  # the name of the kind of thing that a named item is
    damage: str
    armor: int
    usable: bool
    consumable: bool
    heals: bool
    equipped: bool = False
    provenance: str = ""
    whereabouts: str = ""  # where the hero left any that they parted with
    price: int = 0
    needed: bool = False  # using it would mend something that ails the hero
    with_an_ally: bool = False


@dataclass(frozen=True, slots=True)
class Detail(Thing):
    examined: bool


@dataclass(frozen=True, slots=True)
class Topic:
    handle: str
    label: str
    keys: tuple[str, ...]
    heard: bool
    hidden: bool


@dataclass(frozen=True, slots=True)
class Person(Thing):
    description: str
    present: bool
    dead: bool
    companion: bool
    greeted: bool
    regard: int
    topics: tuple[Topic, ...]
    wares: tuple[Item, ...]
    has_news: bool = False  # talking to them now would play a beat
    addressed: bool = False  # the last one talked to here
    last_seen: str = ""  # a place's handle, for someone who is not here. They may have moved on

    @property
    def standing(self) -> str:
        words = (word for most, word in _STANDINGS if self.regard <= most)
        return "dead" if self.dead else next(words, "devoted")


@dataclass(frozen=True, slots=True)
class Ally(Thing):
    """Another hero of the party. The name is its player's own words, and has not been gated."""

    mark: str  # what stands for the name in the engine's text
    away: bool
    badly_hurt: bool


@dataclass(frozen=True, slots=True)
class Place(Thing):
    visited: bool
    adjacent: bool
    reachable: bool
    restful: bool


@dataclass(frozen=True, slots=True)
class Foe(Thing):
    hp: int
    max_hp: int
    yielded: bool


@dataclass(frozen=True, slots=True)
class Ability(Thing):
    cost: str
    affordable: bool
    damage: str
    needed: bool = False
    pressing: bool = False  # and what it would mend is more than a little stress
    description: str = ""
    heals: bool = False


@dataclass(frozen=True, slots=True)
class Skill(Thing):
    bonus: int


@dataclass(frozen=True, slots=True)
class Beat:
    """A beat that the player could ask for here. One that is not available will be refused."""

    handle: str
    label: str
    phrases: tuple[str, ...]
    cost: str
    available: bool
    hidden: bool
    wants_answer: bool
    spent: bool = False  # done or lost for good
    partner: str = ""  # the handle of whoever it is played with
    last: bool = False  # offered after every other move


@dataclass(frozen=True, slots=True)
class Resource:
    name: str
    current: int
    max: int


@dataclass(frozen=True, slots=True)
class Reputation:
    name: str
    value: int


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    hp: int
    max_hp: int
    armor: int
    stress: int
    gold: int
    currency: str
    xp: int
    rank: str
    resources: tuple[Resource, ...]
    skills: tuple[Skill, ...]
    abilities: tuple[Ability, ...]
    conditions: tuple[str, ...]
    reputation: tuple[Reputation, ...]
    inventory: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Quest:
    title: str
    objective: str
    status: str
    giver: str
    terms: str
    consequence: str


@dataclass(frozen=True, slots=True)
class Promise:
    text: str
    to: str
    by: str
    status: str
    due: str
    own_words: bool


@dataclass(frozen=True, slots=True)
class Secret:
    handle: str
    truth: str
    keywords: tuple[str, ...]
    known_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Title:
    title: str


@dataclass(frozen=True, slots=True)
class Act:
    number: int
    title: str
    goal: str


@dataclass(frozen=True)
class PlayerView:
    title: str
    language: str
    minutes: int
    act: Act
    place: Place
    description: str
    details: tuple[Detail, ...]
    items_here: tuple[Item, ...]
    places: tuple[Place, ...]  # every other place visited or heard of
    people: tuple[Person, ...]  # everyone met
    foes: tuple[Foe, ...]
    beats: tuple[Beat, ...]
    mentioned: tuple[Thing, ...]  # what else a verb can be used on here
    parted_with: tuple[Item, ...]
    sheet: Sheet
    quests: tuple[Quest, ...]
    promises: tuple[Promise, ...]
    secrets: tuple[Secret, ...]
    milestones: tuple[Title, ...]
    ending: Title | None
    fallen: bool
    allies: tuple[Ally, ...]
    seat: int
    _list_moves: Callable[["PlayerView"], Iterable[Move]] = field(compare=False, repr=False)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, best first. Listed on first use, since some are tried on a copy."""
        return tuple(self._list_moves(self))

    @property
    def present(self) -> tuple[Person, ...]:
        return tuple(each for each in self.people if each.present)

    def things(self) -> Iterator[Thing]:
        """Yield everything with a name, nearest first. An item may come more than once."""
        sheet = self.sheet
        yield from (*self.foes, *sheet.inventory, *self.items_here, *self.present, *self.details)
        yield from (ware for each in self.present for ware in each.wares)
        yield from (*sheet.abilities, *sheet.skills, self.place, *self.places, *self.mentioned)
        yield from (*self.parted_with, *(each for each in self.people if not each.present))
        yield from self.allies

    def find(self, handle: str) -> Thing | None:
        return next((thing for thing in self.things() if thing.handle == handle), None)
