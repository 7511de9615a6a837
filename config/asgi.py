"""The ASGI application."""

import asyncio
import contextvars
import os
from collections.abc import AsyncIterator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

import django
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.urls import set_script_prefix

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# A thread starts only when none is idle. Long waits hold one each, and have a cap of their own.
_threads = ThreadPoolExecutor(max_workers=100_000, thread_name_prefix="request")


class _Handler(ASGIHandler):
    """Serves a whole request in one visit to a pooled thread, since every view is synchronous.

    Django's handler starts a thread for each request, visits it for every signal and middleware,
    and keeps it for as long as an event stream is open.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        set_script_prefix(get_script_prefix(scope))  # for an event stream, which runs here
        run = contextvars.copy_context().run
        loop = asyncio.get_running_loop()
        with body:
            response = await loop.run_in_executor(_threads, run, self._respond, scope, body)
        if not response.streaming:
            await self.send_response(response, send)
            return
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(self.send_response(response, send))
            hang_up = tasks.create_task(receive())
            await asyncio.wait([sending, hang_up], return_when=asyncio.FIRST_COMPLETED)
            sending.cancel()
            hang_up.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> Any:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        response: Any
        request, response = self.create_request(scope, body)
        if request:
            response = self.get_response(request)
        try:
            if response.streaming and not response.is_async:  # a static file
                response.streaming_content = _chunks(list(response.streaming_content))
        finally:
            response.close()  # This returns the thread's database connection to the pool.
        return response


async def _chunks(chunks: Iterable[bytes]) -> AsyncIterator[bytes]:
    for chunk in chunks:
        yield chunk


django.setup(set_prefix=False)
application = _Handler()
