"""`storyhold scorecard`."""

import os
from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.launcher.console import say
from config.launcher.scratch import ScratchServer
from game.playtest.client import ApiError, Client
from game.playtest.scorecard.report import report, summary
from game.playtest.scorecard.session import SEED, WORLD_FILE, WORLD_ID, Scorecard, sit

MAX_GAP = 10_000


class Command(BaseCommand):
    help = "Play five continuity tests with the configured models, on a throw-away server."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--gap",
            type=int,
            default=30,
            help="responses between the set-ups and the questions; default: %(default)s",
        )
        parser.add_argument(
            "--output", type=Path, metavar="FILE", help="default: scorecard-DATE-TIME.md"
        )

    def handle(self, *args: Any, gap: int, output: Path | None, **options: Any) -> None:
        if not 0 <= gap <= MAX_GAP:
            raise CommandError(f"--gap must be between 0 and {MAX_GAP:,}.", returncode=2)
        date = datetime.now(UTC)
        output = output or Path(f"scorecard-{date:%Y-%m-%d-%H%M%S}.md")
        _require_writable(output)
        card = _play(gap)
        self.stdout.write(summary(card))
        output.write_text(report(card, settings.MODELS, date), encoding="utf-8", errors="replace")
        self.stdout.write(f"The report is in {output}")
        if card.total < len(card.results):
            raise CommandError("The score is below full marks.")


def _require_writable(path: Path) -> None:
    """Asked first, since a run with a slow model can take an hour."""
    target = path if path.exists() else path.parent
    if path.is_dir() or not path.parent.is_dir() or not os.access(target, os.W_OK):
        raise CommandError(f"Cannot write the report to {path}.", returncode=2)


def _play(gap: int) -> Scorecard:
    say("Starting a throw-away server")
    # A turn and its verdicts may each take a deadline; the rest is slack for a busy machine.
    patience = settings.TURN_DEADLINE * 3 + 120
    with (
        ScratchServer({"STORYHOLD_TURNS_PER_MINUTE": "0"}) as server,
        Client(server.url, patience=patience) as client,
    ):
        imported = server.command("world", "import", WORLD_FILE, "--publish")
        if imported.returncode:
            raise CommandError(f"Cannot import the world:\n{imported.stdout}{imported.stderr}")
        try:
            client.sign_up()
            return sit(client.start(WORLD_ID, seed=SEED), gap, server.restart, say)
        except ApiError as error:
            log = server.log.read_text(errors="replace")
            raise CommandError(f"{error}\nThe server's log ends:\n{log[-2000:]}") from error
