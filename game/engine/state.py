"""Everything that is true in one campaign at one moment. Only events change it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter

HOUR = 60
DAY = 24 * HOUR

MAX_DEEDS = 12  # that one person remembers, apart from beats
MAX_LOTS = 8  # of one item with one holder
MERGED = "earlier"  # the `Origin.how` of lots that were merged to stay within MAX_LOTS


class Status(StrEnum):
    ACTIVE = "active"
    COMPLETED = "completed"
    FAILED = "failed"
    OWED = "owed"
    KEPT = "kept"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Holder:
    kind: str  # "hero", "cast" or "places"
    id: str


@lru_cache(maxsize=1024)
def pack(seat: int) -> Holder:
    """Return the holder of what a hero carries."""
    return Holder("hero", str(seat))


@lru_cache(maxsize=1024)
def person(key: str) -> Holder:
    """Return the holder of what one of the cast has."""
    return Holder("cast", key)


@lru_cache(maxsize=1024)
def ground(key: str) -> Holder:
    """Return the holder of what lies in a place."""
    return Holder("places", key)


@dataclass(frozen=True, slots=True)
class Origin:
    """How something first came to a hero."""

    how: str  # "start", "gained", "found", "bought" or MERGED
    turn: int
    place: str
    giver: str | None = None
    beat: str | None = None
    quest: str | None = None
    witnesses: tuple[str, ...] = ()
    passed_by: int | None = None  # the seat of the hero who had it last, in a party


@dataclass(frozen=True, slots=True)
class Lot:
    """A stack of one item, with one holder and one origin."""

    item: str
    quantity: int
    holder: Holder
    origin: Origin | None = None  # None until a hero has held it


@dataclass
class Sheet:
    hero: str
    hp: int
    max_hp: int
    gold: int = 0
    stress: int = 0
    xp: int = 0
    ranks: int = 0
    skills: dict[str, int] = field(default_factory=dict)
    resources: dict[str, int] = field(default_factory=dict)
    conditions: list[str] = field(default_factory=list)
    equipped: list[str] = field(default_factory=list)
    name: str = ""  # in a party, the player's own words for the hero
    away: bool = False


@dataclass(frozen=True, slots=True)
class Foe:
    serial: int
    beast: str
    place: str
    hp: int
    person: str | None = None
    ordinal: int = 0  # tells apart several of one kind
    yielded: bool = False


@dataclass(frozen=True, slots=True)
class Quest:
    id: str
    status: Status = Status.ACTIVE
    consequence: str = ""


@dataclass(frozen=True, slots=True)
class Promise:
    id: str
    text: str
    to: str
    by: str
    due: int | None = None
    own_words: bool = False
    status: Status = Status.OWED


class DeedKind(StrEnum):
    BEAT = "beat"  # subject: the beat
    TOOK = "took"  # subject: an item. other: from whom, or nobody for the ground. number: how many
    GAVE = "gave"  # likewise
    PASSED = "passed"  # likewise, where other is the seat of another hero
    DEFEATED = "defeated"  # subject: a beast. other: the person, if any. number: the foe's ordinal
    SPARED = "spared"  # likewise
    DEATH = "death"  # subject: who died
    PROMISED = "promised"  # subject: the promise
    CAST = "cast"  # subject: an ability


class Deed(NamedTuple):
    """Something that a hero did or caused in front of others. A tuple, to keep snapshots small."""

    kind: DeedKind
    subject: str
    seat: int
    minutes: int
    other: str = ""
    number: int = 0


@dataclass
class State:
    """A campaign at one moment. Ordered things are lists, since the database reorders map keys.

    Copies share what is inside its lists and maps, so an event replaces that and never edits it.
    """

    seed: int = 0
    rolls: int = 0
    turn: int = 0
    turn_number: int = 0  # as the player counts, with refusals and questions; 0 if not known
    minutes: int = 0
    sheets: list[Sheet] = field(default_factory=list)
    seat: int = 0

    place: str = ""
    previous_place: str | None = None
    visited: list[str] = field(default_factory=list)
    described: dict[str, int] = field(default_factory=dict)  # the variant that was last told
    examined: dict[str, list[int]] = field(default_factory=dict)
    lots: list[Lot] = field(default_factory=list)
    once_owned: list[str] = field(default_factory=list)

    positions: dict[str, str | None] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    greeted: list[str] = field(default_factory=list)
    addressed: str | None = None  # who was last talked to in this place
    topics_heard: dict[str, list[int]] = field(default_factory=dict)
    companions: list[str] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)
    known_dead: list[str] = field(default_factory=list)
    spared: list[str] = field(default_factory=list)
    regard: dict[str, int] = field(default_factory=dict)
    charmed: list[str] = field(default_factory=list)
    reputation: dict[str, int] = field(default_factory=dict)

    foes: list[Foe] = field(default_factory=list)
    foes_raised: int = 0
    defeated: dict[str, int] = field(default_factory=dict)

    flags: list[str] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)
    beats_done: dict[str, int] = field(default_factory=dict)  # the minute it was last done
    beats_tried: dict[str, int] = field(default_factory=dict)  # the turn it was last played
    beats_closed: list[str] = field(default_factory=list)
    quests: list[Quest] = field(default_factory=list)
    promises: list[Promise] = field(default_factory=list)

    tellable: list[str] = field(default_factory=list)
    must_tell: list[str] = field(default_factory=list)
    released: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    told: dict[str, list[str]] = field(default_factory=dict)
    seen_to_know: dict[str, list[str]] = field(default_factory=dict)
    witnessed: dict[str, list[Deed]] = field(default_factory=dict)  # by person, oldest first

    milestones: list[str] = field(default_factory=list)
    acts: list[str] = field(default_factory=list)
    ending: str | None = None
    fallen: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def hero(self) -> Holder:
        return pack(self.seat)

    @property
    def seats(self) -> list[int]:
        """Every hero's seat: the acting one's, then those who are here, then those who are away."""
        others = (seat for seat in range(len(self.sheets)) if seat != self.seat)
        return [self.seat, *sorted(others, key=lambda seat: self.sheets[seat].away)]

    @property
    def party(self) -> list[int]:
        """The seats of the heroes who are here."""
        return [seat for seat in self.seats if not self.sheets[seat].away]

    @property
    def in_a_party(self) -> bool:
        return len(self.sheets) > 1 and len(self.party) > 1

    @property
    def conscious(self) -> list[int]:
        return [seat for seat in self.party if self.sheets[seat].hp > 0]

    @property
    def over(self) -> bool:
        return self.fallen or self.ending is not None

    @property
    def enemies(self) -> list[Foe]:
        """The foes in this place. Those left behind elsewhere are not part of the fight."""
        return [foe for foe in self.foes if foe.place == self.place]

    @property
    def present(self) -> list[str]:
        return [key for key in self.met if self.is_here(key)]

    def is_here(self, key: str) -> bool:
        return self.positions.get(key) == self.place and key not in self.dead

    def holdings(self, holder: Holder) -> dict[str, int]:
        totals: dict[str, int] = {}
        for lot in self.lots:
            if lot.holder.id == holder.id and lot.holder.kind == holder.kind:
                totals[lot.item] = totals.get(lot.item, 0) + lot.quantity
        return totals

    def count(self, item: str, holder: Holder | None = None) -> int:
        holder = holder or self.hero
        return sum(lot.quantity for lot in self.lots if lot.item == item and lot.holder == holder)

    def carried(self, item: str) -> int:
        """Count an item in all the heroes' packs together."""
        return sum(x.quantity for x in self.lots if x.item == item and x.holder.kind == "hero")

    @property
    def party_gold(self) -> int:
        """The gold of all the heroes together."""
        return sum(sheet.gold for sheet in self.sheets)

    def seen_from(self, seat: int) -> "State":
        """Return this state with another hero acting. Only read it: it shares everything else."""
        return self if seat == self.seat else replace(self, seat=seat)

    def quest(self, key: str) -> Quest | None:
        return next((quest for quest in self.quests if quest.id == key), None)

    def promise(self, key: str) -> Promise | None:
        return next((promise for promise in self.promises if promise.id == key), None)

    def copy(self) -> "State":
        copied = _copy(self)
        copied.sheets = [_copy(sheet) for sheet in self.sheets]
        return copied


