"""What a form is told while its author types."""

import pytest

from tests.worlds.authoring import page
from worlds.admin.assist.field_notes import COLUMNS, try_tokens

pytestmark = pytest.mark.django_db


def explain(client, world, *pairs):
    asked = dict(zip(("language", "text"), zip(*pairs, strict=True), strict=True))
    return client.post(page("explain", world), asked).json()["notes"]


def test_every_function_has_its_words():
    for column in COLUMNS.values():
        assert all(each.phrase for each in column.signatures.values())


def test_a_field_is_read_back_in_plain_words(client, world):
    readings = {
        ("condition", "has(flask, 2) and (not dead(brann) or gold - 1 >= 5)"): (
            "When the hero carries “Flask” ×2 and "
            "(“Brann” is not dead or the hero's money minus 1 is at least 5)."
        ),
        ("condition", "not (flag(lit) or fighting())"): (
            "When it is not so that (the flag “lit” is set or there is a fight on)."
        ),
        ("effects", "gain(pole); gold(-5)\r\nset(fresh); send(brann, nowhere)"): (
            "The hero gains “Eel Pole”; money changes by -5; the flag “fresh” is set; "
            "“Brann” is sent to “nowhere”."
        ),
        ("verb", "use(wick)"): "Played by using “Ansa's Wick”.",
    }
    notes = explain(client, world, *readings)
    assert [(n["tone"], n["text"]) for (n,) in notes] == [("good", r) for r in readings.values()]


def test_a_mistake_comes_with_its_mending(client, world, other_world):
    misspelt, named, unset, foreign, unclosed = explain(
        client,
        world,
        ("condition", "at(hut) and has(flsk)"),
        ("effects", "gain(Eel Pole, 2)"),
        ("condition", "flag(litt)"),
        ("condition", "has(ledger)"),
        ("effects", "gain(pole"),
    )
    assert misspelt[0]["fixed"] == "at(hut) and has(flask)"
    assert (named[0]["tone"], named[1]["fixed"]) == ("bad", "gain(pole, 2)")
    assert (unset[0]["text"], unset[0]["meant"]) == ("Nothing sets the flag “litt” yet.", "lit")
    assert (foreign[0]["tone"], foreign[0]["meant"]) == ("unknown", "")
    assert client.get(foreign[0]["make"]).context["adminform"].form["slug"].value() == "ledger"
    assert unclosed[0]["text"] == "gain( is never closed. Add the )."


def test_plain_words_are_offered_what_they_may_mean(client, world):
    meanings = {
        ("condition", "the player has the flask"): "has(flask)",
        ("condition", "Brann isn't dead"): "not dead(brann)",
        ("condition", "flask"): "has(flask)",
        ("condition", "they have been to the Tower"): "visited(tower)",
        ("effects", "she loses the Eel Pole"): "lose(pole)",
        ("effects", "something nice happens"): "",
    }
    notes = explain(client, world, *meanings)
    assert [each[:2][-1]["fixed"] for each in notes] == list(meanings.values())
    assert {each[0]["tone"] for each in notes} == {"bad"}


def test_only_this_world_s_names_are_offered(client, world, other_world):
    ids = client.get(page("names", world)).json()["ids"]
    assert ids["foe"] == [["eel", "Great Eel"], ["brann", "Brann"], ["ansa", "Ansa"]]
    assert (ids["flag"], ids["counter"]) == ([["lit", "lit"]], [["asked", "asked"]])


def test_a_sample_is_tried_with_the_cast_s_aliases(client, world):
    def tried(sample):
        asked = {"tokens": "Brann + cut|snipped\r\nshears", "sample": sample}
        return client.post(page("try_tokens", world), asked).json()["notes"][0]["text"]

    assert tried("The keeper SNIPPED it.").startswith("Caught by “Brann + cut|snipped”.")
    assert tried("Brann sighs. It was cut.").startswith("Not caught")
    assert "too long" in tried("shears " * 2000)


def test_a_bad_token_and_a_reveal_that_lacks_one_are_named():
    assert "empty part" in try_tokens("Brann +", "", "", [], "en")[0].text
    assert "lacks “shears”" in try_tokens("wick\nshears", "", "The wick.", [], "en")[0].text
