"""The map, leads, hints, the recap and the ending's summary."""

import pytest

from game.engine.intents import Verb
from game.engine.view import hint_text, overview
from tests.support.player import run_jobs
from tests.support.worlds import make_game

ROAD = """
places:
  gate: {name: The Gate, exits: [lane, {to: vault, when: flag(open)}]}
  lane:
    name: The Lane
    exits: [gate, mill, {to: crypt, when: flag(open), refusal: It is barred.}]
  mill: {name: The Mill, exits: [lane, loft]}
  loft: {name: The Loft, exits: [mill]}
  vault: {name: The Vault, exits: [gate]}
  crypt: {name: Morwen's Crypt, mask: a low door, exits: [lane]}
cast:
  miller: {name: The Miller, at: gate, topics: [{keys: [flour], text: No., hidden: true}]}
secrets:
  who: {truth: It is Morwen., tokens: [Morwen], when: flag(open)}
beats:
  lever: {label: Pull the hidden lever, hidden: true, at: gate, text: Clunk., do: set(open)}
"""


def click(story, pointer):
    reply = story.send(**{key: pointer[key] for key in ("choice", "travel") if pointer.get(key)})
    assert reply.status_code == 202, reply.json()
    run_jobs()


def test_the_map_holds_only_what_has_been_seen_and_wears_masks():
    game = make_game(ROAD)
    game.act("go", "lane")
    chart = overview.known_map(game.world, game.state)
    names = {place.handle: place.name for place in chart.places}
    assert [*names.values()] == ["The Gate", "The Lane", "The Mill", "a low door"]
    assert {(names[way.start], names[way.end], way.open) for way in chart.ways} == {
        ("The Gate", "The Lane", True),
        ("The Lane", "The Gate", True),
        ("The Lane", "The Mill", True),
        ("The Lane", "a low door", False),
    }


@pytest.mark.parametrize(
    ("step", "words"),
    [(("deed", "lever"), "Try typing"), ((Verb.TALK, "topic1", "miller"), "The Miller has more")],
)
def test_what_the_author_hid_is_no_lead_and_a_hint_only_points_at_it(step, words):
    game = make_game(ROAD)
    hint = hint_text.hint_for_step(game.view, game.intent(*step))
    assert words in hint.text and hint.intent is None
    shown = str([hint.text, *(lead.text for lead in overview.leads(game.view))])
    assert "lever" not in shown and "flour" not in shown


def test_a_click_on_the_map_travels_across_places_or_is_refused_with_the_reason(story):
    story.choose("Customs")
    places = {each["name"]: each for each in story.campaign["map"]["places"]}
    assert places["The Customs House"]["here"] and not places["Salt Island"]["reachable"]
    assert story.send(travel=places["The Customs House"]["id"]).status_code == 400
    click(story, {"travel": places["Salt Island"]["id"]})
    assert story.turn(2)["narration"] == "The ferry does not leave unpaid."
    story.choose("Search", "Read", "Confront", "Quay", "Pay", "Customs")
    [lead] = [each for each in story.campaign["leads"] if each["kind"] == "place"]
    assert lead["travel"] == places["Salt Island"]["id"]
    click(story, lead)
    assert story.campaign["place"]["name"] == "Salt Island"


def test_hints_lead_to_an_ending_whose_summary_counts_what_remains(story):
    assert story.campaign["summary"] is None
    for _ in range(12):
        hint = story.post("hint/").json()
        if not (hint["choice"] or hint["travel"]):
            break
        assert "Heron" not in hint["text"] or story.campaign["secrets"]
        click(story, hint)
    ended = story.campaign
    assert ended["ending"] and "has ended" in hint["text"] and ended["leads"] == []
    assert ended["summary"]["secrets"] == {"found": 2, "total": 2}
    assert ended["summary"]["endings"] == {"found": 1, "total": 2}
    assert {each["standing"] for each in ended["people"]} == {"neutral"}


def test_the_recap_follows_the_line_and_passes_over_a_refusal(story):
    story.choose("Customs", "Search", "Read")
    story.type("go to the moon")
    recap = story.get("recap/").json()
    assert [each["turn"] for each in recap["moments"]] == [0, 0, 2, 3]
    assert "Heron" in recap["moments"][-1]["text"] and recap["last"].endswith("the Heron.")
    story.rewind(2)
    assert "Heron" not in story.get("recap/").content.decode()
