"""A player who makes the requests that the play page makes, and times the first sentence.

It uses `http.client` because hundreds of players share their cores with the server.
"""

import json
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from config.launcher.address import Address

Json = dict[str, Any]

WORLD = "keep_in_a_cold_place"
PATIENCE_SECONDS = 300
# Shorter than the server's, so that neither closes a connection as the other uses it.
_KEEP_ALIVE_SECONDS = 100
_CSRF_TOKEN = "0" * 32
_OPENINGS = ("I wonder about", "Tell me about", "I keep thinking of", "Never mind", "Think of")
_MATTERS = ("the weather", "the draught", "those old boards", "supper", "the long way home")
FREE_TEXT = (
    "I busy myself with whatever needs doing",
    "have a bit of a rummage, why not",
    "I fiddle with it and see what gives",
)


@dataclass(frozen=True)
class Timing:
    submitted: float
    first_sentence: float  # seconds after submitting, like `done`
    done: float
    turn: Json
    requests: int  # made after the one that sent the turn

    @property
    def by_the_model(self) -> bool:
        return bool(self.turn["narrator"] == "model")


class Player:
    def __init__(self, address: Address, session: str, seed: int) -> None:
        self._headers = {
            "Cookie": f"sessionid={session}; csrftoken={_CSRF_TOKEN}",
            "X-CSRFToken": _CSRF_TOKEN,
            "Content-Type": "application/json",
        }
        self._http, self._stream = (
            HTTPConnection(address.host, address.port, PATIENCE_SECONDS) for _ in range(2)
        )
        self._random, self._last_used = random.Random(seed), time.monotonic()
        self._is_pushed = False
        self.open(self._request("POST", "campaigns/", {"world": WORLD, "seed": seed})["id"])

    def close(self) -> None:
        self._http.close()
        self._stream.close()

    def open(self, campaign_id: str) -> None:
        self.path = f"campaigns/{campaign_id}/"
        self.campaign = self._request("GET", self.path)
        self._stream.close()
        events = f"/api/v1/{self.path}events/?state=true&after={self.campaign['last_event_id']}"
        self._stream.request("GET", events, headers=self._headers)
        self._events = _events(self._stream.getresponse())

    def speech(self) -> Json:
        words = f"{self._random.choice(_OPENINGS)} {self._random.choice(_MATTERS)}."
        return {"mode": "say", "text": words}

    def choice(self) -> Json:
        """Speech, if there is nothing to click."""
        offered = [each["id"] for each in self.campaign["choices"] if not each["wants_answer"]]
        return {"choice": self._random.choice(offered)} if offered else self.speech()

    def anything(self) -> Json:
        """Two parts choices, two parts speech, and one part text that needs the interpreter."""
        free_text = {"text": self._random.choice(FREE_TEXT)}
        return self._random.choice([self.choice(), self.speech()] * 2 + [free_text])

    def play(self, action: Json) -> Timing:
        number, first, requests = self.campaign["turn"] + 1, 0.0, 0
        submitted = time.perf_counter()
        self._request("POST", f"{self.path}turns/", {"number": number, **action})
        for kind, data in self._events:
            if kind == "state":
                self._is_pushed, self.campaign = True, data["campaign"]
                turn = next((each for each in data["turns"] if each["number"] == number), {})
                if turn.get("status") == "done":
                    break
            elif kind == "sentence" and data["turn"] == number:
                first = first or time.perf_counter() - submitted
            elif kind == "done" and data["turn"] == number and not self._is_pushed:
                # Where no state is pushed, the page asks once at the outcome, and twice now.
                paths = (self.path, self.path, f"{self.path}turns/{number}/")
                _, self.campaign, turn = (self._request("GET", path) for path in paths)
                requests = len(paths)
                break
        done = time.perf_counter() - submitted
        if self.campaign["ending"] or self.campaign["fallen"]:
            self.campaign = self._request("POST", f"{self.path}rewind/", {"to": max(0, number - 3)})
        return Timing(submitted, first or done, done, turn, requests)

    def play_to(self, number: int, action: Callable[[], Json]) -> int:
        """Returns how many turns it took, which is more if the story ended and was rewound."""
        for played in range(3 * number + 1):
            if self.campaign["turn"] >= number:
                return played
            self.play(action())
            self.settle()
        raise RuntimeError(f"The story keeps ending before turn {number}.")

    def settle(self) -> None:
        """Wait for the work that follows a turn, as a person does by reading."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not self.campaign["settled"] and time.monotonic() < give_up:
            time.sleep(0.05)
            self.campaign = self._request("GET", self.path)

    def fork(self) -> str:
        return str(self._request("POST", f"{self.path}fork/", {"to": self.campaign["turn"]})["id"])

    def _request(self, method: str, path: str, body: Json | None = None) -> Json:
        if time.monotonic() - self._last_used > _KEEP_ALIVE_SECONDS:
            self._http.close()
        self._last_used = time.monotonic()
        content = json.dumps(body).encode() if body else None
        self._http.request(method, f"/api/v1/{path}", content, self._headers)
        response = self._http.getresponse()
        text = response.read()
        if response.status >= 400:
            raise RuntimeError(f"{method} {path} got {response.status}: {text[:200]!r}")
        reply: Json = json.loads(text)
        return reply


def _events(response: HTTPResponse) -> Iterator[tuple[str, Json]]:
    kind = ""
    for line in response:
        name, _, value = line.decode().rstrip("\n").partition(": ")
        if name == "event":
            kind = value
        elif name == "data":
            yield kind, json.loads(value)
    raise RuntimeError(f"The event stream ended, with status {response.status}.")
