"""Every accepted turn ends, exactly once, whatever happens to its task or its worker."""

import json
from base64 import b64decode
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models.functions import Now

from config.launcher.process import wait_until
from game.jobs import outbox
from game.jobs.lease import MAX_FAILURES, Lease, LeaseLost, run_job
from game.models import Job, ModelCall
from game.turns import pipeline
from tests.support.player import deliver, open_jobs, run_jobs


def let_time_pass():
    past = Now() - timedelta(seconds=1)
    open_jobs().update(leased_until=past, resend_at=past)


def queued(redis_client, queue):
    bodies = (json.loads(each)["body"] for each in redis_client.lrange(queue, 0, -1))
    return [json.loads(b64decode(body))[0][0] for body in bodies]


class Killed(BaseException):
    """Gets past every handler, as a SIGKILL would."""


def killed_at_write(lease, fatal):
    write, writes = lease.write_at_once, iter(range(1, 100))

    def counted(*statement):
        if next(writes) == fatal:
            raise Killed
        return write(*statement)

    lease.write_at_once = counted
    return lease


def test_a_task_is_sent_once_its_turn_is_committed(
    story, redis_client, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        story.send(text="wait")
        assert queued(redis_client, "turns") == []
    assert queued(redis_client, "turns") == [open_jobs().get().pk]


def test_the_sweeper_sends_a_lost_task_again_but_not_one_that_is_in_hand(story, redis_client):
    story.send(text="wait")
    job = open_jobs().get()
    assert outbox.sweep() == 0
    let_time_pass()
    assert (outbox.sweep(), outbox.sweep()) == (1, 0)
    assert queued(redis_client, "turns") == [job.pk]
    let_time_pass()
    Lease.claim(job.pk)
    assert outbox.sweep() == 0


def test_a_task_delivered_twice_plays_once(story, roles):
    roles.play(narrator="Rain falls on the quay.")
    story.send(choice=story.choice_id("Wait"))
    job = open_jobs().get()
    deliver(job)
    once = story.turn(1)
    deliver(job)
    assert story.turn(1) == once
    assert len(roles.requests("narrator")) == 1


def test_a_worker_that_writes_nothing_renews_its_lease_until_it_is_lost(
    transactional_db, monkeypatch
):
    monkeypatch.setattr("game.jobs.lease.RENEW_EVERY_SECONDS", 0.01)
    outbox.enqueue(outbox.PLAYTEST, playtest=0)
    lease = Lease.claim(open_jobs().get().pk)
    with lease.kept_alive([]):
        assert wait_until(open_jobs().filter(leased_until__gt=lease.job.leased_until).exists, 30)
        open_jobs().update(attempt=2)
        assert lease._called_off.wait(30)


def test_a_long_job_stores_its_model_calls_as_it_goes_so_a_kill_loses_no_usage(
    transactional_db, story, roles, monkeypatch
):
    monkeypatch.setattr("game.jobs.lease.RENEW_EVERY_SECONDS", 0.05)
    stored_in_time = []

    def choose_slowly(request):
        stored_in_time.append(wait_until(ModelCall.objects.filter(role="narrator").exists, 10))
        connection.close()
        return {"moves": [], "sayings": []}

    roles.play(narrator="Rain falls on the quay.", choices=choose_slowly)
    story.choose("Wait")
    assert stored_in_time[0]
    assert story.get("usage/").json()["calls"] == 1 + len(roles.requests("choices"))


def test_a_worker_that_lost_its_lease_writes_nothing(story):
    story.send(text="wait")
    job = open_jobs().get()
    slow = Lease.claim(job.pk)
    assert Lease.claim(job.pk) is None
    let_time_pass()
    assert Lease.claim(job.pk)
    with pytest.raises(LeaseLost):
        pipeline.play_turn(slow)
    assert story.turn(1)["outcome"] == []


@pytest.mark.parametrize("fatal", [1, 2, 3, 4, 5])
def test_a_turn_killed_at_any_step_ends_as_it_would_have_and_keeps_what_was_shown(
    story, roles, fatal
):
    unharmed = story.player.begin()
    expected = unharmed.choose("Customs", "Search")
    story.choose("Customs")
    roles.play(narrator="The drawer sticks. Something shifts beneath it.", choices="")
    story.send(choice=story.choice_id("Search"))
    with pytest.raises(Killed):
        pipeline.play_turn(killed_at_write(Lease.claim(open_jobs().get().pk), fatal))
    shown = story.turn(2)["narration"]
    let_time_pass()
    run_jobs()
    turn = story.turn(2)
    assert (turn["status"], turn["outcome"]) == ("done", expected["outcome"])
    assert turn["narration"].startswith(shown)
    assert turn["narration"].count("The drawer sticks.") == 1
    assert story.campaign["sheet"] == unharmed.campaign["sheet"]


@pytest.mark.parametrize("broken", ["turns.pipeline._save_before_waiting", "turns.steps.finish"])
def test_a_turn_that_fails_after_its_outcome_keeps_it_and_ends(story, roles, monkeypatch, broken):
    roles.play(choices="")
    story.send(choice=story.choice_id("Customs"))
    job = open_jobs().get()
    monkeypatch.setattr(f"game.{broken}", lambda *_, **__: 1 / 0)
    for _ in range(MAX_FAILURES + 1):
        deliver(job)
    turn = story.turn(1)
    assert turn["status"] == "done" and story.choice_id("Search")
    assert ("One desk is tidy." in turn["narration"]) == ("finish" not in broken)


def test_a_turn_that_fails_every_time_ends_with_an_apology_and_play_goes_on(story):
    def broken(lease):
        raise RuntimeError("The Heron")

    story.send(text="wait")
    job = open_jobs().get()
    for _ in range(MAX_FAILURES + 1):
        run_job(job.pk, broken, give_up=pipeline.abandon_turn)
    run_jobs()
    turn = story.turn(1)
    assert (turn["status"], turn["outcome"][0]["refused"]) == ("done", True)
    assert "Heron" in Job.objects.get(pk=job.pk).error
    assert "Heron" not in str(turn)
    assert story.choose("Customs")["status"] == "done"
