from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from pytest_django.asserts import assertContains, assertRedirects

from game.accounts.models import User
from game.api.throttles import CostlyRouteThrottle
from game.models import Campaign
from game.web import play
from tests.game.web.conftest import PASSWORD, begin


def test_a_hero_is_named_renamed_and_given_the_authors_name_back(reader):
    address = begin(reader, name="  Wren\tAsh ").url
    assertContains(reader.get(address), "Wren Ash")
    for name, shown in (("Heron", "Heron"), ("", "The Auditor")):
        assert reader.post(f"{address}details/", {"name": name}).status_code == 302
        assertContains(reader.get("/"), shown)


def test_a_name_that_is_too_long_is_explained_and_begins_nothing(reader):
    assertContains(reader.get(begin(reader, name="w" * 61).url), "at most 60 characters")
    assert not Campaign.objects.exists()


def test_only_its_player_sees_renames_or_deletes_a_story_and_never_by_a_link(reader, story):
    theirs, mine = f"/play/{story.id}/", begin(reader).url
    assert reader.get(f"{theirs}details/").status_code == 404
    assert reader.post(f"{theirs}details/", {"name": "Mine"}).status_code == 404
    assert reader.post(f"{theirs}delete/").status_code == 404
    assert reader.get(f"{mine}delete/").status_code == 405
    assertRedirects(reader.post(f"{mine}delete/"), "/")
    assert str(Campaign.objects.get().id) == str(story.id)


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n", b'{"format": 1}'])
def test_a_file_that_is_no_save_is_explained_and_imports_nothing(reader, content):
    reply = reader.post("/import/", {"save": SimpleUploadedFile("story.json", content)})
    assertContains(reply, 'role="alert"')
    assert not Campaign.objects.exists()


def test_imports_are_limited_as_they_are_in_the_api(reader, settings, monkeypatch):
    settings.TURNS_PER_MINUTE = 1
    monkeypatch.setattr(CostlyRouteThrottle, "PER_MINUTE", 1)
    for message in ("save", "too many saves"):
        reply = reader.post("/import/", {"save": SimpleUploadedFile("story.json", b"{}")})
        assert message in str(reply.context["form"].errors)


def test_an_account_is_deleted_only_with_its_password_and_never_if_it_is_staff(reader):
    begin(reader)
    assertContains(reader.post("/account/", {"password": "wrong"}), "not your password")
    User.objects.update(is_staff=True)
    assertContains(reader.post("/account/", {"password": PASSWORD}), 'role="alert"')
    User.objects.update(is_staff=False)
    assertRedirects(reader.post("/account/", {"password": PASSWORD}), "/signup/")
    assert not User.objects.exists() and not Campaign.objects.exists()


def test_a_password_is_changed_without_signing_out(reader):
    fresh = dict.fromkeys(("new_password1", "new_password2"), "another long one")
    reply = reader.post("/account/password/", {"old_password": PASSWORD, **fresh})
    assertRedirects(reply, "/account/")
    assert User.objects.get().check_password("another long one")


def test_a_recap_is_due_after_an_absence_once_there_is_something_to_tell(reader, monkeypatch):
    address = begin(reader).url
    assert reader.get(address).context["recap"] == ""
    monkeypatch.setattr(play, "MIN_TURNS_FOR_RECAP", 0)
    assert reader.get(address).context["recap"] == "offered"
    Campaign.objects.update(played=timezone.now() - timedelta(hours=1))
    assert reader.get(address).context["recap"] == "due"
