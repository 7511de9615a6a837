"""Scores the continuity guard on model-labelled sentences. It calls no model."""

import hashlib
import json
import time
from collections import Counter
from dataclasses import dataclass

from game.narration.guard import Guard
from tests.benchmarks.guard_scenes import DATA, scenes

INNOCENT = "ok"
WRITTEN = "written"


@dataclass(frozen=True)
class Case:
    scene: str
    earlier: list[str]  # the sentences of the same telling that came before
    text: str
    label: str  # INNOCENT, or the kind of contradiction
    source: str  # WRITTEN, or the model that narrated it

    @property
    def is_held_out(self) -> bool:
        return hashlib.sha256(f"{self.scene}\n{self.text}".encode()).digest()[0] % 3 == 0

    def check_sentence(self) -> str | None:
        guard = Guard(scenes()[self.scene])
        for sentence in self.earlier:
            guard.check_sentence(sentence)
        return guard.check_sentence(self.text)


@dataclass(frozen=True)
class Score:
    labels: Counter[str]
    objected: Counter[str]

    @property
    def contradictions(self) -> int:
        return self.labels.total() - self.labels[INNOCENT]

    @property
    def caught(self) -> int:
        return self.objected.total() - self.objected[INNOCENT]

    def __str__(self) -> str:
        dropped = _share(self.objected[INNOCENT], self.labels[INNOCENT])
        return f"caught {_share(self.caught, self.contradictions)}, innocent dropped {dropped}"


def read_cases(name: str) -> list[Case]:
    lines = (DATA / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [Case(**json.loads(line)) for line in lines]


def score(cases: list[Case]) -> Score:
    objected = Counter(case.label for case in cases if case.check_sentence())
    return Score(Counter(case.label for case in cases), objected)


def parts() -> dict[str, list[Case]]:
    split = read_cases("sentences")
    tuning = [case for case in split if not case.is_held_out]
    return {
        "Held out": [case for case in split if case.is_held_out],
        "Written after tuning": read_cases("later"),
        "Tuning": [*tuning, *read_cases("probes"), *read_cases("second")],
        "Oblique": read_cases("oblique"),
    }


def run() -> str:
    divided = parts()
    scenes()  # played before the clock starts
    start = time.process_time()
    scores = {name: score(part) for name, part in divided.items()}
    seconds = time.process_time() - start
    cases = [case for part in divided.values() for case in part]
    heard = sum(1 + len(case.earlier) for case in cases)
    scores["Of all these, by a real model"] = score([c for c in cases if c.source != WRITTEN])
    return "\n".join(
        [
            f"The continuity guard on {len(cases)} model-labelled sentences",
            *(f"{name}: {each}" for name, each in scores.items()),
            f"CPU time: {1000 * seconds / heard:.2f} ms a sentence, with a new guard for each",
        ]
    )


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"
