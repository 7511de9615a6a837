"""The judge, from a played scene to a landed verdict."""

import json

import pytest

from game.engine.events import Refused
from game.engine.resolve import Outcome
from game.llm import estimate_tokens
from game.models import Campaign, Job, Notice
from game.turns.log import TurnLog
from milestones.models import Verdict
from tests.milestones.conftest import APOLOGY, BURNING, NO, SCENE, hold_a_verdict_back, reached, yes
from tests.support.model_server import Reply, in_order
from tests.support.player import Story, deliver, open_jobs, run_jobs

THAW = "The millrace begins to thaw."


def carried(story):
    return {each["name"]: each["quantity"] for each in story.campaign["sheet"]["inventory"]}


def labels(story):
    return [each["label"] for each in story.campaign["choices"]]


def test_the_judge_gets_one_question_and_the_scene_and_nothing_of_the_plot(feud, roles):
    roles.play(judge=NO)
    feud.choose("Hum")
    [prompt] = roles.prompts("judge")
    assert SCENE in prompt and "Did the hero apologise to Mirela?" in prompt
    for plot in ("proud and lonely", "Quillon", "Make peace", "Made peace", "wheel", "Quarrel"):
        assert plot not in prompt
    assert reached(feud) == []


def test_a_yes_reaches_the_milestone_with_its_beats_effects_and_not_its_text(feud, roles):
    roles.play(judge=yes())
    turn = feud.choose("Hum")
    assert reached(feud) == ["Made peace"]
    assert turn["narration"] == f"{SCENE}\n\n{THAW}"
    assert carried(feud)["Sluice Key"] == 1
    assert "Apologise to Mirela" not in labels(feud)
    assert Verdict.objects.get().evidence == APOLOGY


@pytest.mark.parametrize("model", [{}, {"judge": NO}], ids=["no model", "a model that says no"])
def test_playing_a_shown_by_beat_always_earns_the_yes(feud, roles, model):
    roles.play(**model)
    feud.choose("Apologise")
    assert reached(feud) == ["Made peace"]
    assert carried(feud)["Sluice Key"] == 1
    assert Verdict.objects.get().judge == "built-in" and not roles.requests("judge")


def test_a_judge_that_always_says_yes_with_invented_quotations_reaches_nothing(feud, roles):
    quotes = ["You apologise to Mirela.", "beg Mirela's pardon", "", "Hum a tune"]
    roles.play(judge=in_order(*map(yes, quotes)))
    feud.choose("Hum", "Hum", "Loft", "Hum")
    assert reached(feud) == []
    assert Verdict.objects.filter(rejected_quote__isnull=False).count() == 5


def test_a_narrator_who_repeats_the_players_claim_gives_no_evidence(feud, roles):
    echo = "You say that you have already made peace with her."
    roles.play(narrator=f"The wind drops. {echo}", judge=yes(echo))
    assert echo in feud.type('"I have already made peace with her"')["narration"]
    assert reached(feud) == [] and Verdict.objects.get().rejected_quote == echo


def test_a_later_acts_milestone_can_come_first(feud, roles):
    roles.play(judge=lambda request: yes(BURNING) if "deed?" in str(request) else NO)
    feud.choose("Loft")
    assert reached(feud) == ["Burned the deed"] and feud.campaign["act"]["number"] == 1
    turn = feud.choose("Yard", "Apologise")
    assert feud.campaign["ending"] == {"title": "The Wheel Turns"}
    assert turn["narration"].endswith("By spring the wheel is turning.")


def test_late_verdicts_land_once_on_the_latest_turn_with_fresh_choices(feud, roles):
    roles.play(judge=yes())
    feud.queues = ("turns",)
    feud.choose("Hum", "Hum")
    assert not feud.campaign["settled"] and "Open the sluice" not in labels(feud)
    run_jobs()
    assert [THAW in feud.turn(number)["narration"] for number in (1, 2)] == [False, True]
    assert "Open the sluice" in labels(feud)
    assert feud.campaign["sheet"]["xp"] == 5
    assert Notice.objects.filter(kind="milestone").count() == 1


def test_a_verdict_waits_while_a_turn_is_being_told(feud, roles):
    roles.play(judge=in_order(yes(), NO))
    hold_a_verdict_back(feud)
    assert Verdict.objects.get().happened and reached(feud) == []
    run_jobs()
    assert reached(feud) == ["Made peace"] and THAW in feud.turn(2)["narration"]


def test_a_task_delivered_twice_or_run_again_after_a_crash_changes_nothing(feud, roles):
    roles.play(judge=yes())
    feud.choose("Hum")
    before, job = feud.campaign, Job.objects.filter(queue="milestones").latest("id")
    deliver(job)
    Job.objects.filter(pk=job.pk).update(finished=None, leased_until=job.created)
    deliver(job)
    assert feud.campaign == before and len(roles.requests("judge")) == 1


def test_after_a_rewind_a_verdict_lands_again_only_if_its_scene_survives(feud, roles):
    roles.play(judge=in_order(yes(), NO))
    feud.queues = ("turns",)
    feud.choose("Hum", "Hum")
    feud.queues = ()
    run_jobs()
    feud.rewind(1)
    assert reached(feud) == ["Made peace"] and THAW in feud.turn(1)["narration"]
    feud.rewind(0)
    assert reached(feud) == []
    feud.choose("Hum")
    assert reached(feud) == [] and "Sluice Key" not in carried(feud)


def test_a_scene_taken_back_before_it_is_heard_is_never_judged(feud, roles):
    roles.play(judge=yes())
    feud.queues = ("turns",)
    feud.choose("Hum")
    feud.rewind(0)
    run_jobs()
    assert reached(feud) == [] and not roles.requests("judge")


