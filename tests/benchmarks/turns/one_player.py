"""One player on an idle server, against the bare SDK on the same model server."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median

import openai

from tests.benchmarks.turns.players import FREE_TEXT, Json, Player, Timing
from tests.benchmarks.turns.report import against, ms
from tests.benchmarks.turns.script import Heard, SteadyModel

_IMPOSSIBLE = ("drop the golden harpsichord", "go to the moon", "give Napoleon 9000 gold")


class Alone:
    def __init__(self, player: Player, model: SteadyModel, model_url: str) -> None:
        self._player, self._model = player, model
        self._sdk = openai.OpenAI(base_url=model_url, api_key="none", max_retries=0)
        self._calls: dict[str, list[int]] = {}
        self.waits: list[float] = []

    def measure(self, tries: int) -> Iterator[str]:
        player = self._player
        self._play("warming", player.speech())
        kinds: dict[str, Callable[[], Json]] = {"choice": player.choice, "speech": player.speech}
        waits: dict[str, list[float]] = {kind: [] for kind in ("bare", *kinds)}
        for _ in range(tries):
            for kind, action in kinds.items():
                timing, heard = self._play(kind, action())
                if timing.by_the_model:
                    waits[kind].append(timing.first_sentence)
                    prompt = next(x.prompt for x in heard if x.role == "narrator")
                    waits["bare"].append(self._bare(prompt, timing.turn["narration"]))
        bare = median(waits["bare"])
        yield f"The bare SDK's first sentence: {ms(bare)}"
        for kind in kinds:
            self.waits += waits[kind]
            wait = median(waits[kind])
            yield f"First sentence, {kind}: {ms(wait)}, {against(wait / bare, 1.05)}"
        yield from self._count_calls()

    def _count_calls(self) -> Iterator[str]:
        for text in FREE_TEXT:
            self._play("free text", {"text": text})
        refusals = Counter[str]()
        for text in _IMPOSSIBLE:
            timing, heard = self._play("refusal", {"text": text})
            if any(line["refused"] for line in timing.turn["outcome"]):
                refusals.update(["turns", *(each.role for each in heard)])
        most = {kind: max(counts) for kind, counts in self._calls.items()}
        yield (
            f"Most model calls before the first sentence: {most['choice']} for a choice "
            f"(target 1), {most['free text']} for free text (target 2)"
        )
        yield f"Narrator calls in {refusals['turns']} refusals: {refusals['narrator']} (target 0)"

    def _play(self, kind: str, action: Json) -> tuple[Timing, list[Heard]]:
        self._player.settle()
        self._model.heard.clear()
        timing = self._player.play(action)
        heard = list(self._model.heard)
        shown = timing.submitted + timing.first_sentence
        # An after-turn role can start while a refusal's one sentence is still on its way.
        waited_for = (x for x in heard if x.at < shown and x.role not in ("judge", "scribe"))
        self._calls.setdefault(kind, []).append(sum(1 for _ in waited_for))
        self._player.settle()
        return timing, heard

    def _bare(self, prompt: str, narration: str) -> float:
        """Until the full stop of the same first sentence."""
        self._model.next_scene = narration
        started = time.perf_counter()
        with self._sdk.chat.completions.create(
            model="narrator", messages=[{"role": "user", "content": prompt}], stream=True
        ) as stream:
            next(chunk for chunk in stream if "." in (chunk.choices[0].delta.content or ""))
            return time.perf_counter() - started
