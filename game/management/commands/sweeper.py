"""Sends again any job whose task was lost or whose worker died, and ends rounds on time."""

import logging
import time
from typing import Any

from django.core.management import BaseCommand
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from game.jobs.outbox import sweep
from game.models import sql
from game.signals import swept

PAUSE_SECONDS = 1
_ROUND_IS_DUE = "SELECT 1 FROM game_campaign WHERE round_ends <= %s LIMIT 1"

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        while True:
            try:
                sweep()
                _close_rounds()
                swept.send(Command)
            except (InterfaceError, OperationalError) as error:
                logger.warning("The sweeper cannot reach the database: %s", error)
            connection.close()
            time.sleep(PAUSE_SECONDS)


def _close_rounds() -> None:
    if sql.select(_ROUND_IS_DUE, [timezone.now()]):
        # Imported late, since it loads the model client, and most servers never set a timer.
        from game.party.rounds import close_overdue

        close_overdue()