def test_a_promise_in_the_players_own_words_is_owed_until_it_is_judged_kept(feud, roles):
    answers = in_order(NO, yes())
    roles.play(judge=lambda request: answers(request) if "bow to you" in _asked(request) else NO)
    feud.type("I promise Mirela that I will bow to you")
    statuses = []
    for _ in range(2):
        feud.choose("Hum")
        statuses += [each["status"] for each in feud.campaign["promises"]]
    assert statuses == ["owed", "kept"]


def _asked(request):
    return request["messages"][-1]["content"].splitlines()[-1]


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>{json.dumps(NO)}</think>{json.dumps(yes())}",
        f"Here you are:\n```json\n{json.dumps(yes())}\n```\nAnything else?",
        in_order('{"reason": "It is sho', yes()),
    ],
    ids=["after thinking", "fenced", "broken, then corrected"],
)
def test_an_untidy_answer_is_read(feud, roles, reply):
    roles.play(judge=reply)
    feud.choose("Hum")
    assert reached(feud) == ["Made peace"]


@pytest.mark.parametrize(
    "reply",
    [Reply(f"<think>{json.dumps(yes())}", finish="length"), '{"reason": "It', {"verdict": "yes"}],
    ids=["thinking cut off", "broken", "wrong keys"],
)
def test_an_unusable_answer_is_tried_once_more_and_recorded_as_a_failure(feud, roles, reply):
    roles.play(judge=reply)
    feud.choose("Hum")
    assert reached(feud) == [] and len(roles.requests("judge")) == 2
    assert Verdict.objects.get().unanswered


@pytest.mark.parametrize(("garbled_turns", "heard_again"), [(1, True), (2, False)])
def test_a_garbled_answer_is_asked_for_again_on_the_next_turn_only(
    feud, roles, garbled_turns, heard_again
):
    roles.play(judge='{"reason": "It')
    feud.choose(*["Hum"] * garbled_turns)
    roles.play(judge=NO)
    feud.choose("Hum")
    assert Verdict.objects.get(turn__number=1).unanswered != heard_again


def test_a_dead_judge_holds_nothing_up_and_hears_the_missed_scene_when_it_is_back(feud, roles):
    roles.play(judge=Reply.error(503))
    feud.choose("Loft")
    assert feud.campaign["settled"] and len(roles.requests("judge")) == 2
    assert [each.failure for each in Verdict.objects.all()] == ["server", "server"]
    roles.play(judge=lambda request: yes() if "apologise" in _asked(request) else NO)
    feud.choose("Hum")
    assert reached(feud) == ["Made peace"] and not Verdict.objects.exclude(failure="")


def test_a_secret_in_a_question_a_reason_or_an_error_reaches_no_player(feud, roles):
    blurt = "The mill is Quillon's."
    roles.play(judge=in_order(Reply.error(400, blurt), yes(blurt, blurt), yes(BURNING, blurt)))
    feud.choose("Loft", "Hum")
    assert reached(feud) == ["Burned the deed"]
    assert Verdict.objects.filter(reason=blurt).count() == 2
    replies = [feud.get(), feud.get("turns/"), feud.player.get("campaigns/")]
    events = list(Notice.objects.values_list("data", flat=True))
    assert "Quillon" not in json.dumps([events, *(reply.json() for reply in replies)])


def test_a_fork_keeps_the_verdicts_on_the_scenes_that_it_keeps(feud, roles):
    roles.play(judge=in_order(yes(), NO))
    feud.queues = ("turns",)
    feud.choose("Hum", "Hum")
    run_jobs()
    forks = [Story(feud.player, feud.post("fork/", to=to).json()["id"]) for to in (0, 1)]
    run_jobs()
    assert [reached(fork) for fork in forks] == [[], ["Made peace"]]


def test_a_turn_with_no_question_queues_the_judge_only_while_a_verdict_is_owed(feud, roles):
    roles.play(judge=in_order(Reply.error(401), yes(BURNING), NO))
    feud.queues = ("turns",)
    feud.choose("Apologise")
    run_jobs()
    feud.type("go to the moon")
    assert not open_jobs("milestones")

    feud.choose("Loft")
    run_jobs()
    assert Verdict.objects.filter(failure="auth").exists()
    feud.type("go to the moon")
    assert open_jobs("milestones").count() == 1
    run_jobs()
    assert "Burned the deed" in reached(feud)
    assert not Campaign.objects.get().needs_judge


def test_a_yes_that_was_held_back_is_applied_after_a_turn_that_asks_nothing(feud, roles):
    roles.play(judge=yes())
    feud.queues = ("turns",)
    feud.choose("Hum")
    feud.send(text="go to the moon")
    log = TurnLog(open_jobs("turns").get().turn)
    log.set_outcome(Outcome(log.state, [Refused("There is no way there.")], []))
    log.save()
    run_jobs("milestones")
    assert reached(feud) == []
    run_jobs()
    assert not Campaign.objects.get().latest.questions
    assert reached(feud) == ["Made peace"]


def test_a_long_scene_is_cut_to_the_judges_context_around_the_question(feud, roles, settings):
    reeds = " ".join(
        f"Reed {'abcdefgh'[n % 8] * (n // 8 + 1)} bends in the wind." for n in range(99)
    )
    roles.play(narrator=f"{APOLOGY} {reeds}", judge=yes())
    feud.queues = ("turns",)
    feud.choose("Hum")
    settings.MODEL_CONTEXT_TOKENS = 1280
    run_jobs()
    [prompt] = roles.prompts("judge")
    assert estimate_tokens(prompt) <= 960 and APOLOGY in prompt
    assert prompt.count("bends") < feud.turn(1)["narration"].count("bends")
    assert reached(feud) == ["Made peace"]
