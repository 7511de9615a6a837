"""What an open stream is sent, and how it recovers what Redis loses."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from uuid import uuid4

import pytest
from django.db import connection, transaction

from config.launcher.process import wait_until
from game.accounts.models import User
from game.api.event_stream import EventStream
from game.models import Campaign, Notice, sql
from game.party import presence
from game.turns import feed, pubsub
from game.turns.sentence_writer import SentenceWriter
from tests.milestones.conftest import NO, SCENE, yes
from tests.support.party import invite
from tests.support.player import (
    Player,
    deliver,
    offer_without_a_draft,
    open_jobs,
    publish,
    run_jobs,
)
from tests.support.streams import OpenStream

FEUD = (Path(__file__).parents[2] / "milestones" / "feud.yaml").read_text()


@pytest.fixture
def listen(transactional_db, monkeypatch):
    """Opens streams that nothing polls for, so that only what is pushed arrives."""
    monkeypatch.setattr(feed, "poll_seconds", lambda: 3600)
    with ExitStack() as streams:
        yield lambda story, **query: streams.enter_context(closing(OpenStream(story, **query)))


@pytest.fixture
def host(listen):
    offer_without_a_draft()
    return Player().begin()


@pytest.fixture
def database_reads(monkeypatch):
    reads, read = [], EventStream._read
    monkeypatch.setattr(EventStream, "_read", lambda self: reads.append(self) or read(self))
    return reads


def connect(listen, story):
    """Returns a stream that is subscribed, and has been sent its first state."""
    confirmed = threading.Event()
    with pubsub.subscriber.listening([str(uuid4())], lambda _: confirmed.set()):
        assert confirmed.wait(30)
    stream = listen(story, state="true")
    stream.until("state")
    return stream


def kinds(events):
    return [kind for kind, _ in events]


def test_a_turn_is_pushed_whole_and_its_reader_asks_the_database_nothing(
    host, listen, roles, database_reads
):
    roles.play(narrator="Gulls wheel overhead. A bell rings.")
    stream = connect(listen, host)
    database_reads.clear()
    turn = host.type("go to the customs house")

    assert kinds(stream.until("done")) == ["outcome", "sentence", "state", "sentence", "done"]
    assert stream.next()[1]["turns"] == [turn]
    assert not database_reads


def test_a_worker_keeps_no_connection_after_pushing_or_failing_to_claim(host, listen):
    connect(listen, host)
    host.post("rewind/", to=0)
    job = open_jobs().first()
    for _ in range(2):
        deliver(job)
        assert connection.connection is None


def test_a_stream_that_did_not_ask_for_state_gets_none(host, listen):
    plain = listen(host)
    connect(listen, host)
    host.type("wait"), host.rewind(0)
    assert "state" not in kinds(plain.until("reset"))


def test_a_player_is_sent_only_their_own_view(host, listen):
    guest = invite(host, "Bea")
    code = host.post("invitation/").json()["code"]
    hosts, guests = connect(listen, host), connect(listen, guest)
    host.send(text="frobnicate the quux", answer_now=True)
    host.send(text="wait"), guest.type("wait")
    hosts.until("done"), guests.until("done")

    for private in (code, "frobnicate"):
        assert private in hosts.text and private not in guests.text
    assert guests.next()[1]["campaign"]["hero"] == "Bea"


def test_a_lost_message_is_read_from_the_database_when_the_next_arrives(host, listen, monkeypatch):
    stream = connect(listen, host)
    with monkeypatch.context() as outage:
        outage.setattr(pubsub, "publish", lambda *_: None)
        first = host.type("wait")
    host.type("wait")

    events = stream.until("state")
    assert events[0] == ("outcome", {"turn": 1, "input": "wait", "outcome": first["outcome"]})
    assert events[-1][1]["turns"][0] == first


def test_a_sentence_that_waited_for_a_removal_does_not_overtake_it(
    host, listen, roles, monkeypatch
):
    guest = invite(host, "Bea")
    roles.play(narrator="Gulls wheel overhead.")
    hosts, guests = listen(host), listen(guest)
    is_locked, show, publish = threading.Event(), SentenceWriter.show, pubsub.publish

    def remove_guest():
        with closing(connection), transaction.atomic():
            presence.remove(Campaign.objects.get(), User.objects.get(username=host.player.name), 1)
            is_locked.set()
            assert wait_until(lambda: sql.select("SELECT FROM pg_locks WHERE NOT granted", []), 30)

    def show_during_the_removal(self, sentences):
        monkeypatch.setattr(SentenceWriter, "show", show)
        hosts.until("outcome"), guests.until("outcome")
        with ThreadPoolExecutor(1) as thread:
            removal = thread.submit(remove_guest)
            assert is_locked.wait(30)
            show(self, sentences)
            self.flush()
            removal.result()

    monkeypatch.setattr(SentenceWriter, "show", show_during_the_removal)
    monkeypatch.setattr(pubsub, "publish", lambda to, x: b'"removed"' in x or publish(to, x))
    host.send(text="wait"), guest.send(text="wait"), run_jobs()

    assert kinds(hosts.until("sentence")) == ["party", "sentence"]
    assert kinds(iter(guests.next, None)) == ["party"]


def test_a_lost_last_message_is_found_by_the_periodic_check(host, listen, monkeypatch):
    stream = connect(listen, host)
    monkeypatch.setattr(pubsub, "publish", lambda *_: None)
    turn = host.type("wait")
    monkeypatch.setattr(feed, "poll_seconds", lambda: 0)
    assert stream.until("state")[-1][1]["turns"] == [turn]

    User.objects.update(is_active=False)
    while stream.next():
        pass


def test_nothing_is_lost_or_doubled_when_redis_drops_the_subscription(host, listen, redis_client):
    after = host.campaign["last_event_id"]
    streams = [connect(listen, host) for _ in range(3)]
    assert redis_client.client_kill_filter(_type="pubsub") == 1
    host.type("wait")
    redis_client.flushall()
    host.type("wait")

    stored = list(Notice.objects.filter(id__gt=after).order_by("id").values_list("kind", "data"))
    for stream in streams:
        events = stream.until("done") + stream.until("done")
        assert [each for each in events if each[0] != "state"] == stored


def test_a_resume_past_expired_notices_gets_a_reset(host, listen):
    host.type("wait")
    expired = host.campaign["last_event_id"]
    host.type("wait")
    Notice.objects.filter(id__lte=expired).delete()
    Campaign.objects.update(notices_expired_through=expired)

    late, in_time = listen(host, after=expired - 1), listen(host, after=expired)
    assert late.next() == ("reset", {"turn": 2, "revision": 0})
    assert in_time.next()[0] == "outcome"
    host.type("wait")
    assert late.next()[1]["turn"] == 3


def test_many_long_waits_share_one_redis_connection(redis_client, monkeypatch):
    monkeypatch.setattr(feed, "poll_seconds", lambda: 3600)
    campaign, done, looks = uuid4(), threading.Event(), threading.Semaphore(0)

    def ready():
        is_done = done.is_set()
        looks.release()
        return is_done

    with ThreadPoolExecutor(110) as threads:
        waits = [threads.submit(feed.wait_until, campaign, ready, 60) for _ in range(110)]
        # Each looks once before it subscribes, and again when Redis confirms.
        assert all(looks.acquire(timeout=30) for _ in range(220))
        assert len(redis_client.client_list(_type="pubsub")) == 1
        done.set()
        feed.wake(campaign)
        assert [each.result(timeout=30) for each in waits] == [None] * 110


class Page:
    """A client's copy of a campaign, kept as the play page keeps it."""

    def __init__(self, story, listen):
        self.story, self._listen = story, listen
        self.campaign, self.turns = self.fetch()
        self.stream = listen(story, after=self.campaign["last_event_id"], state="true")

    def fetch(self):
        campaign = self.story.campaign
        turns = self.story.get("turns/", limit=200).json()["results"]
        turns[-1] = self.story.turn(campaign["turn"])
        return campaign, turns

    def assert_catches_up(self):
        fresh = comparable(*self.fetch())
        while comparable(self.campaign, self.turns) != fresh:
            try:
                event = self.stream.next()
            except Exception:
                assert comparable(self.campaign, self.turns) == fresh
            self._apply(*event)

    def _apply(self, kind, data):
        if kind == "reset":
            self.campaign, self.turns = self.fetch()
        elif kind == "state" and data["campaign"]["revision"] == self.campaign["revision"]:
            self.campaign = data["campaign"]
            for turn in data["turns"]:
                self.turns[turn["number"] : turn["number"] + 1] = [turn]


