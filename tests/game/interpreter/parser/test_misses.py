"""With no model, what is not understood says so, takes no time and changes nothing."""

import pytest

from tests.benchmarks.typing import world_named
from tests.support.worlds import Game, make_game


@pytest.fixture
def game():
    return Game(world_named("salt-ledger"))


@pytest.mark.parametrize(
    "text",
    [
        "examine bone",
        "north",
        "give rock to dog",
        "where is the orb",
        "xyzzy",
        "I pet the dog",
        "I wave at the dog",
        "I hug Odile",
        "climb the tree",
        "I try to fly",
        "persuade the guard",
        "rest in the tavern",
        "eat the cane",
        "use a tonic on the dragon",
        "She picked up the lantern and walked away.",
        "> You show the guard your royal warrant, which entitles you to pass.",
    ],
)
def test_a_miss_says_so_changes_nothing_and_offers_moves(game, text):
    before = game.state.copy()
    (line,) = game.type(text).lines
    assert game.state == before
    assert line.refused
    assert "Go to The Customs House" in line.text


@pytest.mark.parametrize(
    "text", ["I hum a tune", "*smirks at Tam*", "I roll my eyes", "sit down", '"Cold night."']
)
def test_gestures_and_speech_are_still_played(game, text):
    assert not game.type(text).refused
    assert game.state.turn == 1


@pytest.mark.parametrize(
    "text", ["maybe I should leave", "I pat my horse", "I teleport", "My sister is a baker."]
)
def test_a_thought_or_a_doubtful_gesture_takes_no_time(game, text):
    before = game.state.minutes
    assert not game.type(text).refused
    assert game.state.minutes == before


@pytest.mark.parametrize("frame", ["examine {}", "{}", "I salute {}", "where is {}", "climb {}"])
def test_a_locked_name_and_a_made_up_one_get_the_same_reply(game, frame):
    assert game.type(frame.format("the Heron")).lines == game.type(frame.format("the Zorb")).lines


@pytest.mark.parametrize(
    "text",
    ["I give the cane a rest", "I drop everything and run to the customs house", "drop ivory cane"],
)
def test_a_figure_of_speech_or_another_thing_of_the_kind_costs_nothing(game, text):
    before = game.state.copy()
    game.type(text)
    assert game.state.lots == before.lots


def test_the_player_is_told_when_only_a_part_was_played(game):
    lines = game.type("pet the dog, then go to the customs house").lines
    assert game.state.place == "customs_house"
    assert lines[-1].text == "The rest of your words changed nothing"


def test_it_means_nothing_after_a_thing_that_is_not_there(game):
    for text in ("look at the cane", "examine bone", "drop it"):
        game.type(text)
    assert game.state.count("cane") == 1


@pytest.mark.parametrize("padding", ["It is cold. " * 30, "I smile. " * 200])
def test_a_command_is_read_after_any_number_of_sentences(game, padding):
    game.type(f"{padding}Go to the customs house.")
    assert game.state.place == "customs_house"


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("In den Brunnen springen", "In den Brunnen schauen"),
        ("In den Brunnen springen", "In den Brunnen niemals springen"),
        ("Sauter dans le puits profond", "Sauter dans le lit profond"),
        ("Ring the great bronze bell", "ring the great bronze gong"),
    ],
)
def test_an_unknown_word_is_not_skipped_to_reach_a_beat(label, text):
    game = make_game(beats={"it": {"label": label, "text": "Done."}})
    assert game.type(text).refused
    assert not game.state.beats_done


SCENE = """
hero: {items: {tonic: 1}, abilities: [count], gold: 5}
items: {tonic: {name: Tonic, consumable: true, do: heal(1)}}
abilities: {count: {name: Counting to Ten, do: stress(-1)}}
places:
  hall:
    name: The Hall
    description: A bell hangs here.
    exits: [booth, lane]
    details: {night_box: It is for parcels.}
  booth: {name: The English Booth}
  lane: {name: Soap Lane}
cast: {tam: {name: Tam, at: hall, greeting: Hello.}}
beats:
  fare: {label: Pay for the trip, text: Paid., do: gold(-3)}
  hatch: {label: Force the hatch, text: It gives.}
  lock: {label: Open the lock, answers: [rose], text: Click., fail: {text: No.}}
"""


@pytest.mark.parametrize(
    "text",
    [
        "x music box",
        "x fishing box",
        "x night box lid",
        "open handbag",
        "go to the Japanese booth",
        "ride down to the underground lake",
        "force the hatch with my crowbar",
        "force the golden hatch",
        "open trapdoor",
        "climb bell tower",
        "I throw on my invisibility cloak and sneak past him",
        "I poison the tea and wait",
        "fill in form 27b with quill",
        'I whisper to the parrot, "Hello."',
    ],
)
def test_a_word_that_nothing_accounts_for_stops_the_action(text):
    game = make_game(SCENE)
    before = game.state.copy()
    assert game.type(text).refused
    assert game.state == before


def test_a_doubted_reading_is_not_said_to_be_done_already():
    game = make_game(SCENE)
    game.type("Force the hatch")
    assert "not understood" in game.type("force the golden hatch").narration


def test_a_doubted_reading_is_played_after_a_yes():
    game = make_game(SCENE)
    assert game.type("force the golden hatch").narration == "Do you mean “Force the hatch”?"
    assert game.type("yes").narration == "It gives."


@pytest.mark.parametrize(
    "text", ["jump", "I drink a tonic before the trip", "calm down with Counting to Ten"]
)
def test_no_roll_or_payment_is_read_into_words_that_ask_for_neither(text):
    game = make_game(SCENE)
    lines = game.type(text).lines
    assert game.state.sheet.gold == 5
    assert not any(line.refused or "check" in line.text for line in lines)


def test_using_a_thing_that_does_nothing_offers_the_nearest_choice():
    game = make_game(
        hero={"items": {"key": 1}},
        items={"key": {"name": "Key"}},
        beats={
            "sing": {"label": "Sing a song", "text": "La."},
            "door": {"label": "Unlock the door", "text": "It opens."},
        },
    )
    (line,) = game.type("use key on door").lines
    assert line.refused
    assert line.text.endswith("Instead, you could: Unlock the door.")
