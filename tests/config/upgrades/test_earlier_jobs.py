"""Work that an earlier release left unfinished. Its waiting turn is in test_earlier_releases."""

import json

import pytest
from django.db import connection

from game.engine.events import load_event
from game.engine.state import dump_state, load_state
from game.jobs import outbox
from game.models import Job, Turn
from game.studio.models import Playtest
from game.studio.playtests.results import report_of
from game.turns.log import TurnLog
from tests.config.upgrades import test_earlier_releases
from tests.support.kept import RELEASES, migrate
from tests.support.studio import run_playtests

ASK_FOR_A_PLAYTEST = """
    INSERT INTO studio_playtest (
        created, attempt, resend_at, percent, doing, published, version_id, world_id
    )
    SELECT now(), 1, now(), 40, 'Searching', false, id, world_id
    FROM worlds_worldversion WHERE title = 'The Salt Ledger' LIMIT 1
"""
A_TURN_THAT_SHOWED_A_SECRET = """
    SELECT t.id, parent.snapshot::text, (
        SELECT json_agg(json_build_array(kind, version, data) ORDER BY id)
        FROM game_storedevent WHERE turn_id = t.id AND step = 'resolve'
    )
    FROM game_storedevent e JOIN game_turn t ON t.id = e.turn_id
    JOIN game_turn parent ON parent.id = t.parent_id
    WHERE e.kind = 'token_released' AND e.step = 'close' ORDER BY e.id LIMIT 1
"""


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_unfinished_playtest_is_sent_again_and_runs(db, release, redis_client):
    test_earlier_releases.load_dump(release)
    connection.cursor().execute(ASK_FOR_A_PLAYTEST)
    connection.check_constraints()
    migrate()
    outbox.sweep()
    assert redis_client.llen("playtests") == 1
    run_playtests()
    assert report_of(Playtest.objects.get()).publishable
    assert Job.objects.get(queue="playtests").finished


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_turn_that_was_being_told_keeps_what_its_narration_releases(db, release):
    test_earlier_releases.load_dump(release)
    migrate(("game", "0011_names_told"))
    with connection.cursor() as cursor:
        cursor.execute(A_TURN_THAT_SHOWED_A_SECRET)
        turn_id, before, happened = cursor.fetchone()
        resolved = load_state(json.loads(before))
        for stored in happened:
            load_event(*stored).apply(resolved)
        cursor.execute(
            "UPDATE game_turn SET stage = 'resolved', snapshot = %s::jsonb WHERE id = %s",
            [json.dumps(dump_state(resolved)), turn_id],
        )
        cursor.execute(
            "DELETE FROM game_storedevent WHERE turn_id = %s AND step <> 'resolve'", [turn_id]
        )
    connection.check_constraints()
    migrate()

    # A worker saves this much before it waits for the choices, where Stop or a crash can come.
    log = TurnLog(Turn.objects.get(pk=turn_id))
    log.end_narration()
    log.save()
    assert Turn.objects.get(pk=turn_id).state.released == log.state.released != resolved.released
