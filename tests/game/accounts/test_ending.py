"""Every way of ending an account, or its sign-ins, has the same result."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.core.management import call_command
from django.test import Client

from game.accounts.links import reset_link
from game.accounts.models import ApiToken, User
from game.models import Campaign, Member, Turn
from game.turns import feed
from tests.game.accounts.conftest import PASSWORD
from tests.support.party import invite
from tests.support.player import Player, offer_without_a_draft, run_jobs

USERS = "/admin/accounts/user/"
NEW = "another long password"


@pytest.fixture(autouse=True)
def _quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def user_of(player):
    return User.objects.get(username=player.name)


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def operator():
    return browser_of(
        User.objects.get_or_create(username="op", is_staff=True, is_superuser=True)[0]
    )


def delete_in_bulk(*players, **confirmed):
    chosen = {"action": "delete_selected", "_selected_action": [user_of(x).pk for x in players]}
    return operator().post(USERS, chosen | confirmed)


def disable(player):
    user = user_of(player)
    user.is_active = False
    user.save()


DELETIONS = {
    "own page": lambda x: browser_of(user_of(x)).post("/account/", {"password": PASSWORD}),
    "API": lambda x: x.client.delete("/api/v1/account/", {"password": PASSWORD}),
    "admin": lambda x: operator().post(f"{USERS}{user_of(x).pk}/delete/", {"post": "yes"}),
    "admin, in bulk": lambda x: delete_in_bulk(x, post="yes"),
    "shell": lambda x: user_of(x).delete(),
}


@pytest.mark.parametrize("way", DELETIONS)
def test_a_deleted_account_takes_its_own_stories_and_its_party_plays_on(story, way):
    story.player.begin().type('"A private word," I say')
    guest = invite(story, "Bea")
    guest.send(text="wait")

    DELETIONS[way](story.player)
    run_jobs()

    assert not User.objects.filter(username=story.player.name).exists()
    assert not Turn.objects.filter(input__contains="private").exists()
    party = guest.campaign["party"]
    assert (Campaign.objects.count(), guest.campaign["turn"]) == (1, 1)
    assert (party["is_host"], party["invitation"]) == (True, None)


def test_deleting_a_whole_party_at_once_deletes_its_story_and_the_page_says_so(story):
    guest = invite(story, "Bea")
    guest.send(text="wait")
    assert "Their place in 1 party" in delete_in_bulk(story.player).text
    assert "1 story that nobody else plays" in delete_in_bulk(story.player, guest.player).text
    delete_in_bulk(story.player, guest.player, post="yes")
    assert not Campaign.objects.exists()


def test_a_disabled_host_hands_over_and_gets_the_seat_back_when_enabled(story):
    guest = invite(story, "Bea")
    guest.send(text="wait")
    disable(story.player)
    run_jobs()
    assert (guest.campaign["turn"], guest.campaign["is_host"]) == (1, True)
    assert story.get().status_code == 401
    assert operator().get(USERS).text.count("Disabled") == 1

    User.objects.update(is_active=True)
    assert story.post("party/return/").json()["is_host"] is False


def test_a_party_does_not_wait_for_an_account_that_was_disabled_in_the_database(story):
    guest = invite(story, "Bea")
    User.objects.filter(username=story.player.name).update(is_active=False)
    assert guest.type("wait")["status"] == "done"
    assert guest.campaign["is_host"]


def change_by_command(player, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    call_command("changepassword", player.name)


def reset_by_link(player, rf):
    client = Client()
    form = client.get(reset_link(rf.get("/"), user_of(player))).url
    client.post(form, {"new_password1": NEW, "new_password2": NEW})


def set_in_admin(player, usable):
    form = {"password1": NEW, "password2": NEW, "usable_password": usable, "unset-password": "1"}
    operator().post(f"{USERS}{user_of(player).pk}/password/", form)


@pytest.fixture
def endings(monkeypatch, rf):
    """Each is given the player, and the client that is reading."""
    return {
        "deleted": lambda x, _: user_of(x).delete(),
        "disabled": lambda x, _: disable(x),
        "new password": lambda x, _: x.post(
            "account/password/", password=PASSWORD, new_password=NEW
        ),
        "command": lambda x, _: change_by_command(x, monkeypatch),
        "reset": lambda x, _: reset_by_link(x, rf),
        "set by an operator": lambda x, _: set_in_admin(x, "true"),
        "unset by an operator": lambda x, _: set_in_admin(x, "false"),
        "signed out": lambda _, client: client.post("/api/v1/account/sign-out/"),
    }


@pytest.fixture
def host(transactional_db):
    offer_without_a_draft()
    return Player().begin()


def heard_around(client, story, happening):
    """What a stream sends after it has opened and `happening` has run, up to its end."""
    stream = client.get(f"/api/v1/{story.path}events/?after={story.campaign['last_event_id']}")

    async def listen():
        frames = aiter(stream.streaming_content)
        await anext(frames)
        await sync_to_async(happening)()
        return [frame.decode() async for frame in frames if b"event:" in frame or _too_long(frame)]

    return async_to_sync(listen)()


def _too_long(frame):
    assert b"still here" not in frame, "The stream did not end."


def test_a_stream_ends_with_its_sign_in_and_sends_nothing_more(host, endings):
    for name, end in endings.items():
        for by_token in (True, False):
            guest = invite(host)
            client = guest.player.client if by_token else browser_of(user_of(guest.player))

            def happening(end=end, guest=guest, client=client):
                end(guest.player, client)
                host.post("party/leave/"), host.post("party/return/")

            assert heard_around(client, host, happening) == [], (name, by_token)
            User.objects.filter(username=guest.player.name).delete()


def test_a_removed_player_hears_of_the_removal_and_a_deleted_story_ends_its_stream(host):
    guest = invite(host)

    def remove():
        host.player.client.delete(f"/api/v1/{host.path}party/1/")
        host.type("wait")

    [heard] = heard_around(guest.player.client, host, remove)
    assert (heard.count("event:"), '"removed"' in heard) == (1, True)
    client = host.player.client
    assert heard_around(client, host, lambda: client.delete(f"/api/v1/{host.path}")) == []


@pytest.mark.parametrize("name", ["disabled", "command", "signed out"])
def test_a_long_wait_ends_with_its_sign_in(story, endings, monkeypatch, name):
    def wakings(*_):
        endings[name](story.player, story.player.client)
        yield
        pytest.fail("The wait went on.")

    story.send(text="wait")
    monkeypatch.setattr(feed, "_changes", wakings)
    assert story.get("turns/1/", wait=60).status_code == 401


def test_an_operator_can_find_stories_whose_players_were_deleted_before_the_upgrade(story):
    kept = story.player.begin()
    Member.objects.filter(campaign=story.id).update(user=None)
    listed = operator().get("/admin/game/campaign/?players=none").text
    assert (story.id in listed, kept.id in listed) == (True, False)


def test_a_token_is_stored_and_shown_nowhere_and_an_operator_can_revoke_it(player):
    token = player.post("token/", username=player.name, password=PASSWORD).json()["token"]
    stored = ApiToken.objects.latest("pk")
    pages = [f"{USERS}{stored.user_id}/delete/", "/admin/accounts/apitoken/"]
    assert token not in str([*ApiToken.objects.values(), *(operator().get(x).text for x in pages)])

    def status(key):
        return Client(headers={"Authorization": f"Token {key}"}).get("/api/v1/account/").status_code

    assert (status(token), status(stored.digest)) == (200, 401)
    operator().post(f"/admin/accounts/apitoken/{stored.pk}/delete/", {"post": "yes"})
    assert (status(token), player.get("account/").status_code) == (401, 200)