def comparable(campaign, turns):
    """In a party, only the latest turn's choices are a player's own."""
    return campaign, [each | {"choices": []} for each in turns[:-1]], turns[-1]


@pytest.mark.parametrize("seed", range(3))
def test_an_old_copy_and_the_pushed_events_equal_a_fresh_fetch(listen, roles, settings, seed):
    dice = random.Random(seed)
    settings.TURNS_PER_MINUTE = 0
    roles.play(narrator=lambda _: f"{SCENE} A crow calls {dice.choice(['far', 'near'])} by.")
    roles.play(judge=lambda _: dice.choice([NO, yes()]))
    publish(FEUD)
    host = Player().begin("feud")
    pages = [Page(host, listen)]

    def play_round():
        for page in pages:
            choice = dice.choice(page.campaign["choices"] or [{"id": "none"}])
            page.story.send(**dice.choice([{"choice": choice["id"]}, {"text": "wait"}]))

    def join():
        if len(pages) < 3:
            pages.append(Page(invite(host, f"Guest {uuid4().hex[:4]}"), listen))

    def remove_guest():
        if len(pages) > 1:
            seat = pages.pop().campaign["party"]["seat"]
            host.player.client.delete(f"/api/v1/{host.path}party/{seat}/")

    def anyone():
        return dice.choice(pages).story

    def latest():
        return f"turns/{pages[0].campaign['turn']}/"

    actions = [
        *[play_round] * 5,
        *[join] * 2,
        remove_guest,
        lambda: anyone().send(text=dice.choice(["frobnicate", "((brb))", "wait"]), answer_now=True),
        lambda: anyone().post(dice.choice(["party/leave/", "party/return/"])),
        lambda: anyone().player.client.patch(f"/api/v1/{host.path}", {"name": uuid4().hex[:6]}),
        lambda: host.post("rewind/", to=max(0, pages[0].campaign["turn"] - 2)),
        lambda: host.post("redo/"),
        lambda: host.post(f"{latest()}retell/?wait=0"),
        lambda: host.post(f"{latest()}tellings/", number=1),
    ]
    for action in dice.sample(actions * 2, len(actions) * 2):
        action()
        # The turn first, and then whatever comes late: verdicts and memory.
        for queues in (["turns"], []):
            run_jobs(*queues)
            for page in pages:
                page.assert_catches_up()
