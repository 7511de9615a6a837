"""With no model, a promise in the player's words is kept only by the very thing promised."""

import pytest

from game.engine.state import Status
from tests.support.worlds import make_game

MARKET = """
    hero: {gold: 9, items: {lamp: 1}, hp: 90}
    items: {lamp: {name: Lamp, value: 4}, loaf: {name: Loaf}}
    bestiary: {rat: {name: Rat, hp: 1, damage: 1d2, armor: 0}}
    places: {hall: {name: Hall, exits: [yard]}, yard: {name: Yard, exits: [hall]}}
    cast: {ida: {name: Ida, at: hall, sells: {loaf: 5}}, abney: {name: Abney, at: yard}}
    beats: {poke: {label: Poke the straw, text: Squeak., do: fight(rat)}}
"""
GO, FIGHT = [("go", "yard")], [("deed", "poke"), ("attack", "", "foe1")]


@pytest.mark.parametrize(
    ("words", "steps", "kept"),
    [
        ("I will kill the rat", FIGHT, True),
        ("I will look after the rat", FIGHT, False),
        ("I will find Abney", GO, True),
        ("I will find Abney's ledger", GO, False),
        ("I will find out who robbed Abney", GO, False),
        ("I will go to the yard", GO, True),
        ("I will go to the yard and fetch water", GO, False),
        ("I will give you the lamp", [("give", "lamp", "ida")], True),
        ("I will give you the lamp", [("sell", "lamp", "ida")], False),
        ("I will pay you back", [("buy", "loaf", "ida")], False),
    ],
)
def test_something_like_the_promised_deed_does_not_keep_the_promise(words, steps, kept):
    game = make_game(MARKET)
    game.act("promise", target="ida", words=words)
    for step in steps:
        assert not game.act(*step).refused
    assert (game.state.promises[0].status == Status.KEPT) == kept
