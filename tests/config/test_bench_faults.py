"""The fault run in small, and that each of its checks can fail."""

import re
import subprocess
import sys
import threading
from copy import deepcopy
from uuid import uuid4

import pytest
from django.db import transaction

from game.jobs.lease import LEASE
from game.models import Job, ModelCall, Notice, StoredEvent, Turn
from game.turns import pipeline
from milestones.models import Verdict
from tests.benchmarks.faults import OWN_WORLD, checks, recovery
from tests.benchmarks.faults.injection import Fault
from tests.benchmarks.faults.model import FAILURES, PROOF
from tests.benchmarks.faults.received import Heard, Witness
from tests.support.model_server import Reply
from tests.support.player import publish, run_jobs

BLOWS = "kill-everything,restart-postgres,flush-redis,deliver-twice,expire-leases"


def test_a_small_run_survives():
    command = ["bench", "faults", "--turns=30", "--deadline=3", f"--only={BLOWS}"]
    run = subprocess.run([sys.executable, "-m", "config", *command], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    totals = dict(re.findall(r"^(.+): (\d+)$", run.stdout, re.MULTILINE))
    assert int(totals["Turns accepted"]) >= 30
    assert int(totals["Verdicts"]) and int(totals["Jobs that took more than one attempt"])
    for kind in (*BLOWS.split(","), *FAILURES):
        assert re.search(rf"^{kind} +[1-9]", run.stdout, re.MULTILINE), kind


@pytest.fixture
def witness(player, roles):
    """Of one turn, which the judge has said yes to."""
    publish(OWN_WORLD.read_text())
    roles.play(narrator=PROOF, judge={"reason": "It is told.", "quote": PROOF, "happened": True})
    story = player.begin("belfry")
    after = story.campaign["last_event_id"]
    accepted = {(1, 0): story.choose("Haul")["input"]}
    heard = [
        Heard(x.pk, x.kind, x.data) for x in Notice.objects.filter(pk__gt=after).order_by("pk")
    ]
    return Witness(story.id, after, accepted, heard, story.get("turns/").json()["results"])


def _reword(witness):
    witness.story[1]["sentences"][0]["text"] = "It never rang."


HARMS = [
    ("Turns lost", lambda witness: witness.accepted.update({(2, 0): "wait"})),
    ("Turns lost", lambda witness: setattr(witness, "campaign_id", str(uuid4()))),
    ("Turns lost", lambda _: Job.objects.update(failures=3)),
    ("Turns doubled", lambda witness: witness.accepted.clear()),
    ("Turns doubled", lambda witness: witness.heard.append(witness.heard[0])),
    ("Turns stuck", lambda _: Job.objects.filter(queue="memory").update(finished=None)),
    ("Turns stuck", lambda _: Turn.objects.filter(number=1).update(stage="told")),
    ("Shown sentences changed", _reword),
    ("Verdicts missed", lambda _: Verdict.objects.all().delete()),
    ("Verdicts missed", lambda _: Verdict.objects.update(happened=False)),
    ("Verdicts missed", lambda _: Verdict.objects.filter(key="first").update(key="unreached")),
    ("Replays that differ", lambda _: StoredEvent.objects.filter(step="verdict").delete()),
]


def test_each_check_finds_the_harm_that_it_is_for(witness):
    assert not any(checks.findings([witness]).values())
    assert {name for name, _ in HARMS} == set(checks.CHECKS)
    for number, (name, harm) in enumerate(HARMS):
        with transaction.atomic():
            harm(harmed := deepcopy(witness))
            assert checks.findings([harmed])[name], number
            transaction.set_rollback(True)


def test_a_killed_turn_is_timed_only_while_a_worker_is_there(story):
    story.choose("Customs")
    job = Job.objects.get(queue="turns")
    ended = job.finished.timestamp()
    kill = Fault("kill-turn-worker", ended - 50, 1, {job.pk: 1}, down_until=ended - 35)
    assert (
        recovery.recoveries([kill], Job.objects.all()) == {}
    )  # its first attempt finished after all
    Job.objects.update(attempt=2)
    assert recovery.recoveries([kill], Job.objects.all()) == {job: pytest.approx(35)}
    assert recovery.late(recovery.recoveries([kill], Job.objects.all()))
    outage = Fault("kill-redis", ended - 20, down_until=ended - 10)
    assert not recovery.late(recovery.recoveries([kill, outage], Job.objects.all()))


def test_a_retry_leaves_a_stalled_model_in_time_to_end_within_the_limit(story, roles, monkeypatch):
    assert LEASE.total_seconds() + pipeline.RETRY_SECONDS < recovery.LIMIT_SECONDS
    monkeypatch.setattr(pipeline, "RETRY_SECONDS", 0.2)
    roles.play(narrator=Reply([threading.Event()]))
    story.send(text="go to the customs house")
    Job.objects.filter(queue="turns").update(attempt=1)
    run_jobs()
    assert story.turn(1)["narrator"] == "built-in"
    assert all(call.seconds < recovery.LIMIT_SECONDS for call in ModelCall.objects.all())
