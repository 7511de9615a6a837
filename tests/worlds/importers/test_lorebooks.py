"""Lorebooks and story cards, as a new world or added to one."""

import pytest

from game.playtest.session import Session
from tests.support.player import publish
from tests.worlds.importers.files import (
    NOVELAI,
    STORY_CARDS,
    WORLD_INFO,
    as_bytes,
    book,
    card,
    converted,
    document,
    line,
    png,
)
from tests.worlds.samples import EVERY_FIELD, SMALLEST, read
from worlds.files import read_file
from worlds.importers import Unconvertible, convert_into

ENTRIES = [
    {"name": "Tides", "keys": ["tide"], "content": "It turns at six.", "use_regex": True},
    {"keys": [], "content": "It always rains.", "constant": "True", "use_regex": True},
    {"keys": ["whale"], "content": "A whale sings.", "enabled": False},
]
BOOKS = {
    "World Info": WORLD_INFO,
    "NovelAI": NOVELAI,
    "NovelAI picture": png(naidata=NOVELAI),
    "NovelAI scenario": {"scenarioVersion": 3, "lorebook": NOVELAI},
    "NovelAI story": {"storyContainerVersion": 1, "content": {"lorebook": NOVELAI}},
    "Risu": {"type": "risu", "data": ENTRIES},
    "a card's book": card(3, character_book={"entries": ENTRIES}),
    "V3 lorebook": {"spec": "lorebook_v3", "data": {"entries": ENTRIES}},
}


@pytest.mark.parametrize("kind", BOOKS)
def test_keyed_constant_and_disabled_entries_are_respected(kind):
    conversion = converted(BOOKS[kind])
    assert conversion.loaded.document["lore"] == [
        {"title": "Tides", "keys": ["tide"], "text": "It turns at six."},
        {"always": True, "text": "It always rains."},
    ]
    assert "whale" in line(conversion, "Disabled entries")


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        (" tide, Tide,,ebb ", ["tide", "ebb"]),
        (["salt, fine", 476], ["salt, fine", "476"]),
        (r"/\b(?:king|queen)s?\b/i", ["kings", "king", "queens", "queen"]),
        (r"/gr[ae]y\s+gull|a{1,3}/, tern", ["gray gull", "grey gull", "tern"]),
        (["/^.*$/"], ["Title"]),
        (["Salt & Iron, inn"], ["Salt & Iron", "inn"]),
        (["{{user}}"], ["Traveller"]),
    ],
)
def test_keys_become_plain_phrases(written, keys):
    (entry,) = document(book({"key": written, "comment": "Title", "content": "x"}))["lore"]
    assert entry["keys"] == keys


def test_a_novelai_key_that_needs_two_words_needs_only_the_longer():
    entry = {"displayName": "Mira", "text": "x", "keys": ["lamp & keeper"]}
    conversion = converted(NOVELAI | {"entries": [entry]})
    assert conversion.loaded.world.lore[0].keys == ("keeper",)
    assert "lamp & keeper" in line(conversion, "several words")


def test_entries_that_cannot_be_used_whole_are_listed():
    conversion = converted(
        book(
            "stray",
            {"comment": "Blank", "content": " "},
            {"comment": "Keyless", "content": "x"},
            {"key": ["tide", "/a+/"], "keysecondary": ["moon"], "content": "x"},
            {"key": [f"k{number}" for number in range(201)], "content": "x"},
        )
    )
    assert "entry 1" in line(conversion, "not a set of fields")
    assert "Blank" in line(conversion, "no text")
    assert "Keyless" in line(conversion, "Give keys")
    assert "tide" in line(conversion, "Secondary keys")
    assert "/a+/" in line(conversion, "a pattern for more")
    assert "k200" in line(conversion, "Keys after")


def test_story_cards_become_what_their_type_says_and_keep_their_keys():
    world = converted(STORY_CARDS, "the_cold-coast.txt").loaded.world
    assert (world.id, world.title) == ("the_cold_coast", "The Cold Coast")
    assert list(world.places) == [world.start, "gull_rock", "harbour"]
    assert (list(world.factions), list(world.items)) == (["wreckers"], ["gaff"])
    assert world.cast["oss"].aliases == ("pilot",)
    assert [entry.keys[-1] for entry in world.lore[-3:]] == ["sea", "gaff", "selkie"]


def test_a_title_loses_its_markup():
    cards = [{"title": "**Salt** &amp; <b>Iron</b>", "value": "An inn.", "type": "location"}]
    assert document(cards)["places"]["salt_iron"]["name"] == "Salt & Iron"


def test_a_world_of_story_cards_can_be_walked_and_ended():
    table = Session(converted(STORY_CARDS).loaded.world)
    for step in ("take the gaff", "go to the harbour", "talk to the pilot"):
        assert not table.type(step).refused, step
    table.type_and_confirm("end the story")
    assert table.view.ending


