"""An open event stream, read on a thread of its own while a test plays."""

import asyncio
import json
import queue
import re
import threading
from contextlib import suppress

PATIENCE_SECONDS = 30
_FRAME = re.compile(r"^event: (\w+)\ndata: (.*)$", re.MULTILINE)


class OpenStream:
    """Needs a transactional database, since the stream reads it on another connection."""

    def __init__(self, story, after=None, **query):
        after = story.campaign["last_event_id"] if after is None else after
        reply = story.get("events/", after=after, **query)
        assert reply.status_code == 200
        self.text = ""
        self._events = queue.Queue()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._read(reply.streaming_content))
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def next(self):
        """Return the next (kind, data) other than a ping, or None once the stream has ended."""
        return self._events.get(timeout=PATIENCE_SECONDS)

    def until(self, kind):
        events = [self.next()]
        while events[-1][0] != kind:
            events.append(self.next())
        return events

    def close(self):
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    def _run(self):
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()

    async def _read(self, frames):
        async for frame in frames:
            self.text += frame.decode()
            for kind, data in _FRAME.findall(frame.decode()):
                if kind != "ping":
                    self._events.put((kind, json.loads(data)))
        self._events.put(None)
