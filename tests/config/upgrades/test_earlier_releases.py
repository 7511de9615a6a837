"""Each test replaces the tables inside its own transaction, which is then rolled back."""

import json
import lzma
import re
from dataclasses import asdict

import pytest
from django.db import connection
from django.db.models.functions import Now
from rest_framework.test import APIClient

from config.backups import tables
from config.operations import cleanup
from config.operations.upkeep import Upkeep
from game.engine.events.base import replay
from game.engine.state import load_state, reproduces
from game.models import Campaign, Job, ModelCall, Note, Reflection, Snapshot, Turn, TurnIndex
from milestones.models import Verdict
from tests.game.campaigns.test_timeline import assert_events_give_every_state
from tests.support.kept import KEY, RELEASES, as_far_as, migrate, shown_by
from tests.support.player import Player, Story, run_jobs
from worlds import library
from worlds.files import content_hash, read_world
from worlds.models import World
from worlds.proof import Waiver

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
OLD_USAGE = """
    SELECT campaign_id, count(*), sum(prompt_tokens), sum(completion_tokens)
    FROM game_modelcall JOIN game_turn t ON t.id = turn_id GROUP BY campaign_id
"""


def load_dump(release):
    dump = lzma.decompress((release / "database.sql.xz").read_bytes()).decode()
    tables.drop()
    connection.connection.execute(re.sub(r"(?m)^\\(un)?restrict \w+$", "", dump))
    connection.connection.execute("RESET ALL")


def reader(shown):
    player = Player.__new__(Player)
    player.client = APIClient(headers={"Authorization": f"Token {shown['token']}"})
    return player


def assert_reads_as(story, was):
    now = {
        "campaign": story.campaign,
        "turns": story.get("turns/", limit=200).json()["results"],
        **{name: story.get(f"{name}/").json() for name in ("journal", "codex", "pins")},
    }
    for part, shown in was.items():
        assert as_far_as(shown, now[part]) == shown, part


def test_the_database_opens_whole_and_plays_on(db, release, roles):
    roles.play(narrator="The wind drops.")
    load_dump(release)
    migrate()
    shown = shown_by(release)
    player = reader(shown)
    stories = {
        name: Story(player, was["campaign"]["id"]) for name, was in shown["campaigns"].items()
    }
    for name, story in stories.items():
        assert_reads_as(story, shown["campaigns"][name])
    assert all(kind.objects.exists() for kind in (Verdict, Note, TurnIndex, Reflection))
    assert all(library.export_world(world) for world in World.objects.filter(slug="marsh"))
    ledger = World.objects.get(slug="salt_ledger")
    assert content_hash(library.draft_document(ledger)) == ledger.published.content_hash

    # They were dated by another machine's clock.
    Job.objects.update(leased_until=Now())
    run_jobs()
    assert Story(player, shown["waiting"]).campaign["place"]["name"] == "The Customs House"

    story = stories["playing"]
    assert "grey parrot" in str(story.get("search/", q="parrot").json())
    assert story.get("turns/5/tellings/").json()["tellings"][2]
    assert story.post("redo/").json()["turn"] == 15
    assert story.type("go to Salt Island")["status"] == "done"
    while story.campaign["foes"]:
        story.type("attack the rat")
    assert story.campaign["ending"] == {"title": "A Quiet Account"}
    story.rewind(5)
    assert story.campaign["act"]["number"] == 1
    for name in stories.keys() - {"playing", "ended"}:
        assert stories[name].type("wait")["narration"]
    for campaign in Campaign.objects.all():
        events = (
            event for turn in campaign.line.order_by("number") for event in turn.load_events()
        )
        assert asdict(replay(events)) == asdict(campaign.latest.state)


def test_old_rows_are_pruned_and_the_story_still_rewinds_and_forks(db, release, roles, monkeypatch):
    roles.play(narrator="The wind drops.")
    load_dump(release)
    migrate(("game", "0011_names_told"))
    with connection.cursor() as cursor:
        cursor.execute("UPDATE game_modelcall SET counted = id % 2 = 0")
        cursor.execute(OLD_USAGE)
        usage = {str(story): figures for story, *figures in cursor.fetchall()}
        cursor.execute("SELECT id, snapshot::text FROM game_turn WHERE snapshot IS NOT NULL")
        states = {turn: load_state(json.loads(state)) for turn, state in cursor.fetchall()}
    migrate()
    monkeypatch.setattr(cleanup, "KEPT_ROWS", 0)
    Upkeep().tick()
    assert Snapshot.objects.count() < len(states)
    assert not ModelCall.objects.filter(error="").exists()
    assert all(reproduces(Turn.objects.get(pk=key).state, old) for key, old in states.items())

    shown = shown_by(release)
    was = shown["campaigns"]["playing"]
    story = Story(reader(shown), was["campaign"]["id"])
    assert_reads_as(story, was)
    now = story.get("usage/").json()
    assert [now["calls"], now["prompt_tokens"], now["completion_tokens"]] == usage[story.id]
    Job.objects.update(leased_until=Now())
    fork = Story(story.player, story.post("fork/", to=3).json()["id"])
    story.rewind(2)
    for each, number in ((story, 2), (fork, 3)):
        assert each.turn(number)["narration"] == was["turns"][number]["narration"]
        assert each.type("wait")["number"] == number + 1
        assert_events_give_every_state(each)


@pytest.mark.parametrize("key", [KEY, "another server's"])
def test_the_save_plays_on_in_its_world_file(player, release, settings, key):
    settings.SECRET_KEY = key
    file = (release / "worlds" / "salt-ledger.yaml").read_bytes()
    library.publish(library.import_world(read_world(file)), Waiver.FORCED)
    reply = player.post("saves/", **json.loads((release / "save.json").read_text()))
    assert reply.status_code == 201, reply.json()
    run_jobs()
    story, was = Story(player, reply.json()["id"]), shown_by(release)["campaigns"]["playing"]
    told = [turn["narration"] for turn in story.get("turns/").json()["results"]]
    assert told == [turn["narration"] for turn in was["turns"]]
    assert as_far_as(was["campaign"]["sheet"], story.campaign["sheet"]) == was["campaign"]["sheet"]
    story.type("pay Tam for the crossing")
    story.type("go to Salt Island")
    assert story.campaign["place"]["name"] == "Salt Island"


def test_the_world_files_import_and_export_whole(db, release):
    for file in (release / "worlds").iterdir():
        reading = read_world(file.read_bytes())
        exported = library.export_world(library.import_world(reading))
        assert read_world(exported.encode()).world == reading.world, file.name
        assert reading.world
