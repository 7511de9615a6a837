"""Reads, checks and writes world files."""

from worlds.files.dump import content_hash, write_world
from worlds.files.load import (
    InvalidWorld,
    LoadResult,
    load_world,
    read_document,
    read_file,
    read_world,
)
from worlds.spec.findings import Finding

__all__ = [
    "Finding",
    "InvalidWorld",
    "LoadResult",
    "content_hash",
    "load_world",
    "read_document",
    "read_file",
    "read_world",
    "write_world",
]
