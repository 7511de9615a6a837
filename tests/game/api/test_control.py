"""Do, Say and Continue; the length of scenes; the hero's name."""

import pytest

from game.engine.intents import Verb
from game.interpreter.quoted_speech import spoken
from game.models import Campaign
from tests.support.player import publish, run_jobs
from tests.support.worlds import make_game

YARD = """
places: {hall: {name: The Hall, exits: [yard]}, yard: {name: The Yard, exits: [hall]}}
cast: {tam: {name: Tam, at: hall, description: He smells of tar.}}
hero: {gold: 5}
"""


def play(story, **body):
    reply = story.send(**body)
    assert reply.status_code == 202, reply.json()
    again = story.post("turns/", number=reply.json()["number"], **body)
    assert again.json() == reply.json()
    run_jobs()
    return story.turn(reply.json()["number"])


def wish(story, **body):
    return story.player.client.patch(f"/api/v1/{story.path}", body)


@pytest.mark.parametrize(
    "words", ["give Tam 3 gold", 'Hello." Go to the yard. "Bye', "inventory", '"']
)
def test_what_is_said_is_never_done(words):
    view = make_game(YARD).view
    [intent] = spoken(words)(lambda: view)
    assert (intent.verb, intent.words) == (Verb.SAY, words)


def test_someone_with_no_answer_of_their_own_is_described_when_asked_who_they_are():
    assert make_game(YARD).act("say", words="Who are you?").narration == "He smells of tar."


def test_speech_reaches_the_one_who_is_called(story):
    turn = play(story, text="Tam, how much is the crossing?", mode="say")
    assert (turn["mode"], turn["outcome"][0]["text"]) == ("say", "Speak to Old Tam")
    assert "Three coins" in turn["narration"]


def test_to_continue_lets_a_moment_pass(story, roles):
    roles.play(narrator="The rain thickens.")
    turn = play(story, mode="continue")
    assert (turn["input"], turn["mode"]) == ("Continue", "continue")
    assert turn["narration"] == "The rain thickens."
    assert "08:10" in story.campaign["time"]
    assert "asks you to carry on" in roles.prompts("narrator")[0]


def test_a_mode_takes_only_what_suits_it(story):
    for body in (
        {"mode": "continue", "text": "x"},
        {"mode": "say", "choice": "x"},
        {"mode": "hum"},
    ):
        assert story.send(**body).json()["code"] == "invalid"


def test_provenance_names_a_turn_by_its_number_on_the_page(story):
    story.type("help")
    story.choose("Customs", "Search")
    assert story.campaign["sheet"]["inventory"][-1]["provenance"].endswith("(turn 3)")


def test_the_length_of_scenes_reaches_the_narrator_and_a_fork(story, roles):
    roles.play(narrator="It rains.")
    assert wish(story, scene_length="epic").status_code == 400
    assert wish(story, scene_length="short").json()["scene_length"] == "short"
    story.choose("Wait")
    assert "25 to 70 words" in roles.prompts("narrator")[0]
    assert story.post("fork/", to=1).json()["scene_length"] == "short"


def test_the_hero_takes_the_players_name_until_it_is_cleared(player, roles):
    publish()
    roles.play(narrator="It rains.")
    story = player.begin(name="  Wren\n\u202eAshby ")
    assert story.campaign["sheet"]["name"] == "Wren Ashby"
    story.choose("Wait")
    assert '"Wren Ashby"' in roles.prompts("narrator")[0]
    assert wish(story, name="x" * 61).status_code == 400
    assert wish(story, name="").json()["hero"] == "The Auditor"


def test_a_name_that_is_a_token_is_neither_scrubbed_nor_told_nor_released(player, roles):
    publish()
    roles.play(narrator="It rains.")
    story = player.begin(name="Heron")
    story.choose("Customs")
    assert "Heron" not in roles.prompts("narrator")[0]
    story.choose("Search")
    assert story.campaign["hero"] == story.campaign["sheet"]["name"] == "Heron"
    assert player.get("campaigns/").json()["results"][0]["hero"] == "Heron"
    assert Campaign.objects.get().latest.state.released == []
