"""A player who does as the play page does: sends again, and resumes the stream, until it works."""

import json
import random
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self, TypeVar

import httpx2

from game.accounts.models import User
from game.accounts.tokens import issue_token
from game.playtest.client import ApiError, Campaign, Client, Json
from tests.benchmarks.faults.received import Heard, Witness, input_of

PATIENCE_SECONDS = 180
_PAUSE_SECONDS = 1
_SENT_TWICE = 0.1
_WORDS = ("look around", "wait", "make sense of the draught", '"What a night," I say')
# A late verdict can end the story, or change what is on offer, before a request arrives.
_OVERTAKEN = ("ended", "unknown_choice")

T = TypeVar("T")


class Stuck(Exception):
    """The player ran out of patience."""


@dataclass(frozen=True)
class Habit:
    worlds: Sequence[str]
    guests: int = 0
    round_seconds: int = 0  # With a timer, the guests never act, so the sweeper closes each round.


class _Account(Client):
    """Made in the database, since sign-ups from one address are limited."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        user = User.objects.create(username=f"player-{secrets.token_hex(4)}")
        self.http.headers["Authorization"] = f"Token {issue_token(user)}"

    def patch(self, path: str, body: Json) -> Json:
        return self._request("PATCH", path, json=body)


class Player:
    """Acts for their guests too, each with an account of their own."""

    def __init__(self, url: str, seed: int, habit: Habit, called_off: threading.Event) -> None:
        self.witnesses: list[Witness] = []
        self.setbacks: Counter[str] = Counter()
        self._habit, self._called_off = habit, called_off
        self._client, *self._guests = (_Account(url) for _ in range(1 + habit.guests))
        self._dice = random.Random(seed)
        self._give_up = 0.0
        self._stream = self._follow()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.close()
        for client in (self._client, *self._guests):
            client.http.close()

    @property
    def _campaign(self) -> Campaign:
        return Campaign(self._client, self.witnesses[-1].campaign_id)

    def play(self) -> None:
        """One turn, to its end; in a new campaign if the last is over."""
        self._give_up = time.monotonic() + PATIENCE_SECONDS
        while not (number := self._send()):
            pass
        self._listen(lambda witness: any(x["turn"] == number for x in witness.events("done")))

    def read_back(self) -> None:
        """Wait for the after-turn work, hear the last events, and fetch the whole story."""
        self._give_up = time.monotonic() + PATIENCE_SECONDS
        try:
            while not (standing := self._insist(self._campaign.read))["settled"]:
                self._pause()
            self._listen(lambda witness: witness.last_event_id >= standing["last_event_id"])
        finally:
            self.witnesses[-1].story = self._insist(self._campaign.turns)

    def _send(self) -> int:
        """The turn's number, or 0 if it was overtaken."""
        standing = self._insist(self._campaign.read) if self.witnesses else self._begin()
        if standing["ending"] or standing["fallen"]:
            self.read_back()
            standing = self._begin()
        number, timed = standing["turn"] + 1, bool(self._habit.round_seconds)
        guests = [] if timed else enumerate(self._guests, 1)
        replies = [self._act(guest, seat, number, self._read_as(guest)) for seat, guest in guests]
        replies.append(self._act(self._client, 0, number, standing))
        will_come = any(each and (timed or not each.get("gathering")) for each in replies)
        return number if will_come else 0

    def _read_as(self, guest: Client) -> Json:
        return self._insist(lambda: guest.get(self._campaign.path))

    def _act(self, client: Client, seat: int, number: int, standing: Json) -> Json | None:
        body, turn = {"number": number, **self._action(standing)}, None
        try:
            for _ in range(2 if self._dice.random() < _SENT_TWICE else 1):
                turn = self._post(client, f"{self._campaign.path}turns/", body)
                self.witnesses[-1].accepted[turn["number"], seat] = input_of(turn, seat)
        except ApiError as error:
            # A round does not wait for a hero who is down.
            too_late = self._guests and error.code == "turn_taken"
            if turn or not (error.code in _OVERTAKEN or too_late):
                raise
        return turn

    def _begin(self) -> Json:
        wish = {"world": self._dice.choice(self._habit.worlds), "seed": self._dice.randrange(2**32)}
        standing = self._post(self._client, "campaigns/", wish)
        self._stream.close()
        self.witnesses.append(Witness(standing["id"], standing["last_event_id"]))
        self._stream = self._follow()
        for guest in self._guests:
            code = self._post(self._client, f"{self._campaign.path}invitation/", {})["code"]
            self._post(guest, f"invitations/{code}/", {})
        if seconds := self._habit.round_seconds:
            timer = {"round_seconds": seconds}
            self._insist(lambda: self._client.patch(f"{self._campaign.path}party/", timer))
        return standing

    def _action(self, standing: Json) -> Json:
        offered = [each["id"] for each in standing["choices"] if not each["wants_answer"]]
        company = [each["name"] for each in standing["people"] if each["present"]]
        luck = self._dice.random()
        if company and luck < 0.1:  # it gives the judge a question after each later scene
            return {"text": f"I promise {self._dice.choice(company)} that I will ring the bell"}
        if offered and luck < 0.75:
            return {"choice": self._dice.choice(offered)}
        return {"text": self._dice.choice(_WORDS)}

    def _post(self, client: Client, path: str, body: Json) -> Json:
        return self._insist(lambda: client.post(path, body))

    def _insist(self, request: Callable[[], T]) -> T:
        while True:
            try:
                return request()
            except ApiError as error:
                if error.status and error.status < 500:
                    raise
                self.setbacks[str(error.status or "no reply")] += 1
            self._pause()

    def _listen(self, enough: Callable[[Witness], bool]) -> None:
        while not enough(self.witnesses[-1]):
            self._check_patience()
            if heard := next(self._stream):
                self.witnesses[-1].heard.append(heard)

    def _follow(self) -> Generator[Heard | None, None, None]:
        """Events for good, with None whenever there is a moment to think of giving up."""
        while True:
            resume = {"Last-Event-ID": str(self.witnesses[-1].last_event_id)}
            path, fields = f"{self._campaign.path}events/", {}
            with (
                suppress(httpx2.HTTPError),
                self._client.http.stream("GET", path, headers=resume) as reply,
            ):
                for line in reply.raise_for_status().iter_lines():
                    if line:
                        name, _, fields[name] = line.partition(": ")
                        continue
                    yield _event(fields)
                    fields = {}
            self.setbacks["stream broken"] += 1
            time.sleep(_PAUSE_SECONDS)
            yield None

    def _pause(self) -> None:
        self._check_patience()
        time.sleep(_PAUSE_SECONDS)

    def _check_patience(self) -> None:
        if time.monotonic() > self._give_up or self._called_off.is_set():
            raise Stuck(f"A player gave up after {PATIENCE_SECONDS} s.")


def _event(fields: dict[str, str]) -> Heard | None:
    if "data" not in fields:
        return None
    return Heard(int(fields["id"]), fields["event"], json.loads(fields["data"]))
