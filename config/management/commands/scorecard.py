"""`storyhold scorecard`."""

import os
from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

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
        from config.operations.scorecard import play_scorecard
        from game.playtest.scorecard.report import report, summary

        if not 0 <= gap <= MAX_GAP:
            raise CommandError(f"--gap must be between 0 and {MAX_GAP:,}.", returncode=2)
        date = datetime.now(UTC)
        output = output or Path(f"scorecard-{date:%Y-%m-%d-%H%M%S}.md")
        _require_writable(output)
        card = play_scorecard(gap)
        self.stdout.write(summary(card))
        output.write_text(report(card, settings.MODELS, date), encoding="utf-8", errors="replace")
        self.stdout.write(f"The report is in {output}")
        if card.total < len(card.results):
            raise CommandError("The score is below full marks.")


def _require_writable(path: Path) -> None:
    """Check the report's path before a run, which can take an hour with a slow model."""
    target = path if path.exists() else path.parent
    if path.is_dir() or not path.parent.is_dir() or not os.access(target, os.W_OK):
        raise CommandError(f"Cannot write the report to {path}.", returncode=2)
