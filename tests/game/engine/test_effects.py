"""Each effect makes its condition true or is refused."""

import pytest

from tests.game.engine.checks import labels, lines, refusal, true
from tests.support.worlds import make_game

TOWN = """
hero: {gold: 5, skills: {wits: 1}, resources: {spark: 2}, items: {rope: 2}}
skills: {wits: {name: Wits}, song: {name: Song}}
resources: {spark: {name: Sparks}}
factions: {guild: {name: the Guild}}
conditions: {cold: {name: Chilled, modifier: -2}}
ranks:
  - {name: Novice, xp: 0}
  - {name: Adept, xp: 10, do: train(wits)}
  - {name: Sage, xp: 30, do: gold(1)}
items: {rope: {name: Rope}, key: {name: Key}}
bestiary: {rat: {name: Rat, hp: 3, damage: 1}}
places:
  hall: {name: The Hall, exits: [yard]}
  yard: {name: The Yard, exits: [hall]}
cast:
  ida: {name: Ida, at: hall, items: {key: 1}}
  bo: {name: Bo, at: yard}
quests: {errand: {title: Errand, objective: Run., done_when: "false"}}
promises: {vow: {text: Be good., to: ida}}
secrets:
  ship: {truth: It was the Heron., tokens: [Heron]}
  port: {truth: It sailed to Varn., tokens: [Varn], after: [ship]}
"""


def game_with(do):
    return make_game(TOWN, beats={"it": {"label": "Do it", "text": "Done.", "do": do}})


@pytest.mark.parametrize(
    ("do", "condition", "line"),
    [
        ("gain(key)", "has(key)", "Gained 1 Key"),
        ("gain(rope, 2)", "has(rope, 4)", "Gained 2 Ropes"),
        ("lose(rope)", "not has(rope, 2) and has(rope)", "Lost 1 Rope"),
        ("hand(rope, bo)", "holds(bo, rope) and not has(rope, 2)", "Gave 1 Rope to Bo"),
        ("gold(3)", "gold == 8", "+3 gold (now 8)"),
        ("gold(-5)", "gold == 0", "-5 gold (now 0)"),
        ("xp(4)", "xp == 4 and rank == 1", "+4 XP (now 4)"),
        ("xp(4); xp(-9); set(x)", "xp == 0 and flag(x)", "-4 XP (now 0)"),
        ("xp(30)", "rank == 3 and skill(wits) == 2 and gold == 6", "New rank: Adept"),
        ("harm(4)", "hp == 6", "Health -4 (now 6/10)"),
        ("harm(4); heal(1)", "hp == 7", "Health +1 (now 7/10)"),
        ("harm(2d1+1)", "hp == 7", "Harm: 2d1 (1, 1) + 1 = 3"),
        ("stress(2)", "stress == 2", "Stress +2 (now 2)"),
        ("stress(2); stress(-5); set(x)", "stress == 0 and flag(x)", "Stress -2 (now 0)"),
        ("spend(spark)", "resource(spark) == 1", "Sparks -1 (now 1)"),
        ("train(song, 2)", "skill(song) == 2", "Song +2"),
        ("afflict(cold)", "suffers(cold)", "Condition gained: Chilled"),
        ("afflict(cold); cure(cold); set(x)", "flag(x) and not suffers(cold)", None),
        ("reputation(guild, -2)", "reputation(guild) == -2", "Reputation with the Guild -2"),
        ("regard(ida, 2)", "regard(ida) + 1 - gold == -2", "Regard with Ida +2"),
        ("set(a); set(b); clear(a)", "flag(b) and not flag(a)", None),
        ("add(n); add(n, 4)", "counter(n) == 5", None),
        ("move(yard)", "at(yard) and visited(yard) and met(bo)", "Arrived at The Yard"),
        ("send(bo, hall)", "here(bo) and met(bo)", "Bo arrived"),
        ("send(ida, nowhere)", "met(ida) and not here(ida)", "Ida left"),
        ("join(ida); move(yard)", "at(yard) and here(ida)", "Ida now travels with you"),
        ("join(ida); part(ida); move(yard)", "not here(ida)", "Ida no longer travels with you"),
        ("kill(ida)", "dead(ida) and not here(ida) and not holds(ida, key)", "Ida is dead"),
        ("fight(rat, 2)", "fighting()", "Fight with Rat 2 (3 health)"),
        ("start(errand)", "active(errand)", "Quest begun: Errand"),
        ("promise(vow)", "owed(vow)", "Promise made to Ida: Be good."),
        ("reveal(ship); reveal(port)", "revealed(port)", "Secret learned: It sailed to Varn."),
        ("tell(bo, ship)", "knows(bo, ship) and not revealed(ship)", None),
        ("wait(17)", "day == 2 and hour == 1", "17 hours passed (now day 2, 01:00)"),
        ([], "done(it) and turn == 1 and hours_since(it) == 0 and hero(wanderer)", None),
        (["gain(key)", "lose(key); gold(1)"], "gold == 6 and not has(key) and act == 1", None),
    ],
)
def test_an_effect_makes_its_condition_true_and_is_accounted_for(do, condition, line):
    game = game_with(do)
    assert not true(game, condition)
    round_ = game.deed("it")
    assert true(game, condition)
    assert line is None or line in lines(round_)


@pytest.mark.parametrize(
    ("do", "reason"),
    [
        ("gold(1); lose(rope, 3)", "You have only 2 Ropes."),
        ("lose(key)", "You do not have what that takes."),
        ("hand(key, ida)", "You do not have what that takes."),
        ("spend(spark, 3)", "You are short of Sparks: that takes 3, and you have 2."),
        ("gold(-3); gold(-3)", "That takes 3 gold, and you have 2."),
        ("reveal(port)", "You do not know enough for that yet."),
    ],
)
def test_a_beat_whose_effects_cannot_apply_is_not_offered_and_is_refused(do, reason):
    game = game_with(do)
    assert "Do it" not in labels(game)
    assert refusal(game, "deed", "it").reason == reason


@pytest.mark.parametrize("comparison", ["< 5", "<= 5", "> 5", ">= 0", "== 0", "!= 5"])
def test_the_hours_since_a_beat_that_never_happened_compare_false(comparison):
    assert not true(game_with([]), f"hours_since(it) {comparison}")


def test_and_binds_tighter_than_or():
    game = game_with([])
    assert true(game, "gold == 5 or gold == 1 and hp == 0")
    assert not true(game, "(gold == 5 or gold == 1) and hp == 0")


def test_a_rank_once_reached_is_kept_and_pays_once():
    game = make_game(
        TOWN,
        beats={
            "up": {"label": "Up", "text": "Up.", "do": "xp(10)", "repeat": True},
            "down": {"label": "Down", "text": "Down.", "do": "xp(-10)"},
        },
    )
    for beat in ("up", "down", "up"):
        game.deed(beat)
        assert game.view.sheet.rank == "Adept"
    assert true(game, "skill(wits) == 2")


def test_what_happens_out_of_sight_names_no_stranger():
    game = game_with("regard(bo, 2); kill(bo)")
    assert lines(game.deed("it")) == []
    assert "Bo is dead" in lines(game.act("go", "yard"))
