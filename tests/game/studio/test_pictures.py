from itertools import combinations

import pytest
import yaml

from game.studio.partial_world import partial_world
from game.studio.pictures.map import draw_map
from game.studio.pictures.story_graph import draw_story
from tests.support.player import SALT_LEDGER
from worlds.admin.links import Links
from worlds.drafts.index import Index
from worlds.library import BUNDLED


def partly_loaded(text):
    return partial_world(yaml.load(text, yaml.CSafeLoader))


def lines_of(picture):
    return {(line.source, line.target): line.kind for line in picture.lines}


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("*.yaml")), ids=lambda path: path.stem)
def test_everything_is_drawn_inside_the_picture_and_nothing_overlaps(path):
    world = partly_loaded(path.read_text())
    places, story = draw_map(world), draw_story(world)
    assert {box.id for box in places.boxes} == set(world.places)
    for section in ("milestones", "secrets", "endings"):
        assert {f"{section}.{key}" for key in getattr(world, section)} <= {
            box.id for box in story.boxes
        }
    for boxes in (story.boxes, story.bands):
        for box in boxes:
            assert 0 <= box.x < box.right <= story.width
            assert 0 <= box.y < box.bottom <= story.height
        for a, b in combinations(boxes, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_the_map_tells_its_kinds_of_way_apart_and_marks_a_place_with_no_way_in():
    picture = draw_map(
        partly_loaded("""
        start: hall
        places:
          attic: {name: Attic, exits: [hall]}
          hall: {name: Hall, exits: [yard, {to: vault, when: has(key)}, hall, missing]}
          yard: {name: Yard, exits: [hall]}
          vault: {name: Vault, exits: [hall]}
          pit: {name: Pit}
        beats:
          slip: {at: yard, text: You fall., do: move(pit)}
        """)
    )
    assert lines_of(picture) == {
        ("attic", "hall"): "open arrow",
        ("hall", "yard"): "open",
        ("hall", "vault"): "locked",
        ("yard", "pit"): "carried arrow",
    }
    assert any("Hall to Vault, when has(key)" in line.tip for line in picture.lines)
    assert [box.id for box in picture.boxes if box.note == "No way in"] == ["attic"]


def test_the_story_graph_joins_beats_to_what_they_open():
    assert (
        lines_of(draw_story(partly_loaded(SALT_LEDGER))).items()
        >= {
            ("by.beats.search_desk", "milestones.found_ledger"): "open arrow",
            ("by.beats.confront_odile", "milestones.faced_odile"): "open arrow",
            ("by.beats.read_ledger", "secrets.ship"): "open arrow",
            ("by.beats.search_desk", "secrets.ship"): "locked arrow",
            ("secrets.ship", "secrets.forger"): "order arrow",
            ("acts.the_books", "acts.the_island"): "open arrow",
        }.items()
    )


def test_a_half_written_draft_is_drawn_as_far_as_it_goes():
    world = partly_loaded("""
        acts:
          - {id: empty, title: Empty, next: [{act: missing}, {act: empty}]}
          - {id: late, title: Late, milestones: {one: {title: One, when: done(missing)}}}
        beats:
          broken: {text: Broken., when: "has("}
        secrets:
          egg: {truth: Egg., tokens: [egg], after: [hen, missing]}
          hen: {truth: Hen., tokens: [hen], after: [egg]}
    """)
    notes = {box.id: box.note for box in draw_story(world).boxes}
    assert notes.keys() == {"milestones.one", "secrets.egg", "secrets.hen"}
    assert "nothing opens it" in notes["secrets.egg"]
    assert draw_map(world).boxes == draw_story(partial_world({})).boxes == []


def test_the_pages_link_to_the_forms_and_keep_text_as_text(studio):
    studio.write(SALT_LEDGER.replace("name: The Quay", "name: <i>Quay</i>"))
    links, places, story = Links(Index(studio.world)), studio.text("map"), studio.text("story")
    assert f'href="{links.to_entry("places", "quay")}"' in places
    assert "&lt;i&gt;Quay" in places
    assert "<i>Quay" not in places
    for entry in (("acts", "the_books"), ("secrets", "ship"), ("beats", "read_ledger")):
        assert f'href="{links.to_entry(*entry)}"' in story
    assert studio.get("entry", "secrets", "ship").url == links.to_entry("secrets", "ship")
