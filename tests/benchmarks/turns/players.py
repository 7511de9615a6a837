"""A player who makes the requests that the play page makes, and times the first sentence."""

import json
import random
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Self

import httpx2

from game.accounts.models import User
from game.accounts.tokens import issue_token
from game.playtest.client import Campaign, Client, Json

WORLD = "keep_in_a_cold_place"
PATIENCE_SECONDS = 300
_OPENINGS = ("I wonder about", "Tell me about", "I keep thinking of", "Never mind", "Think of")
_MATTERS = ("the weather", "the draught", "those old boards", "supper", "the long way home")


@dataclass(frozen=True)
class Timing:
    submitted: float
    first_sentence: float  # seconds after submitting, like `done`
    done: float
    turn: Json

    @property
    def by_the_model(self) -> bool:
        return bool(self.turn["narrator"] == "model")


class Player:
    def __init__(self, url: str, background: Executor, seed: int) -> None:
        self.client = Client(url, patience=PATIENCE_SECONDS)
        # Made in the database, since hashing hundreds of passwords is not what is being timed.
        user = User.objects.create(username=f"player-{secrets.token_hex(4)}")
        headers = {"Authorization": f"Token {issue_token(user)}"}
        self.client.http = httpx2.Client(
            base_url=self.client.http.base_url,
            headers=headers,
            timeout=PATIENCE_SECONDS,
            # Shorter than the server's, so that neither closes a connection as the other uses it.
            limits=httpx2.Limits(keepalive_expiry=3),
            trust_env=False,
        )
        self._background, self._random = background, random.Random(seed)
        self._events: Iterator[tuple[str, Json]] = iter(())
        self.open(self.client.start(WORLD, seed=seed))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.http.close()

    def open(self, campaign: Campaign) -> None:
        self.campaign, self.standing = campaign, campaign.read()
        http, after = self.client.http, {"after": self.standing["last_event_id"]}
        request = http.build_request("GET", f"{campaign.path}events/", params=after)
        self._events = _events(http.send(request, stream=True))

    def speech(self) -> Json:
        words = f"{self._random.choice(_OPENINGS)} {self._random.choice(_MATTERS)}."
        return {"mode": "say", "text": words}

    def choice(self) -> Json:
        """Speech, if there is nothing to click."""
        offered = [each["id"] for each in self.standing["choices"] if not each["wants_answer"]]
        return {"choice": self._random.choice(offered)} if offered else self.speech()

    def play(self, action: Json) -> Timing:
        number, first = self.standing["turn"] + 1, 0.0
        submitted = time.perf_counter()
        self.client.post(f"{self.campaign.path}turns/", {"number": number, **action})
        for kind, data in self._events:
            if data["turn"] != number:
                continue
            if kind == "outcome":
                self._background.submit(self.campaign.read)
            elif kind == "sentence":
                first = first or time.perf_counter() - submitted
            elif kind == "done":
                break
        done = time.perf_counter() - submitted
        self.standing = self.campaign.read()
        turn = self.client.get(f"{self.campaign.path}turns/{number}/")
        if self.standing["ending"] or self.standing["fallen"]:
            self.standing = self.campaign.rewind(max(0, number - 3))
        return Timing(submitted, first or done, done, turn)

    def settle(self) -> None:
        self.standing = self.campaign.settled()


def _events(response: httpx2.Response) -> Iterator[tuple[str, Json]]:
    kind = ""
    try:
        for line in response.raise_for_status().iter_lines():
            name, _, value = line.partition(": ")
            if name == "event":
                kind = value
            elif name == "data":
                yield kind, json.loads(value)
    finally:
        response.close()
