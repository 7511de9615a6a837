"""Any save is a campaign that can be read and played on, or is refused and leaves nothing."""

import json

import pytest
from django.db import transaction

from game.models import Campaign
from game.saves.envelope import Envelope
from tests.fuzz.cases import fuzz
from tests.fuzz.damage import spoilt_bytes, spoilt_tree
from tests.game.saves.test_saves import upload
from tests.support.player import Story, run_jobs

READINGS = ("", "turns/", "journal/", "codex/", "recap/", "pins/", "save/", "export/?format=epub")


@pytest.fixture
def save(story, roles, settings):
    settings.TURNS_PER_MINUTE = 0
    story.type("promise Tam that I will pay him, then drop the cane")
    story.choose("Customs", "Search", "Read", "Confront")
    roles.play(narrator="The rain goes on.")
    story.type('"Is that all?" I say')
    story.retell()
    story.post("pins/", turn=3, quote="false bottom")
    settings.MODELS = dict.fromkeys(settings.MODELS, "")
    return story.get("save/").content


@transaction.atomic
def _import(player, file):
    reply = upload(player, file)
    if reply.status_code != 201:
        assert (reply.status_code, Campaign.objects.count()) == (400, 1), reply.content
        return "refused"
    run_jobs()
    story = Story(player, reply.json()["id"])
    for path in READINGS:
        assert player.client.get(f"/api/v1/{story.path}{path}").status_code == 200, path
    for choice in story.campaign["choices"][:1]:
        assert story.send(choice=choice["id"]).status_code == 202
        run_jobs()
    story.rewind(0)
    transaction.set_rollback(True)
    return "opened"


def test_a_save_that_is_spoilt_outside_or_in(story, save):
    """Inside, by someone who has the world's file, and lacks only the server's key."""
    envelope, version = Envelope.read(save), Campaign.objects.get().version
    contents = json.loads(envelope.open(version))

    def attempt(dice):
        if dice.random() < 0.25:
            outside = json.dumps(spoilt_tree(json.loads(save), dice)).encode()
            return _import(story.player, dice.choice((outside, spoilt_bytes(save, dice))))
        inside = json.dumps(spoilt_tree(contents, dice)).encode()
        sealed = Envelope.seal(inside, version, envelope.heading).sealed
        return _import(story.player, Envelope(envelope.heading, sealed, "unsigned").write())

    outcomes = fuzz(12, attempt)
    assert outcomes["opened"] and outcomes["refused"]