_Record = TypeVar("_Record", State, Sheet)
_CONTAINERS = {list, dict}


def _copy(record: _Record) -> _Record:
    """Copy one level of lists and maps. Moves are tried on copies, and deepcopy is far too slow."""
    copied = object.__new__(type(record))
    copied.__dict__ = {
        name: value.copy() if type(value) in _CONTAINERS else value
        for name, value in vars(record).items()
    }
    return copied


_STATE = TypeAdapter(State)


def dump_state(state: State) -> dict[str, Any]:
    data: dict[str, Any] = _STATE.dump_python(state, mode="json")
    return data


def load_state(data: dict[str, Any]) -> State:
    return _STATE.validate_python(data)


def reproduces(replayed: State, snapshot: State) -> bool:
    """Check a replayed state against a snapshot that an earlier release may have stored.

    Those releases kept no deeds and merged no lots. Where this holds, keep the replayed state.
    """
    if not snapshot.witnessed:
        snapshot = replace(snapshot, witnessed=replayed.witnessed)
    merged = any(lot.origin and lot.origin.how == MERGED for lot in replayed.lots)
    if merged and _stock(replayed) == _stock(snapshot):
        snapshot = replace(snapshot, lots=replayed.lots)
    return replayed == snapshot


def _stock(state: State) -> Counter[tuple[str, Holder]]:
    totals: Counter[tuple[str, Holder]] = Counter()
    for lot in state.lots:
        totals[lot.item, lot.holder] += lot.quantity
    return totals
