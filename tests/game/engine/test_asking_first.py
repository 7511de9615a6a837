"""What cannot be taken back is played by its label, or after a question."""

import pytest

from game.engine.intents import Intent, Verb
from game.engine.resolve import resolve
from game.interpreter.quoted_speech import spoken
from tests.support.party import make_party
from tests.support.worlds import make_game

WORLD = """
hero: {gold: 20, items: {watch: 1, letter: 1}}
items:
  watch: {name: Watch, value: 5}
  lantern: {name: Lantern}
  wick: {name: Wick}
  letter: {name: Letter}
places:
  hall: {name: The Hall, exits: [yard]}
  yard: {name: The Yard, exits: [hall]}
  attic: {name: The Attic}
cast:
  ida: {name: Ida Crane, at: hall, sells: {lantern: 12, wick: 2}}
  bo: {name: Bo Finch, at: hall}
  cy: {name: Cy Stoat, at: hall}
  zed: {name: Zed Marten, at: attic}
promises:
  keep_it: {text: Keep the letter from Bo., to: ida, broken_when: "holds(bo, letter)"}
beats:
  swear: {label: Swear to keep the letter, text: You swear., do: promise(keep_it)}
  sign: {label: Sign the treaty, phrases: [say nothing], text: Signed., do: set(signed)}
  accuse:
    label: Name the killer
    with: ida
    when: not flag(accused)
    answers: [Stoat, Cy]
    text: It was.
    do: set(accused); set(signed)
    fail: {text: It was not., do: set(accused)}
  safe: {label: Open the safe, answers: ["4417"], text: Click., fail: {text: Jammed., final: true}}
  leap:
    label: Leap the chasm
    check: {skill: nerve, dc: 11}
    text: Over.
    fail: {text: You balk., final: true}
  toast: {label: Raise a toast, phrases: [drink to peace], text: Cheers.}
  word: {hidden: true, label: Utter the last word, phrases: [whistle], text: Oh., do: set(signed)}
skills:
  nerve: {name: Nerve}
endings:
  peace: {title: Peace, when: flag(signed), text: It ends.}
"""


@pytest.fixture
def game():
    return make_game(WORLD)


def asks(game, text):
    before = game.state.copy()
    played = game.type(text)
    assert game.state == before
    assert played.narration.endswith("?")
    return played.narration


@pytest.mark.parametrize(
    "text", ["I say nothing and wait.", "say nothing", "I sign it, the treaty"]
)
def test_an_ending_that_is_not_typed_as_its_label_waits_for_a_yes(game, text):
    assert "“Sign the treaty”" in asks(game, text)
    game.type("inventory")
    game.type("Yes, I do.")
    assert game.state.ending == "peace"


def test_a_label_needs_no_question_and_nor_does_what_can_be_lived_with(game):
    assert not game.type("drink to peace").refused
    game.type("sign the treaty.")
    assert game.state.ending == "peace"


@pytest.mark.parametrize("reply", ["no", "look around", "again"])
def test_anything_but_a_yes_leaves_it_undone(game, reply):
    game.type("say nothing")
    game.type(reply)
    assert not game.state.ending


def test_a_question_lapses_once_the_hero_has_moved_on(game):
    for text in ("say nothing", "go to the yard", "yes"):
        game.type(text)
    assert not game.state.ending


def test_the_question_does_not_show_a_hidden_label(game):
    assert "last word" not in asks(game, "whistle")


def test_breaking_a_promise_is_asked_about(game):
    game.type("Swear to keep the letter")
    assert "break a promise" in asks(game, "hand Bo the letter")
    game.type("yes")
    assert game.state.promises[0].status == "broken"


def test_an_only_try_is_asked_about_whatever_the_dice_hold():
    questions = {asks(make_game(WORLD, seed=n), "I jump over the chasm") for n in range(6)}
    assert questions == {"You have only one try. Do you mean “Leap the chasm”?"}


@pytest.mark.parametrize(
    ("frame", "right", "wrong"),
    [
        ("I accuse {}", "Cy", "Bo"),
        ('"It was {}."', "Stoat", "Finch"),
        ("{}", "Stoat", "Finch"),
        ("dial {}", "4417", "1234"),
    ],
)
def test_a_right_and_a_wrong_guess_get_the_same_question(game, frame, right, wrong):
    assert asks(game, frame.format(wrong)) == asks(game, frame.format(right))
    game.type("yes")
    assert {"accuse", "safe"} & {*game.state.beats_done}


def test_say_mode_is_asked_too_and_can_answer(game):
    asked = resolve(game.world, game.state, spoken("It was Finch."))
    assert asked.state == game.state
    assert "accused" in resolve(game.world, game.state, spoken("yes", asked.intents)).state.flags


@pytest.mark.parametrize(
    "text",
    [
        "I accuse the widow",
        "I accuse Zed Marten",  # He exists, but has not been met.
        "Name the killer: I need more time",
        "Name the killer: Ida, I need more time",
    ],
)
def test_an_answer_that_names_nobody_is_asked_again(game, text):
    assert asks(game, text) == "That names no suspect whom you know. Whom do you name?"
    game.type("yes")
    assert not game.state.flags


