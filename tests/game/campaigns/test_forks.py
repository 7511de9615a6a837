"""A fork copies in bulk, without its source's lock, and outlives its source."""

import psycopg
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.accounts.models import User
from game.campaigns import forks
from game.models import Campaign, StoredEvent, Telling, Turn
from tests.game.campaigns.test_timeline import assert_events_give_every_state, line_of, records_of
from tests.support.player import Story, offer_without_a_draft, run_jobs


def fork_of(story, to):
    reply = story.post("fork/", to=to)
    assert reply.status_code == 201, reply.json()
    return Story(story.player, reply.json()["id"])


def test_a_fork_is_made_while_its_source_is_locked_and_outlives_it(transactional_db, player):
    offer_without_a_draft()
    story = player.begin()
    story.choose("Customs", "Search", "Read")
    played, records = line_of(story), records_of(story)
    with psycopg.connect(**connection.get_connection_params()) as worker:
        worker.execute("SET idle_in_transaction_session_timeout = '30s'")
        worker.execute("SELECT FROM game_campaign FOR NO KEY UPDATE")
        fork = fork_of(story, 3)
    assert player.client.delete(f"/api/v1/{story.path}").status_code == 204
    run_jobs()
    assert (line_of(fork), records_of(fork)) == (played, records)
    fork.rewind(1)
    fork.choose("Search")
    assert_events_give_every_state(fork)


def test_a_longer_fork_takes_no_more_queries(story):
    story.choose("Customs", "Search", "Read", "Quay")
    counts = []
    for to in (1, 1, 4):
        with CaptureQueriesContext(connection) as queries:
            forks.fork(Campaign.objects.get(pk=story.id), to)
        counts.append(len(queries))
    assert counts[2] <= counts[1]


def test_a_rewind_during_the_copy_leaves_no_fork(story, monkeypatch):
    story.choose("Customs", "Search")
    statement = forks._copy_statement()

    def play_another_line():
        story.rewind(1)
        story.choose("Quay")
        return statement

    monkeypatch.setattr(forks, "_copy_statement", play_another_line)
    assert story.post("fork/", to=2).status_code == 409
    assert Campaign.objects.count() == 1


def test_the_admin_counts_a_story_s_turns_before_deleting_it(story, admin_client, client):
    story.choose("Customs", "Search")
    address = f"/admin/game/campaign/{story.id}/delete/"
    page = admin_client.get(address)
    assert dict(page.context["model_count"]) == {"campaigns": 1, "turns": 3}
    assert "Turn 2" not in page.text

    clerk = User.objects.create(username="clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="delete_campaign"))
    client.force_login(clerk)
    assert client.post(address, {"post": "yes"}).status_code == 403

    assert admin_client.post(address, {"post": "yes"}).status_code == 302
    assert not any(each.objects.exists() for each in (Campaign, Turn, Telling, StoredEvent))
