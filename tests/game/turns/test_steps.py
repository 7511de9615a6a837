"""Play, playtests and save imports take the same steps, so they must agree."""

import pytest

from game.models import Campaign
from game.playtest.autoplay import AutoPlayer, Observation
from game.playtest.session import Session
from game.turns import pipeline
from tests.game.saves.test_saves import restored
from tests.support.player import SALT_LEDGER, publish, run_jobs

# The judge's job applies this milestone, after the turn that earns it.
WITH_A_VERDICT = """
format: 1
id: cellar
title: The Cellar
opening: It is dark.
start: cellar
heroes: {cook: {name: The Cook, hp: 5}}
places: {cellar: {name: The Cellar}}
beats:
  pray: {label: Say a prayer, text: You pray.}
  climb: {label: Climb the ladder, when: reached(calm), text: Up you go., do: set(out)}
acts:
  - id: below
    title: Below
    milestones:
      calm: {title: Calm, question: "Did the hero calm down?", shown_by: [pray]}
      out: {title: Out, when: flag(out)}
endings: {free: {title: Daylight, when: flag(out), text: You are free.}}
"""
ODD_INPUTS = ["2", "xyzzy", "((brb)) look around", "What am I carrying?", "attack Old Tam", "no"]


def record_of(story):
    campaign = Campaign.objects.get(pk=story.id)
    turns = list(campaign.line.order_by("number"))
    events = [event for turn in turns for event in turn.load_events()]
    return events, campaign.latest.state, [turn.narration for turn in turns]


def assert_all_agree(story, session, settings):
    expected = session.events, session.state, [each.narration for each in session.rounds]
    assert record_of(story) == expected
    save = story.get("save/").content
    settings.SECRET_KEY = "another server's"  # so that it is played again, and not believed
    assert record_of(restored(story.player, save)) == expected


@pytest.fixture
def begin(player, settings):
    def begin(text, seed):
        settings.TURNS_PER_MINUTE = 0
        world = publish(text).spec
        return player.begin(world.id, seed), Session(world, seed=seed)

    return begin


def test_they_agree_on_a_walkthrough(begin, settings):
    story, session = begin(SALT_LEDGER, seed=7)
    for text in session.world.walkthroughs[1].steps:
        story.type(text)
        if session.type(text).asked:
            story.type("yes"), session.type("yes")
    assert session.state.ending == "mercy"
    assert_all_agree(story, session, settings)


def test_they_agree_on_aimless_play(begin, settings):
    story, session = begin(SALT_LEDGER, seed=3)
    bot = AutoPlayer(seed=3)
    for odd in ODD_INPUTS:
        action = bot.decide(Observation.of_view(session.view, session.rounds[-1].narration))
        for text in (odd, action if isinstance(action, str) else session.moves[action].label):
            story.type(text), session.type(text)
    assert_all_agree(story, session, settings)


def test_they_agree_on_a_verdict(begin, settings):
    story, session = begin(WITH_A_VERDICT, seed=1)
    for text in ("Say a prayer", "Climb the ladder"):
        story.type(text), session.type(text)
    assert session.state.ending == "free"
    assert Campaign.objects.get(pk=story.id).line.get(number=1).verdict_batches
    assert_all_agree(story, session, settings)


def test_a_verdict_that_comes_while_the_input_is_interpreted_is_played_from(
    begin, settings, monkeypatch
):
    story, session = begin(WITH_A_VERDICT, seed=1)
    plan_turn = pipeline.plan_turn

    def judge_and_plan(*arguments):
        run_jobs("milestones")
        return plan_turn(*arguments)

    story.queues = ("turns",)
    story.type("Say a prayer"), session.type("Say a prayer")
    monkeypatch.setattr(pipeline, "VERDICT_WAIT_SECONDS", 0)
    monkeypatch.setattr(pipeline, "plan_turn", judge_and_plan)
    story.type("Climb the ladder"), session.type("Climb the ladder")
    assert_all_agree(story, session, settings)
