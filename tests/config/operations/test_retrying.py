import pytest

from game.models import Job, TurnIndex
from game.models.jobs import FAILED
from tests.support.party import invite
from tests.support.player import deliver, open_jobs, run_jobs


def broken(*_, **__):
    raise RuntimeError("The <b>disk</b> is full")


def fail_until_given_up(target, queue, times=4):
    job = open_jobs(queue).get()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(target, broken)
        for _ in range(times):
            deliver(job)
    return f"/admin/game/job/{job.pk}/change/"


def retry(operator, page):
    return operator.post(page, follow=True).text


def test_a_turn_that_ended_in_an_apology_is_read_and_played_again(story, operator):
    story.send(choice=story.choice_id("Customs House"))
    page = fail_until_given_up("game.turns.pipeline.plan_turn", "turns")
    run_jobs()
    assert story.turn(1)["outcome"][0]["refused"]
    for listing in (page, "/admin/operations/", "/admin/game/job/?standing=failed"):
        assert "RuntimeError: The &lt;b&gt;disk&lt;/b&gt; is full" in operator.get(listing).text

    assert "Jobs on turns have failed" in operator.get("/admin/operations/").text
    assert "Sent 1 job again" in retry(operator, page)
    assert "have failed" not in operator.get("/admin/operations/").text
    run_jobs()
    assert not any(line["refused"] for line in story.turn(1)["outcome"])
    assert "retried already" in retry(operator, page)
    assert (story.campaign["turn"], Job.objects.filter(FAILED).count()) == (1, 0)


def test_a_round_is_played_again_with_everybodys_action(story, operator):
    friend = invite(story)
    friend.send(text="look around")
    story.send(text="wait")
    page = fail_until_given_up("game.turns.pipeline.plan_turn", "turns")
    failed = story.turn(1)
    assert "Sent 1 job again" in retry(operator, page)
    run_jobs()
    assert story.turn(1)["actions"] == failed["actions"]
    assert story.turn(1)["outcome"] != failed["outcome"]


def test_a_turn_that_the_player_has_left_behind_is_not_touched(story, operator):
    story.send(text="wait")
    page = fail_until_given_up("game.turns.pipeline.plan_turn", "turns")
    story.choose("Customs House")
    assert "the story has moved on" in retry(operator, page)
    assert (story.campaign["turn"], story.campaign["revision"]) == (2, 0)


def test_after_turn_work_is_done_after_all(story, operator):
    story.queues = ("turns",)
    story.choose(*["Wait"] * 5, "Customs House", "Search", "Read")
    fail_until_given_up("game.turns.memory_job.batch_rows", "memory")
    fail_until_given_up("milestones.evaluation.judge_turn", "milestones", times=1)
    failed = list(Job.objects.filter(FAILED).values_list("pk", flat=True))
    assert not TurnIndex.objects.filter(number=1)

    chosen = {"action": "retry", "_selected_action": failed}
    assert "Sent 2 jobs again" in operator.post("/admin/game/job/", chosen, follow=True).text
    assert sorted(job.queue for job in open_jobs()) == ["memory", "milestones"]
    run_jobs()
    assert TurnIndex.objects.filter(number=1)
