"""Play finds people, items and places through the catalogue, and never on the world."""

import ast
from pathlib import Path

from game.engine import catalogue, events
from game.engine.catalogue import Catalogue
from game.engine.state import ground
from tests.game.engine.checks import lines
from tests.support.worlds import Game, make_world

ROOT = Path(__file__).parents[3]
SECTIONS = {"cast", "items", "places", "gear"}
# These are about what the author wrote, whatever has happened in play.
ABOUT_THE_AUTHORED_WORLD = (
    "game/engine/catalogue.py",
    "game/engine/roster.py:_needed",
    "game/engine/view/overview.py:tallies",
    "game/solver/heuristic.py",
    "game/studio/",
)


def direct_lookups(source):
    """Yield the top-level definition and line of each `world.cast`, `self._world.items`, etc."""
    for definition in ast.parse(source).body:
        for node in ast.walk(definition):
            looks_up = isinstance(node, ast.Attribute) and node.attr in SECTIONS
            if looks_up and ast.unparse(node.value).endswith("world"):
                yield getattr(definition, "name", ""), node.lineno


def test_the_scan_finds_a_direct_lookup():
    source = "def f(play):\n    return play.world.cast['tam'], play.catalogue.cast['tam']"
    assert list(direct_lookups(source)) == [("f", 2)]


def test_nothing_at_play_time_indexes_the_world():
    found = [
        f"{path.relative_to(ROOT)}:{name}:{line}"
        for path in (ROOT / "game").rglob("*.py")
        for name, line in direct_lookups(path.read_text())
    ]
    direct = [each for each in found if not each.startswith(ABOUT_THE_AUTHORED_WORLD)]
    assert not direct, "Use play.catalogue, gate.catalogue or catalogue_of(world, state)."


def test_what_only_the_catalogue_holds_can_be_seen_named_and_handled(monkeypatch):
    world = make_world()
    larger = make_world("""
        places: {hall: {name: The Hall, exits: [nook]}, nook: {name: The Nook, exits: [hall]}}
        items: {spoon: {name: Wooden Spoon}}
        cast: {pip: {name: Pip, description: A barefoot boy.}}
    """)
    added = Catalogue(larger)
    monkeypatch.setattr(catalogue, "_authored", lambda world: added)
    game = Game(world)
    events.PersonMoved("pip", "nook").apply(game.state)
    events.ItemsCreated("spoon", 1, ground("hall")).apply(game.state)

    game.type("take the spoon")
    assert "barefoot" in game.type("go to the nook").narration
    assert lines(game.type("give the spoon to Pip"))[-1] == "Gave 1 Wooden Spoon to Pip"
