"""The people, items and places of one campaign, and the handles that stand for their ids.

Code that runs during play looks these up here and never on the `World`, so that
`catalogue_of` is the only function that has to know where they come from.
"""

from collections.abc import Mapping

from game.engine.state import State
from game.engine.world_index import per_world
from worlds.spec.world import Item, Person, Place, World

HANDLE_PREFIXES = {
    "abilities": "ability",
    "beats": "deed",
    "cast": "person",
    "items": "item",
    "places": "place",
    "secrets": "secret",
    "skills": "skill",
}


class Catalogue:
    def __init__(self, world: World) -> None:
        self.cast: Mapping[str, Person] = world.cast
        self.items: Mapping[str, Item] = world.items
        self.places: Mapping[str, Place] = world.places
        self.gear: Mapping[str, Item] = world.gear  # items, with their bases' mechanics filled in
        self.handles = {
            section: {key: f"{prefix}{n}" for n, key in enumerate(getattr(world, section), 1)}
            for section, prefix in HANDLE_PREFIXES.items()
        }
        self._ids = {
            section: {handle: key for key, handle in handles.items()}
            for section, handles in self.handles.items()
        }

    def handle(self, section: str, key: str) -> str:
        """Return what players and models call this id, since an id can be a spoiler."""
        return self.handles[section][key]

    def lookup(self, section: str, handle: str) -> str | None:
        """Return the id behind a handle. The caller still checks that the thing is in reach."""
        return self._ids[section].get(handle)


_authored = per_world(Catalogue)


def catalogue_of(world: World, state: State) -> Catalogue:
    """Return everything that exists in this state. No event adds to the authored things yet.

    Equal catalogues are one object, so callers may cache what they derive from it.
    """
    return _authored(world)
