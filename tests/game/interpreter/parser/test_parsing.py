from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.intents import Intent, Verb
from game.interpreter.parser import parse
from game.playtest.session import Session
from tests.benchmarks.typing import DATA, world_named
from tests.game.engine.random_worlds import random_world
from tests.support.worlds import Game, make_world

HARMLESS = {Verb.MUSE, Verb.STORY, Verb.SAY, Verb.ASK, Verb.MISSED}
START = Session(world_named("relay-nine")).view
TYPED_WORDS = sorted({*(DATA / "tuning.txt").read_text().split(), *',.?:"*'})
COMMANDS = [
    "give Okafor a stim",
    "drop the wrench",
    "eat a ration",
    "go to the market",
    "pay the docking fee",
    "force open the supply locker",
    "cast nano knit",
    "take everything",
]
FRAMES = [
    "don't {}",
    "I will never {}",
    "should I {}",
    "{}?",
    "{}, right?",
    "what if I {}",
    "if it rains, {}",
    "{} if it rains",
    "{} tomorrow",
    "I wish I could {}",
    "I pretend to {}",
    "maybe I'll {}",
    "I refuse to smile or {}",
    '"{}"',
    "I say “{}”",
    "Okafor, {}",
    "Okafor tells me to {}",
    "I tell Okafor to smile and {}",
    "yesterday I had to {}",
    "{}. No, never mind.",
]


def read(text, view=START):
    return list(parse(text, lambda: view))


@pytest.fixture
def game():
    return Game(world_named("relay-nine"))


def assert_labels_parse_back(table, seed, turns):
    dice = Random(seed)
    for _ in range(turns):
        view = table.view
        for move in view.moves:
            assert read(move.label, view) == [move.intent], move.label
        if view.moves:
            table.choose(dice.choice(view.moves))


@pytest.mark.parametrize("seed", range(8))
def test_every_label_parses_back_to_its_own_intent_in_a_random_world(seed):
    assert_labels_parse_back(Session(random_world(seed), seed=seed), seed, turns=8)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=1, max_size=3, unique=True))
def test_every_label_parses_back_whatever_an_author_writes(labels):
    beats = {f"beat_{n}": {"label": label, "text": "Done."} for n, label in enumerate(labels)}
    assert_labels_parse_back(Session(make_world(beats=beats)), seed=0, turns=1)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_acts_but_not_when_negated_asked_supposed_or_quoted(command):
    assert read(command)[0].verb not in HARMLESS
    for frame in FRAMES:
        assert {each.verb for each in read(frame.format(command))} <= HARMLESS, frame


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=2000) | st.lists(st.sampled_from(TYPED_WORDS), max_size=12).map(" ".join))
def test_anything_typed_gives_an_intent(text):
    assert 1 <= len(read(text)) <= 4


@pytest.mark.parametrize("unit", ['"', "'a ", "and ", "i ", "9", "give tam, ", "扉", "a's ", "?."])
def test_two_thousand_characters_of_repetition_are_read(unit):
    assert read((unit * 2000)[:2000])


def test_a_later_clause_sees_the_place_that_an_earlier_one_reached(game):
    game.type("go to the market and buy a tether from Bex")
    assert game.state.count("tether") == 1


def test_a_fourth_action_is_not_done_and_the_player_is_told(game):
    round_ = game.type("drop the wrench, drop the vest, drop my keycard, then drop the pistol")
    assert round_.refused
    assert [game.state.count(key) for key in ("wrench", "vest", "pistol")] == [0, 0, 1]


@pytest.mark.parametrize(
    ("frame", "hidden", "nonexistent"),
    [
        ("give a stim to {}", "Rusk", "Zork"),
        ("talk to {}", "Bex", "Bax"),
        ("go to the {}", "cargo hold", "ballroom"),
        ("take the {}", "data core", "golden idol"),
    ],
)
def test_a_hidden_name_and_a_nonexistent_one_get_the_same_refusal(game, frame, hidden, nonexistent):
    first, second = (game.type(frame.format(name)) for name in (hidden, nonexistent))
    assert first.refused
    assert first.lines == second.lines


def test_two_things_that_fit_are_asked_about_and_a_word_answers(game):
    game.type("take the red keycard")
    asked = game.type("give Okafor the keycard")
    assert "Blue Keycard or Red Keycard" in asked.narration
    assert game.type("the red one").intents == [game.intent("give", "red_card", "okafor")]


def test_a_doubtful_spelling_spends_nothing_until_it_is_confirmed(game):
    assert game.type("drop the wretch").refused
    assert game.state.count("wrench") == 1
    game.type("yes")
    assert game.state.count("wrench") == 0


def test_a_name_or_a_number_answers_the_question_that_was_asked(game):
    game.type("go to the market")
    assert game.type("give a stim").refused
    assert game.type("Bex").intents == [game.intent("give", "stim", "bex")]
    assert game.type("give Bex some credits").refused
    assert game.type("five").intents == [game.intent("give", "gold", "bex", quantity=5)]


def test_pronouns_and_again_lean_on_the_turn_before(game):
    game.type("look at the power cells")
    game.type("pick one up")
    game.type("again")
    assert game.state.count("cell") == 2


def test_a_promise_keeps_the_players_words_and_deadline(game):
    game.type("I promise the Commander that I'll fix it, come what may, within three hours")
    (promise,) = game.state.promises
    assert promise.to == "okafor"
    assert promise.text == "I'll fix it, come what may, within three hours"
    assert promise.due == (8 + 3) * 60


def test_a_question_in_several_parts_asks_for_each(game):
    (asked,) = read("What am I carrying? Who knows my secrets, and what did I promise?")
    assert set(asked.options) == {"inventory", "secrets", "promises"}


def test_labels_and_names_work_in_other_languages():
    game = Game(
        make_world(
            places={"hall": {"name": "広間", "exits": ["yard"]}, "yard": {"name": "Дворик"}},
            beats={"door": {"label": "扉を開ける", "text": "開いた。"}},
        )
    )
    assert game.type("扉を開ける？").intents[0].verb == Verb.MISSED
    spoken = Intent(Verb.SAY, words="扉を開ける", options=("deed1",))
    assert game.type("「扉を開ける」").intents == [spoken]
    assert game.type("扉を開ける。").intents == [game.intent("deed", "door")]
    assert game.type("walk to дворик").intents == [game.intent("go", "yard")]
