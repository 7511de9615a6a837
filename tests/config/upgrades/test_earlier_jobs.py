"""Work that an earlier release left unfinished. Its waiting turn is in test_earlier_releases."""

import pytest
from django.db import connection

from game.jobs import outbox
from game.models import Job
from game.studio.models import Playtest
from game.studio.playtests.results import report_of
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


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_unfinished_playtest_is_sent_again_and_runs(db, release, monkeypatch, redis_client):
    def ask_and_migrate():
        connection.cursor().execute(ASK_FOR_A_PLAYTEST)
        connection.check_constraints()
        migrate()

    monkeypatch.setattr(test_earlier_releases, "migrate", ask_and_migrate)
    test_earlier_releases.load_dump(release)
    outbox.sweep()
    assert redis_client.llen("playtests") == 1
    run_playtests()
    assert report_of(Playtest.objects.get()).publishable
    assert Job.objects.get(queue="playtests").finished
