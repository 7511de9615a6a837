"""A signed-in player's requests, made in this process, and the text in what comes back."""

import asyncio
import json
import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from io import BytesIO
from typing import Any
from uuid import uuid4
from zipfile import ZipFile

from asgiref.sync import async_to_sync
from django.test import Client

from game.accounts.models import User
from game.accounts.tokens import issue_token
from game.api import urls as api
from game.web import urls as web

_EVENT = re.compile(r"^id: (\d+)\nevent: (\w+)\ndata: (.*)$", re.MULTILINE)
_LONGEST_NONCE = 32


class Visitor:
    def __init__(self) -> None:
        user = User.objects.create_user(f"bench-{uuid4().hex}")
        token = issue_token(user)
        self._client = Client(headers={"Host": "localhost", "Authorization": f"Token {token}"})
        self._client.force_login(user)
        self._last_event = 0
        self.user_id = user.pk

    def call(self, path: str, body: dict[str, Any] | None = None, status: int = 200) -> Any:
        url = f"/api/v1/{path}"
        if body is None:
            return _expect(self._client.get(url), status).json()
        return _expect(self._client.post(url, body, "application/json"), status).json()

    def read(self, url: str, **query: str | int) -> str | None:
        """A page's or a reply's text, each piece on a line. None if the route takes no GET."""
        reply = self._client.post(url) if url.endswith("/hint/") else self._client.get(url, query)
        if reply.status_code == 405:
            return None
        body = _expect(reply, 200).getvalue()
        file_name = reply.get("Content-Disposition", "")
        if url.endswith("/save/"):
            return text_in([file_name, readable_in_save(body)])
        if "json" in reply["Content-Type"]:
            return text_in(json.loads(body))
        if url.endswith("/export/"):
            body += _unzipped(_expect(self._client.get(url, {"format": "epub"}), 200).getvalue())
        return text_in([file_name, unescape(re.sub("[<>]", "\n", body.decode()))])

    def events(self, path: str, until: int) -> list[tuple[int, str, Any]]:
        """The id, kind and data of the server-sent events since the last call, up to this id."""
        reply = self._client.get(f"/api/v1/{path}events/", {"after": self._last_event})
        return async_to_sync(self._read)(_expect(reply, 200).streaming_content, until)

    async def _read(self, stream: Any, until: int) -> list[tuple[int, str, Any]]:
        events = []
        while self._last_event < until:
            for number, kind, data in _EVENT.findall((await anext(stream)).decode()):
                self._last_event = int(number)
                events.append((self._last_event, kind, json.loads(data)))
        # Hang up as a browser does, while the stream waits for more.
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                await anext(stream)
        return events


def campaign_urls(campaign_id: str) -> Iterator[str]:
    """Every page and API route about one campaign, so that a new one is searched unasked."""
    for prefix, routes in (("/api/v1/", api.urlpatterns), ("/", web.urlpatterns)):
        for route in (str(each.pattern) for each in routes):
            url = prefix + route.replace("<uuid:campaign_id>", campaign_id)
            if campaign_id in url and "<" not in url and not url.endswith("/events/"):
                yield url


def text_in(data: Any) -> str:
    """Every string among the values, each on a line of its own."""
    return "\n".join(_strings(data))


def _unzipped(epub: bytes) -> bytes:
    """Its chapters, table of contents and metadata."""
    with ZipFile(BytesIO(epub)) as book:
        names = [name for name in book.namelist() if name.endswith((".xhtml", ".ncx", ".opf"))]
        return b"".join(map(book.read, names))


def readable_in_save(file: bytes) -> str:
    """Its heading, and its contents if they are only encoded or compressed.

    Ciphertext is not searched, since it spells a short word now and then by chance.
    """
    heading = json.loads(file)
    sealed = b64decode(heading.pop("sealed"))
    for start in range(_LONGEST_NONCE + 1):
        for unpack in (zlib.decompress, bytes):
            with suppress(zlib.error, UnicodeDecodeError):
                return text_in([heading, unpack(sealed[start:]).decode()])
    return text_in(heading)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)


def _expect(reply: Any, status: int) -> Any:
    if reply.status_code != status:
        path = reply.request["PATH_INFO"]
        raise RuntimeError(f"{path} gave {reply.status_code}, not {status}: {reply.content!r}")
    return reply
