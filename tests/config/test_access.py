"""Registration and limits: their defaults, and how processes and backups agree on them."""

import pytest
from django.db import connection

from config.access import OPEN_SERVER_BUDGETS, Access
from config.backups import archive, create
from config.home import Home
from config.launcher import shared_access, welcome
from config.launcher.address import Address
from config.models import WebServer
from config.setting_names import LIMIT_DEFAULTS
from tests.support.kept import RELEASES

pytestmark = pytest.mark.django_db

PRIVATE, PUBLIC = Address("127.0.0.1", 8000), Address("0.0.0.0", 8001)
SERVER_BUDGET = OPEN_SERVER_BUDGETS["SERVER_DAILY_TOKENS"]


@pytest.fixture(autouse=True)
def _settings_are_put_back(settings):
    for name in ("REGISTRATION", *LIMIT_DEFAULTS):
        setattr(settings, name, getattr(settings, name))


def start_web(address, **variables):
    """Only this process is given the variables."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(f"STORYHOLD_{name}", value)
        shared_access.adopt_as_web_server(address)
        return welcome.table(welcome.access_rows(address))


def sign_up(client):
    account = {"username": "stranger", "password": "a long password"}
    return client.post("/api/v1/accounts/", account, "application/json").status_code


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "::1", "localhost"])
def test_a_server_that_only_this_machine_reaches_is_open(client, settings, host):
    assert "open, since only this machine" in start_web(Address(host, 8000))
    assert (sign_up(client), settings.SERVER_DAILY_TOKENS) == (201, 0)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.168.1.5", "den.local"])
def test_a_server_that_listens_beyond_loopback_needs_an_invitation(client, host):
    said = start_web(Address(host, 8000))
    assert "invited, since others can reach" in said
    assert "/admin/accounts/invitation/" in said
    assert sign_up(client) == 403


def test_a_public_name_has_the_same_effect(client, settings):
    settings.HAS_PUBLIC_NAME = True
    start_web(PRIVATE)
    assert sign_up(client) == 403


def test_opening_a_reachable_server_brings_budgets_that_its_operator_can_change(client, settings):
    assert "5,000,000 tokens a day for the server" in start_web(PUBLIC, REGISTRATION="open")
    assert sign_up(client) == 201
    start_web(PUBLIC, REGISTRATION="open", PLAYER_DAILY_TOKENS="0")
    assert (settings.PLAYER_DAILY_TOKENS, settings.SERVER_DAILY_TOKENS) == (0, SERVER_BUDGET)
    start_web(PRIVATE, REGISTRATION="open")
    assert settings.SERVER_DAILY_TOKENS == 0


def test_a_worker_learns_the_budget_of_a_web_server_that_starts_after_it(settings, monkeypatch):
    monkeypatch.setattr(shared_access, "REFRESH_SECONDS", 0)
    before_a_task = shared_access.Refresher()
    before_a_task()
    assert settings.SERVER_DAILY_TOKENS == 0
    start_web(PUBLIC, REGISTRATION="open")
    start_web(PRIVATE, REGISTRATION="open")
    before_a_task()
    assert settings.SERVER_DAILY_TOKENS == SERVER_BUDGET


def test_a_setting_that_is_taken_away_does_not_linger(settings):
    start_web(PUBLIC, REGISTRATION="open", TURNS_PER_MINUTE="0")
    start_web(PUBLIC)
    assert (settings.REGISTRATION, settings.TURNS_PER_MINUTE) == ("invited", 60)


@pytest.mark.django_db(transaction=True)
def test_a_backup_keeps_what_the_server_ran_with_and_no_key(tmp_path, monkeypatch):
    start_web(PRIVATE, REGISTRATION="closed", SERVER_DAILY_TOKENS="900")
    monkeypatch.setenv("STORYHOLD_WRONG_PASSWORDS", "3")
    monkeypatch.setenv("OPENAI_API_KEY", "a-model-key")
    create.back_up(Home(tmp_path), tmp_path / "backup.zip")
    with archive.reading(tmp_path / "backup.zip") as (_, manifest):
        limits = {"SERVER_DAILY_TOKENS": 900, "WRONG_PASSWORDS": 3}
        assert manifest.access == Access("closed", limits)
        assert "a-model-key" not in manifest.model_dump_json()


def test_a_backup_keeps_the_defaults_of_a_reachable_server():
    start_web(PUBLIC)
    assert shared_access.for_backup() == Access("invited")
    start_web(PUBLIC, REGISTRATION="open")
    assert shared_access.for_backup() == Access("open", OPEN_SERVER_BUDGETS)


def test_a_database_from_before_these_records_is_backed_up_with_the_environment(monkeypatch):
    with connection.schema_editor() as editor:
        editor.delete_model(WebServer)
    monkeypatch.setenv("STORYHOLD_REGISTRATION", "closed")
    assert shared_access.for_backup() == Access("closed")


def test_restored_settings_apply_unless_the_environment_names_others(client, settings):
    kept = Access("closed", {"PLAYER_DAILY_TOKENS": 900})
    shared_access.keep_restored(kept)
    assert "closed, as in the backup" in start_web(PRIVATE)
    assert sign_up(client) == 403
    assert shared_access.for_backup() == kept
    start_web(PRIVATE, REGISTRATION="open")
    assert (sign_up(client), settings.PLAYER_DAILY_TOKENS) == (201, 900)


def test_a_backup_of_the_first_release_has_no_settings_to_restore():
    with archive.reading(RELEASES[0] / "backup.zip") as (_, manifest):
        assert manifest.access is None
