import re
from itertools import pairwise

import pytest

from game.engine import formatting
from game.narration.stock_lines import LINES
from tests.game.engine.checks import true
from tests.support.worlds import make_game

LONG = "Pots hang from every beam and are black with the smoke of a hundred long hard winters."
HOUSE = f"""
hero: {{hp: 200, items: {{coat: 1}}}}
items: {{coat: {{name: Coat, armor: 1}}}}
bestiary:
  rats: {{name: Cellar Rats, description: They move as one., hp: 900, armor: 99, damage: 1}}
places:
  hall: {{name: Great Hall, description: Ida sweeps the floor., exits: [kitchen]}}
  kitchen:
    name: Kitchen
    description: [{{when: flag(lit), text: {LONG} The fire roars.}}, "{LONG} A cat sleeps."]
    exits: [hall]
cast:
  ida: {{name: Ida, at: hall}}
  cook: {{name: Silas, at: kitchen, description: Flour to the elbows}}
  fallbacks: {{name: The Twins, at: kitchen}}
beats:
  light: {{label: Light the fire, text: Sparks., do: set(lit)}}
  poke: {{label: Poke the sacks, text: They spill., do: fight(rats)}}
"""


@pytest.fixture
def game():
    return make_game(HOUSE)


def test_a_person_is_described_when_first_met_and_not_announced_twice(game):
    assert game.rounds[0].narration == "It begins.\n\nIda sweeps the floor."
    assert re.search(r"Silas[^.]*\. Flour to the elbows\.", game.act("go", "kitchen").narration)
    assert "Flour" not in game.act("look").narration


def test_a_place_is_told_in_full_only_when_new_changed_or_looked_at(game):
    def return_to_the_kitchen():
        game.act("go", "hall")
        return game.act("go", "kitchen").narration

    assert game.act("go", "kitchen").narration.startswith(LONG)
    reminder = return_to_the_kitchen()
    assert LONG in reminder and "cat" not in reminder
    assert "A cat sleeps." in game.act("look").narration
    game.deed("light")
    assert "The fire roars." in return_to_the_kitchen()


def test_no_sentence_of_a_long_fight_repeats_the_round_before_and_verbs_agree(game):
    assert game.deed("poke").narration == "They spill.\n\nThey move as one."
    rounds = [game.act("attack").narration for _ in range(30)]
    sentences = [{*re.split(r"(?<=\.) ", text)} for text in rounds]
    assert not any(earlier & later for earlier, later in pairwise(sentences))
    assert not re.search(r"(?<!from the )Cellar Rats (\w+[^s]s|is|has)\b", " ".join(rounds))


def test_armor_is_put_on_and_a_long_wait_says_what_time_it_has_become(game):
    assert game.act("equip", "coat").narration == "You put on the Coat."
    assert "evening" in game.act("wait", quantity=10).narration


def test_a_stock_word_that_is_a_token_releases_nothing():
    game = make_game('secrets: {s: {truth: By evening., tokens: [evening], when: "true"}}')
    assert "evening" not in game.act("wait", quantity=10).narration
    assert not true(game, "revealed(s)")


def test_every_stock_line_is_a_whole_sentence_with_known_slots():
    for line in (line for variants in LINES.values() for line in variants):
        assert formatting.is_ended(line.format(who="", what="", place="", other=""))


@pytest.mark.parametrize(
    ("name", "definite", "two"),
    [
        ("Torch", "the Torch", "2 Torches"),
        ("Ruby", "the Ruby", "2 Rubies"),
        ("Knife", "the Knife", "2 Knives"),
        ("Boots", "the Boots", "2 Boots"),
        ("Talisman", "the Talisman", "2 Talismans"),
        ("Watchman", "the Watchman", "2 Watchmen"),
        ("The Key to the Vault", "the Key to the Vault", "2 Keys to the Vault"),
        ("a vial of ink", "a vial of ink", "2 vials of ink"),
        ("Captain Vex", "Captain Vex", "2 Captain Vexes"),
        ("Captain of the Guard", "the Captain of the Guard", "2 Captains of the Guard"),
    ],
)
def test_names_take_articles_and_plurals(name, definite, two):
    assert (formatting.the(name), formatting.counted(2, name)) == (definite, two)


@pytest.mark.parametrize(
    ("currency", "one"),
    [("gold", "gold"), ("pennies", "penny"), ("pieces of eight", "piece of eight")],
)
def test_one_of_a_currency_is_singular(currency, one):
    assert formatting.money(1, currency) == f"1 {one}"