def test_a_model_narrates_to_the_ending_and_is_told_the_lore_that_comes_up(player, roles):
    roles.play(narrator="The wind drops.")
    publish(converted(card(character_book={"entries": ENTRIES})).text)
    story = player.begin("mira")
    assert story.type("ask Mira about the tide and the whale")["narrator"] == "model"
    prompt = roles.prompts("narrator")[0]
    assert "It turns at six." in prompt and "It always rains." in prompt
    assert "A whale sings." not in prompt
    story.choose("Bring the story to a close")
    assert story.campaign["ending"]


def test_many_cards_give_a_short_report_a_short_menu_and_a_whole_map():
    cards = [
        {"keys": f"k{n}", "value": f"v{n}", "type": kind, "title": "Same", "description": "note"}
        for n, kind in enumerate(["location", "item", "item", "spell"] * 30)
    ]
    conversion = converted(cards)
    world = conversion.loaded.world
    assert (len(world.places), len(world.items)) == (31, 60)
    assert {way.to for place in world.places.values() for way in place.exits} == set(world.places)
    assert len(Session(world).moves) < 15
    assert len(str(conversion.report).splitlines()) < 10
    assert "description ×120" in line(conversion, "no use here")


def test_adding_to_a_world_keeps_all_that_it_had_and_its_ids_unique():
    before = read_file(EVERY_FIELD)
    taken = next(iter(before.world.places))
    cards = [*STORY_CARDS, {"title": taken, "value": "Another.", "type": "location"}]
    conversion = convert_into(as_bytes(cards), "cards.json", before)
    after = conversion.loaded.document
    for key, was in before.document.items():
        if isinstance(was, dict):
            assert list(after[key].items())[: len(was)] == list(was.items())
        else:
            assert (after[key][: len(was)] if key == "lore" else after[key]) == was
    assert after["places"][f"{taken}_2"]["description"] == "Another."
    assert "Harbour" in line(conversion, "Give these places exits")


def test_a_character_added_to_a_world_waits_at_its_start_with_their_whole_greeting():
    world = read(SMALLEST.replace("name: You", "name: Ada") + "cast:\nlore:\n")
    after = convert_into(as_bytes(card()), "mira.json", world).loaded
    assert "premise" not in after.document
    assert after.document["lore"][0]["text"] == "A storm has wrecked Ada's boat."
    assert 'lamp. "Come in, Ada' in Session(after.world).type("talk to Mira").narration


def test_adding_the_same_entries_again_adds_nothing():
    first = converted(STORY_CARDS)
    again = convert_into(as_bytes(STORY_CARDS), "cards.json", first.loaded)
    assert again.text == first.text
    assert line(again, "already had")


def test_a_world_with_errors_is_not_added_to():
    with pytest.raises(Unconvertible, match="has errors"):
        convert_into(as_bytes(card()), "mira.json", read("format: 1"))


def test_decorators_switch_an_entry_off_or_on_and_add_keys():
    conversion = converted(
        book(
            {"key": ["whale"], "content": "@@dont_activate\nA whale sings.", "constant": True},
            {"key": ["seal"], "content": "A seal barks.", "probability": 0, "useProbability": True},
            {"content": "@@depth 2\r\n@@activate\r\n@@dont_activate\r\nIt rains."},
            {"key": ["tide"], "content": "@@additional_keys ebb,flood\nIt turns."},
            {"key": ["moon"], "content": "@@activate_only_after 3\nIt is full."},
        )
    )
    assert conversion.loaded.document["lore"] == [
        {"always": True, "text": "It rains."},
        {"keys": ["tide", "ebb", "flood"], "text": "It turns."},
        {"keys": ["moon"], "text": "It is full."},
    ]
    assert "whale, seal" in line(conversion, "Disabled entries")


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        (["kings?|queen"], ["kings", "king", "queen"]),
        ([r"\bgr[ae]y\b", "/tern/i"], ["gray", "grey", "tern"]),
        (["Dr. Vane", "Mira (keeper)", "C++"], ["Dr. Vane", "Mira (keeper)", "C++"]),
    ],
)
def test_a_regex_key_needs_no_slashes(written, keys):
    (entry,) = document(book({"keys": written, "use_regex": True, "content": "x"}))["lore"]
    assert entry["keys"] == keys


@pytest.mark.parametrize(
    ("written", "keys", "said"),
    [("Paris, Texas", ["Paris, Texas"], "unless each is"), ("ebb, tide", ["ebb", "tide"], "split")],
)
def test_a_comma_in_a_lists_only_key_is_reported(written, keys, said):
    conversion = converted(book({"keys": [written], "content": "x"}))
    assert conversion.loaded.document["lore"][0]["keys"] == keys
    assert written in line(conversion, said)


def test_an_added_lorebook_means_the_worlds_main_character_by_char():
    lorebook = as_bytes(book({"key": ["lamp"], "content": "{{char}} shows {{user}} the lamp."}))
    alone = converted(card()).loaded
    crowded = convert_into(as_bytes(STORY_CARDS), "cards.json", alone).loaded
    for world in (alone, crowded):
        added = convert_into(lorebook, "lamp.json", world).loaded.document
        assert added["lore"][-1]["text"] == "Mira shows Traveller the lamp."
