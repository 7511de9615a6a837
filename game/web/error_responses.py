"""Turns a rate limit into a 429 and an outage into a 503, for the pages and the API alike."""

import logging

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from game.accounts.limits import TooOften
from game.storage_errors import store_away

OUTAGE_SECONDS = 5

logger = logging.getLogger(__name__)


class TryLaterResponses(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooOften):
            return _try_later(request, 429, "throttled", str(error), error.seconds)
        if store := store_away(error):
            logger.warning("The %s is away: %s", store, " ".join(str(error).split()))
            detail = f"The server cannot reach its {store}. Your stories are safe: try again soon."
            return _try_later(request, 503, "unavailable", detail, OUTAGE_SECONDS)
        return None


def _try_later(
    request: HttpRequest, status: int, code: str, detail: str, wait: int
) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = JsonResponse({"code": code, "detail": detail}, status=status)
    else:
        # A form's own address may take only a POST, so its sender goes back to where they were.
        again = request.get_full_path() if request.method == "GET" else _previous_page(request)
        # Not the request itself, through which a template could reach for the database.
        theme = {"COOKIES": request.COOKIES}
        context: dict[str, object] = {
            "code": code,
            "detail": detail,
            "back": again,
            "request": theme,
        }
        context["offers_reset"] = code == "throttled" and "password" in request.POST
        response = HttpResponse(render_to_string("web/try_later.html", context), status=status)
    response.headers["Retry-After"] = wait
    add_never_cache_headers(response)
    return response


def _previous_page(request: HttpRequest) -> str:
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else reverse("library")
