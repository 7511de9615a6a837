"""Sends one line of the table through Django's test client."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from game.accounts.models import User
from tests.benchmarks.routes.entries import Route, Upload

METRICS_TOKEN = "benchmark"


def send(route: Route, values: dict[str, Any], folder: Path) -> Callable[[], bytes]:
    """Sign in and prepare the request. Calling the result sends it and returns the reply's body."""
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"} if route.path == "/metrics" else {}
    client = Client(headers=headers, SERVER_NAME="localhost")
    client.handler = _HANDLER
    if route.user != "nobody":
        client.force_login(User.objects.get(username=route.user))
    path = route.path.format_map(values)

    def filled(value: Any) -> Any:
        if isinstance(value, Upload):
            return SimpleUploadedFile(value.name, (folder / value.name).read_bytes())
        return value.format_map(values) if isinstance(value, str) else value

    options: dict[str, Any] = {}
    if isinstance(route.data, Upload):
        data, options = filled(route.data).read(), {"content_type": "application/json"}
    else:
        data = {key: filled(value) for key, value in route.data.items()}
        if path.startswith("/api/") and route.method != "GET":
            data, options = json.dumps(data), {"content_type": "application/json"}

    def request() -> bytes:
        response = getattr(client, route.method.lower())(path, data, **options)
        body: bytes = response.getvalue()
        # A form that is shown again was refused, and a redirect to sign in did no work.
        refused = route.method == "POST" and b'class="errorlist' in body
        failed = response.status_code >= 400 and path != "/healthz"  # which finds no worker
        if failed or refused or "login/?" in response.get("Location", ""):
            raise RuntimeError(f"{route.name} answered {response.status_code}: {body[:300]!r}")
        return body

    return request


# Shared, since loading the middleware costs more than most requests.
_HANDLER = Client().handler
