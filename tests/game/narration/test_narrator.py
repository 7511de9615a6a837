"""What reaches the player when a model narrates, however it behaves."""

import pytest

from game.models import ModelCall, Notice, Telling
from tests.support.model_server import Reply, in_order
from tests.support.player import SALT_LEDGER, publish

PLAIN = "Rain beads on the ropes. A gull complains about it. Nothing else stirs along the water."


def last_telling():
    return Telling.objects.latest("id")


def stored_text():
    return str([*Telling.objects.values_list("sentences"), *Notice.objects.values_list("data")])


def test_a_model_tells_the_turn_in_its_own_paragraphs(story, roles):
    roles.play(narrator=Reply(["Rain be", "ads on the ropes.\n", "\nA gull complains."]))
    turn = story.choose("Wait")
    assert turn["narration"] == "Rain beads on the ropes.\n\nA gull complains."
    assert (turn["narrator"], turn["fell_back"]) == ("model", False)
    assert ModelCall.objects.get().completion_tokens > 0


@pytest.mark.parametrize(
    "chunks", [["Far out, the Heron rides low. "], ["Far out, the He", "r", "**ÓN**'s low. "]]
)
def test_a_sealed_secret_named_in_passing_is_neither_shown_nor_released(story, roles, chunks):
    roles.play(narrator=Reply(["Rain beads on the ropes. ", *chunks, "A gull complains."]))
    assert story.choose("Wait")["narration"] == "Rain beads on the ropes. A gull complains."
    assert story.campaign["secrets"] == []
    assert "Far out" not in stored_text()
    assert last_telling().dropped == {"gate": 1}


def test_a_tellable_secret_is_revealed_when_the_narrator_shows_it(story, roles):
    story.choose("Customs", "Search")
    assert story.campaign["secrets"] == []
    roles.play(narrator="One name runs down the margin, and it is the Heron.")
    assert "Heron" in story.choose("Wait")["narration"]
    assert ["Heron" in each["truth"] for each in story.campaign["secrets"]] == [True]
    assert story.choice_id("Confront Odile about the Heron")


def test_the_echo_of_a_guess_releases_nothing(story, roles):
    story.choose("Customs", "Search")
    roles.play(narrator=f"You wonder about the Heron. {PLAIN}")
    assert story.type('"Is it the Heron?"')["narration"] == PLAIN
    assert story.campaign["secrets"] == []


def test_a_reveal_that_the_narrator_misses_is_told_in_the_authors_words(story, roles):
    story.choose("Customs", "Search")
    roles.play(narrator="The figures blur.")
    narration = story.choose("Read")["narration"]
    assert narration.startswith("The figures blur.")
    assert narration.endswith("Every short weight is signed out to one ship, the Heron.")


def test_a_reveal_that_the_narrator_makes_is_not_told_twice(story, roles):
    story.choose("Customs", "Search")
    roles.play(narrator="All of it went aboard the Heron.")
    assert story.choose("Read")["narration"] == "All of it went aboard the Heron."


@pytest.mark.parametrize(
    "reply",
    [
        Reply("<think>I must mention the Heron. It is tellable. So", finish="length"),
        Reply("", reasoning="I must mention the Heron. It is tellable.", finish="length"),
    ],
)
def test_reasoning_cut_off_by_the_length_limit_is_not_shown_stored_or_released(story, roles, reply):
    story.choose("Customs", "Search")
    roles.play(narrator=reply, choices=reply)
    turn = story.choose("Wait")
    assert (turn["narrator"], turn["fell_back"]) == ("built-in", True)
    assert "tellable" not in stored_text()
    assert story.campaign["secrets"] == []


@pytest.mark.parametrize(
    "reply",
    [
        Reply.error(500),
        Reply.error(429, type="insufficient_quota"),
        Reply(body="<html>"),
        Reply(refusal="I cannot."),
        Reply(fault="no_headers"),
        Reply(fault="keep_alive"),
        Reply("... --- ***"),
    ],
    ids=lambda reply: str(reply.fault or reply.status),
)
def test_the_built_in_narrator_stands_in_for_a_model_that_fails(story, roles, settings, reply):
    settings.TURN_DEADLINE = 0.6
    roles.play(narrator=reply, choices=reply)
    turn = story.choose("Customs")
    assert (turn["narrator"], turn["fell_back"]) == ("built-in", True)
    assert "One desk is tidy." in turn["narration"]
    assert story.choice_id("Search")