def test_a_name_alone_answers_when_it_is_asked_for_and_words_are_no_number(game):
    asks(game, "Open the safe: I need more time")
    asks(game, "Name the killer")
    game.type_and_confirm("Cy")
    assert game.state.ending == "peace"


def test_a_right_answer_that_is_no_name_cannot_be_found_for_free():
    game = make_game(WORLD.replace("[Stoat, Cy]", "[Stoat, butler]"))
    assert asks(game, "Name the killer: the cook") == asks(game, "Name the killer: the butler")
    game.type("yes")
    assert game.state.ending == "peace"


@pytest.mark.parametrize(
    ("text", "price", "left"),
    [
        ("buy the lantern for 5 gold", 12, 8),
        ("sell my watch for 50 gold", 5, 25),
        ("buy three wicks for 2", 6, 14),
        ("buy the lantern, I'll pay five gold", 12, 8),
        ("I offer Ida ten coins for the lantern", 12, 8),
    ],
)
def test_no_trade_is_made_at_another_price_than_the_one_named(game, text, price, left):
    assert f"The price is {price} gold." in asks(game, text)
    game.type("yes")
    assert game.state.sheet.gold == left


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("buy the lantern for 12 gold", 8),
        ("buy three wicks at 2 gold each", 14),
        ("buy the lantern and a wick for 14 gold", 6),
        ("buy the lantern and pay her twelve gold", 8),
    ],
)
def test_the_right_price_is_paid_once(game, text, left):
    assert not game.type(text).refused
    assert game.state.sheet.gold == left


def test_in_a_party_the_hero_who_was_asked_is_the_one_who_confirms():
    party = make_party(WORLD)
    party.round("say nothing", "look around")
    party.round("xyzzy", "yes")
    assert not party.state.ending
    party.round("say nothing", Intent(Verb.LOOK))
    party.round("yes", None)
    assert party.state.ending == "peace"


RIVALS = """
hero: {gold: 4, items: {key: 1, watch: 1}}
items: {key: {name: Key, value: 1}, watch: {name: Watch, value: 5}, wick: {name: Wick}}
places: {hall: {name: The Hall, exits: [yard]}, yard: {name: The Yard, exits: [hall]}}
cast:
  ida: {name: Ida Crane, at: hall, sells: {wick: 1}}
  bo: {name: Bo Crane, at: hall}
  cy: {name: Cy Stoat, at: yard}
beats:
  bo_did: {label: Accuse Bo, with: bo, when: not flag(said), text: No., do: set(said)}
  cy_did: {label: Accuse Cy, with: cy, when: not flag(said), text: Yes., do: set(said)}
  red: {label: Cut the red wire, when: not done(blue), text: Red.}
  blue: {label: Cut the blue wire, when: not done(red), text: Blue.}
  knock: {label: Knock on the door, when: not flag(open), text: Nobody comes.}
  door: {label: Unlock the door, when: has(key) and not flag(open), text: Ah., do: set(open)}
  kick: {label: Kick the door in, when: not flag(open), text: Crash., do: set(open)}
  stairs: {label: Climb the stairs, when: at(hall), text: Up., do: move(yard)}
  chute: {label: Ride the chute, when: at(hall), text: Down., do: move(yard)}
  fare: {label: Take the ferry, with: ida, text: Across., do: gold(-3)}
  thank: {label: Congratulate Ida, text: She nods.}
"""


@pytest.mark.parametrize("text", ["I accuse Bo Crane", "snip the red wire"])
def test_beats_that_shut_each_other_out_are_an_only_try(text):
    game = make_game(RIVALS)
    assert asks(game, text).startswith("This cannot be taken back.")
    game.type("yes")
    assert game.state.beats_done


@pytest.mark.parametrize(
    "text", ["I unlock that door", "I climb those stairs", "give Bo one coin", "sell my watch"]
)
def test_what_leaves_the_story_s_chances_open_is_not_asked_about(text):
    assert not make_game(RIVALS).type(text).refused


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("give Ida all my money", "Take the ferry"),
        ("slip Bo two coins", "Take the ferry"),
        ("pawn the key", "Unlock the door"),
    ],
)
def test_parting_with_what_a_choice_needs_is_asked_about(text, choice):
    game = make_game(RIVALS)
    assert choice in asks(game, text)
    assert not game.type("yes").refused


def test_a_name_that_two_people_share_plays_neither_s_beat_unasked():
    asks(make_game(RIVALS), "congratulate Crane")


def test_a_wrong_pick_is_asked_about_as_the_one_that_ends_the_story_is():
    game = make_game(
        RIVALS.replace("Accuse Cy, with: cy", "Arrest Ida"),
        endings={"won": {"title": "Won", "when": "done(cy_did)", "text": "It ends."}},
    )
    reasons = {asks(game, text).split(" Do you")[0] for text in ("I accuse Bo", "I arrest Ida")}
    assert reasons == {"This cannot be taken back."}
