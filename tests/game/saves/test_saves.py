"""A save gives its campaign back, hides what is unrevealed, and cannot dictate state."""

import json
import zlib
from dataclasses import replace

import pytest

from game.engine.verdicts import Question
from game.models import Campaign
from game.saves import envelope
from game.saves.contents import SavedEvent, SavedVerdict, Step
from game.saves.envelope import Envelope
from game.saves.export_save import contents_of
from milestones.models import Verdict
from tests.support.model_server import in_order
from tests.support.player import SALT_LEDGER, Player, Story, publish, run_jobs

FACED = "You look Odile in the eye and accuse her over the ledger."
SLIP = "One name comes up again and again in the margins, the Heron."


def upload(player, file):
    return player.client.post("/api/v1/saves/", file, content_type="application/json")


def restored(player, file):
    reply = upload(player, file)
    assert reply.status_code == 201, reply.json()
    run_jobs()
    return Story(player, reply.json()["id"])


def everything_in(story):
    turns = story.get("turns/").json()["results"]
    for turn in turns:  # ids are a campaign's own
        turn["choice"], turn["choices"] = (
            bool(turn["choice"]),
            [x["label"] for x in turn["choices"]],
        )
    line = Campaign.objects.get(pk=story.id).line.order_by("number")
    stored = [(each.state, each.load_events(), each.questions) for each in line]
    pins = [each["quote"] for each in story.get("pins/").json()["pins"]]
    return turns, stored, story.get("journal/").json(), story.campaign["hero"], pins


def forged(story, change, *, whole=False):
    """By someone who has the world's file and this code, and lacks only the server's key."""
    campaign = Campaign.objects.get(pk=story.id)
    contents = contents_of(campaign)
    change(contents if whole else contents.turns)
    heading = Envelope.read(story.get("save/").content).heading
    sealed = Envelope.seal(contents.model_dump_json().encode(), campaign.version, heading).sealed
    return Envelope(heading, sealed, "unsigned").write()


def test_a_save_gives_back_the_campaign_here_and_on_another_server(player, roles, settings):
    publish()
    story = player.begin(name="Wren")
    story.type("drop the cane, take it, drop it and take it")
    story.choose("Customs")
    yes = {"quote": FACED, "reason": "It says so.", "happened": True}
    roles.play(narrator=in_order(SLIP, FACED, "The rain goes on."), judge=yes)
    story.queues = ("turns",)
    story.choose("Search")
    story.type("I glare at Odile")
    story.retell()
    story.choose("Quay")
    run_jobs()
    story.post("pins/", turn=3, quote="the margins")
    assert story.campaign["act"]["number"] == 2
    file, played = story.get("save/").content, everything_in(story)

    assert everything_in(restored(Player(), file)) == played
    settings.SECRET_KEY = "another server's"
    elsewhere = restored(Player(), file)
    assert everything_in(elsewhere) == played
    asked = len(roles.requests("judge"))
    elsewhere.rewind(4)
    assert elsewhere.campaign["act"]["number"] == 2 and len(roles.requests("judge")) == asked
    assert elsewhere.choose("Quay")["status"] == "done"


def test_a_save_shows_nothing_but_its_heading_and_no_edit_of_it_is_taken(story):
    story.choose("Customs", "Search")
    file = story.get("save/").content
    fields = json.loads(file)
    assert [*fields] == [
        "format",
        "version",
        "world",
        "edition",
        "title",
        "turn",
        "signature",
        "sealed",
    ]
    sealed = Envelope.read(file).sealed
    assert not any(each in sealed for each in (b"Heron", b"search_desk", b"seed"))
    with pytest.raises(zlib.error):
        zlib.decompress(sealed[12:])
    flipped = "A" if fields["sealed"][99] != "A" else "B"
    edits = {
        "edited or damaged": [
            {"turn": 1},
            {"gold": 500},
            {"sealed": fields["sealed"][:99] + flipped + fields["sealed"][100:]},
            {"sealed": 7},
        ],
        "newer release": [{"version": 2}],
        "not have its world": [{"world": "else\0where"}],
        "not have the edition": [{"edition": "0"}],
        "not a Storyhold save": [{"format": None}],
    }
    for words, changes in edits.items():
        for change in changes:
            error = upload(story.player, json.dumps(fields | change)).json()
            assert error["code"] == "bad_save" and words in error["detail"], change
    assert Campaign.objects.count() == 1


def test_a_forgery_that_the_rules_could_not_have_played_is_refused(story):
    def riches(turns):
        data = {"amount": 495, "now": 500}
        turns[1].events.append(
            SavedEvent(step=Step.CLOSE, kind="gold_changed", version=1, data=data)
        )

    def other_action(turns):
        turns[2].intents = turns[1].intents

    def unasked_yes(turns):
        data = {"milestone": "faced_odile"}
        turns[1].verdict_batches = [[Question("milestone", "faced_odile", "?")]]
        turns[1].events.append(
            SavedEvent(step=Step.VERDICT, kind="milestone_reached", version=1, data=data)
        )

    def spoiler(turns):
        turns[1].tellings[0].prose[0] = replace(turns[1].tellings[0].prose[0], text=SLIP)

    story.choose("Customs", "Search")
    for change, number in ((riches, 1), (other_action, 2), (unasked_yes, 1), (spoiler, 1)):
        assert f"Turn {number} " in upload(story.player, forged(story, change)).json()["detail"]
    assert Campaign.objects.count() == 1


def test_a_yes_that_was_never_asked_for_is_left_out(story):
    def waiting_yes(turns):
        yes = {"kind": "milestone", "key": "faced_odile", "judge": "model", "happened": True}
        turns[0].verdicts = [SavedVerdict(**yes, question="", stand_in="", evidence="", reason="")]

    assert restored(story.player, forged(story, waiting_yes)).campaign["milestones"] == []
    assert not Verdict.objects.exists()


def test_a_save_keeps_its_edition_and_survives_an_editor(story):
    text = story.get("save/").content.decode()
    publish(SALT_LEDGER.replace("gold: 5", "gold: 50"))
    for file in (text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16")):
        assert restored(story.player, file).campaign["sheet"]["gold"] == 5
    for file in (b"", text.encode()[:-40], b"[" * 100_000, b"\xff\x00\xfe"):
        assert "not a Storyhold save" in upload(story.player, file).json()["detail"]


def test_a_save_past_a_limit_is_refused_both_ways(story, monkeypatch):
    file = story.get("save/").content
    for limit in ("MAX_BYTES", "MAX_UNPACKED_BYTES"):
        with monkeypatch.context() as patch:
            patch.setattr(envelope, limit, 500)
            assert "at most" in upload(story.player, file).json()["detail"]
            assert story.get("save/").json()["code"] == "too_long"
