"""A party's link as a way in to a server that is by invitation."""

import pytest
from django.test import Client

from game.accounts.models import User
from tests.game.accounts.conftest import PASSWORD, api
from tests.support.player import Story


@pytest.fixture
def link(story, settings):
    settings.REGISTRATION = "invited"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    return story.post("invitation/").json()


def sign_up(name, invitation):
    return api("accounts/", username=name, password=PASSWORD, invitation=invitation)


def test_a_friend_signs_up_and_joins_by_the_page(story, link):
    friend = Client()
    form = friend.get(link["path"], follow=True)
    assert 'name="invitation"' not in form.text
    assert "Whoever runs this server can read your stories" in form.text
    account = {"username": "bea", "password": PASSWORD, "next": form.context["next"]}
    assert "turns from before they joined" in friend.post("/signup/", account, follow=True).text
    friend.post(link["path"], {"name": "Bea"})
    assert story.campaign["players"] == 2

    pasted = {"username": "cal", "password": PASSWORD, "invitation": link["url"]}
    assert Client().post("/signup/", pasted).url == link["path"]
    made_up = {"username": "dot", "password": PASSWORD, "next": "/join/abc123/"}
    assert Client().post("/signup/", made_up).status_code == 403


def test_a_link_makes_no_more_accounts_than_a_party_holds(link):
    assert sign_up("a b<", link["code"]).status_code == 400  # which uses no place
    forms = [link["code"], link["url"], link["path"], f" {link['code'].upper()} ", link["code"]]
    assert [sign_up(f"guest{n}", x).status_code for n, x in enumerate(forms)] == [201] * 5
    User.objects.get(username="guest0").delete()
    assert sign_up("stranger", link["code"]).json()["code"] == "bad_invitation"


def test_newcomers_share_the_allowance_of_whoever_let_them_in(story, link, settings):
    settings.PARTY_SIGNUPS_PER_MONTH = 2
    player, code = story.player, link["code"]
    for name in ("second", "third"):
        token = sign_up(name, code).json()["token"]
        player.client.credentials(HTTP_AUTHORIZATION=f"Token {token}")
        code = player.begin().post("invitation/").json()["code"]
    User.objects.exclude(username="third").delete()
    assert "Ask whoever runs this server" in sign_up("fourth", code).json()["detail"]


def test_a_revoked_link_or_a_closed_server_admits_nobody(story, link, settings):
    story.player.client.delete(f"/api/v1/{story.path}invitation/")
    assert sign_up("bea", link["code"]).json()["code"] == "bad_invitation"
    settings.REGISTRATION = "closed"
    assert sign_up("bea", story.post("invitation/").json()["code"]).status_code == 403


def test_a_link_made_on_this_computer_points_where_friends_can_reach(story, settings):
    def made_at(host):
        path = f"/api/v1/{story.path}invitation/"
        return story.player.client.post(path, HTTP_HOST=host).json()["url"].partition("/join/")[0]

    settings.ALLOWED_HOSTS, settings.NETWORK_URL = ["*"], "http://192.0.2.7:8000"
    assert made_at("127.0.0.1:8000") == "http://192.0.2.7:8000"
    assert made_at("den.example:8000") == "http://den.example:8000"
    settings.PUBLIC_URL = "https://stories.example.org"
    assert made_at("localhost:8000") == "https://stories.example.org"


def test_beginning_forking_and_importing_share_one_limit(story, settings):
    settings.TURNS_PER_MINUTE = 1
    player, save = story.player, story.get("save/").json()
    for _ in range(11):
        fork = Story(player, story.post("fork/", to=0).json()["id"])
        player.client.delete(f"/api/v1/{fork.path}")
    page = Client()
    page.force_login(User.objects.get())
    replies = [
        player.post("campaigns/", world="salt_ledger"),
        story.post("fork/", to=0),
        player.post("saves/", **save),
        page.post("/begin/", {"world": "salt_ledger"}),
    ]
    assert [(x.status_code, "Retry-After" in x) for x in replies] == [(429, True)] * 4
