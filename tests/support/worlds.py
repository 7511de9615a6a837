"""Small worlds for tests, which state only what they are about."""

from textwrap import dedent

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.playtest.session import Session
from worlds.files import InvalidWorld, read_document, read_world

_NEVER = {"title": "Never", "when": "false"}
_REQUIRED = {
    "format": 1,
    "id": "test_world",
    "title": "A Test",
    "opening": "It begins.",
    "heroes": {"wanderer": {"name": "The Wanderer", "hp": 10}},
    "places": {"hall": {"name": "The Hall"}},
    "acts": [{"id": "only_act", "title": "The Only Act", "milestones": {"never": _NEVER}}],
    "endings": {"never": {**_NEVER, "text": "It ends."}},
}


def make_world(snippet="", *, hero=None, **sections):
    """A checked world from YAML, keyword sections or both, with the required keys filled in.

    It starts in its first place. `hero` adds fields to the stock hero, as does a `hero:` key.
    """
    written = read_world(dedent(snippet).encode()) if snippet else None
    if written and not written.document:
        raise InvalidWorld(written.findings)
    document = {**_REQUIRED, **(written.document if written else {}), **sections}
    if fields := {**document.pop("hero", {}), **(hero or {})}:
        document["heroes"] = {key: {**each, **fields} for key, each in document["heroes"].items()}
    reading = read_document({"start": next(iter(document["places"])), **document})
    if reading.world is None:
        raise InvalidWorld(reading.findings)
    return reading.world


def handle_of(world, key):
    """The handle of an authored id, from any section. Anything else, such as "foe1", stays."""
    found = [
        handles[key] for handles in catalogue_of(world, State()).handles.values() if key in handles
    ]
    assert len(found) < 2, f"{key} is an id in several sections"
    return found[0] if found else key


class Game(Session):
    """A table that is played by authored ids: `game.act("give", "tonic", "tam")`."""

    def intent(self, verb, thing="", target="", **fields):
        thing, target = handle_of(self.world, thing), handle_of(self.world, target)
        return Intent(Verb(verb), thing, target, **fields)

    def act(self, verb, thing="", target="", **fields):
        return self.do(self.intent(verb, thing, target, **fields))

    def deed(self, beat, words=""):
        return self.act("deed", beat, words=words)


def make_game(snippet="", *, seed=0, **sections):
    return Game(make_world(snippet, **sections), seed=seed)
