"""Finds flags and counters that nothing sets. They are never declared, so this catches typos."""

from collections.abc import Iterator

from worlds.spec.checks.outline import Outline
from worlds.spec.findings import Finding, closest, short, warning
from worlds.spec.shapes import Location

_WRITERS = {"flag": "set", "counter": "add"}


def never_set(outline: Outline) -> Iterator[Finding]:
    for reader, writer in _WRITERS.items():
        written = dict.fromkeys(name for _, name in _uses(outline, writer))
        for at, name in _uses(outline, reader):
            if name not in written:
                meant = closest(name, written)
                fix = (
                    f'Did you mean "{short(meant)}"?' if meant else f"Add {writer}({name}) to a do."
                )
                yield warning("never-set", at, f'Nothing sets the {reader} "{short(name)}".', fix)


def _uses(outline: Outline, function: str) -> list[tuple[Location, str]]:
    return [(at, str(call.args[0])) for at, call in outline.calls if call.name == function]
