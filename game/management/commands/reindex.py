"""`storyhold reindex`."""

import time
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.jobs.model_calls import recording_calls
from game.llm import ModelError
from game.llm.embedder import ready_embedder
from game.memory.vectors import reindex, rows_by_embedder

REPORT_EVERY_SECONDS = 5


class Command(BaseCommand):
    help = "Embed all of memory again, with the configured embedder. Play can go on meanwhile."

    @recording_calls(None)
    def handle(self, *args: Any, **options: Any) -> None:
        total, done, reported = rows_by_embedder().total(), 0, time.monotonic()
        try:
            embedder = ready_embedder(self.stdout.write)
            if embedder is None:
                raise CommandError("STORYHOLD_MODEL_EMBEDDER is none, so nothing can be embedded.")
            for count in reindex(embedder):
                done += count
                if time.monotonic() - reported > REPORT_EVERY_SECONDS:
                    self.stdout.write(f"  {done:,} of {total:,}")
                    reported = time.monotonic()
        except ModelError as error:
            raise CommandError(
                f"The embedder failed after {done:,} of {total:,} rows. Nothing is lost: "
                f"run this again when it is back. ({error})"
            ) from error
        self.stdout.write(f"Embedded {done:,} rows with {embedder.name}.")
