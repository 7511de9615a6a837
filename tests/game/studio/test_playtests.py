from datetime import timedelta

import pytest
from celery import current_app
from django.utils import timezone

from game.jobs import outbox
from game.models import Job
from game.models.jobs import MAX_FAILURES
from game.studio import tasks
from game.studio.models import Playtest
from game.studio.playtests import running
from game.studio.playtests.request_playtest import ask_to_publish
from tests.support.studio import run_playtests
from worlds import library
from worlds.models import WorldVersion
from worlds.proof import Waiver

CELLAR = """
format: 1
id: cellar
title: The Cellar
opening: It is dark.
start: cellar
heroes: {cook: {name: The Cook, hp: 5}}
places: {cellar: {name: The Cellar}}
beats:
  climb: {label: Climb the ladder, text: Up you go., do: set(out)}
acts: [{id: below, title: Below, milestones: {out: {title: Out, when: flag(out)}}}]
endings: {free: {title: Daylight, when: flag(out), text: You are free.}}
"""
WITH_A_DEAD_END = CELLAR.replace(
    "  climb: {",
    "  burn: {label: Burn the ladder, text: It burns., do: set(burnt)}\n"
    "  climb: {when: not flag(burnt), ",
)


@pytest.fixture(autouse=True)
def _cellar(studio):
    studio.write(CELLAR)


def offered():
    return [version.number for version in library.published_versions()]


def time_passes():
    past = timezone.now() - timedelta(minutes=1)
    Job.objects.update(leased_until=past, resend_at=past)


def meanwhile(monkeypatch, happen):
    """Something happens at a playtest's first step."""
    real = running.playtest

    def playtest(world, progress):
        monkeypatch.setattr(running, "playtest", real)
        progress(1, 4, "Looking")
        happen()
        return real(world, progress)

    monkeypatch.setattr(running, "playtest", playtest)


def test_a_playtest_shows_its_progress_then_its_report_until_the_draft_changes(
    studio, monkeypatch, redis_client, django_capture_on_commit_callbacks
):
    studio.write(WITH_A_DEAD_END)
    with django_capture_on_commit_callbacks(execute=True):
        studio.post("playtest_run")
        studio.post("playtest_run")
    assert (redis_client.llen("playtests"), redis_client.llen("turns")) == (1, 0)
    seen = []
    meanwhile(monkeypatch, lambda: seen.append(studio.get("playtest_progress").json()))
    run_playtests()
    assert seen == [{"running": True, "percent": 25, "doing": "Looking"}]
    report = studio.text("playtest")
    for words in ("Every ending has a route", "Daylight", "Burn the ladder", "Curious bots"):
        assert words in report
    assert offered() == []

    studio.write(CELLAR.replace("It is dark", "It is damp"))
    assert "This report is out of date" in studio.text("playtest")
    studio.post("playtest_run")
    assert WorldVersion.with_drafts.count() == 1


def test_publishing_is_one_step_and_at_once_after_a_playtest(studio):
    studio.post("publish")
    assert offered() == []
    run_playtests()
    assert "Players are now offered version 1" in studio.text("playtest")
    library.withdraw(studio.world)
    assert "Players are now offered" not in studio.text("playtest")
    studio.post("publish")
    assert offered() == [1]


def test_a_draft_with_no_route_is_not_published(studio):
    hard = "text: Up you go., check: {skill: grip, dc: 99},"
    studio.write(CELLAR.replace("text: Up you go.,", hard) + "skills: {grip: {name: Grip}}")
    ask_to_publish(studio.world, studio.user)
    run_playtests()
    assert "Not published: 0 of 1 ending" in studio.text("playtest")
    assert offered() == []


@pytest.mark.parametrize("change", ["edit", "withdraw", "stop"])
def test_what_the_author_does_meanwhile_calls_the_publishing_off(studio, monkeypatch, change):
    library.publish(studio.world, Waiver.FORCED)
    studio.write(CELLAR.replace("It is dark", "It is damp"))
    studio.post("publish")
    changes = {
        "edit": lambda: studio.write(CELLAR.replace("It is dark", "It is cold")),
        "withdraw": lambda: library.withdraw(studio.world),
        "stop": lambda: studio.post("playtest_run", stop=""),
    }
    meanwhile(monkeypatch, changes[change])
    run_playtests()
    assert studio.world.versions.count() == 1
    assert offered() == ([] if change == "withdraw" else [1])


def test_a_dead_workers_playtest_is_sent_again_and_publishes_once(
    studio, monkeypatch, redis_client
):
    def die():
        raise SystemExit

    studio.post("publish")
    meanwhile(monkeypatch, die)
    with pytest.raises(SystemExit):
        run_playtests()
    outbox.sweep()
    run_playtests()
    assert (redis_client.llen("playtests"), offered()) == (0, [])
    time_passes()
    assert "interrupted" in studio.get("playtest_progress").json()["doing"]
    outbox.sweep()
    outbox.sweep()
    assert redis_client.llen("playtests") == 1
    run_playtests()
    assert offered() == [1]


def test_a_playtest_that_kills_every_worker_ends_and_can_be_asked_for_again(studio):
    studio.post("publish")
    Job.objects.update(attempt=running.MAX_ATTEMPTS)
    for _ in range(MAX_FAILURES + 1):
        run_playtests()
    assert "could not be completed" in studio.text("playtest")
    studio.post("playtest_run")
    assert studio.get("playtest_progress").json()["running"]


def test_a_task_that_an_earlier_release_queued_still_runs(studio, monkeypatch):
    monkeypatch.setattr(tasks, "NICENESS", 0)
    studio.post("publish")
    current_app.tasks["studio.playtest"](Playtest.objects.get().pk)
    assert offered() == [1] and Job.objects.get().finished


def test_a_route_is_kept_as_a_walkthrough_once_and_only_while_its_ending_stands(studio):
    studio.post("playtest_run")
    run_playtests()
    assert studio.text("playtest").count("Keep as a walkthrough") == 1
    for _ in range(2):
        studio.post("playtest_keep", ending="free")
    (kept,) = library.check_draft(studio.world).world.walkthroughs
    assert (kept.ending, kept.hero, kept.steps) == ("free", "cook", ("Climb the ladder",))
    studio.write(CELLAR.replace("free: ", "loose: "))
    studio.post("playtest_keep", ending="free")
    assert "has changed since that route" in studio.text("playtest")
