import json

import pytest
from django.urls import reverse

from game.engine.events import replay
from game.models import Campaign, StoredPrompt
from game.studio.drafts import debug_tabs, starting
from tests.support.player import SALT_LEDGER, Player, Story, run_jobs
from worlds import library
from worlds.models import WorldVersion
from worlds.proof import Waiver

NO_WALKTHROUGHS = SALT_LEDGER.partition("walkthroughs:")[0]


class Desk:
    def __init__(self, studio, reply):
        self.studio, self.id = studio, reply.url.split("/")[-2]
        player = Player()
        player.client.credentials()
        player.client.force_authenticate(studio.user)
        self.story = Story(player, self.id)
        run_jobs()

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.id)

    def tab(self, name):
        return " ".join(self.studio.get("backstage", self.id, tab=name).json()["html"].split())

    def by_hand(self, **fields):
        reply = self.studio.post("meddle", self.id, **fields).json()
        run_jobs()
        return reply.get("refusal")

    def assert_events_give_the_state(self):
        turns = self.campaign.line.order_by("number")
        happened = [event for turn in turns for event in turn.load_events()]
        assert replay(happened) == self.campaign.latest.state


@pytest.fixture
def desk(studio):
    studio.write()
    return Desk(studio, studio.get("play"))


def test_a_draft_play_is_frozen_unlisted_and_only_its_authors(studio, desk, make_author):
    assert desk.id in studio.get("play").url
    assert "frame-ancestors 'self'" in studio.get("stage", desk.id)["Content-Security-Policy"]
    assert not studio.world.versions.exists()
    assert not library.published_versions()
    assert desk.story.player.get("campaigns/").json()["results"] == []
    assert "The Salt Ledger" not in studio.client.get("/").text

    studio.write(SALT_LEDGER.replace("One desk is tidy", "One desk is on fire"))
    assert "One desk is tidy" in desk.story.choose("Customs House")["narration"]
    assert "The draft has changed" in studio.get("desk", desk.id).text
    assert desk.id not in studio.get("play").url

    studio.world.owner = make_author("heir")
    studio.world.save()
    assert desk.story.get().status_code == 404
    studio.client.force_login(studio.world.owner)
    for page in ("desk", "stage", "backstage"):
        assert studio.get(page, desk.id, tab="secrets").status_code == 404
    assert studio.post("meddle", desk.id, effects="gold(1)").status_code == 404


def test_a_published_campaign_cannot_be_meddled_with(studio, desk):
    library.publish(studio.world, Waiver.FORCED)
    story = desk.story.player.begin()
    assert studio.post("meddle", story.id, effects="gold(1)").status_code == 404


def test_what_is_done_by_hand_is_stored_told_and_can_be_undone(desk):
    assert desk.by_hand(effects="gain(ledger); gold(10)") is None
    assert desk.story.campaign["sheet"]["gold"] == 15
    assert "Tellable" in desk.tab("secrets")
    assert desk.by_hand(reveal="forger") is None
    assert "brother's debts" in desk.story.turn(2)["narration"]
    assert desk.by_hand(reach="faced_odile") is None
    assert desk.story.campaign["act"]["number"] == 2
    desk.story.choose("Pay Old Tam")
    desk.assert_events_give_the_state()
    assert all(map(desk.tab, debug_tabs.TABS))
    desk.story.rewind(0)
    assert desk.story.campaign["sheet"]["gold"] == 5


def test_a_mistaken_effect_is_named_and_changes_nothing(desk):
    mistakes = {
        "": "Write an effect",
        "gian(ledger)": "Did you mean gain(",
        "gain(leger)": 'Did you mean "ledger"',
        "send(odile, moon)": "in places",
        "xp(5); gold(-50)": "gold(-50) cannot apply",
        "reveal(forger)": "must be revealed first",
        "clear(fare_paid)": "change nothing",
    }
    for effects, words in mistakes.items():
        assert words in desk.by_hand(effects=effects)
    assert desk.campaign.latest.number == 0
    desk.story.send(text="wait")
    assert "still being told" in desk.by_hand(effects="gold(1)")


