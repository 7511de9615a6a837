"""The frozen copies of a draft, which its playtests and draft plays keep."""

from worlds import library
from worlds.files import content_hash
from worlds.models import World, WorldVersion


def is_current(copy: WorldVersion, world: World) -> bool:
    return copy.content_hash == content_hash(library.draft_document(world))


def discard_unused_copies(world: World) -> None:
    """Delete the copies that no campaign or playtest uses. The caller holds the world's lock."""
    copies = WorldVersion.with_drafts.filter(world=world, number=None)
    copies.filter(campaigns=None, playtests=None).delete()