def test_a_cut_stream_keeps_its_whole_sentences_and_loses_its_tail(story, roles):
    roles.play(narrator=in_order(PLAIN, Reply("The door sticks. Inside, the air sm", fault="cut")))
    story.choose("Wait")
    narration = story.choose("Customs")["narration"]
    assert narration.startswith("The door sticks.")
    assert "the air" not in narration
    assert "One desk is tidy." in narration


def test_when_too_little_survives_the_model_is_asked_once_more(story, roles):
    roles.play(narrator=in_order("The Heron waits. So does the Heron.", PLAIN))
    assert story.choose("Wait")["narration"] == PLAIN
    assert "Heron" not in roles.prompts("narrator")[1]


def test_when_too_little_survives_twice_the_built_in_narrator_tells_it(story, roles):
    roles.play(narrator="The Heron waits.")
    assert story.choose("Wait")["narrator"] == "built-in"
    assert len(roles.requests("narrator")) == 2


def test_a_model_that_goes_round_in_circles_is_cut_short(story, roles):
    roles.play(narrator=f"{PLAIN} " * 200)
    assert story.choose("Wait")["narration"] == PLAIN


def test_the_authors_private_direction_is_not_quoted_to_the_player(story, roles):
    roles.play(narrator=f"The harbour is ashamed rather than wicked. {PLAIN}")
    assert story.choose("Wait")["narration"] == PLAIN


@pytest.mark.parametrize(
    "echo", ["# THE HERO'S JOURNAL\n\n", "Do not tell again what earlier rounds have told. "]
)
def test_a_brief_that_is_read_back_is_not_shown(story, roles, echo):
    roles.play(narrator=echo + PLAIN)
    assert story.choose("Wait")["narration"] == PLAIN


def test_a_failed_roll_stays_failed_whatever_the_narrator_writes(story, roles):
    unlucky = story.player.begin(seed=1)
    unlucky.choose("Customs")
    roles.play(narrator=f"You find the Salt Ledger and pocket it. {PLAIN}")
    turn = unlucky.choose("Search")
    assert turn["outcome"][0]["text"].endswith("failure")
    assert turn["narration"] == PLAIN
    assert "Ledger" not in str(unlucky.campaign["sheet"])
    assert unlucky.get("turns/").json()["results"][-1] == turn
    assert Notice.objects.filter(kind="outcome").last().data["outcome"] == turn["outcome"]


def test_a_refusal_is_told_by_the_engine_with_no_model_call(story, roles):
    roles.play(narrator=PLAIN, choices=PLAIN)
    turn = story.type("go to salt island")
    assert turn["outcome"][-1]["refused"]
    assert "The ferry does not leave unpaid." in turn["narration"]
    assert not ModelCall.objects.exists()


def test_verbatim_text_is_not_handed_to_the_model_to_reword(player, roles):
    publish(SALT_LEDGER.replace("text: She nods.,", "text: She nods., verbatim: true,"))
    story = player.begin()
    story.choose("Customs", "Search", "Read", "Confront")
    roles.play(narrator=PLAIN)
    assert story.choose("Promise")["narration"].endswith("She nods.")
    assert not any("She nods" in prompt for prompt in roles.prompts("narrator"))


def test_exactly_one_act_advances_when_every_model_fails_during_the_change(story, roles):
    story.choose("Customs", "Search", "Read")
    failing = Reply("Odile looks up. She", fault="error_event")
    roles.play(narrator=failing, choices=failing, judge=failing)
    story.choose("Confront", "Wait")
    told = " ".join(each["narration"] for each in story.get("turns/").json()["results"])
    assert story.campaign["act"]["number"] == 2
    assert told.count("a thread of smoke rises") == 1
