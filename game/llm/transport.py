"""One HTTP request to a model server, under a total deadline.

The SDK's timeout is per read, so keep-alive comments could hold a blocking call open for ever.
Requests therefore run on one shared event loop, where cancelling a task closes its socket at
any stage, and the calling thread waits on a queue.
"""

import asyncio
import json
import queue
import re
import ssl
import threading
import time
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any

import httpx2
import openai
import socksio
import uvloop

from game import work_slot
from game.llm.breaker import Attempt
from game.llm.deadline import Deadline
from game.llm.errors import STOPPED, ModelError, from_complaint
from game.llm.records import Server
from game.llm.wire import Chunk

_CONNECT_SECONDS = 5
# How long to wait for the usage figures once the reply itself is complete.
_USAGE_SECONDS = 1
# How often a waiting caller checks whether it has been stopped.
_POLL_SECONDS = 0.25
# Waking for each token costs more than reading it. So tokens are read one by one only while a
# player waits for the first sentence, and for no longer than this.
_URGENT_SECONDS = 1
_GATHER_SECONDS = 0.2
_READY_SECONDS = 0.003
# After the first sentence a player has something to read, so the rest is handed on in batches.
_BATCH_SECONDS = 0.7
_MOST_FIRST_WORDS = 100
_ONLY_WORDS = re.compile(r"[\w ,'’-]+")
_MOST_BYTES = 8_000_000
_WHOLE_BODIES = ("application/json", "text/html")
_NO_CONNECTION = (openai.APIConnectionError, httpx2.HTTPError, socksio.SOCKSError, OSError)
_FAILURES = (*_NO_CONNECTION, openai.APIError, ValueError, RecursionError)

_starting = threading.Lock()


def request(
    server: Server,
    body: dict[str, Any],
    deadline: Deadline,
    attempt: Attempt | None = None,
    called_off: threading.Event | None = None,
    is_urgent: Callable[[], bool] | None = None,
) -> Generator[Chunk, None, None]:
    """The reply's chunks, or a whole reply as one. Closing the generator hangs up."""
    exchange = _Exchange(server, body, deadline, attempt, is_urgent)
    try:
        yield from exchange.chunks(called_off)
        exchange.reading.result()
    except _FAILURES as error:
        # The original is left out of tracebacks, since a server may quote the key in it.
        raise _translate(error, server.api_key) from None
    finally:
        if not exchange.left_running:
            exchange.reading.cancel()


class _Exchange:
    """A request on the event loop, which tells the breaker its fate whether or not anyone waits."""

    def __init__(
        self,
        server: Server,
        body: dict[str, Any],
        deadline: Deadline,
        attempt: Attempt | None,
        is_urgent: Callable[[], bool] | None,
    ) -> None:
        self.left_running = False
        self._server, self._attempt = server, attempt
        self._is_urgent = is_urgent or (lambda: True)
        # A reader of sentences need not be woken for the words before the first punctuation.
        self._first_words: list[str] | None = [] if is_urgent else None
        self._patience = Deadline(attempt.patience) if attempt and attempt.patience else None
        self._inbox: queue.SimpleQueue[Chunk | None] = queue.SimpleQueue()
        self._is_complete = threading.Event()
        with _starting:
            loop, client = _event_loop(), _client(server)
        self.reading = asyncio.run_coroutine_threadsafe(
            _read(client, body, deadline, self._deliver, self._is_urgent), loop
        )
        self.reading.add_done_callback(self._end)

    def chunks(self, called_off: threading.Event | None) -> Iterator[Chunk]:
        """Unless it is urgent, plain text that has piled up comes as one chunk, to cost less."""
        texts: list[str] = []
        while True:
            chunk = self._next_chunk(called_off)
            text = chunk and not self._is_urgent() and chunk.plain_text
            if text:
                texts.append(text)
            if texts and (not text or self._inbox.empty()):
                yield Chunk.of_text("".join(texts))
                texts.clear()
            if chunk is None:
                return
            if not text:
                yield chunk

    def _next_chunk(self, called_off: threading.Event | None) -> Chunk | None:
        while True:
            if called_off and called_off.is_set():
                raise ModelError(STOPPED, "Nobody wants the reply any more.")
            if self._inbox.empty() and not self._is_urgent():
                with work_slot.released():
                    self._is_complete.wait(_BATCH_SECONDS)
            if not self._inbox.empty():
                return self._inbox.get()
            if self._patience and not self._patience.remaining:
                self.left_running = True
                raise ModelError("unreachable", "The model is still not answering.")
            with suppress(queue.Empty), work_slot.released():
                return self._inbox.get(timeout=_POLL_SECONDS)

    def _deliver(self, chunk: Chunk) -> None:
        if self._attempt and chunk.shows_life:
            self._patience = None
            self._attempt.answered()
            if self.left_running:
                self.reading.cancel()
        if self._first_words is not None:
            text = chunk.plain_text
            if _ONLY_WORDS.fullmatch(text) and len(self._first_words) < _MOST_FIRST_WORDS:
                self._first_words.append(text)
                return
            if chunk.content or self._first_words:
                self._deliver_first_words()
        self._inbox.put(chunk)
        if chunk.ending:
            self._is_complete.set()

    def _deliver_first_words(self) -> None:
        words, self._first_words = self._first_words, None
        if words:
            self._inbox.put(Chunk.of_text("".join(words)))

    def _end(self, reading: Future[None]) -> None:
        try:
            error = None if reading.cancelled() else reading.exception()
            if self._attempt and isinstance(error, _FAILURES):
                self._attempt.failed(_translate(error, self._server.api_key))
        finally:
            self._deliver_first_words()
            self._inbox.put(None)
            self._is_complete.set()


