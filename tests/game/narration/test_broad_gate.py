"""Inflected tokens and pronoun pairs, in each thing that a model writes or is told."""

import pytest

from tests.support.player import publish
from worlds.files import read_world

CALM = "The lamp gutters, and somewhere below a shutter bangs against the wall."
WORLD = """
format: 1
id: counting_house
title: The Counting House
language: {language}
premise: A house of clerks. Odile keeps the books. She forged the last page.
opening: It begins.
start: hall
heroes: {{clerk: {{name: The Clerk, hp: 10}}}}
places: {{hall: {{name: The Hall}}}}
cast: {{odile: {{name: Odile, at: hall}}}}
secrets:
  deed: {{truth: "It was {token}.", tokens: ["{token}"], when: done(listen)}}
  forger: {{truth: Odile forged it., tokens: [Odile + forged]}}
beats:
  hum: {{label: Hum a tune, text: You hum., repeat: true}}
  listen: {{label: Listen, text: You listen.}}
  shelf: {{label: Search the shelf, text: Dust. A bottle of poison stands at the back.}}
acts: [{{id: one, title: One, milestones: {{never: {{title: Never, when: "false"}}}}}}]
endings: {{never: {{title: Never, when: "false", text: It ends.}}}}
"""


def begin(player, token="poisoned", language="en"):
    publish(WORLD.format(token=token, language=language))
    return player.begin("counting_house")


@pytest.mark.parametrize(
    ("language", "token", "slip"),
    [
        ("en", "embezzled", "Someone has been embezzling."),
        ("de", "vergiftet", "Jemand vergiftete den Wein."),
        ("ru", "Цапля", "Соль ушла на Цапле."),
    ],
)
def test_a_models_inflected_token_is_held_back(player, roles, language, token, slip):
    story = begin(player, token, language)
    roles.play(narrator=f"{CALM} {slip}", choices={"moves": [], "sayings": [slip, "Good day."]})
    turn = story.choose("Hum")
    assert turn["narration"] == CALM
    assert "Good day." in str(turn["choices"]) and slip not in str(turn["choices"])


@pytest.mark.parametrize("between", ["", f"{CALM} "])
def test_a_pronoun_cannot_finish_what_a_shown_sentence_began(player, roles, between):
    story = begin(player)
    roles.play(narrator=f"Odile bends over the page. {between}She forged it herself.")
    assert story.choose("Hum")["narration"] == f"Odile bends over the page. {between}".strip()
    [prompt] = roles.prompts("narrator")
    assert "Odile keeps the books" in prompt and "forged" not in prompt


def test_a_pronoun_may_stand_for_someone_who_is_merely_present(story, roles):
    said = ["Tam, did she forge it?", "You forged the page.", "Good day."]
    roles.play(
        narrator=f"You think of Tam. {CALM} She forged it herself. The hinges were forged here.",
        choices={"moves": [], "sayings": said},
    )
    turn = story.choose("Customs")
    assert turn["narration"] == f"You think of Tam. {CALM} The hinges were forged here."
    assert "Good day." in str(turn["choices"]) and "forge" not in str(turn["choices"])


def test_a_form_that_may_be_innocent_releases_nothing(player, roles):
    story = begin(player)
    story.choose("Listen")
    roles.play(narrator="The air is thick as poison.")
    assert "poison" in story.choose("Hum")["narration"] and story.campaign["secrets"] == []
    roles.play(narrator="The wine was poisoned.")
    story.choose("Hum")
    assert len(story.campaign["secrets"]) == 1


@pytest.mark.parametrize("model", [{}, {"narrator": f"{CALM} There is poison here."}])
def test_an_authors_clue_that_shares_a_stem_with_a_token_is_still_told(player, roles, model):
    story = begin(player)
    roles.play(**model)
    assert story.choose("Search")["narration"].endswith("A bottle of poison stands at the back.")


def test_the_check_points_out_such_authored_text_and_the_world_still_loads():
    reading = read_world(WORLD.format(token="poisoned", language="en").encode())
    found = [each for each in reading.findings if "in another form" in each.message]
    assert {each.location[0] for each in found} >= {"beats"} and not any(
        x.stops_loading for x in found
    )
    assert reading.world
