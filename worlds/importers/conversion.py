"""Converts another program's file to a world that loads, with a report."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath

from worlds.files import InvalidWorld, LoadResult, read_file, read_world, write_world
from worlds.files.tree import MAX_BYTES
from worlds.importers.containers import MAX_FILE_BYTES, unpack
from worlds.importers.content import SourceContent
from worlds.importers.draft import Draft, filled
from worlds.importers.formats import read_content
from worlds.importers.ids import Ids
from worlds.importers.macros import Macros
from worlds.importers.placement import place_everything, report_unplaced
from worlds.importers.populate import Populator
from worlds.importers.report import Report, Unconvertible, to_do
from worlds.importers.skeleton import skeleton, stand_in_name
from worlds.importers.text_cleanup import as_name, clean, for_players
from worlds.spec.shapes import Document
from worlds.spec.world import World

_NOBODY = "Narrator"
_COUNTED = {
    "cast": ("person", "people"),
    "places": ("place", "places"),
    "factions": ("faction", "factions"),
    "items": ("item", "items"),
    "lore": ("lore entry", "lore entries"),
}
_TOO_LARGE = "The world would be larger than 10 MB. Export fewer entries at a time."
_SECRETS = to_do("Mark any secrets. Until you do, players may be shown or told any of this text")


@dataclass(frozen=True)
class Conversion:
    text: str
    loaded: LoadResult
    summary: str
    report: Report


def convert_file(path: Path, into: Path | None = None) -> Conversion:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if into is None:
        return convert(data, path.name)
    world = read_file(into)
    if world.world is None:
        raise InvalidWorld(world.findings, str(into))
    return convert_into(data, path.name, world)


def convert(data: bytes, file_name: str, taken_ids: Iterable[str] = ()) -> Conversion:
    """Make a new world. The file's name is the title if the content has none."""
    source_content, report = _read(data)
    hero = stand_in_name(f"{source_content} {file_name.title()}")
    title = _title(source_content, file_name, hero, report)
    credit = f", by {as_name(source_content.creator, report)}" if source_content.creator else ""
    blurb = f"Made from {source_content.kind}{credit}."
    draft = Draft(skeleton(Ids(taken_ids).new(title, "world"), title, blurb, hero), report)
    Populator(
        draft, source_content, hero, title if source_content.character else _NOBODY
    ).begin_world()
    place_everything(draft)
    return _finish(filled(draft.document), draft, source_content)


def convert_into(data: bytes, file_name: str, world: LoadResult) -> Conversion:
    if world.world is None:
        raise Unconvertible("The world to add to has errors. Check it, and fix them first.")
    source_content, report = _read(data)
    first, *others = world.world.heroes.values()
    hero = "the hero" if others else first.name
    if source_content.character:
        name = _title(source_content, file_name, hero, report)
    else:
        name = _main_character(world.world)
    draft = Draft(world.document, report)
    Populator(draft, source_content, hero, name).join_world()
    report_unplaced(draft)
    return _finish(draft.document, draft, source_content)


def _main_character(world: World) -> str:
    """Return who {{char}} is in a lorebook: the only cast member, or the one in the title."""
    names = [person.name for person in world.cast.values()]
    return names[0] if len(names) == 1 else world.title if world.title in names else _NOBODY


def _read(data: bytes) -> tuple[SourceContent, Report]:
    report = Report()
    return read_content(unpack(data, report), report), report


def _title(source_content: SourceContent, file_name: str, hero: str, report: Report) -> str:
    written = Macros(hero, _NOBODY, report).expand(source_content.title, "the name")
    own = for_players(written, "the name", report)
    words = re.split(r"[_\s-]+", clean(PurePath(file_name).stem))
    from_file = " ".join(word[:1].upper() + word[1:] for word in words)
    return as_name(own or from_file, report) or "Untitled"


def _finish(document: Document, draft: Draft, source_content: SourceContent) -> Conversion:
    # Writing YAML is slow, so a world that is sure to be too large is refused first.
    if len(json.dumps(document, ensure_ascii=False).encode()) > MAX_BYTES:
        raise Unconvertible(_TOO_LARGE)
    text = write_world(document)
    loaded = read_world(text.encode())
    if loaded.world is None:
        fault = next(each for each in loaded.findings if each.severity == "error")
        raise Unconvertible(f"The world made from it would not load. {fault.message} {fault.fix}")
    draft.report.note(_SECRETS)
    return Conversion(text, loaded, f"Read {source_content.kind}: {_counts(draft)}.", draft.report)


def _counts(draft: Draft) -> str:
    counts = ((len(draft.added.get(section, ())), words) for section, words in _COUNTED.items())
    return ", ".join(f"{n:,} {words[n > 1]}" for n, words in counts if n) or "nothing to add"
