"""What a job leaves behind for the operator: its timings, its model calls and its log lines."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import asdict
from typing import TYPE_CHECKING

from django.db import IntegrityError, InterfaceError, OperationalError
from django.db.models.expressions import RawSQL

from game import log_context, tracing
from game.jobs.usage import cost_of
from game.models import Job, ModelCall

if TYPE_CHECKING:
    from game.llm.records import Call

QUEUE = "queue"
FIRST_SENTENCE = "first_sentence"
_DIGITS = 4
# Those who are away pay only if all are, as with the daily budgets.
_PAYERS = """
    SELECT coalesce(
        array_agg(m.user_id) FILTER (WHERE m.presence = 'playing'), array_agg(m.user_id), '{}'
    )
    FROM game_member m JOIN game_turn t ON t.campaign_id = m.campaign_id
    WHERE t.id = %s AND m.user_id IS NOT NULL
"""


class Stopwatch:
    """Costs no query: its timings are stored by the one that finishes the job."""

    def __init__(self, waited: float) -> None:
        self._last = time.monotonic()
        self._submitted = self._last - waited
        self.timings = {QUEUE: round(waited, _DIGITS)}

    def lap(self, stage: str) -> None:
        """The stage has just ended."""
        began, self._last = self._last, time.monotonic()
        self.timings[stage] = round(self.timings.get(stage, 0) + self._last - began, _DIGITS)

    def sentence_shown(self) -> None:
        self.timings.setdefault(FIRST_SENTENCE, round(time.monotonic() - self._submitted, _DIGITS))


def about(job: Job) -> AbstractContextManager[None]:
    return log_context.about(turn=job.turn_id, job=job.pk)


@contextmanager
def traced(job: Job, watch: Stopwatch) -> Iterator[None]:
    with about(job), embedding_charged_to(job.turn_id) as heard:
        job.fallbacks = heard.fallbacks  # stored, like the timings, as the job is finished
        log_context.note("job started", task=job.task, queue=job.queue, attempt=job.attempt)
        yield
        log_context.note("job ended", task=job.task, seconds=watch.timings)


def note_queued(job: Job) -> None:
    """The line that ties a turn's id to the campaign and number that a player would quote."""
    place = {"campaign": str(job.turn.campaign_id), "number": job.turn.number}
    log_context.note("job queued", turn=job.turn_id, job=job.pk, task=job.task, **place)


@contextmanager
def embedding_charged_to(turn_id: int | None) -> Iterator[tracing.Heard]:
    """An embedding server's calls are stored at the end, when no player is waiting."""
    with tracing.overhear() as heard:
        try:
            yield heard
        finally:
            with suppress(InterfaceError, OperationalError):
                for call in heard.calls:
                    record_call(turn_id, call)


def record_call(turn_id: int | None, call: "Call") -> None:
    """Call with no transaction."""
    tracing.report_outcome(call)
    fields = asdict(call)
    log_context.note("model call", **fields | {"seconds": round(call.seconds, _DIGITS)})
    tokens = call.prompt_tokens, call.completion_tokens, call.cached_tokens
    fields["cost"] = cost_of(call.model, *tokens)
    try:
        ModelCall.objects.create(turn_id=turn_id, payers=RawSQL(_PAYERS, [turn_id]), **fields)
    except IntegrityError:  # the campaign was deleted while the model thought
        ModelCall.objects.create(**fields)
