"""A world's history: what changed, and going back."""

import pytest

from tests.worlds.authoring import page
from tests.worlds.samples import EVERY_FIELD, SMALLEST, changed, read
from worlds import library
from worlds.drafts.diff import compare
from worlds.proof import Waiver

TEXT = EVERY_FIELD.read_text()
OLD = read(TEXT).document
TOWER = "Place “The Tower”"


@pytest.mark.parametrize(
    ("old", "new", "trail", "kind", "after"),
    [
        ("turn_minutes: 15", "turn_minutes: 5", "Minutes per turn", "changed", "5"),
        ("dc: 8", "dc: 9", "Beat “Light the lamp” › Difficulty", "changed", "9"),
        ("exits: causeway", "exits: [causeway, hut]", f"{TOWER} › Exit “hut”", "added", "to: hut"),
        (
            "It went out.",
            "Out.",
            "Cast member “Brann” › Topic “Ask about the lamp” › Text",
            "changed",
            "Out.",
        ),
        ("  hired:", "  taken_on:", "Beat “taken_on”", "renamed", "taken_on"),
        (
            "  quiet: {text: Say nothing., to: brann, by: hero}\n",
            "",
            "Promise “quiet”",
            "removed",
            "",
        ),
        (
            "do: xp(5)}",
            "do: xp(6)}",
            "Act “Dusk” › Milestone “Lit the lamp” › Effects",
            "changed",
            "xp(6)",
        ),
    ],
)
def test_one_edit_is_one_change_named_as_on_the_forms(old, new, trail, kind, after):
    (change,) = compare(OLD, read(changed(TEXT, old, new)).document)
    assert (" › ".join(change.breadcrumbs), change.kind, change.after) == (trail, kind, after)


def test_a_new_order_is_a_change():
    turned = {"acts": OLD["acts"][::-1], "cast": dict(reversed(OLD["cast"].items()))}
    changes = [(each.kind, each.after) for each in compare(OLD, OLD | turned)]
    assert changes == [("reordered", "ansa, brann"), ("reordered", "dawn, dusk")]


@pytest.mark.django_db
def test_a_version_is_compared_downloaded_and_restored(client, author):
    world = library.import_world(read(SMALLEST), author)
    library.publish(world, Waiver.FORCED)
    library.publish(
        library.import_world(read(changed(SMALLEST, "You wake.", "You <stir>."))), Waiver.FORCED
    )
    assert "?from=1&amp;to=2" in client.get(page("versions", world)).text
    diff = client.get(page("changes", world), {"from": 1, "to": 2}).text
    assert "You <del>wake</del><ins>&lt;stir&gt;</ins>." in diff
    assert "They are the same" in client.get(page("changes", world)).text
    assert client.get(page("changes", world), {"from": "x"}).status_code == 404
    assert "You wake." in client.get(page("download", world), {"version": 1}).text

    assert "<ins>wake</ins>" in client.get(page("restore", world, 1)).text
    client.post(page("restore", world, 1))
    assert library.draft_document(world) == read(SMALLEST).document
    assert library.published_versions().get().number == 2


@pytest.mark.django_db
def test_a_long_list_of_changes_is_paged(client, author):
    world = library.import_world(read(SMALLEST), author)
    library.publish(world, Waiver.FORCED)
    library.import_world(
        read(SMALLEST + "lore:\n" + "".join(f"- text: N{n}.\n" for n in range(101)))
    )
    assert "Changes 1 to 100 of 101" in client.get(page("changes", world)).text
    assert "N100." in client.get(page("restore", world, 1), {"page": 2}).text
