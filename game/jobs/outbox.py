"""Sends work to Celery by way of PostgreSQL, so that none is lost whatever dies."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from itertools import takewhile
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import transaction
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

from game import log_context
from game.models import Job, Turn, sql

RESEND_AFTER = timedelta(seconds=5)
SWEEP_BATCH = 200
MOST_SPARE_COPIES = 200

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Work:
    task: str
    queue: str


PLAY_TURN = Work("game.play_turn", "turns")
RETELL_TURN = Work("game.retell_turn", "turns")
JUDGE_TURN = Work("milestones.judge_turn", "milestones")
REMEMBER = Work("game.remember", "memory")
# Short, and someone is waiting for it, like a verdict.
MAIL_RESET_LINKS = Work("game.mail_reset_links", "milestones")
PLAYTEST = Work("studio.run_playtest", "playtests")

_INSERT = """
    INSERT INTO game_job (task, queue, turn_id, arguments, resend_at, attempt, failures, error)
    VALUES (%s, %s, %s, %s::jsonb, statement_timestamp() + %s, 0, 0, '') RETURNING id
"""
_IS_QUEUED = """
    SELECT 1 FROM game_job job WHERE finished IS NULL AND task = %s
    AND (SELECT campaign_id FROM game_turn WHERE id = job.turn_id) = %s LIMIT 1
"""
# Turns go first: a player is waiting for a turn, and nobody for memory.
_TAKE_IDLE = f"""
    WITH idle AS MATERIALIZED (
        SELECT id, task, queue, queue <> '{PLAY_TURN.queue}' AS later, resend_at FROM game_job
        WHERE finished IS NULL AND queue <> ALL(%s::text[])
        AND resend_at <= statement_timestamp() AND leased_until <= statement_timestamp()
        ORDER BY later, resend_at LIMIT %s FOR UPDATE SKIP LOCKED
    ), taken AS (
        UPDATE game_job SET resend_at = statement_timestamp() + %s
        WHERE id = ANY(ARRAY(SELECT id FROM idle))
    )
    SELECT task, queue, id FROM idle ORDER BY later, resend_at
"""


def enqueue(work: Work, turn: Turn | None = None, **arguments: object) -> None:
    """Store a job, and send it to a worker once the transaction has committed."""
    turn_id, given = turn and turn.pk, json.dumps(arguments) if arguments else None
    [(job_id,)] = sql.select(_INSERT, [work.task, work.queue, turn_id, given, RESEND_AFTER])
    # This line ties a turn's id to the campaign and number that a player would quote.
    place = {"campaign": str(turn.campaign_id), "number": turn.number} if turn else {}

    def send() -> None:
        _send(work, job_id)
        log_context.note("job queued", turn=turn_id, job=job_id, task=work.task, **place)

    transaction.on_commit(send)


def ask_to_remember(turn: Turn) -> None:
    """Queue a memory job, unless the campaign has one. The caller holds the campaign's lock."""
    if not sql.select(_IS_QUEUED, [REMEMBER.task, turn.campaign_id]):
        enqueue(REMEMBER, turn)


def sweep() -> int:
    """Send again whatever nobody holds a lease on. A second copy of a task does nothing."""
    jobs = sql.select(_TAKE_IDLE, [_crowded_queues(), SWEEP_BATCH, RESEND_AFTER])
    return sum(1 for _ in takewhile(lambda job: _send(Work(*job[:2]), job[2]), jobs))


def _crowded_queues() -> list[str]:
    """List queues with far more tasks than jobs. With no worker, copies would fill Redis."""
    crowded = []
    with suppress(RedisError):  # which sending will report
        for queue in settings.CELERY_TASK_QUEUES:
            spare = _redis(settings.REDIS_URL).llen(queue) - MOST_SPARE_COPIES
            if spare > 0 and spare > Job.objects.filter(finished=None, queue=queue).count():
                crowded.append(queue)
    return crowded


@cache
def _redis(url: str) -> Any:
    timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS
    return Redis.from_url(url, **timeouts)


def _send(work: Work, job_id: int) -> bool:
    try:
        current_app.send_task(work.task, [job_id], queue=work.queue)
    except (OperationalError, RedisError, OSError) as error:
        logger.warning("Could not send %s %d, so the sweeper will: %s", work.task, job_id, error)
        return False
    return True
