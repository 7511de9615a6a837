"""After any kind of turn, no page or read route fails."""

import random

from django.contrib import admin
from django.test import Client

from game.accounts.models import User
from tests.properties.reading import Reader, other_routes, routes_of_a_story
from tests.support.party import invite, play_round
from tests.support.player import Story, run_jobs

# Each can be typed at any point of the Salt Ledger, and leaves its route to an ending open.
ASIDES = [
    "I promise I'll be back by dawn",
    "I promise never to tell a soul",
    '"Who forged the Heron\'s papers?"',
    "go to the moon",
    "xyzzy the frobnitz",
    "inventory",
    "what have I promised?",
    "I try to juggle",
    "ooc: back in five",
]
ROUTE = ["Customs", "Search", "Read", "Confront", "Promise Odile", "Quay", "Pay", "Salt Island"]


def assert_answers(reader, after, routes=None):
    replies = reader.read(routes or routes_of_a_story())
    assert not {route for route, (status, _) in replies.items() if status >= 500}, after
    assert sum(status == 200 for status, _ in replies.values()) >= 4, after


def assert_the_admin_answers():
    """The newest row of everything that play writes."""
    client = Client()
    client.force_login(User.objects.create_superuser("operator"))
    for model in admin.site._registry:
        app, name = model._meta.app_label, model._meta.model_name
        if app in ("game", "milestones") and (row := model.objects.order_by("pk").last()):
            for page in ("", f"{row.pk}/change/"):
                assert client.get(f"/admin/{app}/{name}/{page}").status_code == 200, name


def send(story, **body):
    assert story.send(**body).status_code < 500
    run_jobs()


def turns_alone(story, dice):
    """Plays to an ending, with every aside on the way. Yields after each thing done."""
    asides = dice.sample(ASIDES, len(ASIDES))
    for label in ROUTE:
        for _ in range(2 if label == ROUTE[0] else 1):
            send(story, text=(line := asides.pop()))
        story.choose(label)
        while label == "Search" and "Read the ledger" not in str(story.campaign["choices"]):
            story.choose(label)
        yield f"{line}, then {label}"
    while not (story.campaign["ending"] or story.campaign["fallen"]):
        story.type("cast Flare at the rat")
        yield "a blow"


def turns_of_time(story):
    story.type("I promise Tam I'll be back by dawn")
    story.send(text="go to the customs house")
    yield "a turn that waits"
    assert story.post("turns/2/stop/").status_code < 300
    run_jobs()
    yield "stop"
    story.retell()
    yield "retell"
    story.rewind(0)
    yield "rewind"
    assert story.post("redo/", to=2).status_code == 200
    run_jobs()
    yield "redo"
    assert story.post("turns/2/edit/", mode="continue").status_code == 202
    run_jobs()
    yield "edit"


def test_every_route_answers_after_each_kind_of_turn_up_to_an_ending(story):
    reader = Reader(story)
    for done in turns_alone(story, random.Random(0)):
        assert_answers(reader, done)
    assert story.campaign["ending"] and len(story.campaign["promises"]) == 3
    assert_answers(reader, "the end", other_routes())
    assert_the_admin_answers()


def test_every_route_answers_after_each_way_of_taking_a_turn_back(story, roles):
    roles.play(narrator="The light shifts, and a board creaks.")
    reader = Reader(story)
    for done in turns_of_time(story):
        assert_answers(reader, done)
    fork = Story(story.player, story.post("fork/", to=1).json()["id"])
    assert_answers(Reader(fork), "a fork")


def test_every_route_answers_for_each_player_of_a_party(story):
    guest = invite(story, "Bea")
    host_reads, guest_reads = Reader(story), Reader(guest)
    assert_answers(guest_reads, "joining")
    play_round({story: "I promise Tam I'll be back by dawn", guest: "go to the moon"})
    guest.send(text="go to the customs house")
    assert_answers(guest_reads, "a round, with the next gathering")
    play_round({story: '"Lead on."'})
    assert guest.post("party/leave/").status_code == 200
    assert_answers(guest_reads, "sitting out")
    assert guest.player.client.delete(f"/api/v1/{guest.path}party/1/").status_code == 204
    assert_answers(host_reads, "a guest quitting")
