"""No test may fill a disk, so these ask for more room than any disk has."""

import pytest
from django.db import OperationalError, connection, transaction

from config import disk, heartbeat
from config.errors import SetupError
from config.home import Home
from config.launcher import instance
from config.launcher.address import free_loopback_address
from config.operations.doctor.findings import Grade
from config.operations.doctor.services import check_services

pytestmark = pytest.mark.django_db


def assert_only_the_disk_is_blamed(client, words):
    heartbeat.beat(["turns"])
    health = client.get("/healthz")
    assert (health.status_code, health.json()["missing"]) == (503, ["disk"])
    [finding] = check_services(Home.from_environment())
    assert (finding.grade, finding.subject) == (Grade.FAIL, "disk")
    assert words in finding.what


def test_a_full_disk_under_the_home_is_named(client, services, monkeypatch):
    monkeypatch.setattr(disk, "LEAST_BYTES", 2**70)
    assert_only_the_disk_is_blamed(client, str(services.path))


def test_a_write_refused_for_lack_of_room_is_named_until_one_succeeds(client, monkeypatch):
    monkeypatch.setattr(disk, "REFUSAL_SECONDS", 3600)
    with pytest.raises(OperationalError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("DO $$ BEGIN RAISE disk_full; END $$")
    assert_only_the_disk_is_blamed(client, "refused a write")
    monkeypatch.setattr(disk, "REFUSAL_SECONDS", 0)
    assert "disk" not in client.get("/healthz").json()["missing"]


def test_a_start_on_a_full_disk_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LEAST_BYTES", 2**70)
    with pytest.raises(SetupError, match="is full"):
        instance.run(Home(tmp_path), free_loopback_address())
