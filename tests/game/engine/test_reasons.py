"""The engine says as data why a condition, a beat or a move is not available."""

import pytest

from game.engine import beats
from game.engine.actions import refusal_of
from game.engine.actions.trigger_beats import beat_refusals
from game.engine.conditions import explain
from game.engine.intents import Why
from game.engine.play import Play
from tests.support.worlds import make_game
from worlds.spec.expressions import Call, parse_condition

VAULT = """
places:
  hall: {name: Hall, exits: [yard, {to: vault, when: has(key), refusal: It is locked.}]}
  yard: {name: Yard, items: {key: 1}}
  vault: {name: Vault}
items: {key: {name: Key}}
cast: {tam: {name: Tam, at: yard}}
bestiary: {rat: {name: Rat, hp: 1, damage: 1}}
beats:
  bribe: {label: Bribe, at: yard, with: tam, when: flag(night), text: Paid., do: xp(1); gold(-5)}
  gift: {verb: "give(key, tam)", text: Thanks.}
  poke: {label: Poke the straw, text: A rat., do: fight(rat)}
  sing: {label: Sing, text: La.}
"""


@pytest.fixture
def game():
    return make_game(VAULT)


def reasons(game, key):
    refusals = beat_refusals(Play(game.world, game.state), key)
    return list(dict.fromkeys((each.why, str(each.about or "")) for each in refusals))


def test_a_beat_gives_every_reason_and_a_player_hears_only_the_first(game):
    assert reasons(game, "bribe") == [
        (Why.SETTING, "at(yard)"),
        (Why.SETTING, "here(tam)"),
        (Why.CONDITION, "flag(night)"),
        (Why.EFFECT, "gold(-5)"),
    ]
    assert beats.why_not(Play(game.world, game.state), "bribe").reason == beats.NOT_NOW
    assert reasons(game, "gift") == [(Why.SETTING, "has(key, 1)"), (Why.SETTING, "here(tam)")]
    assert reasons(game, "sing") == []
    game.deed("poke")
    assert reasons(game, "sing") == [(Why.FIGHT, "")]
    assert reasons(game, "poke")[0] == (Why.DONE, "")


def test_a_move_gives_its_reason_without_being_played(game):
    play = Play(game.world, game.state)
    locked = refusal_of(play, game.intent("go", "vault"))
    assert (locked.reason, locked.why) == ("It is locked.", Why.CONDITION)
    assert str(locked.about) == "has(key, 1)"
    assert refusal_of(play, game.intent("rest")).why == Why.VERB
    assert refusal_of(play, game.intent("go", "yard")) is None
    assert play.state == game.state


def test_a_condition_is_explained_part_by_part(game):
    tree = parse_condition("at(hall) and (has(key) or gold + 1 >= 3)").tree
    whole = explain(game.world, game.state, tree)
    here, either = whole.parts
    assert [each.holds for each in (whole, here, either)] == [False, True, False]
    assert either.parts[1].values == {Call("gold"): 0}
