"""A converted card is played under the name that the player chose."""

import re

import pytest

from tests.game.saves.test_saves import restored
from tests.support.party import invite, play_round
from tests.support.player import Story, publish
from tests.worlds.importers.files import card, converted

CARD = card(description='[Mind= "dry", "watchful"]\n{{char}} is {{user}}\'s aunt.')
SIGNING = """beats:
  sign:
    label: Sign the log as Traveller
    text: The log now says that Traveller came ashore alive on the night of the storm.
"""
SECRET = "secrets: {ship: {truth: The ship is the Heron., tokens: [Heron], when: true}}\n"


@pytest.fixture
def mira(db):
    publish(converted(CARD).text.replace("beats:\n", SIGNING) + SECRET)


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
    assert "Talk to Mira" in labels and labels[-1] == "Bring the story to a close"


def test_in_a_party_each_hero_is_called_by_their_own_name(mira, player):
    host = player.begin("mira", name="Wren")
    turn = play_round({invite(host, "Oss"): "talk to Mira", host: "wait"})
    assert "Come in, Oss," in turn["narration"]


def test_a_save_under_such_a_name_opens_on_another_server(mira, player, settings):
    file = player.begin("mira", name="Heron").get("save/").content
    settings.SECRET_KEY = "another server's"
    assert "Come in, Heron," in restored(player, file).turn(0)["narration"]


def test_a_choice_has_the_name_and_can_be_typed_with_it(mira, player):
    story = player.begin("mira", name="Old Traveller")
    assert "Sign the log as Old Traveller" in [each["label"] for each in story.turn(0)["choices"]]
    assert "Old Traveller came ashore" in story.type("Sign the log as Old Traveller")["narration"]
    story = player.begin("mira", name="Wren")
    assert "Traveller" not in str([story.campaign, story.choose("Sign the log as Wren")])
    assert "Wren came ashore" in story.get("search/", q="ashore").text


def test_an_ally_who_gave_no_name_keeps_the_stand_in(mira, player):
    host = player.begin("mira", name="Wren")
    play_round({invite(host, ""): "Sign the log as Traveller", host: "wait"})
    assert "Wren II" not in host.get().text + host.get("journal/").text + host.get("recap/").text


@pytest.mark.parametrize("in_a_party", [False, True])
def test_a_former_name_that_is_a_token_is_shown_like_any_other(mira, player, in_a_party):
    def replies_after_a_rename(name):
        story = player.begin("mira", name=name)
        if in_a_party:
            ally = invite(story, "Oss")
            play_round({story: "talk to Mira", ally: "wait"})
        else:
            story.choose("Sign the log")
            story.rewind(0)
            story.choose("Talk to Mira")
        player.client.patch(f"/api/v1/{story.path}", {"name": "Wren"})
        if in_a_party:
            play_round({story: "inventory", ally: "Sign the log as Traveller"})
        routes = ("recap/", "codex/", "journal/", "lines/")
        texts = [story.get(route).text for route in routes]
        return re.sub(r'"(id|played)":[^,]+', "", str(texts)).replace(name, "NAME")

    right = replies_after_a_rename("Heron")
    assert right == replies_after_a_rename("Egret") and "NAME" in right


def test_a_save_opens_elsewhere_after_a_rename_and_so_does_its_fork(mira, player, settings):
    story = player.begin("mira", name="Heron")
    player.client.patch(f"/api/v1/{story.path}", {"name": "Wren"})
    fork = Story(player, story.post("fork/", to=0).json()["id"])
    file = fork.get("save/").content
    settings.SECRET_KEY = "another server's"
    assert "Heron" in restored(player, file).get("recap/").json()["last"]
