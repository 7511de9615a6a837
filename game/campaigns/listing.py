"""What the library shows of a world: its title, blurb and heroes, with every secret locked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.engine.gate import player_gate
from game.engine.state import State
from worlds.models import WorldVersion
from worlds.spec.world import World


@dataclass(frozen=True)
class HeroListing:
    id: str
    name: str
    description: str


class Listing:
    def __init__(self, version: WorldVersion) -> None:
        shown = version.listing or _describe(version.spec)
        self.id: str = shown["id"]
        self.title: str = shown["title"]
        self.blurb: str = shown["blurb"]
        self.language: str = shown["language"]
        self._keys: list[str] = [hero["key"] for hero in shown["heroes"]]
        self.heroes = [
            HeroListing(f"hero{number}", hero["name"], hero["description"])
            for number, hero in enumerate(shown["heroes"], 1)
        ]

    def hero_key(self, asked: str | None) -> str | None:
        """Find a hero by listed id, name or authored id. Asking for none gives the first."""
        for key, hero in zip(self._keys, self.heroes, strict=True):
            if not asked or asked.casefold() in (hero.id, hero.name.casefold(), key):
                return key
        return None


def listings(versions: Iterable[WorldVersion]) -> list[Listing]:
    """List these versions, storing each listing so that its world is parsed only once."""
    versions = list(versions)
    for version in versions:
        if version.listing is None:
            version.listing = _describe(version.spec)
            WorldVersion.with_drafts.filter(pk=version.pk).update(listing=version.listing)
    return [Listing(version) for version in versions]


def _describe(world: World) -> dict[str, Any]:
    # This is stored. If it or the gate changes, add a migration that clears WorldVersion.listing.
    gate = player_gate(world, State())
    return {
        "id": world.id,
        "title": gate.label(world.title, "Untitled"),
        "blurb": gate.text(world.blurb),
        "language": world.language,
        "heroes": [
            {
                "key": key,
                "name": gate.name(hero, "A stranger"),
                "description": gate.text(
                    next((v.text for v in hero.description if not v.when), "")
                ),
            }
            for key, hero in world.heroes.items()
        ],
    }
