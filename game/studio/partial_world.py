"""Loads the valid parts of an unfinished draft, for drawing pictures of it."""

from typing import Any, TypeVar

from pydantic import ValidationError

from worlds.spec import world as spec
from worlds.spec.fields import Part
from worlds.spec.shapes import Document, members

P = TypeVar("P", bound=Part)

_SECTIONS: dict[str, type[Part]] = {
    "abilities": spec.Ability,
    "beats": spec.Beat,
    "bestiary": spec.Beast,
    "cast": spec.Person,
    "endings": spec.Ending,
    "heroes": spec.Hero,
    "items": spec.Item,
    "places": spec.Place,
    "promises": spec.Promise,
    "quests": spec.Quest,
    "secrets": spec.Secret,
}


def partial_world(document: Document) -> spec.World:
    """Build a world without the malformed entries.

    It cannot be played: its ids may name nothing.
    """
    sections: dict[str, Any] = {
        name: _valid_entries(kind, document.get(name)) for name, kind in _SECTIONS.items()
    }
    acts = tuple(filter(None, map(_act, document.get("acts") or ())))
    return spec.World.model_construct(start=document.get("start") or "", acts=acts, **sections)


def _act(written: Document) -> spec.Act | None:
    act = _validated(spec.Act, {**written, "milestones": {}})
    milestones = _valid_entries(spec.Milestone, written.get("milestones"))
    return act.model_copy(update={"milestones": milestones}) if act else None


def _valid_entries(kind: type[P], section: Any) -> dict[str, P]:
    parts = {key: _validated(kind, section[key]) for key in members(section)}
    return {key: part for key, part in parts.items() if part}


def _validated(kind: type[P], written: Any) -> P | None:
    try:
        return kind.model_validate(written)
    except ValidationError:
        return None
