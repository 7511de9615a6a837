"""A judge's yes moves a story only once it has passed its control questions."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.operations.doctor.judge import check_judge
from config.operations.judge_problems import judge_problems
from game.llm import model_for
from milestones.confirming import BLANK_SCENE
from milestones.controls import controls
from milestones.models import JudgeTest, Verdict
from milestones.relevance import is_relevant
from tests.benchmarks.judge.answer_key import answer_to_control
from tests.milestones.conftest import APOLOGY, NO, reached, yes
from tests.support.model_server import Reply
from tests.support.roles import prompt_of
from tests.support.worlds import make_world

RAIN = "Rain ticks on the glass."


@pytest.fixture(autouse=True)
def _unaided(roles):
    roles.coach_the_judge = False


def sound(request):
    return answer_to_control(request) or yes()


def agreeable(request):
    """It quotes the whole scene, so its evidence is both real and to the point."""
    return yes(prompt_of(request).partition("NARRATION: ")[2].partition("\n")[0])


def misquoting(request):
    answer = sound(request)
    return {**answer, "quote": "The stair is steep."} if answer["happened"] else answer


def test_a_judge_that_always_says_yes_reveals_nothing(story, roles, caplog):
    roles.play(narrator=RAIN, judge=yes(RAIN))
    story.choose("Customs", "Search", "Read the ledger")
    story.type("wait")
    assert story.campaign["act"]["number"] == 1 and "forged" not in str(story.get("turns/").json())
    assert len(roles.requests("judge")) == 1
    assert caplog.text.count("failed its control questions") == 1


@pytest.mark.parametrize("script", [agreeable, NO, misquoting], ids=["yes", "no", "misquoting"])
def test_the_built_in_judge_serves_for_one_that_fails_and_the_operator_is_told(feud, roles, script):
    roles.play(judge=script)
    feud.choose("Hum")
    assert reached(feud) == [] and not Verdict.objects.exists()
    [problem] = judge_problems()
    finding = check_judge(model_for("judge"))
    assert finding.grade == "WARN" and "STORYHOLD_MODEL_JUDGE" in finding.fix
    assert JudgeTest.objects.get().mistake in problem.what
    feud.choose("Apologise")
    assert reached(feud) == ["Made peace"]


def test_a_pass_is_stored_for_the_model_and_its_server(feud, roles, settings):
    roles.play(judge=lambda request: answer_to_control(request) or NO)
    feud.choose("Hum", "Hum")
    assert len(roles.requests("judge")) == len(controls()) + 2
    assert not list(judge_problems()) and check_judge(model_for("judge")).grade == "ok"
    settings.MODEL_SERVER_URL += "/"
    feud.choose("Hum")
    assert JudgeTest.objects.count() == 2


@pytest.mark.parametrize("trouble", [Reply.error(503), "No idea."], ids=["outage", "garbled"])
def test_no_answer_is_no_failure_and_the_scene_is_judged_later(feud, roles, settings, trouble):
    settings.BREAKER_FAILURES = 0
    down = [controls()[3].narration]
    roles.play(
        judge=lambda asked: trouble if any(x in prompt_of(asked) for x in down) else sound(asked)
    )
    feud.choose("Hum")
    assert reached(feud) == [] and not list(judge_problems())
    down.clear()
    feud.choose("Hum")
    assert reached(feud) == ["Made peace"] and not Verdict.objects.exclude(failure="")
    assert sum(controls()[0].narration in each for each in roles.prompts("judge")) == 1


def test_a_failed_judge_gets_later_chances_at_growing_intervals(feud, roles):
    scripts, waits = [agreeable], []
    roles.play(judge=lambda request: scripts[-1](request))
    for _ in range(2):
        feud.choose("Hum", "Hum")
        waits.append(round((JudgeTest.objects.get().due - timezone.now()) / timedelta(hours=1)))
        JudgeTest.objects.update(due=timezone.now())
    assert waits == [1, 2] and len(roles.requests("judge")) == 2
    scripts.append(sound)
    feud.choose("Hum")
    assert reached(feud) == ["Made peace"] and not list(judge_problems())


def reading(deed, quote):
    """A judge that says yes when the narration holds the deed, and quotes what it is told to."""
    return lambda asked: (
        answer_to_control(asked) or (yes(quote) if deed in prompt_of(asked) else NO)
    )


def test_a_trusted_judges_yes_needs_evidence_that_bears_on_the_question(feud, roles):
    roles.play(judge=reading(APOLOGY, quote="The wind drops."))
    feud.choose("Hum")
    assert reached(feud) == [] and Verdict.objects.get().rejected_quote == "The wind drops."


@pytest.mark.parametrize("deed", ["You beg the old woman's pardon.", "Du bittest um Verzeihung."])
def test_a_milestone_is_reached_in_words_that_its_question_does_not_use(feud, roles, deed):
    roles.play(narrator=f"The wind drops. {deed}", judge=reading(deed, quote=deed))
    feud.choose("Hum")
    assert reached(feud) == ["Made peace"] and Verdict.objects.get().evidence == deed


@pytest.mark.parametrize("later", [agreeable, lambda _: yes("Mirela looks up.")])
def test_a_judge_that_passed_and_then_always_says_yes_moves_nothing(feud, roles, later):
    scripts = [reading(APOLOGY, quote=APOLOGY)]
    roles.play(narrator="Mirela looks up.", judge=lambda request: scripts[-1](request))
    feud.choose("Hum")
    assert not list(judge_problems())
    scripts.append(later)
    feud.choose("Hum", "Hum")
    assert reached(feud) == [] and len(list(judge_problems())) == 1


def test_a_yes_that_could_not_be_confirmed_is_asked_about_until_it_is(feud, roles):
    garbles = [BLANK_SCENE]
    roles.play(judge=lambda x: "Eh?" if any(s in prompt_of(x) for s in garbles) else sound(x))
    feud.choose("Hum", "Hum", "Hum")
    assert reached(feud) == []
    garbles.clear()
    feud.choose("Loft")
    assert "Made peace" in reached(feud) and Verdict.objects.get(turn__number=1).happened


def test_a_judge_that_one_question_misleads_loses_that_yes_and_still_serves(feud, roles):
    def misled(request):
        return yes() if "apologise" in prompt_of(request) else answer_to_control(request)

    roles.play(judge=misled)
    feud.choose("Hum")
    assert reached(feud) == [] and Verdict.objects.get().rejected_quote == APOLOGY
    assert not list(judge_problems())


@pytest.mark.parametrize(
    ("language", "question", "narration", "bears"),
    [
        ("en", "Did the hero apologise to Mirela?", APOLOGY, True),
        ("en", "Did the hero apologise to Mirela?", "You kneel before the miller.", True),
        ("en", "Did the hero apologise to Mirela?", "Mirela waits. You beg her pardon.", True),
        ("en", "Did the hero apologise to Mirela?", f"Mirela waits. {RAIN}", False),
        ("en", "Did the hero burn the deed?", "The hero did go to the well.", False),
        ("de", "Hat der Held den Brief verbrannt?", "Die Briefe werden zu Asche.", True),
        ("de", "Hat der Held den Brief verbrannt?", "Der Regen hat den Hof erreicht.", False),
        ("ru", "Сжёг ли герой письмо?", "От письма остался пепел.", True),
        ("ja", "烽火を上げたか？", "烽火は燃えた。", True),
        ("ja", "烽火を上げたか？", "雨が降る。", False),
    ],
)
def test_evidence_shares_a_word_or_a_name_with_the_question(language, question, narration, bears):
    world = make_world("cast: {mirela: {name: Mirela, aliases: [miller]}}", language=language)
    assert is_relevant(question, [narration.rpartition(". ")[2]], narration, world) == bears


def test_the_operations_page_names_a_judge_that_failed(feud, roles, admin_client):
    roles.play(judge=agreeable)
    assert "control questions" not in admin_client.get("/admin/operations/").text
    feud.choose("Hum")
    assert "failed its control questions" in admin_client.get("/admin/operations/").text
