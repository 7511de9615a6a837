"""The log: what an operator should read, as text or JSON, with no key in it."""

import asyncio
import json
import logging
import socket
from datetime import UTC, datetime

import redis
from django.core.exceptions import DisallowedHost

from config.masking import masked
from game import log_context

_HOST = socket.gethostname()


class Text(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s[%(process)d]: %(message)s", "%X")

    def formatMessage(self, record: logging.LogRecord) -> str:
        pairs = (f"{name}={_compact(value)}" for name, value in _fields(record).items())
        # Indented, so that no quoted text can pass for a line of the log's own.
        return " ".join([super().formatMessage(record), *pairs]).replace("\n", "\n  ")

    def format(self, record: logging.LogRecord) -> str:
        return masked(super().format(record))


class Json(logging.Formatter):
    """Formats each record as one line of JSON."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "host": _HOST,
            "pid": record.process,
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return _compact({name: masked(x) if isinstance(x, str) else x for name, x in line.items()})


def _fields(record: logging.LogRecord) -> dict[str, object]:
    return {**log_context.subject(), **getattr(record, "fields", {})}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=lambda other: masked(str(other)))


class Quiet(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, DisallowedHost):
            record.msg = str(error).replace("ALLOWED_HOSTS", "STORYHOLD_ALLOWED_HOSTS")
            record.args = ()
        if isinstance(error, DisallowedHost | redis.ConnectionError):
            # The message says it all.
            record.exc_info = None
        return not (
            _is_stream_closing(record, error) or _is_health_check(record) or _is_notice(record)
        )


def _is_stream_closing(record: logging.LogRecord, error: BaseException | None) -> bool:
    """Uvicorn reports as errors the event streams that it ends on the way down."""
    return record.name == "uvicorn.error" and (
        isinstance(error, asyncio.CancelledError) or "graceful shutdown" in str(record.msg)
    )


def _is_health_check(record: logging.LogRecord) -> bool:
    path = getattr(getattr(record, "request", None), "path_info", "")
    return path == "/healthz" and getattr(record, "status_code", None) == 503


def _is_notice(record: logging.LogRecord) -> bool:
    """Celery announces its future defaults each time that it loses Redis."""
    return record.name == "py.warnings" and "CPendingDeprecationWarning" in record.getMessage()
