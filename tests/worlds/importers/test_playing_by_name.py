"""A converted card is played under the name that the player chose."""

import pytest

from tests.game.saves.test_saves import restored
from tests.support.party import invite, play_round
from tests.support.player import publish
from tests.worlds.importers.files import card, converted

CARD = card(description='[Mind= "dry", "watchful"]\n{{char}} is {{user}}\'s aunt.')
SECRET = "secrets: {ship: {truth: The ship is the Heron., tokens: [Heron], when: true}}\n"


@pytest.fixture
def mira(db):
    publish(converted(CARD).text + SECRET)


@pytest.mark.parametrize(("name", "called"), [("Wren", "Wren"), ("", "Traveller")])
def test_the_story_calls_the_hero_by_name_and_shows_no_traits(mira, player, name, called):
    story = player.begin("mira", name=name)
    opening = story.turn(0)["narration"]
    assert f"Come in, {called}," in opening and "watchful" not in opening
    assert f"Come in, {called}," in story.choose("Talk to Mira")["narration"]
    assert story.campaign["people"][0]["description"] == f"Mira is {called}'s aunt."
    assert f"Mira is {called}'s aunt." in story.get("codex/").text


def test_a_name_that_is_a_token_is_shown_like_any_other_and_releases_nothing(mira, player):
    stories = [player.begin("mira", name=name) for name in ("Heron", "Egret")]
    right, wrong = (story.choose("Talk to Mira")["narration"] for story in stories)
    assert right.replace("Heron", "Egret") == wrong and "Egret" in wrong
    for route in ("codex/", "journal/", "recap/"):
        right, wrong = (story.get(route).text for story in stories)
        assert right.replace("Heron", "Egret") == wrong, route
    assert "The ship is" not in str(stories[0].campaign)


def test_the_narrator_is_told_the_name_and_the_traits(mira, player, roles):
    roles.play(narrator="The wind drops.")
    player.begin("mira", name="Wren").choose("Talk to Mira")
    prompt = roles.prompts("narrator")[0]
    assert "wrecked Wren's boat" in prompt and "watchful" in prompt
    assert "Traveller" not in prompt


def test_ending_the_story_is_the_last_choice(mira, player):
    labels = [each["label"] for each in player.begin("mira").campaign["choices"]]
    assert (labels[0], labels[-1]) == ("Talk to Mira", "Bring the story to a close")


def test_in_a_party_each_hero_is_called_by_their_own_name(mira, player):
    host = player.begin("mira", name="Wren")
    turn = play_round({invite(host, "Oss"): "talk to Mira", host: "wait"})
    assert "Come in, Oss," in turn["narration"]


def test_a_save_under_such_a_name_opens_on_another_server(mira, player, settings):
    file = player.begin("mira", name="Heron").get("save/").content
    settings.SECRET_KEY = "another server's"
    assert "Come in, Heron," in restored(player, file).turn(0)["narration"]