def post(server: Server, path: str, body: dict[str, Any], seconds: float) -> object:
    """A whole reply, as plain objects."""
    with _starting:
        loop, client = _event_loop(), _client(server)
    posting = asyncio.wait_for(client.post(path, body=body, cast_to=object), seconds)
    try:
        with work_slot.released():
            return asyncio.run_coroutine_threadsafe(posting, loop).result()
    except _FAILURES as error:
        raise _translate(error, server.api_key) from None


async def _read(
    client: openai.AsyncOpenAI,
    body: dict[str, Any],
    deadline: Deadline,
    deliver: Callable[[Chunk], None],
    is_urgent: Callable[[], bool],
) -> None:
    complete = False
    try:
        async with asyncio.timeout(deadline.remaining) as limit:
            # Plain objects, since the SDK's types are unvalidated and slow to build.
            stream = await client.post(
                "/chat/completions",
                body=body,
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
            async with stream:
                async for chunk in _chunks(stream, body["stream"], is_urgent):
                    deliver(chunk)
                    if chunk.ending and not complete:
                        complete = True
                        grace = min(_USAGE_SECONDS, deadline.remaining)
                        limit.reschedule(asyncio.get_running_loop().time() + grace)
    except (TimeoutError, openai.APIConnectionError):
        if not complete:
            raise


async def _chunks(
    stream: openai.AsyncStream[object], streamed: bool, is_urgent: Callable[[], bool]
) -> AsyncIterator[Chunk]:
    response = stream.response
    # An error, or the whole reply, can come in place of the stream that was asked for.
    if streamed and not response.headers.get("content-type", "").startswith(_WHOLE_BODIES):
        async for chunk in _gathered(stream, is_urgent):
            yield chunk
        return
    whole = json.loads(await response.aread())
    if isinstance(whole, dict) and whole.get("error"):
        raise openai.APIError("", response.request, body=whole["error"])
    yield Chunk.model_validate(whole)


async def _gathered(
    stream: openai.AsyncStream[object], is_urgent: Callable[[], bool]
) -> AsyncIterator[Chunk]:
    """Once a reply is under way, tokens are let pile up between reads."""
    began, asked = None, time.monotonic()
    async for event in stream:
        chunk, now = Chunk.model_validate(event), time.monotonic()
        yield chunk
        if chunk.content:
            began = began or now
            may_wait = now - began > _URGENT_SECONDS or not is_urgent()
            if may_wait and now - asked > _READY_SECONDS:
                await asyncio.sleep(_GATHER_SECONDS)
        asked = time.monotonic()


def _translate(error: Exception, api_key: str) -> ModelError:
    if isinstance(error, TimeoutError):
        return ModelError("timeout", "The model did not finish in time.")
    if isinstance(error, _NO_CONNECTION):
        cause = type(error.__cause__ or error).__name__
        return ModelError("unreachable", f"The connection failed ({cause}).")
    if isinstance(error, openai.APIStatusError):
        return from_complaint(error.status_code, error.body, api_key, _retry_after(error.response))
    if isinstance(error, openai.APIError):
        return from_complaint(200, error.body, api_key)
    return ModelError("server", "The reply was not a chat completion.")


def _retry_after(response: httpx2.Response) -> float | None:
    with suppress(KeyError, ValueError):
        return max(0.0, float(response.headers["retry-after"]))
    return None


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    loop = uvloop.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-requests", daemon=True).start()
    return loop


@cache
def _client(server: Server) -> openai.AsyncOpenAI:
    if not (server.api_key.isascii() and server.api_key.isprintable()):
        raise ModelError("unconfigured", "OPENAI_API_KEY holds a character that no key has.")
    http_client = _http_client()
    try:
        return openai.AsyncOpenAI(
            base_url=server.url,
            api_key=server.api_key or "none",  # The SDK insists on one; local servers ignore it.
            max_retries=0,
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=http_client,
        )
    except httpx2.InvalidURL:
        raise ModelError("unconfigured", "OPENAI_BASE_URL is not a valid URL.") from None


def _http_client() -> httpx2.AsyncClient:
    """It takes its proxies and certificates from the environment."""
    try:
        hooks = {"response": [_bound_size]}
        return openai.DefaultAsyncHttpxClient(verify=_certificates(), event_hooks=hooks)
    except (ValueError, httpx2.InvalidURL):
        # The original is left out, since a proxy's address can hold a password.
        detail = "A proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY is not an http or socks5 address."
        raise ModelError("unconfigured", detail) from None
    except OSError:
        raise ModelError("unconfigured", "The file in SSL_CERT_FILE cannot be read.") from None


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


async def _bound_size(response: httpx2.Response) -> None:
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _BoundedBody(response.stream)


class _BoundedBody(httpx2.AsyncByteStream):
    """The SDK would otherwise keep an endless line or error page in memory."""

    def __init__(self, body: httpx2.AsyncByteStream) -> None:
        self._body = body

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for data in self._body:
            size += len(data)
            if size > _MOST_BYTES:
                raise ModelError("cut_off", f"The reply ran past {_MOST_BYTES:,} bytes.")
            yield data

    async def aclose(self) -> None:
        await self._body.aclose()
