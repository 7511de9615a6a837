import pytest

from game.engine.play import Play
from game.engine.verdicts import grant_verdicts, questions
from tests.game.engine.checks import ask, lines, refusal, true
from tests.support.worlds import make_game
from worlds.spec.sentences import join_sentences

FORK = """
secrets: {ship: {truth: It was the Heron., tokens: [Heron]}}
beats:
  plain: {label: Leave, text: Off., do: set(left)}
  pry: {label: Pry and leave, text: Aha., do: reveal(ship); set(left)}
  bow: {label: Bow and leave, text: Low., do: set(left)}
  early: {label: Swim, text: Cold., do: set(swam)}
  finish: {label: Finish, text: There., do: set(over)}
acts:
  - id: shore
    title: The Shore
    opening: Gulls.
    goal: [{when: flag(swam), text: Dry off.}, Leave.]
    milestones:
      left: {title: Left, when: flag(left), do: xp(5)}
      bowed: {title: Bowed, question: Did the hero bow?, shown_by: [bow], optional: true}
    next: [{when: revealed(ship), act: sea}, {when: reached(bowed), act: court}]
  - id: road
    title: The Road
    opening: Dust.
    milestones: {swam: {title: Swam, when: flag(swam)}}
    next: [{act: shore}, {act: court}]
  - {id: sea, title: The Sea, milestones: {far: {title: Far, when: "false"}}}
  - {id: court, title: The Court, opening: Trumpets., milestones: {}}
endings:
  wet: {title: Wet, text: You drip., when: flag(over) and flag(swam)}
  dry: {title: Dry, text: You go home., when: flag(over)}
epilogues:
  - {when: flag(swam), text: You never swim again.}
  - {when: flag(left), text: You are missed.}
  - {when: "true", text: Years pass.}
"""


@pytest.mark.parametrize(
    ("beat", "title", "number"),
    [("plain", "The Road", 2), ("pry", "The Sea", 3), ("bow", "The Court", 4)],
)
def test_an_act_leads_to_the_first_branch_that_holds_once_the_turn_is_told(beat, title, number):
    game = make_game(FORK)
    assert f"Act 2: {title}" in lines(game.deed(beat))
    assert game.view.act.title == title and true(game, f"act == {number} and xp == 5")


def test_a_milestone_reached_early_counts_and_no_act_is_entered_twice():
    game = make_game(FORK)
    assert "Gulls." in game.rounds[0].narration and game.view.act.goal == "Leave."
    assert lines(game.deed("early")) == ["Milestone: Swam"]
    assert "Act 1: The Shore. Dry off." in ask(game, "goal")
    assert game.deed("plain").narration == "Off.\n\nDust.\n\nTrumpets."
    assert game.state.acts == ["shore", "road", "court"]


def test_the_first_ending_that_holds_is_told_with_every_epilogue_that_does():
    game = make_game(FORK)
    game.deed("early")
    told = game.deed("finish").narration.split("\n\n")
    assert told == ["There.", "You drip.", "You never swim again.", "Years pass."]
    assert game.view.ending.title == "Wet" and game.moves == []
    assert refusal(game, "look").reason == "The story has ended."
    assert "Health 10 of 10" in ask(game, "health")


def test_nothing_is_done_after_the_action_that_ends_the_story():
    game = make_game(FORK)
    game.do(game.intent("deed", "finish"), game.intent("deed", "early"))
    assert game.view.ending.title == "Dry"


COURT = """
skills: {wits: {name: Wits}}
places:
  hall: {name: The Hall, exits: [yard]}
  yard: {name: The Yard, exits: [hall]}
cast: {ida: {name: Ida, at: hall}}
secrets: {ship: {truth: It was the Heron., tokens: [Heron]}}
beats:
  gamble: {label: Trick her, with: ida, check: {skill: wits, dc: 1}, text: Ha., do: gold(100)}
  face: {label: Face her, with: ida, text: You glare., do: gold(1); reveal(ship)}
  bow: {label: Bow out, text: Low., do: set(over)}
acts:
  - id: one
    title: One
    milestones:
      faced:
        title: Faced her
        question: Did the hero face Ida?
        when: here(ida)
        shown_by: [gamble, face]
        do: xp(1)
  - id: two
    title: Two
    opening: Night falls.
    milestones:
      bowed: {title: Bowed, question: Did the hero bow?, shown_by: [bow]}
      wept: {title: Wept, question: Did the hero weep?, do: xp(10)}
endings:
  grace: {title: Grace, text: Well done., when: flag(over) and reached(bowed)}
  plain: {title: Plain, text: Done., when: flag(over) and not reached(wept)}
"""


def asked(game, *intent):
    scene = game.act(*intent).scene
    return {q.key: q for q in questions(game.world, [scene.before, game.state], scene.events)}


def grant(game, *yeses):
    play = Play(game.world, game.state)
    text = join_sentences(grant_verdicts(play, yeses))
    game.state = play.state
    return text


def test_the_judge_is_asked_about_each_open_milestone_whose_guard_held_in_the_scene():
    game = make_game(COURT)
    assert list(asked(game, "go", "yard")) == ["faced", "bowed", "wept"]
    assert list(asked(game, "story")) == ["bowed", "wept"]
    assert asked(game, "ask") == asked(game, "flee") == {}


def test_a_late_yes_lands_once_with_the_effects_of_its_first_beat_that_has_no_check():
    game = make_game(COURT)
    yes = asked(game, "story")["faced"]
    game.act("go", "yard")
    assert grant(game, yes) == "It was the Heron.\n\nNight falls."
    landed = game.state.copy()
    assert grant(game, yes, yes) == "" and game.state == landed
    assert true(game, "done(face) and gold == 1 and xp == 1 and act == 2 and turn == 2")


def test_a_yes_adds_nothing_once_the_beat_itself_has_been_played():
    game = make_game(COURT)
    yes = asked(game, "story")["faced"]
    game.deed("gamble")
    grant(game, yes)
    assert true(game, "reached(faced) and gold == 100 and xp == 1")


@pytest.mark.parametrize("order", [("faced", "wept"), ("wept", "faced")])
def test_verdicts_land_in_any_order(order):
    game = make_game(COURT)
    yeses = asked(game, "story")
    for key in order:
        grant(game, yeses[key])
    assert true(game, "reached(faced) and reached(wept) and xp == 11 and act == 2")


def test_the_ending_waits_for_a_milestone_that_has_been_earned():
    game = make_game(COURT)
    yes = asked(game, "story")["wept"]
    game.deed("bow")
    assert game.view.ending.title == "Grace"
    assert grant(game, yes) == "" and not true(game, "reached(wept)")
