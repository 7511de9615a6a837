"""Runs a playtest under a lease, so that another worker takes it up if this one dies."""

import logging
import threading
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models.functions import Now

from game.jobs.lease import LeaseLost
from game.playtest.report import playtest
from game.studio.models import Playtest
from game.studio.playtests.request_playtest import publish_if_passed
from game.studio.playtests.results import dump_report
from worlds.models import World

# Longer than a turn's, since this worker yields the processor to everything else.
LEASE = timedelta(seconds=30)
RENEW_EVERY_SECONDS = 5
MAX_ATTEMPTS = 4

logger = logging.getLogger(__name__)

_DATABASE_AWAY = (InterfaceError, OperationalError)


def run_playtest(key: int) -> None:
    free = Playtest.objects.filter(pk=key, finished=None, leased_until__lte=Now())
    test = free.select_related("version").first()
    if test and free.filter(attempt=test.attempt).update(
        attempt=test.attempt + 1, leased_until=Now() + LEASE
    ):
        _Run(test, test.attempt + 1).carry_out()


class _Run:
    def __init__(self, test: Playtest, attempt: int) -> None:
        self._test, self._attempt = test, attempt
        self._mine = Playtest.objects.filter(pk=test.pk, attempt=attempt, finished=None)
        self._over = threading.Event()

    def carry_out(self) -> None:
        threading.Thread(target=self._renew, daemon=True).start()
        try:
            self._finish(self._result())
        except LeaseLost:
            logger.info("%s was stopped, or is another worker's.", self._test)
        except _DATABASE_AWAY as error:
            logger.warning("%s waits for the database to come back: %s", self._test, error)
        except Exception:
            # It is pure, so a second try would fail in the same way.
            logger.exception("%s failed.", self._test)
            self._mine.update(finished=Now())
        finally:
            self._over.set()

    def _result(self) -> Any:
        if self._attempt > MAX_ATTEMPTS:
            raise RuntimeError(f"Its worker died {MAX_ATTEMPTS} times, perhaps for lack of memory.")
        return dump_report(playtest(self._test.version.spec, self._note_progress))

    def _note_progress(self, done: int, total: int, doing: str) -> None:
        if not self._mine.update(percent=100 * done // total, doing=doing):
            raise LeaseLost

    @transaction.atomic
    def _finish(self, result: Any) -> None:
        World.objects.select_for_update().filter(pk=self._test.world_id).first()
        if not self._mine.update(result=result, finished=Now()):
            raise LeaseLost
        publish_if_passed(Playtest.objects.get(pk=self._test.pk))

    def _renew(self) -> None:
        while not self._over.wait(RENEW_EVERY_SECONDS):
            with suppress(*_DATABASE_AWAY):
                self._mine.update(leased_until=Now() + LEASE)
            connection.close()
