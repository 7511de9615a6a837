"""A released instance with a party, left lines and loosely typed turns opens whole."""

import json
import lzma
from dataclasses import asdict

import pytest
from django.db import connection

from config.backups import archive, tables
from game.engine.events.base import replay
from game.models import Campaign
from tests.config.upgrades.test_earlier_releases import assert_reads_as, reader
from tests.support.kept import KEPT, KEY, as_far_as, migrate, shown_by
from tests.support.player import Story, run_jobs

FOLDER = KEPT / "0.1" / "parties"
SHOWN = shown_by(FOLDER)
# This names the port that the instance ran on.
del SHOWN["campaigns"]["party"]["campaign"]["party"]["invitation"]["url"]
SAVES = json.loads(lzma.decompress((FOLDER / "saves.json.xz").read_bytes()))


@pytest.fixture
def restored(db, settings):
    settings.TURNS_PER_MINUTE = 0
    with archive.reading(FOLDER / "backup.zip") as (file, manifest):
        tables.replace(file, manifest)
    migrate()
    connection.cursor().execute("SET CONSTRAINTS ALL DEFERRED")


def story_of(name, account="reader"):
    player = reader({"token": SHOWN["tokens"][account]})
    return Story(player, SHOWN["campaigns"][name]["campaign"]["id"])


def inputs(story):
    return [turn["input"] for turn in story.get("turns/", limit=200).json()["results"]]


def test_the_backup_opens_whole_and_plays_on(restored, roles):
    roles.play(narrator="The wind drops.")
    for name, was in SHOWN["campaigns"].items():
        assert_reads_as(story_of(name), was)

    host, guest = story_of("party"), story_of("party", "guest")
    assert host.type("go to the quay")["status"] == "done"  # the guest's move was waiting
    assert guest.campaign["place"]["name"] == "The Quay"
    assert [line["turn"] for line in host.get("lines/").json()["lines"]] == [4]

    story, last_words = story_of("lines"), set()
    assert story.post("hint/").status_code == 200
    for line in story.get("lines/").json()["lines"]:
        assert story.post(f"lines/{line['id']}/").status_code == 200
        run_jobs()
        last_words.add(inputs(story)[-1])
        assert story.type("wait")["narration"]
    assert last_words == {"confront Odile", "give Odile a tonic"}

    for campaign in Campaign.objects.all():
        events = (each for turn in campaign.line.order_by("number") for each in turn.load_events())
        assert asdict(replay(events)) == asdict(campaign.latest.state)


def test_the_saves_import_here_and_on_another_server(restored, settings):
    player = story_of("lines").player
    for settings.SECRET_KEY in (KEY, "another server's"):
        for name, save in SAVES.items():
            reply = player.post("saves/", **save)
            assert reply.status_code == 201, (name, reply.json())
            story, was = Story(player, reply.json()["id"]), SHOWN["campaigns"][name]
            turns = story.get("turns/", limit=200).json()["results"]
            assert [each["narration"] for each in turns] == [
                each["narration"] for each in was["turns"]
            ]
            for part in ("sheet", "ending", "secrets"):
                shown = was["campaign"][part]
                assert as_far_as(shown, story.campaign[part]) == shown, (name, part)
