import pytest
from rest_framework.test import APIClient

pytestmark = pytest.mark.django_db

ADA = {"username": "ada", "password": "a long password"}


def post(path, body, **options):
    return APIClient().post(f"/api/v1/{path}", body, **options)


def test_signing_in_again_leaves_the_first_token_working():
    made, fetched = post("accounts/", ADA), post("token/", ADA)
    assert (made.status_code, fetched.status_code) == (201, 200)
    for reply in (made, fetched):
        headers = {"Authorization": f"Token {reply.json()['token']}"}
        assert APIClient().get("/api/v1/worlds/", headers=headers).status_code == 200


def test_a_username_is_taken_whatever_its_case():
    post("accounts/", ADA)
    reply = post("accounts/", {**ADA, "username": "ADA"})
    assert reply.status_code == 400
    assert "taken" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({**ADA, "password": "short"}, "too short"),
        ({**ADA, "username": "a b<"}, "username"),
        ({**ADA, "username": "a\0b"}, "Null"),
        ({"username": "ada"}, "password"),
        (["ada"], "dictionary"),
    ],
)
def test_a_bad_sign_up_names_its_cause(body, cause):
    reply = post("accounts/", body)
    assert reply.status_code == 400
    assert set(reply.json()) == {"code", "detail"}
    assert cause in reply.json()["detail"]


def test_a_wrong_password_and_an_unknown_name_get_the_same_reply():
    post("accounts/", ADA)
    wrong = post("token/", {**ADA, "password": "another password"})
    unknown = post("token/", {**ADA, "username": "grace"})
    assert wrong.status_code == unknown.status_code == 400
    assert wrong.json() == unknown.json()


@pytest.mark.parametrize(
    "body", ["{", "[" * 100_000, '"' + "x" * 5_000_000 + '"', b"\xff"], ids=len
)
def test_a_body_that_cannot_be_read_is_refused(body):
    reply = post("accounts/", body, content_type="application/json")
    assert reply.status_code == 400
    assert set(reply.json()) == {"code", "detail"}


def test_everything_else_needs_an_account():
    reply = APIClient().get("/api/v1/campaigns/")
    assert (reply.status_code, reply.json()["code"]) == (401, "not_authenticated")


def test_an_unknown_route_is_an_error_like_any_other():
    reply = APIClient().get("/api/v1/nothing/")
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")
