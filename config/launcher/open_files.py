"""Makes room for event streams under the system's limit on open files."""

import logging
import resource
from contextlib import suppress

from django.conf import settings

# For ordinary requests, idle connections and the database pool.
SPARE_FILES = 512
# macOS reports no hard limit, yet refuses a soft one above its own maximum.
_WANTED = (65_536, 10_240)

logger = logging.getLogger(__name__)


def raise_limit() -> None:
    """Raise the soft limit on open files, which starts at 256 on macOS and 1,024 on Linux."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= limit:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return


def fit_streams() -> None:
    """Lower the cap on streams to what the limit allows, so that one more gets a 429."""
    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY:
        return
    room = limit - min(SPARE_FILES, limit // 2)
    if room < settings.STREAMS_PER_PROCESS:
        logger.warning(
            "This process may open only %d files, so it serves %d streams at once, not %d. "
            "Raise the hard limit: `ulimit -Hn`, or LimitNOFILE under systemd.",
            *(limit, room, settings.STREAMS_PER_PROCESS),
        )
    settings.STREAMS_PER_PROCESS = min(settings.STREAMS_PER_PROCESS or room, room)
