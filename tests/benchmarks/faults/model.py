"""A script for the model server that answers as `SteadyModel` does, and now and then fails."""

import random
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from game.playtest.model_server import Json, Reply
from tests.benchmarks.turns.script import SteadyModel

# The judge says yes exactly when a scene holds this, so every verdict can be checked afterwards.
PROOF = "Somewhere far off a bell rings twice."
OUTAGE = "model down"
_PROOF_SHARE = 0.2
_SECONDS_A_REPLY = 0.6
_RUBBISH = (
    Reply(body="<html>Bad gateway</html>", headers={"Content-Type": "text/html"}),
    Reply(body={"choices": None}),
    Reply('{"moves": [{"\0\ud800'),
    Reply(fault="broken_json"),
    Reply(""),
)

_Failure = Callable[[list[str], random.Random], Reply]
# Each is given a part of what would have been the reply.
FAILURES: dict[str, _Failure] = {
    "model stalls": lambda part, dice: Reply(part, fault=dice.choice(("stall", "no_headers"))),
    "model trickles keep-alives": lambda part, _: Reply(part, fault="keep_alive"),
    "model cuts off": lambda part, dice: dice.choice(
        (Reply(part, fault="cut"), Reply(part, fault="error_event"), Reply(part, finish=None))
    ),
    "model returns 429": lambda _, dice: Reply.error(
        429, "Slow down.", {"Retry-After": dice.choice(("0", "1", "600"))}
    ),
    "model returns 500": lambda *_: Reply.error(500),
    "model returns rubbish": lambda _, dice: dice.choice(_RUBBISH),
}


class UnreliableModel:
    """One request in `one_in` fails, until it is `calm`. While it is `down`, all of them do."""

    def __init__(self, seed: int, one_in: int) -> None:
        self.calm = self.down = False
        self.injected: Counter[str] = Counter()
        self._dice = random.Random(seed)
        self._fates = self._inject(one_in)
        self._steady = SteadyModel()
        self._steady.paced = False
        self._one_at_a_time = threading.Lock()

    def __call__(self, request: Json) -> Reply:
        with self._one_at_a_time:
            if self.down:
                self.injected[OUTAGE] += 1
                return Reply.error(503)
            words = [f"{word} " for word in self._answer(request).split(" ")]
            if not self.calm and (fate := next(self._fates)):
                self.injected[fate] += 1
                return FAILURES[fate](words[: self._dice.randrange(len(words))], self._dice)
            return Reply(words, _SECONDS_A_REPLY / len(words))

    def _inject(self, one_in: int) -> Iterator[str]:
        """As from a pack of cards, so that a short run meets every kind."""
        for _ in count():
            pack = [*FAILURES, *[""] * (len(FAILURES) * (one_in - 1))]
            self._dice.shuffle(pack)
            yield from pack

    def _answer(self, request: Json) -> str:
        if request["model"] == "judge" and any(PROOF in x["content"] for x in request["messages"]):
            return f'{{"reason": "It is told.", "quote": "{PROOF}", "happened": true}}'
        text = str(self._steady(request).text)
        self._steady.heard.clear()
        return (
            f"{PROOF} {text}" if request["stream"] and self._dice.random() < _PROOF_SHARE else text
        )
