"""A scripted OpenAI-compatible server on loopback, which misbehaves as real ones do.

with ScriptedServer(lambda request: "It rains.") as server:
    ...  # Point the client at server.url, then read server.requests.
"""

import json
import select
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from typing import Any, Literal, Self

TICK = 0.01

Json = dict[str, Any]
Fault = Literal["cut", "stall", "keep_alive", "error_event", "broken_json", "no_headers"]


@dataclass(frozen=True)
class Reply:
    """One answer. A script may also return a str (its text) or a dict (its text, as JSON)."""

    # One string, or the chunks to send. An Event among them holds the reply until it is set.
    text: str | Sequence[str | threading.Event] = ""
    delay: float = 0  # Seconds before each chunk.
    finish: str | None = "stop"  # None ends the reply with no finish reason.
    finish_meanwhile: str | None = None  # The finish reason on each chunk of text.
    parts: Sequence[Json] = ()  # Content as a list of typed parts, in place of the text.
    hidden_tokens: dict[str, int] = field(default_factory=dict)  # Added to these counts.
    reasoning: str = ""
    reasoning_field: str = "reasoning_content"
    refusal: str = ""
    # What happens after the text, in place of a proper end. "no_headers" never answers at all.
    fault: Fault | None = None
    status: int = 200
    body: Json | str | None = None  # Sent in place of a completion, even under status 200.
    headers: dict[str, str] = field(default_factory=dict)
    prompt_tokens: int | None = None  # By default, a token for every four characters.
    cached_tokens: int = 0

    @classmethod
    def error(
        cls,
        status: int,
        message: str = "It failed.",
        headers: dict[str, str] | None = None,
        **details: object,
    ) -> Self:
        """Build an HTTP error in OpenAI's shape. `details` are such keys as `type` and `code`."""
        body = {"error": {"message": message, **details}}
        return cls(status=status, body=body, headers=headers or {})

    @property
    def chunks(self) -> Sequence[str | threading.Event]:
        return [self.text] if isinstance(self.text, str) else self.text


Script = Callable[[Json], Reply | Json | str]


class ScriptedServer:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.requests: list[Json] = []
        self.usage: list[Json] = []  # As reported, for each reply that got as far as its usage.
        self.connections: list[socket.socket] = []
        self.hung_up = threading.Event()  # Set when a client leaves in the middle of a reply.
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.port = self._http.server_port
        self.url = f"http://127.0.0.1:{self.port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, args=(TICK,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._http.shutdown()
        self._http.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def reply_to(self, request: Json) -> Reply:
        self.requests.append(request)
        roles = [message["role"] for message in request["messages"]]
        if any(first == second for first, second in pairwise(roles)):
            return Reply.error(400, "Conversation roles must alternate.")
        reply = self.script(request)
        if isinstance(reply, Reply):
            return reply
        return Reply(reply if isinstance(reply, str) else json.dumps(reply))


class _Http(ThreadingHTTPServer):
    owner: ScriptedServer
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    server: _Http
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.owner.connections.append(self.connection)
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """Keep the output clean."""

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionResetError  # its sender died or gave up
        request = json.loads(body)
        if self.path != "/v1/chat/completions":
            reply = Reply.error(404, "No such path.")
        else:
            reply = self.server.owner.reply_to(request)
        try:
            self._answer(request, reply)
        except ConnectionError:
            self.server.owner.hung_up.set()
            raise

    def _answer(self, request: Json, reply: Reply) -> None:
        if reply.fault == "no_headers":
            self._stall()
        elif reply.body is not None or reply.status != 200:
            self._begin(reply, "application/json")
            self._send(reply.body if isinstance(reply.body, str) else json.dumps(reply.body))
            self._end()
        elif request.get("stream"):
            self._stream(request, reply)
        else:
            self._complete(request, reply)

    def _stream(self, request: Json, reply: Reply) -> None:
        self._begin(reply, "text/event-stream")
        self._delta({"role": "assistant", "content": None})
        for name, value in [(reply.reasoning_field, reply.reasoning), ("refusal", reply.refusal)]:
            if value:
                self._delta({name: value})
        for chunk in self._paced(reply):
            self._delta({"content": chunk}, reply.finish_meanwhile)
        for part in reply.parts:
            self._delta({"content": [part]})
        if reply.fault:
            self._fail(reply.fault, frame="data: {}\n\n", filler=": PROCESSING\n\n")
            return
        if reply.finish:
            self._delta({}, reply.finish)
            if request.get("stream_options", {}).get("include_usage"):
                self._event({"choices": [], "usage": self._usage(request, reply)})
            self._send("data: [DONE]\n\n")
        self._end()

    def _complete(self, request: Json, reply: Reply) -> None:
        content = reply.parts or "".join(self._paced(reply))
        self._begin(reply, "application/json")
        if reply.fault:
            self._fail(reply.fault, frame="{}", filler="\n")
            return
        message = {"role": "assistant", "content": content, "refusal": reply.refusal or None}
        message[reply.reasoning_field] = reply.reasoning or None
        choice = {"index": 0, "message": message, "finish_reason": reply.finish}
        self._send(json.dumps({"choices": [choice], "usage": self._usage(request, reply)}))
        self._end()

    def _fail(self, fault: Fault, frame: str, filler: str) -> None:
        if fault == "cut":
            self.close_connection = True
        elif fault in ("stall", "keep_alive"):
            self._stall(filler if fault == "keep_alive" else "")
        else:
            error = json.dumps({"error": {"message": "The model crashed.", "code": 500}})
            self._send(frame.format(error if fault == "error_event" else '{"choices": ['))
            self._end()

    def _paced(self, reply: Reply) -> Iterator[str]:
        for chunk in reply.chunks:
            if isinstance(chunk, threading.Event):
                while not chunk.is_set():
                    self._pause(TICK)
            else:
                self._pause(reply.delay)
                yield chunk

    def _usage(self, request: Json, reply: Reply) -> Json:
        prompt = sum(len(message["content"]) for message in request["messages"]) // 4 + 1
        prompt = prompt if reply.prompt_tokens is None else reply.prompt_tokens
        written = sum(len(chunk) for chunk in reply.chunks if isinstance(chunk, str)) // 4 + 1
        written += reply.hidden_tokens.get("completion_tokens", 0)
        usage = {
            "prompt_tokens": prompt,
            "completion_tokens": written,
            "total_tokens": prompt + written + reply.hidden_tokens.get("total_tokens", 0),
            "prompt_tokens_details": {"cached_tokens": reply.cached_tokens},
        }
        self.server.owner.usage.append(usage)
        return usage

    def _stall(self, filler: str = "") -> None:
        while True:
            self._pause(TICK)
            self._send(filler)

    def _pause(self, seconds: float) -> None:
        # In the middle of a reply, the socket is readable only when it has been closed.
        if seconds and select.select([self.connection], [], [], seconds)[0]:
            raise ConnectionResetError

    def _begin(self, reply: Reply, content_type: str) -> None:
        self.send_response(reply.status)
        usual = {"Content-Type": content_type, "Transfer-Encoding": "chunked"}
        for name, value in (usual | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _delta(self, delta: Json, finish: str | None = None) -> None:
        self._event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def _event(self, data: Json) -> None:
        self._send(f"data: {json.dumps(data)}\n\n")

    def _send(self, text: str) -> None:
        if data := text.encode():
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def _end(self) -> None:
        self.wfile.write(b"0\r\n\r\n")
