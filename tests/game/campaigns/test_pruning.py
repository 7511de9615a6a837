"""Old snapshots, prompts, notices, jobs and model calls go, and players see no change."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.operations import cleanup, update_tallies
from config.operations.upkeep import Upkeep
from game.accounts.models import User
from game.campaigns import pruning
from game.models import Campaign, Job, ModelCall, Notice, Snapshot, StoredPrompt, Turn
from tests.benchmarks.turns.script import SteadyModel
from tests.game.campaigns.test_timeline import assert_events_give_every_state, line_of
from tests.support.model_server import Reply
from tests.support.party import invite, play_round
from tests.support.player import Story, offer_without_a_draft, run_jobs

MOST_BYTES_A_TURN = 5500
TABLES = (
    *("turn", "storedevent", "telling", "snapshot", "storedprompt", "branchpoint"),
    *("job", "notice", "modelcall", "usagetotal", "campaign"),
)


def with_snapshots(story):
    kept = Snapshot.objects.filter(turn__campaign=story.id, turn__on_line=True)
    return sorted(kept.values_list("turn__number", flat=True))


def play_six(story):
    story.choose("Customs", "Search", "Read", "Quay", "Wait", "Wait")


def test_a_pruned_story_reads_rewinds_and_forks_as_before(story, eager_pruning):
    play_six(story)
    played, at_three = line_of(story), Turn.objects.get(number=3).state
    assert pruning.prune(story.id) == 6
    assert with_snapshots(story) == [0, 4, 6]
    assert line_of(story) == played
    assert_events_give_every_state(story)
    turn = Turn.objects.get(number=3)
    with CaptureQueriesContext(connection) as queries:
        assert turn.state == at_three
    assert len(queries) == 1

    fork = Story(story.player, story.post("fork/", to=3).json()["id"])
    assert with_snapshots(fork) == [0, 3]
    story.rewind(2)
    story.choose("Quay", "Wait")
    pruning.prune(story.id)
    assert with_snapshots(story) == [0, 2, 4]
    [left] = story.get("lines/").json()["lines"]
    assert (left["turn"], left["moves_played"]) == (6, 4)
    assert story.post(f"lines/{left['id']}/").status_code == 200
    run_jobs()
    assert line_of(story) == played
    assert_events_give_every_state(story)


@pytest.mark.parametrize("damage", ["snapshot", "event"])
def test_a_snapshot_that_replay_does_not_reproduce_is_kept(story, eager_pruning, damage):
    play_six(story)
    second = Turn.objects.get(number=2)
    if damage == "event":
        second.events.update(kind="unknown")
    else:
        second.events.all().delete()
    states = [turn.state for turn in Turn.objects.order_by("number")]
    pruning.prune(story.id)
    assert with_snapshots(story) == [0, 2, 4, 6]
    assert [turn.state for turn in Turn.objects.order_by("number")] == states


def test_nothing_is_pruned_if_the_story_is_rewound_meanwhile(story, eager_pruning, monkeypatch):
    play_six(story)
    redundant = pruning._redundant_snapshots

    def and_then_rewind(turns):
        yield from redundant(turns)
        story.rewind(2)

    monkeypatch.setattr(pruning, "_redundant_snapshots", and_then_rewind)
    assert pruning.prune(story.id) == 0
    assert with_snapshots(story) == [0, 1, 2]


def test_only_the_last_prompts_and_notices_are_kept(story, eager_pruning, roles, admin_client):
    roles.play(narrator="The rain comes down.")
    play_six(story)
    notices = list(Notice.objects.order_by("pk").values_list("pk", flat=True))
    pruning.prune(story.id)
    assert sorted(StoredPrompt.objects.values_list("telling__turn__number", flat=True)) == [4, 5, 6]
    assert sorted(Notice.objects.values_list("pk", flat=True)) == notices[-10:]
    assert Campaign.objects.get().notices_expired_through == notices[-11]
    page = admin_client.get(f"/admin/game/turn/{Turn.objects.get(number=2).pk}/change/").text
    assert "what a model would be sent now" in page


def test_usage_is_the_same_before_and_after_its_calls_are_deleted(
    story, roles, settings, monkeypatch
):
    roles.play(narrator=Reply("The rain comes down.", prompt_tokens=1001, cached_tokens=400))
    settings.MODEL_PRICES = {settings.MODELS["narrator"]: (2, 7, 0.5)}
    monkeypatch.setattr(cleanup, "KEPT_ROWS", 0)
    story.type("wait")
    guest = invite(story, "Bea")

    def usage():
        accounts = [each.player.get("account/").json()["usage"] for each in (story, guest)]
        return [story.get("usage/").json(), *accounts]

    for calls in (2, 3):
        play_round({story: "wait", guest: "wait"})
        before = usage()
        cleanup.delete_tallied()
        assert ModelCall.objects.exists()
        update_tallies.catch_up()
        cleanup.delete_tallied()
        assert not ModelCall.objects.exists()
        assert not Job.objects.exists()
        assert usage() == before
        assert (before[0]["calls"], before[0]["prompt_tokens"]) == (calls, calls * 1001)


def test_failures_and_sessions_stay_until_they_expire(story, roles, client, monkeypatch):
    roles.play(narrator="The rain comes down.")
    monkeypatch.setattr(cleanup, "KEPT_ROWS", 0)
    story.type("wait")
    client.force_login(User.objects.get())
    Job.objects.update(failures=1)
    ModelCall.objects.update(error="timeout")
    update_tallies.catch_up()
    cleanup.delete_tallied()
    for days, kept in ((1, True), (31, False)):
        cleanup.delete_expired(timezone.now() + timedelta(days=days))
        assert [each.objects.exists() for each in (Job, ModelCall, Session)] == [kept] * 3


def stored_bytes():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name, pg_total_relation_size('game_' || name) FROM unnest(%s::text[]) name",
            [list(TABLES)],
        )
        return dict(cursor.fetchall())


def test_a_turn_stays_within_its_bytes(transactional_db, player, roles, settings, monkeypatch):
    """The files' growth, dead rows and indexes included, once what is kept has filled up."""
    monkeypatch.setattr(cleanup, "KEPT_ROWS", 20)
    settings.TURNS_PER_MINUTE = 0
    with connection.cursor() as cursor:  # so that no room is left over from other tests
        cursor.execute(f"VACUUM FULL {', '.join(f'game_{name}' for name in TABLES)}")
    model = SteadyModel()
    model.paced = False
    roles.play(narrator=model, choices=model)
    offer_without_a_draft()
    story, sweeper, sizes = player.begin(), Upkeep(), []
    for turns in (40, 64):
        for number in range(turns):
            assert story.send(mode="say", text=f"That makes {number} gulls.").status_code == 202
            run_jobs()
            sweeper._prune_just_played()
            if number % 8 == 7:
                sweeper._count()
        sizes.append(stored_bytes())
    growth = {name: (sizes[1][name] - sizes[0][name]) // 64 for name in TABLES}
    assert sum(growth.values()) < MOST_BYTES_A_TURN, growth
