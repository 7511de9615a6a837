"""Heroes, moves and stories stay with the players they belong to."""

import pytest
from django.test import Client

from game.accounts.models import User
from tests.config.operations.test_retrying import fail_until_given_up
from tests.support.party import invite, play_round
from tests.support.player import Player, Story, run_jobs


def delete(story, path=""):
    return story.player.client.delete(f"/api/v1/{story.path}{path}")


def unplayed(story):
    return story.campaign["party"]["unplayed"]


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.parametrize("by_page", [False, True])
def test_a_story_that_its_host_deletes_stays_with_the_others(story, by_page):
    guest = invite(story, "Bea")
    play_round({story: "wait", guest: "wait"})
    if by_page:
        signed_in(User.objects.get(username=story.player.name)).post(f"/play/{story.id}/delete/")
    else:
        assert delete(story).status_code == 204
    assert (story.get().status_code, guest.campaign["is_host"]) == (404, True)
    assert guest.type("wait")["number"] == 2
    assert (delete(guest).status_code, guest.get().status_code) == (204, 404)


@pytest.mark.parametrize(
    ("path", "body"),
    [("rewind/", {"to": 0}), ("turns/1/edit/", {"text": "look"}), ("party/leave/", {"seat": 1})],
)
def test_a_waiting_move_that_the_host_displaces_is_handed_back(story, path, body):
    guest = invite(story, "Bea")
    play_round({story: "wait", guest: "wait"})
    guest.send(text="A long and careful speech.", mode="say")
    story.post(path, **body)
    run_jobs()
    back = unplayed(guest)
    assert (back["input"], back["mode"], back["returned"]) == (
        "A long and careful speech.",
        "say",
        True,
    )
    assert unplayed(story) is None
    guest.send(text="wait")
    assert unplayed(guest) is None


def test_a_player_who_joins_again_gets_their_own_hero(story):
    bea, cal = invite(story, "Bea"), invite(story, "Cal")
    play_round({story: "wait", bea: "wait", cal: "wait"})
    fork = Story(story.player, story.post("fork/", to=1).json()["id"])
    delete(bea, "party/1/"), delete(cal, "party/2/")
    for each in (story, fork):
        assert invite(each, player=cal.player).campaign["hero"] == "Cal"


def test_the_page_lets_a_former_player_choose_a_new_hero(story):
    bea = invite(story, "Bea")
    delete(bea, "party/1/")
    page = signed_in(User.objects.get(username=bea.player.name))
    link = story.post("invitation/").json()["path"]
    assert "Carry on as" in page.get(link).text
    page.post(link, {"hero": "hero1"})
    assert bea.campaign["party"]["seat"] == 2


def test_a_newcomer_takes_over_a_hero_only_by_choosing_it(story):
    bea = invite(story, "Bea")
    User.objects.get(username=bea.player.name).delete()
    assert invite(story, player=Player(bea.player.name)).campaign["hero"] != "Bea"

    link, chooser = story.post("invitation/").json(), Player()
    path = f"invitations/{link['code']}/"
    assert chooser.get(path).json()["empty_seats"] == [
        {"seat": 1, "hero": "Bea", "was_yours": False}
    ]
    assert chooser.post(path, seat=0).json()["code"] == "seat_taken"
    page = signed_in(User.objects.get(username=chooser.name))
    assert "Take over" in page.get(link["path"]).text
    assert page.post(link["path"], {"seat": "one"}).status_code == 200
    page.post(link["path"], {"seat": 1})
    assert Story(chooser, story.id).campaign["hero"] == "Bea"


def test_a_pin_is_removed_only_by_its_maker_or_the_host(story):
    bea, cal = invite(story, "Bea"), invite(story, "Cal")
    hosts, beas, cals = (
        f"pins/{each.post('pins/', turn=0, quote=quote).json()['id']}/"
        for each, quote in ((story, "rain"), (bea, "quay"), (cal, "tide"))
    )
    assert [delete(bea, each).status_code for each in (hosts, cals, beas)] == [403, 403, 204]
    assert delete(story, cals).status_code == 204


def test_sitting_out_is_called_so_and_outlasts_an_operators_retry(story):
    guest = invite(story, "Bea")
    story.send(text="wait"), guest.send(text="wait")
    page = fail_until_given_up("game.turns.pipeline.plan_turn", "turns")
    guest.post("party/leave/")
    signed_in(User.objects.create_superuser("operator")).post(page)
    run_jobs()
    assert [each["hero"] for each in story.turn(1)["actions"]][1:] == ["Bea"]
    assert not any(line["refused"] for line in story.turn(1)["outcome"])
    assert guest.campaign["party"]["members"][1]["status"] == "away"
    assert "Bea is sitting out" in [line["text"] for line in story.type("wait")["outcome"]]
