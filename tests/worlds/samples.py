"""Worlds for these tests to read, and to break."""

from pathlib import Path

from worlds.files import read_world
from worlds.library import BUNDLED

EXAMPLE = BUNDLED / "salt-ledger.yaml"
EVERY_FIELD = Path(__file__).parents[1] / "data" / "every-field.yaml"

SMALLEST = """\
format: 1
id: tiny
title: Tiny
opening: You wake.
start: cell
heroes:
  you: {name: You, hp: 5}
places:
  cell: {name: Cell}
acts:
  - id: only
    title: Only
    milestones:
      woke: {title: Woke, when: turn > 0}
endings:
  out: {title: Out, when: reached(woke), text: Out.}
"""
NEXT_LINE = SMALLEST.count("\n") + 1
# Empty values that differ from a missing key, and spaces that are not plain ones.
ODDITIES = (
    SMALLEST.replace("{name: Cell}", '{name: "Cell\\u3000No.\\_1", details: {wall: ""}}')
    + """\
items:
  tonic: {name: Tonic, do: heal(1), aliases: ["red  flask"], description: ""}
  dud: {name: Dud, base: tonic, do: []}
beats:
  hum: {label: Hum, text: [{when: hour > 9, text: ""}, {when: hour > 5, text: La.}, {text: ""}]}
  try: {label: Try, text: "", answers: [x], fail: {text: ""}}
"""
)


def read(text):
    return read_world(text.encode())


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def only_finding(text):
    (finding,) = read(text).findings
    return finding


def line_of(text, fragment):
    return text[: text.index(fragment)].count("\n") + 1