@pytest.mark.parametrize(
    ("text", "how"),
    [(SALT_LEDGER, "by a known route"), (NO_WALKTHROUGHS, "were granted")],
    ids="ab",
)
def test_a_play_starts_at_a_later_act_and_goes_on_to_an_ending(studio, text, how):
    studio.write(text)
    desk = Desk(studio, studio.post("play", act="the_island", seed=7))
    story = desk.story
    assert how in story.turn(1)["narration"]
    assert "a thread of smoke" in story.turn(2)["narration"]
    assert len(story.campaign["secrets"]) == 2
    desk.by_hand(effects="move(quay)")
    story.choose("Pay Old Tam", "Salt Island", "Flare")
    assert story.campaign["ending"] == {"title": "The Books Balance"}
    assert "has ended" in desk.by_hand(effects="gold(1)")
    desk.assert_events_give_the_state()


def test_dropped_sentences_are_shown_backstage_and_nowhere_else(studio, desk, roles):
    roles.play(narrator="The door sticks, and then gives. The Heron rides at anchor. Dust hangs.")
    turn = desk.story.choose("Customs House")
    assert "The Heron rides at anchor." in desk.tab("turn")
    page = reverse("admin:game_turn_change", args=[desk.campaign.latest.pk])
    assert "As it was sent to the model" in studio.client.get(page).text
    desk.story.choose("Quay")
    replies = [
        desk.story.get(path, q="anchor").content for path in ("export/", "recall/", "turns/")
    ]
    assert "rides at" not in json.dumps([turn, roles.prompts("narrator"), str(replies)])

    library.publish(studio.world, Waiver.FORCED)
    story = desk.story.player.begin()
    story.choose("Customs House")
    assert StoredPrompt.objects.get(telling__turn__campaign=story.id).struck == []


def test_the_authors_own_sentence_is_shown_when_the_gate_left_it_out(studio):
    studio.write(SALT_LEDGER.replace("One desk is tidy.", "A model of the Heron stands here."))
    desk = Desk(studio, studio.get("play"))
    assert "Heron" not in desk.story.choose("Customs House")["narration"]
    assert "A model of the Heron stands here." in desk.tab("turn")


def test_verdicts_are_listed_and_a_tab_is_sent_only_when_something_changed(studio, desk):
    seen = studio.get("backstage", desk.id, tab="state").json()["moment"]
    assert "html" not in studio.get("backstage", desk.id, tab="state", seen=seen).json()
    desk.by_hand(effects="move(customs_house); reveal(ship)")
    assert "html" in studio.get("backstage", desk.id, tab="state", seen=seen).json()
    desk.story.choose("Confront Odile")
    assert "The beat confront_odile was played" in desk.tab("verdicts")


def test_old_plays_and_their_copies_are_discarded(studio, desk, monkeypatch):
    monkeypatch.setattr(starting, "PLAYS_KEPT", 1)
    studio.write(NO_WALKTHROUGHS)
    studio.post("play")
    assert Campaign.objects.count() == WorldVersion.with_drafts.count() == 1


def test_a_play_in_which_the_author_took_a_turn_stays_until_they_delete_it(
    studio, desk, monkeypatch
):
    monkeypatch.setattr(starting, "PLAYS_KEPT", 1)
    desk.story.type("look around")
    for seed in (1, 2):
        latest = Desk(studio, studio.post("play", seed=seed))
    assert desk.id in studio.get("desk", latest.id).text
    studio.client.post(reverse("delete-story", args=[desk.id]))
    assert Campaign.objects.get() == latest.campaign


def test_a_draft_that_does_not_load_leads_to_its_errors(studio):
    studio.write()
    type(studio.world).objects.update(start=None)
    for reply in (studio.get("play"), studio.post("playtest_run")):
        assert reply.url.endswith("/check/")


def test_a_world_that_was_only_tried_can_be_deleted(studio, desk):
    studio.post("playtest_run")
    studio.client.post(
        reverse("admin:worlds_world_delete", args=[studio.world.pk]), {"post": "yes"}
    )
    assert not type(studio.world).objects.exists()
    assert not Campaign.objects.exists()
