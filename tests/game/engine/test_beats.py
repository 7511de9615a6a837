import re

import pytest

from tests.game.engine.checks import labels, lines, refusal, true
from tests.support.worlds import make_game

HOUSE = """
hero: {gold: 5, skills: {wits: 3}, abilities: [glow], items: {ledger: 1, lamp: 1}}
skills: {wits: {name: Wits}}
conditions: {cold: {name: Chilled, modifier: -4}}
abilities: {glow: {name: Glow}}
items:
  ledger: {name: Ledger, keep: true}
  lamp: {name: Lamp, value: 1}
  idol: {name: Idol}
bestiary: {rat: {name: Rat, hp: 50, damage: 0}}
places:
  hall: {name: The Hall, exits: [yard], items: {idol: 1}, rest: true}
  yard: {name: The Yard, exits: [hall]}
cast:
  ida: {name: Ida Marsh, aliases: [Ida], at: hall, sells: {lamp: 1}, fights_as: rat}
  bo: {name: Bo Finch, aliases: [Bo], at: hall}
secrets: {ship: {truth: It was the Heron., tokens: [Heron]}}
"""


def game_with(seed=0, **beats):
    return make_game(HOUSE, seed=seed, beats={k: {"text": "So.", **v} for k, v in beats.items()})


def test_a_beat_is_offered_only_in_its_place_with_its_person_when_it_holds():
    game = game_with(
        there={"label": "There", "at": "yard"},
        together={"label": "Together", "with": "ida"},
        later={"label": "Later", "when": "visited(yard)"},
    )
    assert {"There", "Together", "Later"}.intersection(labels(game)) == {"Together"}
    game.act("go", "yard")
    assert {"There", "Together", "Later"}.intersection(labels(game)) == {"There", "Later"}


def test_a_beat_plays_once_unless_it_repeats():
    game = game_with(once={"label": "Once"}, often={"label": "Often", "repeat": True})
    assert [game.deed(key).narration for key in ("once", "often", "often")] == ["So."] * 3
    assert refusal(game, "deed", "once").reason == "You have already done that."


def test_a_hidden_beat_can_be_played_but_is_not_on_the_menu():
    game = game_with(it={"label": "Knock", "hidden": True, "phrases": ["rap"]})
    assert "Knock" not in labels(game)
    assert game.view.beats[0].phrases == ("rap",)
    assert not game.deed("it").refused


def test_an_authors_refusal_is_given_and_still_has_an_alternative():
    game = game_with(it={"label": "Beg", "when": "gold > 9", "refusal": "With so little?"})
    refused = refusal(game, "deed", "it")
    assert refused.reason == "With so little?" and refused.alternative


def test_a_choice_shows_what_it_costs():
    check = {"skill": "wits", "dc": 9}
    game = game_with(it={"label": "Bribe", "check": check, "do": "gold(-2); lose(lamp); wait(2)"})
    assert game.moves[0].cost == "Wits check, 9, 2 gold, 1 Lamp, 2 hours"


def test_a_check_shows_its_die_and_a_bonus_that_counts_stress_and_conditions():
    game = game_with(
        suffer={"label": "Suffer", "do": "stress(7); afflict(cold)"},
        it={"label": "Try", "check": {"skill": "wits", "dc": 10}},
    )
    game.deed("suffer")
    shown = r"Wits check: d20 \((\d+)\) - 3 = (-?\d+) against 10, (\w+)"
    die, total, result = re.fullmatch(shown, lines(game.deed("it"))[0]).groups()
    assert int(total) == int(die) - 3
    assert (result == "success") == (int(total) >= 10) == true(game, "done(it)")


def test_dice_follow_from_the_seed_and_cover_every_face():
    def faces(seed):
        game.state.seed, game.state.rolls = seed, 0
        return [re.search(r"\((\d+)\)", lines(game.deed("it"))[0])[1] for _ in range(120)]

    game = game_with(it={"label": "Try", "check": {"skill": "wits", "dc": 99}})
    first = faces(1)
    assert first == faces(1) != faces(2)
    assert set(map(int, first)) == set(range(1, 21))


