"""The author's studio. Importing each module registers its own pages."""

from worlds.admin import assist, flags, overview, review, sections, versions, worlds

__all__ = ["assist", "flags", "overview", "review", "sections", "versions", "worlds"]
