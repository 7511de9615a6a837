"""Commands that have one plain meaning do just that."""

import pytest

from tests.support.party import make_party
from tests.support.worlds import make_game

WORLD = """
hero: {gold: 9, items: {cloak: 1, tonic: 1, ticket: 1}, abilities: [notice], skills: {scrutiny: 1}}
items:
  cloak: {name: Velvet Cloak, description: It drinks the light.}
  tonic: {name: Tonic, consumable: true, do: heal(4)}
  ticket: {name: Ticket}
  hat: {name: Hat}
  rope: {name: Rope}
  knife: {name: Knife}
  letter: {name: Letter}
skills:
  scrutiny: {name: Scrutiny, aliases: [notice]}
abilities:
  notice: {name: Final Notice, damage: 2, always_hits: true}
bestiary:
  rat: {name: Rat, hp: 9, damage: 1}
places:
  hall: {name: The Hall, exits: [cloakroom], items: {hat: 1, rope: 1, knife: 1}}
  cloakroom: {name: Cloakroom, exits: [hall]}
cast:
  ida:
    name: Ida
    at: hall
    greeting: Hello.
    topics:
      - {keys: [clerk], text: He went north., do: set(clue)}
      - {keys: [loan], text: Take this., do: gold(5)}
beats:
  fare: {label: Pay for the crossing, with: ida, text: Paid., do: gold(-3); set(paid)}
  board: {label: Board the boat, with: ida, text: Aboard., do: lose(ticket); set(aboard)}
  why: {label: Ask for her reasons, phrases: [why did you do it], with: ida, text: For love.}
  read: {label: Study the handwriting, verb: look(letter), when: gold > 0, text: Forged.}
  post: {label: Collect the post, text: It is here., do: gain(letter)}
  rats: {label: Stir up the straw, text: A rat., do: fight(rat)}
  trip: {label: Trip over, repeat: true, text: Ouch., do: harm(10)}
"""


@pytest.fixture
def game():
    return make_game(WORLD)


def carried(game):
    return {*game.state.holdings(game.state.hero)}


@pytest.mark.parametrize(
    ("text", "flags", "gold"),
    [
        ("give Ida three coins", ["paid"], 6),
        ("hand over the ticket", ["aboard"], 9),
        ("tip Ida one coin", [], 8),
        ("pay Ida five gold", [], 9),
    ],
)
def test_giving_what_a_beat_costs_plays_the_beat(game, text, flags, gold):
    game.type(text)
    assert (game.state.flags, game.state.sheet.gold) == (flags, gold)


@pytest.mark.parametrize(
    ("start", "text", "end"),
    [
        ("08:00", "wait until 8:30", "08:30"),
        ("18:45", "wait until 8pm", "20:00"),
        ("18:45", "wait until 8", "20:00"),
        ("18:45", "wait till 7.15 p.m.", "19:15"),
        ("08:10", "wait until noon", "12:00"),
        ("08:00", "wait until half past nine", "09:30"),
        ("08:00", "wait until 9 in the evening", "21:00"),
        ("08:00", "wait an hour and a half", "09:30"),
        ("08:00", "wait 20 minutes", "08:20"),
        ("08:00", "rest for an hour", "09:00"),
        ("08:00", "wait until 25:99", "08:00"),
    ],
)
def test_a_wait_ends_at_the_minute_named(game, start, text, end):
    game.state.minutes = int(start[:2]) * 60 + int(start[3:])
    game.type(text)
    assert "{:02}:{:02}".format(*divmod(game.state.minutes, 60)) == end


def test_a_promise_is_due_at_the_minute_named(game):
    game.type("I promise Ida I'll be back by 9:15")
    assert game.state.promises[0].due == 9 * 60 + 15


@pytest.mark.parametrize("text", ["look at the letter", "Study the handwriting"])
def test_a_verb_beat_needs_its_item_to_be_there(game, text):
    assert game.type(text).refused
    assert game.act("look", "letter").refused
    game.type("Collect the post")
    assert game.type(text).narration == "Forged."


def test_an_item_that_was_left_behind_is_not_there(game):
    for text in ("Collect the post", "drop the letter", "go to the cloakroom"):
        game.type(text)
    assert game.type("read the letter").refused


@pytest.mark.parametrize("text", ["use Final Notice", "I use final notice on the rat"])
def test_an_ability_outranks_a_skill_that_shares_a_word_with_it(game, text):
    game.type("Stir up the straw")
    game.type(text)
    assert game.state.enemies[0].hp == 7


def test_a_thing_in_hand_outranks_a_place_that_starts_with_its_name(game):
    assert game.type("x cloak").narration == "It drinks the light."


def test_everything_except_leaves_out_what_is_named(game):
    game.type("take all except the hat")
    assert carried(game) == {"cloak", "tonic", "ticket", "rope", "knife"}
    game.type("drop everything but the rope and my cloak")
    assert carried(game) == {"cloak", "rope"}
    assert game.type("take all except the orb").refused


@pytest.mark.parametrize(
    "turns",
    [
        ["take the rope and the knife", "drop them"],
        ["take the rope, take the knife, and go to the cloakroom", "drop them"],
        ["take the rope and the knife", "give them to Ida"],
        ["take the rope", "go to the cloakroom", "drop it"],
        ["take the rope", "go to the cloakroom", "inventory", "go back", "drop it"],
    ],
)
def test_it_and_them_mean_what_was_last_handled(game, turns):
    before = carried(game)
    assert not any(game.type(text).refused for text in turns)
    assert carried(game) == before


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ('"Ida, tell me about the clerk."', "He went north."),
        ("Ida, where did the clerk go?", "He went north."),
        ("what do you know about the clerk", "He went north."),
        ('"I am looking for the clerk."', "He went north."),
        ('"Could I have a loan?"', "Take this."),
        ('"I have never needed a loan in my life."', "Hello."),
        ('"Why did you do it, Ida?"', "For love."),
        ("Why did you do it, Ida?", "For love."),
        ('I ask, "I must know. Why did you do it?"', "For love."),
    ],
)
def test_a_topic_answers_however_it_is_asked(game, text, reply):
    assert game.type(text).narration == reply


@pytest.fixture
def party():
    party = make_party(WORLD, names=("Ash", "Bram"))
    party.round("Stir up the straw")
    party.state.sheets[1].hp = 0
    return party


@pytest.mark.parametrize(
    "text",
    [
        "I help Bram up",
        "heal Bram",
        "I pour a tonic down Bram's throat",
        "bandage him",
        "revive Bram",
    ],
)
def test_a_fallen_friend_is_given_first_aid(party, text):
    party.round(text)
    assert party.state.sheets[1].hp == 4
    assert "tonic" not in party.items_of(0)


def test_with_nothing_that_heals_the_refusal_names_first_aid(party):
    party.round("drop the tonic")
    before = party.state.turn
    assert "First aid" in party.round("I help Bram up").narration
    assert party.state.turn == before
