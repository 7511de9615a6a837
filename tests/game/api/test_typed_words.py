"""Questions back, misses, numbers and out-of-character text, as a client meets them."""

import pytest

from game.engine.resolve import resolve
from game.models import Campaign
from game.turns import steps
from tests.game.saves.test_saves import restored
from tests.support.party import invite, play_round
from tests.support.player import publish, run_jobs

WORLD = """
format: 1
id: treaty
title: The Treaty
opening: It begins.
start: hall
heroes: {envoy: {name: The Envoy, hp: 10, items: {key: 1}}}
items: {key: {name: Key}}
places:
  hall: {name: The Hall, exits: [yard]}
  yard: {name: The Yard, exits: [hall]}
cast:
  ida:
    name: Ida
    at: hall
    greeting: Hello.
    topics: [{keys: [clerk], text: He went north., do: set(clue)}]
  bo: {name: Bo, at: hall}
beats:
  toast: {label: Raise a toast, text: Cheers.}
  sign: {label: Sign the treaty, phrases: [say nothing], text: Signed., do: set(signed)}
  accuse:
    label: Name the killer
    answers: [Bo]
    text: It was.
    do: set(signed)
    fail: {text: It was not., final: true}
acts: [{id: one, title: One, milestones: {done: {title: Done, when: flag(signed)}}}]
endings: {peace: {title: Peace, when: flag(signed), text: It ends.}}
"""


@pytest.fixture
def story(player):
    publish(WORLD)
    return player.begin("treaty")


def state_of(story):
    return Campaign.objects.get(pk=story.id).latest.state


@pytest.mark.parametrize(
    ("text", "first"),
    [("I say nothing and wait.", "Sign the treaty"), ("I accuse Bo", "Yes: Name the killer")],
)
def test_the_first_choice_after_a_question_says_yes(story, text, first):
    before = state_of(story)
    asked = story.type(text)
    assert state_of(story) == before
    assert (asked["choices"][0]["label"], asked["choices"][0]["wants_answer"]) == (first, False)
    story.choose(first)
    assert state_of(story).ending == "peace"


def test_a_number_plays_the_choice_that_it_names(story):
    assert story.type("40")["outcome"][0]["refused"]
    assert story.type("1")["narration"] == "Cheers."


@pytest.mark.parametrize("mode", ["do", "say"])
@pytest.mark.parametrize("text", ["ooc: go to the yard after I get back", "((brb))"])
def test_out_of_character_text_plays_nothing(story, mode, text):
    before = state_of(story)
    number = story.send(text=text, mode=mode).json()["number"]
    run_jobs()
    assert "out of character" in story.turn(number)["narration"]
    assert state_of(story) == before


def test_a_mixed_turn_plays_the_rest_and_an_aside_leaves_a_question_open(story):
    story.type("Raise a toast ((and then go to the yard))")
    assert (state_of(story).place, [*state_of(story).beats_done]) == ("hall", ["toast"])
    for text in ("say nothing", "(( hmm ))", "yes"):
        story.type(text)
    assert state_of(story).ending == "peace"


def test_a_narrator_model_plays_what_no_rule_reads_but_never_an_ending(story, roles):
    roles.play(narrator="Dust turns in the light.")
    assert story.type("examine the cobwebs")["narration"] == "Dust turns in the light."
    assert story.type("north")["outcome"][0]["refused"]
    assert "Do you mean" in story.type("say nothing")["narration"]


def test_what_a_model_reads_as_an_ending_is_asked_about(story, roles):
    roles.play(
        interpreter={"steps": [{"part": 1, "verb": "deed", "thing": "deed2", "target": "none"}]}
    )
    assert "Do you mean" in story.type("I sign off on that wretched treaty thing")["narration"]
    assert not state_of(story).ending


def test_a_party_s_hero_can_confirm(story):
    guest = invite(story, "Bea")
    play_round({story: "look around", guest: "Raise a toast, then say nothing"})
    assert guest.campaign["choices"][0]["label"] == "Sign the treaty"
    play_round({story: "look around", guest: "yes"})
    assert state_of(story).ending == "peace"


def resolve_by_first_rules(*args, **options):
    return resolve(*args, **options | {"first_rules": True})


def test_a_save_imports_whichever_rules_read_its_words(story, player, settings, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(steps, "resolve", resolve_by_first_rules)
        for text in ('"Ida, tell me about the clerk."', "use the key", "maybe I should go"):
            story.type(text)
    assert not state_of(story).flags
    for text in ('"Ida, what of the clerk?"', "xyzzy", "wait until 9:05", "I accuse Bo", "yes"):
        story.type(text)
    saved = story.get("save/").content
    settings.SECRET_KEY = "another server's"
    assert state_of(restored(player, saved)) == state_of(story)
