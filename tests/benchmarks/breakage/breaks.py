"""Every way to break a world by one slip: a grant, an exit or a reveal lost, or a token planted."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

from worlds.spec.expressions import parse_effects
from worlds.spec.shapes import Document, Location, entries, members, parts
from worlds.spec.tokens import parse_token
from worlds.spec.world import Act, Beat, Failure, Hero, Item, Person, Place, Topic, World

GRANT, EXIT, REVEAL, TOKEN = "grant", "exit", "reveal", "token"

_EFFECTS = {"reveal": REVEAL} | dict.fromkeys(
    ("gain", "set", "add", "start", "promise", "join", "send"), GRANT
)
_STOCKS: dict[type, str] = {Place: "items", Hero: "items", Person: "sells"}
_PROSE: dict[type, tuple[str, ...]] = {
    Place: ("description",),
    Person: ("description", "greeting", "shrug"),
    Item: ("description",),
    Act: ("opening",),
    **dict.fromkeys((Topic, Beat, Failure), ("text",)),
}


@dataclass(frozen=True)
class Break:
    kind: str
    at: Location
    value: Any  # what stands there in place of the original
    names: tuple[str, ...]  # a finding that gives the cause has one of these ids
    text: str = ""  # for a token, the text that it was added to

    @property
    def planted(self) -> str:
        return str(self.value).removeprefix(self.text)

    def applied_to(self, document: Document) -> Document:
        broken: Document = json.loads(json.dumps(document))
        reduce(getitem, self.at[:-1], broken)[self.at[-1]] = self.value  # type: ignore[arg-type, index]
        return broken

    def __str__(self) -> str:
        return f"{self.kind} {'/'.join(self.names)} at {'.'.join(map(str, self.at))}"


def breaks(document: Document, world: World) -> Iterator[Break]:
    for at, shape, part in parts(document):
        for key, value in part.items():
            here = (*at, key)
            if value and shape.child(key).is_effects:
                yield from _without_an_effect(here, value)
            elif key == _STOCKS.get(shape.kind):
                yield from _without_an_item(here, members(value))
            elif key == "exits" and shape.kind is Place:
                yield from _without_an_exit(here, value)
            elif key in _PROSE.get(shape.kind, ()):
                yield from _with_a_token(world, here, value)
            elif key == "details" and shape.kind is Place:
                for name, text in members(value).items():
                    yield from _with_a_token(world, (*here, name), text)


def _without_an_effect(at: Location, value: object) -> Iterator[Break]:
    effects = [call for _, source in entries(value, at) for call in parse_effects(str(source))]
    for number, effect in enumerate(effects):
        if kind := _EFFECTS.get(effect.name):
            rest = [str(each) for each in _without(effects, number)]
            yield Break(kind, at, rest, (str(effect.args[0]),))


def _without_an_item(at: Location, stock: Document) -> Iterator[Break]:
    for item in stock:
        yield Break(GRANT, at, {key: n for key, n in stock.items() if key != item}, (item,))


def _without_an_exit(at: Location, value: object) -> Iterator[Break]:
    exits = [way for _, way in entries(value, at)]
    for number, way in enumerate(exits):
        ends = str(at[1]), str(members(way).get("to", way))
        yield Break(EXIT, at, _without(exits, number), ends)


def _with_a_token(world: World, at: Location, value: Any) -> Iterator[Break]:
    variants = enumerate(value) if isinstance(value, list) else ()
    texts = [((*at, n, "text"), each["text"]) for n, each in variants] or [(at, value)]
    for spot, text in texts:
        for key, secret in world.secrets.items():
            spelt = " and ".join(
                part[0].lstrip("=") for part in parse_token(secret.tokens[0]).parts
            )
            yield Break(TOKEN, spot, f"{text} Someone says {spelt}.", (key,), text)


def _without(things: list[Any], number: int) -> list[Any]:
    return things[:number] + things[number + 1 :]
