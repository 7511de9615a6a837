"""Limits on the requests that cost the server most."""

from django.conf import settings
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle
from rest_framework.views import APIView


class _FailOpenThrottle(UserRateThrottle):
    def allow_request(self, request: Request, view: APIView) -> bool:
        try:
            return super().allow_request(request, view)
        except RedisError:  # Redis keeps the counts, and play must not depend on it
            return True


class CostlyRouteThrottle(_FailOpenThrottle):
    """Counted for each player and route, and lifted together with the limit on turns."""

    PER_MINUTE = 12

    def get_rate(self) -> str | None:
        return f"{self.PER_MINUTE}/minute" if settings.TURNS_PER_MINUTE else None

    def get_cache_key(self, request: Request, view: APIView) -> str:
        return f"throttle_{type(view).__name__}_{request.user.pk}"


class RecallThrottle(_FailOpenThrottle):
    """With a model to judge relevance, asking costs the operator much as a turn does."""

    scope = "recall"

    def get_rate(self) -> str | None:
        limit = settings.TURNS_PER_MINUTE
        return f"{limit}/minute" if limit and settings.MODELS["relevance"] else None