@pytest.mark.parametrize("final", [False, True])
def test_a_failed_check_is_not_done_and_can_be_tried_again_unless_final(final):
    fail = {"text": "Dust.", "do": "stress(1); gold(-9)", "final": final}
    game = game_with(it={"label": "Try", "check": {"skill": "wits", "dc": 99}, "fail": fail})
    assert game.deed("it").narration == "Dust."
    assert true(game, "not done(it) and stress == 1 and gold == 0")
    assert ("Try" in labels(game)) != final
    assert game.deed("it").refused == final


def test_automatic_beats_chain_in_one_turn_and_fire_at_most_once_in_it():
    game = game_with(
        second={"when": "flag(a)", "text": "Second."},
        first={"at": "yard", "text": "First.", "do": "set(a)"},
        tick={"when": "turn > 0", "text": "", "do": "add(n)", "repeat": True},
    )
    assert game.act("go", "yard").narration.endswith("First.\n\nSecond.")
    game.act("wait", quantity=5)
    assert true(game, "counter(n) == 2")
    assert refusal(game, "deed", "tick").reason == "You cannot do that now."


def test_an_automatic_beat_waits_until_its_effects_can_apply():
    game = game_with(toll={"do": "gold(-6)"}, earn={"label": "Earn", "do": "gold(2)"})
    assert not true(game, "done(toll)")
    game.deed("earn")
    assert true(game, "done(toll) and gold == 1")


@pytest.mark.parametrize(
    ("verb", "intent"),
    [
        ("go(yard)", ("go", "yard")),
        ("look", ("look",)),
        ("look(idol)", ("look", "idol")),
        ("look(bo)", ("look", "bo")),
        ("take(idol)", ("take", "idol")),
        ("take(idol)", ("take", "everything")),
        ("drop(ledger)", ("drop", "ledger")),
        ("give(ledger, ida)", ("give", "ledger", "ida")),
        ("use(lamp)", ("use", "lamp")),
        ("use(lamp, idol)", ("use", "lamp", "idol")),
        ("equip(lamp)", ("equip", "lamp")),
        ("buy(lamp, ida)", ("buy", "lamp")),
        ("sell(lamp)", ("sell", "lamp", "ida")),
        ("talk(bo)", ("talk", "", "bo")),
        ("confide(ship, bo)", ("confide", "ship", "bo")),
        ("attack(bo)", ("attack", "", "bo")),
        ("cast(glow)", ("cast", "glow")),
        ("rest", ("rest",)),
        ("wait", ("wait",)),
    ],
)
def test_a_verb_beat_replaces_the_built_in_verb(verb, intent):
    game = game_with(it={"verb": verb}, known={"do": "reveal(ship)"})
    before = game.state.copy()
    round_ = game.act(*intent)
    assert (round_.narration, lines(round_)) == ("So.", [])
    assert (game.state.lots, game.state.place) == (before.lots, before.place)
    assert true(game, "done(it) and hour == 8")


def test_the_built_in_verb_applies_before_and_after_its_beat():
    game = game_with(it={"verb": "go(yard)", "when": "visited(yard)"})
    for place, now in (("yard", "yard"), ("hall", "hall"), ("yard", "hall"), ("yard", "yard")):
        game.act("go", place)
        assert game.state.place == now


def test_a_verb_beat_with_a_refusal_bars_the_verb_until_it_holds():
    game = game_with(it={"verb": "take(idol)", "when": "gold > 9", "refusal": "It is nailed down."})
    assert refusal(game, "take", "idol").reason == "It is nailed down."
    assert refusal(game, "take", "everything").reason == "It is nailed down."
    assert "Take 1 Idol" not in labels(game)


