"""Words go to the person, and act on the thing, that they name."""

import pytest

from tests.support.worlds import make_game

SCENE = """
hero: {gold: 3, items: {hat: 1, tally: 1}, abilities: [flare]}
items:
  hat: {name: Hat}
  tally: {name: Tally, aliases: [stick]}
  letter: {name: Letter}
  statue: {name: Marble Statue}
abilities: {flare: {name: Flare, damage: 1}}
skills: {scrutiny: {name: Scrutiny, aliases: [notice]}}
bestiary: {rat: {name: Rat, hp: 20, damage: 1}}
places:
  hall:
    name: The Hall
    description: A statue stands here.
    rest: true
    exits: [yard]
    details: {walking_sticks: A dozen of them.}
  yard: {name: The Yard}
cast:
  tam: {name: Old Tam, at: hall, greeting: Hello., topics: [{keys: [clerk], text: Gone north.}]}
  drip: {name: Drip, at: hall}
beats:
  hire: {label: Hire Drip, text: Hired., do: join(drip)}
  log: {label: Ask Tam for his log, with: tam, text: Here.}
  brawl: {label: Poke the nest, text: A rat., do: fight(rat)}
  letter: {verb: look(letter), at: hall, text: Roads.}
  statue: {verb: look(statue), at: hall, text: It is hollow.}
"""


@pytest.fixture
def game():
    game = make_game(SCENE)
    game.type("Hire Drip")
    return game


@pytest.mark.parametrize(
    "text",
    [
        '"It was my doing, Drip. Mine."',
        '*kneels beside Drip* "Listen to me."',
        '"Where is the clerk, Drip?"',
        '"Young Tam? Come out."',
        'I turn to the guard. "Evening."',
        'A widow sits mending nets. "Did you know him?"',
    ],
)
def test_speech_for_one_hearer_is_not_answered_by_another(game, text):
    game.type(text)
    assert "tam" not in [*game.state.greeted, *game.state.topics_heard]


def test_speech_that_names_nobody_still_finds_a_hearer(game):
    assert game.type('I lean against the railing. "Evening."').narration == "Hello."


@pytest.mark.parametrize("text", ["fire flare gun", "use Final Notice", "cast flare at the dragon"])
def test_an_ability_is_not_spent_on_words_that_may_mean_something_else(game, text):
    game.type("Poke the nest")
    before = game.state.copy()
    assert game.type(text).refused
    assert game.state == before
    assert not game.type("cast flare at the beast").refused


@pytest.mark.parametrize(
    "text",
    [
        "x sticks",
        "give Young Tam a coin",
        "sleep in bed",
        "wait until quarter past",
        "look at the letter",
        "I promise Tam I will be good and go to the yard",
    ],
)
def test_what_is_unclear_or_not_there_changes_nothing(game, text):
    before = game.state.copy()
    assert game.type(text).refused
    assert game.state == before


def test_an_item_that_lies_nowhere_is_scenery_where_the_scene_names_it(game):
    assert game.type("look at the statue").narration == "It is hollow."


@pytest.mark.parametrize(
    "text", ["I tip my hat to Tam", "I pat my horse", "jump in puddle", "I teleport"]
)
def test_a_gesture_that_no_rule_reads_says_that_nothing_happened(game, text):
    (line,) = game.type(text).lines
    assert "nothing happened" in line.text


@pytest.mark.parametrize(
    "colour", ["I wipe the rain from my face.", "Her eyes narrow.", "I lean against the railing."]
)
def test_colour_beside_an_action_gets_no_note(game, colour):
    lines = game.type(f"{colour} I ask Tam about the clerk.").lines
    assert [line.text for line in lines] == ["Ask Old Tam about clerk"]


def test_a_figure_of_speech_after_a_comma_is_no_journey(game):
    game.type("I nod. Exactly, leaving nothing out.")
    assert game.state.place == "hall"


def test_speech_about_a_choice_says_that_it_was_not_played(game):
    assert "did not play “Ask Tam for his log”" in game.type('"Tam, the log!"').lines[-1].text
    assert len(game.type('"Tam, it is cold."').lines) == 1
