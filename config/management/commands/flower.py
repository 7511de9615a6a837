"""`storyhold flower`."""

import os
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.home import Home
from config.launcher import account

REMEMBERED_TASKS = 10_000
FORGET_WORKERS_SECONDS = 300


class Command(BaseCommand):
    help = "Run Flower, which this machine's web server shows to operators at /admin/flower/."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        from django.urls import reverse

        from config.celery import app
        from config.operations import flower

        if not settings.FLOWER:
            raise CommandError("Set STORYHOLD_FLOWER=on, for the web server and workers too.")
        account.make_private_folder(Home.from_environment().sockets)
        # Its pages read from its API, and whoever reaches the socket has signed in already.
        os.environ["FLOWER_UNAUTHENTICATED_API"] = "true"
        app.start(
            [
                *("--quiet", "--skip-checks", "flower", "--read-only", "--logging=none"),
                f"--unix-socket={flower.socket_path()}",
                f"--url-prefix={reverse('flower', args=['']).strip('/')}",
                f"--max-tasks={REMEMBERED_TASKS}",
                f"--purge-offline-workers={FORGET_WORKERS_SECONDS}",
            ]
        )
