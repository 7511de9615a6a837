"""Files as they are really saved give the clean result, or a message that names the cause."""

import json
import zipfile
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.worlds.importers.files import (
    MIRA,
    NOVELAI,
    STORY_CARDS,
    WORLD_INFO,
    archive,
    as_bytes,
    book,
    card,
    converted,
    line,
    png,
    refusal,
)
from worlds.files import write_world
from worlds.importers import MAX_FILE_BYTES, Unconvertible
from worlds.importers.json_reader import MAX_JSON_BYTES

CARD = card(description="Café keeper.\nTall.")
TEXT = json.dumps(CARD, indent=2, ensure_ascii=False)
PICTURE = png(chara=CARD)
IEND = 12


def with_text_last(picture):
    start, end = picture.index(b"tEXt") - 4, picture.index(b"IDAT") - 4
    return picture[:start] + picture[end:-IEND] + picture[start:end] + picture[-IEND:]


SAVED = {
    "BOM, CRLF and blank lines": f"\n\n{TEXT}\n\n".replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "real line breaks": TEXT.replace("\\n", "\r\n").encode(),
    "capitals": {"Spec": "Chara_Card_V2", "DATA": {k.title(): x for k, x in CARD["data"].items()}},
    "chara": PICTURE,
    "text after the pixels": with_text_last(PICTURE),
    "Chara, compressed": png(compressed=True, Chara=CARD),
    "ccv3 over chara": png(chara=card(name="Old"), ccv3=CARD, risuai="not JSON"),
    "chara under a broken ccv3": png(ccv3="?", chara=CARD),
    "no base64": png(chara=json.dumps(CARD)),
    "CHARX": archive({"card.json": CARD, "assets/icon.png": b"x"}),
    "CHARX after a JPEG": b"\xff\xd8\xff\xe0" + archive({"card.json": CARD}),
}
REFUSED = {
    "is empty": lambda: b" \r\n",
    "not JSON": lambda: b"name: Mira",
    "Line 6 is not UTF-8": lambda: TEXT.encode("cp1252"),
    "JSON is truncated": lambda: TEXT[:-20].encode(),
    "comma with nothing after it": lambda: b'{"name": "Mira",\n}',
    "cannot hold comments": lambda: b'{// hers\n"name": "Mira"}',
    "Remove the ``` lines": lambda: f"```json\n{TEXT}\n```".encode(),
    "mistake at line 2": lambda: b'{"name": "Mira"\n"first_mes": ""}',
    "not a character card": lambda: {"name": "left-pad", "version": "1"},
    "empty list": list,
    "Storyhold world already": lambda: {"format": 1, "places": {}},
    "PNG is truncated": lambda: PICTURE[:100],
    "stops before its end": lambda: PICTURE[:-IEND],
    "PNG is damaged": lambda: PICTURE[:60] + b"!" + PICTURE[61:],
    "only a picture": lambda: png(Software="Paint"),
    '"chara" text cannot be read': lambda: png(chara=b"{"),
    "not a PNG": lambda: b"RIFF....WEBP",
    "no card.json": lambda: archive({"cards/mira.json": CARD}),
    "archive is truncated": lambda: archive({"card.json": CARD})[:-30],
    "Deflate": lambda: archive({"card.json": CARD}, zipfile.ZIP_BZIP2),
    "larger than 50 MB": lambda: bytes(MAX_FILE_BYTES + 1),
    "larger than 20 MB": lambda: archive({"card.json": bytes(MAX_JSON_BYTES + 9)}),
    "unpacks to more than 1 MB": lambda: png(compressed=True, chara="A" * 2_000_000),
    "more than 40 levels": lambda: b"[" * 42 + b"]" * 42,
    "nests": lambda: b"[" * 100_000,
    "commas and brackets": lambda: b"[" + b"0," * 1_000_001,
    "digits": lambda: b"9" * 5000,
    "10,000 entries": lambda: book(*[{}] * 10_001),
    "100,000 placeholders": lambda: card(description="{{char}}" * 100_001),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_a_card_is_saved_it_gives_the_same_world(way):
    assert converted(SAVED[way], "misnamed.lorebook").text == converted(CARD).text


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_converted_is_told_why(cause):
    assert cause in refusal(REFUSED[cause]())


def test_other_files_in_an_archive_and_repeated_fields_are_listed():
    assert "assets/icon.png" in line(converted(SAVED["CHARX"]), "other files")
    assert line(converted(b'{"first_mes": "a", "first_mes": "b"}'), "twice").endswith("first_mes")


SEEDED = settings(
    derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
)
FRAGMENTS = [*"{}[]()*/|&,\"'\n\0\ud800\x85é桜 ", "{{char}}", "{{user}}:", "${", "<START>", "@@x"]
ODD_VALUES = st.sampled_from([None, True, -1, 1e999, [], {}, [[1]], {"": None}, [{}], "x" * 400])
ODD_TEXT = st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join)
SOURCES = [MIRA, card(3, nickname="M", character_book=NOVELAI), STORY_CARDS, WORLD_INFO, NOVELAI]


def slots(value):
    keys = range(len(value)) if isinstance(value, list) else value
    for key in keys if isinstance(value, dict | list) else ():
        yield value, key
        yield from slots(value[key])


def assert_converts_or_refuses(data):
    try:
        conversion = converted(data)
    except Unconvertible as fault:
        assert "would not load" not in str(fault)
    else:
        assert write_world(conversion.loaded.document) == conversion.text
        assert str(conversion.report).replace("\n", "").isprintable()


@SEEDED
@given(st.sampled_from(SOURCES), st.data())
def test_any_value_in_any_field_gives_a_sound_world_or_a_message(source, data):
    source = deepcopy(source)
    for _ in range(4):
        holder, key = data.draw(st.sampled_from(list(slots(source))))
        holder[key] = deepcopy(data.draw(ODD_VALUES | ODD_TEXT))
    assert_converts_or_refuses(source)


@SEEDED
@given(st.sampled_from([as_bytes(each) for each in SAVED.values()]), st.randoms())
def test_damaged_bytes_give_a_sound_world_or_a_message(source, random):
    start = random.randrange(len(source))
    end = start + random.choice([0, 1, 4, len(source)])
    assert_converts_or_refuses(source[:start] + random.randbytes(1) + source[end:])
