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


class DraftPlay:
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
        return " ".join(self.studio.get("debug_tab", self.id, tab=name).json()["html"].split())

    def by_hand(self, **fields):
        reply = self.studio.post("manual_edit", self.id, **fields).json()
        run_jobs()
        return reply.get("refusal")

    def assert_events_give_the_state(self):
        turns = self.campaign.line.order_by("number")
        happened = [event for turn in turns for event in turn.load_events()]
        assert replay(happened) == self.campaign.latest.state


@pytest.fixture
def draft_play(studio):
    studio.write()
    return DraftPlay(studio, studio.get("play"))


def test_a_draft_play_is_frozen_unlisted_and_only_its_authors(studio, draft_play, make_author):
    assert draft_play.id in studio.get("play").url
    assert (
        "frame-ancestors 'self'"
        in studio.get("play_frame", draft_play.id)["Content-Security-Policy"]
    )
    assert not studio.world.versions.exists()
    assert not library.published_versions()
    assert draft_play.story.player.get("campaigns/").json()["results"] == []
    assert "The Salt Ledger" not in studio.client.get("/").text

    studio.write(SALT_LEDGER.replace("One desk is tidy", "One desk is on fire"))
    assert "One desk is tidy" in draft_play.story.choose("Customs House")["narration"]
    assert "The draft has changed" in studio.get("draft_play", draft_play.id).text
    assert draft_play.id not in studio.get("play").url

    studio.world.owner = make_author("heir")
    studio.world.save()
    assert draft_play.story.get().status_code == 404
    studio.client.force_login(studio.world.owner)
    for page in ("draft_play", "play_frame", "debug_tab"):
        assert studio.get(page, draft_play.id, tab="secrets").status_code == 404
    assert studio.post("manual_edit", draft_play.id, effects="gold(1)").status_code == 404


def test_a_published_campaign_cannot_be_edited_by_hand(studio, draft_play):
    library.publish(studio.world, Waiver.FORCED)
    story = draft_play.story.player.begin()
    assert studio.post("manual_edit", story.id, effects="gold(1)").status_code == 404


def test_what_is_done_by_hand_is_stored_told_and_can_be_undone(draft_play):
    assert draft_play.by_hand(effects="gain(ledger); gold(10)") is None
    assert draft_play.story.campaign["sheet"]["gold"] == 15
    assert "Tellable" in draft_play.tab("secrets")
    assert draft_play.by_hand(reveal="forger") is None
    assert "brother's debts" in draft_play.story.turn(2)["narration"]
    assert draft_play.by_hand(reach="faced_odile") is None
    assert draft_play.story.campaign["act"]["number"] == 2
    draft_play.story.choose("Pay Old Tam")
    draft_play.assert_events_give_the_state()
    assert all(map(draft_play.tab, debug_tabs.TABS))
    draft_play.story.rewind(0)
    assert draft_play.story.campaign["sheet"]["gold"] == 5


def test_a_mistaken_effect_is_named_and_changes_nothing(draft_play):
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
        assert words in draft_play.by_hand(effects=effects)
    assert draft_play.campaign.latest.number == 0
    draft_play.story.send(text="wait")
    assert "still being told" in draft_play.by_hand(effects="gold(1)")


@pytest.mark.parametrize(
    ("text", "how"),
    [(SALT_LEDGER, "by a known route"), (NO_WALKTHROUGHS, "were granted")],
    ids="ab",
)
def test_a_play_starts_at_a_later_act_and_goes_on_to_an_ending(studio, text, how):
    studio.write(text)
    draft_play = DraftPlay(studio, studio.post("play", act="the_island", seed=7))
    story = draft_play.story
    assert how in story.turn(1)["narration"]
    assert "a thread of smoke" in story.turn(2)["narration"]
    assert len(story.campaign["secrets"]) == 2
    draft_play.by_hand(effects="move(quay)")
    story.choose("Pay Old Tam", "Salt Island", "Flare")
    assert story.campaign["ending"] == {"title": "The Books Balance"}
    assert "has ended" in draft_play.by_hand(effects="gold(1)")
    draft_play.assert_events_give_the_state()


def test_dropped_sentences_are_shown_only_in_the_debug_tabs(studio, draft_play, roles):
    roles.play(narrator="The door sticks, and then gives. The Heron rides at anchor. Dust hangs.")
    turn = draft_play.story.choose("Customs House")
    assert "The Heron rides at anchor." in draft_play.tab("turn")
    page = reverse("admin:game_turn_change", args=[draft_play.campaign.latest.pk])
    assert "As it was sent to the model" in studio.client.get(page).text
    draft_play.story.choose("Quay")
    replies = [
        draft_play.story.get(path, q="anchor").content for path in ("export/", "recall/", "turns/")
    ]
    assert "rides at" not in json.dumps([turn, roles.prompts("narrator"), str(replies)])

    library.publish(studio.world, Waiver.FORCED)
    story = draft_play.story.player.begin()
    story.choose("Customs House")
    assert StoredPrompt.objects.get(telling__turn__campaign=story.id).struck == []


def test_the_authors_own_sentence_is_shown_when_the_gate_left_it_out(studio):
    studio.write(SALT_LEDGER.replace("One desk is tidy.", "A model of the Heron stands here."))
    draft_play = DraftPlay(studio, studio.get("play"))
    assert "Heron" not in draft_play.story.choose("Customs House")["narration"]
    assert "A model of the Heron stands here." in draft_play.tab("turn")


def test_verdicts_are_listed_and_a_tab_is_sent_only_when_something_changed(studio, draft_play):
    seen = studio.get("debug_tab", draft_play.id, tab="state").json()["moment"]
    assert "html" not in studio.get("debug_tab", draft_play.id, tab="state", seen=seen).json()
    draft_play.by_hand(effects="move(customs_house); reveal(ship)")
    assert "html" in studio.get("debug_tab", draft_play.id, tab="state", seen=seen).json()
    draft_play.story.choose("Confront Odile")
    assert "The beat confront_odile was played" in draft_play.tab("verdicts")


def test_old_plays_and_their_copies_are_discarded(studio, draft_play, monkeypatch):
    monkeypatch.setattr(starting, "PLAYS_KEPT", 1)
    studio.write(NO_WALKTHROUGHS)
    studio.post("play")
    assert Campaign.objects.count() == WorldVersion.with_drafts.count() == 1


def test_a_play_in_which_the_author_took_a_turn_stays_until_they_delete_it(
    studio, draft_play, monkeypatch
):
    monkeypatch.setattr(starting, "PLAYS_KEPT", 1)
    draft_play.story.type("look around")
    for seed in (1, 2):
        latest = DraftPlay(studio, studio.post("play", seed=seed))
    assert draft_play.id in studio.get("draft_play", latest.id).text
    studio.client.post(reverse("delete-story", args=[draft_play.id]))
    assert Campaign.objects.get() == latest.campaign


def test_a_draft_that_does_not_load_leads_to_its_errors(studio):
    studio.write()
    type(studio.world).objects.update(start=None)
    for reply in (studio.get("play"), studio.post("playtest_run")):
        assert reply.url.endswith("/check/")


def test_a_world_that_was_only_tried_can_be_deleted(studio, draft_play):
    studio.post("playtest_run")
    studio.client.post(
        reverse("admin:worlds_world_delete", args=[studio.world.pk]), {"post": "yes"}
    )
    assert not type(studio.world).objects.exists()
    assert not Campaign.objects.exists()
