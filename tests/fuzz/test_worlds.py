"""Any file is a world that can be stored and played, or has an error that says why not."""

import yaml

from tests.fuzz import uses
from tests.fuzz.cases import fuzz
from tests.fuzz.damage import spoilt_bytes, spoilt_tree
from tests.worlds.samples import EVERY_FIELD, EXAMPLE
from worlds.drafts.unfinished import can_be_draft
from worlds.files import read_world
from worlds.files.load import UNFINISHED
from worlds.library import STARTER

FILES = [path.read_bytes() for path in (EXAMPLE, EVERY_FIELD, STARTER)]
DOCUMENTS = [read_world(each).document for each in FILES]


def _open(data, dice):
    reading = read_world(dice.choice((b"", f"{UNFINISHED}\n".encode())) + data)
    "\n".join(map(str, reading.findings)).encode()
    if can_be_draft(reading):
        uses.store_and_export(reading)
    if reading.world:
        uses.play(reading.world, dice)
    assert reading.world or reading.errors
    return "loaded" if reading.world else "refused"


def test_a_file_with_spoilt_bytes(db):
    outcomes = fuzz(15, lambda dice: _open(spoilt_bytes(dice.choice(FILES), dice), dice))
    assert outcomes["loaded"] and outcomes["refused"]


def test_a_file_with_spoilt_values(db):
    def attempt(dice):
        document = spoilt_tree(dice.choice(DOCUMENTS), dice)
        return _open(yaml.safe_dump(document, sort_keys=False).encode(), dice)

    outcomes = fuzz(12, attempt)
    assert outcomes["loaded"] and outcomes["refused"]
