"""What an event is, and how it is stored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

from pydantic import TypeAdapter

from game.engine.state import MAX_DEEDS, Deed, DeedKind, State

SCHEMA_VERSION = 1


class Event:
    """Something that has happened. Applying it needs no world and rolls no dice."""

    kind: ClassVar[str]

    def apply(self, state: State) -> None:
        """Change the state. The default does nothing, for events that are only reported."""


E = TypeVar("E", bound=Event)
T = TypeVar("T")

EVENT_KINDS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True)
def event(kind: str) -> Callable[[type[E]], type[E]]:
    """Register an event under the name that is stored, which must never change."""

    def register(cls: type[E]) -> type[E]:
        cls.kind = kind
        EVENT_KINDS[kind] = dataclass(frozen=True)(cls)
        return cls

    return register


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(EVENT_KINDS[kind])


def dump_event(event: Event) -> dict[str, Any]:
    data: dict[str, Any] = _adapter(event.kind).dump_python(event, mode="json")
    return data


def load_event(kind: str, version: int, data: dict[str, Any]) -> Event:
    if version > SCHEMA_VERSION:
        raise ValueError(f"Event {kind} has schema {version}, from a newer release of Storyhold.")
    return _adapter(kind).validate_python(data)


def replay(events: Iterable[Event]) -> State:
    state = State()
    for each in events:
        each.apply(state)
    return state


def include(members: list[T], key: T, wanted: bool = True) -> None:
    """Treat a list as an ordered set."""
    if wanted and key not in members:
        members.append(key)
    elif not wanted and key in members:
        members.remove(key)


def include_under(groups: dict[str, list[T]], group: str, key: T) -> None:
    """Add a key to a group's list. The list is replaced, since copies of a state share it."""
    members = groups.get(group, [])
    if key not in members:
        groups[group] = [*members, key]


def shift(totals: dict[str, int], key: str, amount: int) -> None:
    totals[key] = totals.get(key, 0) + amount


def witness(
    state: State,
    kind: DeedKind,
    subject: str,
    other: str = "",
    number: int = 0,
    seat: int | None = None,
) -> None:
    """Record a deed with everyone present. `seat` defaults to the acting hero's.

    A person remembers each beat once and for good, and only the latest of other deeds.
    """
    deed = Deed(kind, subject, state.seat if seat is None else seat, state.minutes, other, number)
    for who in state.present:
        deeds = list(state.witnessed.get(who, ()))
        if kind == DeedKind.BEAT:
            deeds = [each for each in deeds if (each.kind, each.subject) != (kind, subject)]
        elif len(minor := [each for each in deeds if each.kind != DeedKind.BEAT]) >= MAX_DEEDS:
            deeds.remove(minor[0])
        state.witnessed[who] = [*deeds, deed]
