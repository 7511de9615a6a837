"""Every API error is `{code, detail}`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from game.turns.errors import Conflict, HostOnly, TooFast, UnknownChoice


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Conflict):
        return Response({"code": error.code, "detail": str(error)}, status=409)
    error = _as_api_error(error)
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        codes = error.get_codes()
        code = codes if isinstance(codes, str) else "invalid"
        response.data = {"code": code, "detail": " ".join(_messages(error.detail))}
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    detail = "There is no such route. Every route ends in a slash; /api/v1/docs/ lists them."
    return JsonResponse({"code": "not_found", "detail": detail}, status=404)


def _as_api_error(error: Exception) -> Exception:
    if isinstance(error, Http404):
        return exceptions.NotFound()
    if isinstance(error, TooFast):
        return exceptions.Throttled(
            error.wait_seconds, "You are playing faster than this server allows."
        )
    if isinstance(error, HostOnly):
        return exceptions.PermissionDenied("Only the party's host can do that.", "host_only")
    if isinstance(error, UnknownChoice):
        return exceptions.ParseError("That choice is not on offer.", "unknown_choice")
    if isinstance(error, RequestDataTooBig | RecursionError):
        return exceptions.ParseError("The request is too large or too deeply nested.")
    return error


def _messages(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, value in detail.items():
            yield from _messages(value, "" if name == "non_field_errors" else name)
    elif isinstance(detail, list):
        for value in detail:
            yield from _messages(value, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)
