import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from game.accounts.models import User
from game.models import Campaign
from game.models.campaign import MAX_PLAYERS
from game.party import invitations
from tests.game.web.conftest import begin


@pytest.fixture
def address(reader):
    return begin(reader, name="Wren").url


@pytest.fixture
def link(address):
    return f"/join/{invitations.invite(Campaign.objects.get(), User.objects.get())}/"


def friend(username="mara"):
    client = Client()
    client.force_login(User.objects.create(username=username))
    return client


def test_a_stranger_is_sent_to_sign_up_and_back_but_not_for_a_dead_link(link):
    assertRedirects(Client().get(link), f"/signup/?next={link}")
    for dead in (link[:-2] + "/", "/join/%00/"):
        assertContains(Client().get(dead), "no longer works", status_code=404)


def test_opening_the_link_seats_nobody_and_a_member_goes_straight_to_the_story(link, address):
    mara = friend()
    assertContains(mara.get(link), "Join as")
    assert mara.get(address).status_code == 404
    assertRedirects(mara.post(link, {"hero": "hero1", "name": "Mara"}), address)
    assertRedirects(mara.get(link), address)
    assertContains(mara.get("/"), "<bdi>Mara</bdi>, in a party of 2")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"name": "wREN"}, "has that name"),
        ({"name": "x" * 500}, "holds at most"),
        ({"name": "Mara", "hero": "nobody"}, "no such hero"),
    ],
)
def test_a_refused_hero_is_explained_and_the_name_is_kept(link, address, fields, reason):
    mara = friend()
    reply = mara.post(link, fields)
    assertContains(reply, reason)
    assertContains(reply, f'value="{fields["name"]}"')
    assert mara.get(address).status_code == 404


def test_a_full_party_says_so_and_offers_no_hero(link):
    for number in range(1, MAX_PLAYERS):
        friend(f"guest{number}").post(link, {"hero": "hero1"})
    late = friend()
    for reply in (late.get(link), late.post(link, {"hero": "hero1"})):
        assertContains(reply, "This party is full")
        assertNotContains(reply, "Join as")


def test_a_guest_can_leave_but_not_delete_or_take_a_name(reader, link, address):
    mara = friend()
    mara.post(link, {"name": "Mara"})
    assertNotContains(mara.get(f"{address}details/"), "Delete this story")
    assertContains(reader.get(f"{address}details/"), "The next player becomes the host")
    assertContains(mara.post(f"{address}details/", {"name": "Wren"}), "has that name")
    assert mara.post(f"{address}delete/").status_code == 403
    assertRedirects(mara.post(f"{address}leave/"), "/")
    assert mara.get(address).status_code == 404
    assertContains(reader.post(f"{address}leave/", follow=True), "Nobody else is in this story")
