import re

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertRedirects

from game.accounts.models import User
from game.accounts.signup import sign_up
from game.models import Job
from tests.game.accounts.conftest import PASSWORD, api
from tests.support.player import deliver, open_jobs, run_jobs

pytestmark = pytest.mark.django_db

NEW = "another long one"


@pytest.fixture
def mail(settings, mailoutbox):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.invalid", "http://stories.invalid/"
    return mailoutbox


def holder(password=PASSWORD):
    token = api("token/", username="wren", password=password).json()["token"]
    return Client(headers={"Authorization": f"Token {token}"})


def reset_path(text):
    return re.search(r"/reset/[\w-]+/[\w-]+/", text)[0]


def use(path):
    browser = Client()
    form = browser.get(path).url
    return browser.post(form, {"new_password1": NEW, "new_password2": NEW})


def test_a_new_password_ends_the_old_token_and_other_sessions(wren, client):
    client.force_login(wren)
    old = holder()

    def change(**body):
        return old.post("/api/v1/account/password/", body, "application/json")

    assert change(password="wrong", new_password=NEW).json()["code"] == "bad_credentials"
    assert "too short" in change(password=PASSWORD, new_password="short").json()["detail"]
    assert change(password=PASSWORD, new_password=NEW).status_code == 200
    assert old.get("/api/v1/account/").status_code == 401
    assert client.get("/account/").status_code == 302
    assert holder(NEW).get("/api/v1/account/").status_code == 200


def test_a_mailed_link_works_once_and_lifts_a_lockout(wren, client, mail, settings):
    settings.WRONG_PASSWORDS = 1
    old = holder()
    api("token/", username="wren", password="wrong")
    assertContains(client.post("/reset/", {"account": " WREN@example.org"}), "on its way")
    run_jobs()
    [letter] = mail
    assert letter.to == ["Wren@example.org"]
    assert "\nhttp://stories.invalid/reset/" in letter.body
    assertRedirects(use(reset_path(letter.body)), "/")
    assertContains(client.get(reset_path(letter.body)), "no longer works")
    assert old.get("/api/v1/account/").status_code == 401
    assert api("token/", username="wren", password=NEW).status_code == 200


def test_asking_tells_nothing_of_who_exists_and_cannot_flood_an_address(wren, mail, settings):
    settings.RESETS_PER_HOUR = 2
    sign_up("twin", PASSWORD, "wren@example.org")
    for account in ("wren", "nobody", "twin"):
        statuses = [api("password-reset/", account=account).status_code for _ in range(3)]
        assert statuses == [204, 204, 429]
    run_jobs()
    assert len(mail) == 2


def test_a_mail_that_could_not_be_sent_is_tried_again_and_leaves_no_address(wren, mail, settings):
    api("password-reset/", account="wren@example.org")
    settings.EMAIL_HOST = ""
    deliver(open_jobs().get())
    assert not mail and "STORYHOLD_SMTP_URL" in open_jobs().get().last_error
    settings.EMAIL_HOST = "mail.invalid"
    run_jobs()
    assert len(mail) == 1 and Job.objects.get().arguments is None


def test_an_address_is_changed_only_with_the_password(wren, client, mail):
    client.force_login(wren)
    change = {"email": "new@example.org", "password": "wrong"}
    assertContains(client.post("/account/email/", change), "not your password")
    assert client.patch("/api/v1/account/", change, "application/json").status_code == 400
    assert User.objects.get().email == "Wren@example.org"
    page = client.post("/account/email/", change | {"password": PASSWORD}, follow=True)
    assertContains(page, "new@example.org")


def test_with_no_mail_the_operator_makes_the_link(wren, client, admin_client):
    assertContains(client.get("/reset/"), "Ask whoever runs it")
    assert api("password-reset/", account="wren").json()["code"] == "no_mail"
    action = {"action": "make_reset_links", "_selected_action": wren.pk}
    assertRedirects(use(reset_path(admin_client.post("/admin/accounts/user/", action).text)), "/")
    assert User.objects.get(pk=wren.pk).check_password(NEW)


@pytest.mark.parametrize("path", ["/reset/x/y/", "/reset/OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk/a-b/"])
def test_a_mangled_link_says_so(client, path):
    assertContains(client.get(path), "no longer works")
