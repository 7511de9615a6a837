"""Any card or lorebook becomes a world that can be stored and played, or is refused."""

from tests.fuzz import uses
from tests.fuzz.cases import fuzz
from tests.fuzz.damage import ODD_TEXTS, spoilt_bytes, spoilt_tree
from tests.worlds.importers import files
from tests.worlds.samples import SMALLEST, read
from worlds.importers import Unconvertible, convert, convert_into

ENTRY = {
    **{"name": "Tides", "keys": ["tide", "/eb+/i"], "content": "@@depth 4\nIt turns at six."},
    **{"secondary_keys": ["sea"], "selective": True, "use_regex": True, "insertion_order": 1},
}
BOOK = {"name": "Coast", "entries": [ENTRY, {"keys": [], "content": "Rain.", "constant": True}]}
SOURCES = (
    files.MIRA,
    files.card(2, character_book=BOOK, alternate_greetings=["Hello."], tags=["sea"], creator="a"),
    files.card(3, character_book=BOOK, nickname="Mi", extensions={"depth_prompt": {"prompt": "a"}}),
    files.STORY_CARDS,
    files.WORLD_INFO,
    files.NOVELAI,
    {"scenarioVersion": 3, "title": "Coast", "prompt": "It rains.", "lorebook": files.NOVELAI},
    {"type": "risu", "data": BOOK["entries"]},
    {"spec": "lorebook_v3", "data": BOOK},
)
CONTAINERS = (
    files.as_bytes,
    lambda source: files.png(chara=source),
    lambda source: files.png(compressed=True, ccv3=source),
    lambda source: files.archive({"card.json": source, "assets/a.png": b"a"}),
)
HOST = read(SMALLEST)


def _convert(data, dice):
    name = dice.choice(("coast.json", f"{dice.choice(ODD_TEXTS)}.png"))
    try:
        made = convert_into(data, name, HOST) if dice.random() < 0.3 else convert(data, name)
    except Unconvertible as refusal:
        assert "would not load" not in str(refusal), refusal
        str(refusal).encode()
        return "refused"
    f"{made.summary}{made.report}".encode()
    uses.store_and_export(made.loaded)
    uses.play(made.loaded.world, dice, turns=4)
    return "converted"


def test_a_card_with_spoilt_bytes(db):
    def attempt(dice):
        return _convert(spoilt_bytes(dice.choice(CONTAINERS)(dice.choice(SOURCES)), dice), dice)

    assert fuzz(40, attempt)["refused"]


def test_a_card_with_spoilt_values(db):
    def attempt(dice):
        return _convert(dice.choice(CONTAINERS)(spoilt_tree(dice.choice(SOURCES), dice)), dice)

    assert fuzz(8, attempt)["converted"]