def test_talking_is_offered_again_when_it_would_play_a_beat():
    game = game_with(it={"verb": "talk(bo)", "when": "has(idol)"})
    game.act("talk", target="bo")
    assert "Talk to Bo Finch" not in labels(game)
    game.act("take", "idol")
    assert "Talk to Bo Finch" in labels(game)


def test_a_verb_beat_needs_what_the_verb_needs():
    game = game_with(gift={"verb": "give(idol, ida)"}, bolt={"verb": "flee"})
    assert refusal(game, "give", "idol", "ida").reason == "You are not carrying the Idol."
    assert refusal(game, "flee").reason == "There is nothing here to flee from."
    game.act("take", "idol")
    game.act("give", "idol", "bo")
    assert true(game, "holds(bo, idol) and not done(gift)")


def test_a_beat_that_takes_a_thing_does_not_copy_it():
    game = game_with(it={"verb": "take(idol)", "do": "gain(idol)"})
    game.act("take", "idol")
    assert true(game, "has(idol)") and game.view.items_here == ()


def test_in_a_fight_only_beats_that_name_fighting_can_be_chosen():
    game = game_with(
        muse={"label": "Muse"},
        shout={"label": "Shout", "when": "fighting()"},
        trip={"verb": "flee", "when": "fighting()"},
    )
    game.act("attack", target="ida")
    assert {"Muse", "Shout"}.intersection(labels(game)) == {"Shout"}
    assert refusal(game, "deed", "muse").reason == "Not in the middle of a fight."
    game.act("flee")
    assert true(game, "done(trip) and fighting()")


SAFE = {"label": "Open the safe", "answers": ["0417", "blue moon"], "fail": {"text": "No."}}


@pytest.mark.parametrize(
    ("typed", "right"),
    [("I dial 0417", True), ("Blue-Moon!", True), ("I dial 417", False), ("104170", False)],
)
def test_an_answer_succeeds_only_if_the_typed_text_holds_it(typed, right):
    game = game_with(it=SAFE)
    assert game.deed("it", typed).narration == ("So." if right else "No.")
    assert true(game, "done(it)") == right


def test_choosing_a_beat_that_wants_an_answer_asks_for_it_at_no_cost():
    game = game_with(it=SAFE)
    assert game.moves[0].wants_answer
    assert "needs an answer" in refusal(game, "deed", "it", words="open the safe").reason


def test_a_password_can_simply_be_said():
    game = game_with(it={"answers": ["swordfish"], "at": "hall", "fail": {"text": "No."}})
    assert game.act("say", words="marlin").narration == "No."
    game.act("muse", words="what if it is swordfish")
    assert not true(game, "done(it)")
    assert game.act("say", words="The word is swordfish.").narration == "So."


def test_typed_words_that_answer_a_beat_are_understood_as_an_answer():
    game = game_with(it={"answers": ["swordfish"]})
    assert lines(game.type('"Swordfish."')) == ["Give an answer"]


def test_accusing_nobody_in_particular_costs_no_try():
    game = game_with(it={"label": "Accuse", "answers": ["Bo"], "fail": {"text": "No."}})
    assert "needs an answer" in refusal(game, "deed", "it", words="accuse somebody").reason


def test_a_beat_can_be_set_off_by_looking_at_a_body():
    game = game_with(end={"label": "End Bo", "do": ["kill(bo)"]}, it={"verb": "look(bo)"})
    game.deed("end")
    game.type("look at Bo")
    assert true(game, "done(it)")


def test_naming_every_suspect_is_no_answer():
    game = game_with(it={"label": "Accuse", "answers": ["Bo"], "fail": {"text": "No."}})
    assert refusal(game, "deed", "it", words="Ida or Bo").reason == "Which one person do you name?"
    assert game.deed("it", "Ida framed Bo").narration == "No."
    assert game.deed("it", "Ida was framed by Bo").narration == "So."
