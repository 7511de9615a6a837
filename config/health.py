"""`GET /healthz`: 200 once a turn can be played, else 503 and what is missing."""

import psycopg
import redis
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config import disk, heartbeat
from config.home import Home


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    missing = [
        *(["disk"] if disk.problem(Home.from_environment()) else []),
        *([] if database_answers() else ["database"]),
        *_missing_redis_or_worker(),
    ]
    return JsonResponse({"ok": not missing, "missing": missing}, status=503 if missing else 200)


def database_answers() -> bool:
    # Not from the pool, which would wait for the server rather than say that it is gone.
    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error:
        return False
    return True


def _missing_redis_or_worker() -> list[str]:
    try:
        return [] if heartbeat.has_worker("turns") else ["worker"]
    except redis.RedisError:
        return ["redis"]
