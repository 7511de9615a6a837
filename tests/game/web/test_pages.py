import pytest
from django.test import Client
from django.views.defaults import permission_denied, server_error
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from game.accounts.models import User
from game.models import Campaign
from game.web.library import STORIES_PER_PAGE
from game.web.middleware import POLICY
from tests.game.web.conftest import begin
from tests.support.player import SALT_LEDGER, publish


def test_the_chosen_hero_begins_the_story_and_is_named_on_the_shelf(reader):
    publish(SALT_LEDGER.replace("heroes:\n", "heroes:\n  cook: {name: The Cook, hp: 3}\n"))
    address = begin(reader, hero="hero2").url
    assertContains(reader.get(address), "The Auditor")
    [story] = reader.get("/").context["shelf"]
    assert (story["hero"], address) == ("The Auditor", f"/play/{story['id']}/")


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"world": "nowhere"}, 404), ({"hero": "nobody"}, 404), ({"world": "\0"}, 302)],
)
def test_an_unknown_world_or_hero_begins_nothing(reader, fields, status):
    assert begin(reader, **fields).status_code == status
    assert not Campaign.objects.exists()


def test_following_a_link_begins_nothing(reader):
    assertRedirects(reader.get("/begin/?world=salt_ledger"), "/")
    assert not Campaign.objects.exists()


def test_the_shelf_pages_from_the_latest_story(reader):
    addresses = [begin(reader).url for _ in range(STORIES_PER_PAGE + 1)]
    assertContains(reader.get("/?shelf=nonsense"), addresses[-1])
    assertNotContains(reader.get("/"), addresses[0])
    assertContains(reader.get("/?shelf=2"), addresses[0])


def test_someone_elses_story_is_not_found_and_not_on_the_shelf(reader, story):
    assertContains(reader.get(f"/play/{story.id}/"), "There is no such page", status_code=404)
    assertNotContains(reader.get("/"), story.id)


def test_a_story_asks_a_stranger_to_sign_in_and_come_back(client, story):
    assertRedirects(client.get(f"/play/{story.id}/"), f"/login/?next=/play/{story.id}/")


def test_a_name_that_holds_a_secret_is_masked_on_the_pages(reader):
    publish(SALT_LEDGER.replace("name: The Quay", "name: Heron Quay\n    mask: A wet quay"))
    for address in (begin(reader).url, "/"):
        assertContains(reader.get(address), "wet quay")
        assertNotContains(reader.get(address), "Heron")


def test_nothing_changes_without_a_csrf_token(reader):
    api = begin(reader).url.replace("/play/", "/api/v1/campaigns/")
    forged = Client(enforce_csrf_checks=True)
    forged.force_login(User.objects.get())
    for address in ("/begin/", "/logout/", "/login/", "/signup/"):
        assertContains(forged.post(address), "That form has expired", status_code=403)
    reply = forged.post(f"{api}turns/", {"number": 1, "text": "wait"}, "application/json")
    assert reply.status_code == 403
    assert Campaign.objects.get().latest.number == 0


def test_the_policy_covers_players_pages_and_spares_the_admin_and_api_docs(reader):
    for address in ("/", "/login/", begin(reader).url, "/no-such-page/"):
        assert reader.get(address)["Content-Security-Policy"] == POLICY
    assert "unsafe" not in POLICY
    for address in ("/admin/login/", "/api/v1/docs/"):
        reply = reader.get(address)
        assert reply.status_code == 200 and "Content-Security-Policy" not in reply


def test_error_pages_need_no_session_and_lead_to_the_library(rf, client):
    replies = {
        400: client.get("/login/", headers={"Host": "unlisted.invalid"}),
        403: permission_denied(rf.get("/"), Exception()),
        500: server_error(rf.get("/")),
    }
    for status, reply in replies.items():
        assertContains(reply, "Go to the library", status_code=status)
