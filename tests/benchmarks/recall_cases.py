"""The stories that the recall benchmark plays, and what is asked of each at its end."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, groupby, islice
from pathlib import Path
from typing import Any

import yaml

from game.memory.cues import Cues

DATA = Path(__file__).parent / "data" / "recall"
FIRST_FACT_ROUND = 3
ROUNDS = 60
SENTENCES_A_ROUND = 4
LONG_AGO = 45

Json = dict[str, Any]


@dataclass(frozen=True)
class Round:
    typed: str
    narrated: str


@dataclass(frozen=True)
class Probe:
    cues: Cues
    evidence: list[str]  # All of it must be handed over, word for word.
    kinds: list[str]


@dataclass(frozen=True)
class Story:
    rounds: list[Round]
    probes: list[Probe]


def game_stories() -> list[Story]:
    filler = _read("filler.yaml")
    return [_Game(name, each, filler).story() for name, each in _read("campaigns.yaml").items()]


def conversations(folder: Path) -> list[Story]:
    """LoCoMo: of each two utterances, the first is typed and the second narrated."""
    utterances, questions = (
        [json.loads(line) for line in (folder / name).read_text("utf-8").splitlines()]
        for name in ("locomo-utterances.jsonl", "locomo-questions.jsonl")
    )
    names = sorted({each["conv"] for each in utterances})
    return [
        _conversation(
            [each for each in utterances if each["conv"] == name],
            [each for each in questions if each["conv"] == name],
        )
        for name in names
    ]


def _conversation(utterances: list[Json], questions: list[Json]) -> Story:
    texts = {each["i"]: each["text"] for each in utterances}
    rounds = []
    for _, spoken in groupby(utterances, lambda each: each["round"]):
        typed, *narrated = (f"{each['speaker']}: {each['text']}" for each in spoken)
        rounds.append(Round(typed, " ".join(narrated)))
    probes = []
    for each in questions:
        single = len(each["evidence"]) == 1 and each["rounds_ago"] >= LONG_AGO
        kinds = ["Single", "All"] if single else ["All"]
        evidence = [texts[number] for number in each["evidence"]]
        probes.append(Probe(Cues(each["question"]), evidence, kinds))
    return Story(rounds, probes)


class _Game:
    """Deals out the filler like cards, so that a fact is not the only sentence said once."""

    def __init__(self, name: str, campaign: Json, filler: Json) -> None:
        self._campaign, self._filler = campaign, filler
        self._random = random.Random(name)
        lines = filler["narration"] + campaign["filler"]
        self._deck = cycle(self._random.sample(lines, len(lines)))

    def story(self) -> Story:
        facts = self._campaign["facts"]
        by_round = dict(enumerate(facts, FIRST_FACT_ROUND))
        rounds = [self._round(by_round.get(number)) for number in range(1, ROUNDS + 1)]
        return Story(rounds, [probe for fact in facts for probe in self._probes(fact)])

    def _round(self, fact: Json | None) -> Round:
        scene = self._scene(fact["lead"] if fact else "")
        typed = self._random.choice(self._filler["actions"]).format(**scene)
        told = [line.format(**scene) for line in islice(self._deck, SENTENCES_A_ROUND - bool(fact))]
        if fact and fact.get("typed"):
            typed = fact["text"]
        elif fact:
            told.insert(self._random.randrange(SENTENCES_A_ROUND), fact["text"])
        return Round(typed, " ".join(line[0].upper() + line[1:] for line in told))

    def _probes(self, fact: Json) -> Iterator[Probe]:
        """Only an unasked fact is sure to have its person, place or quest in the scene."""
        idle = self._random.choice(self._filler["idle"])
        for kind, action, lead in [
            ("Direct", fact["direct"], ""),
            ("Implied", fact["implied"], ""),
            ("Unasked", idle, fact["lead"]),
        ]:
            scene = self._scene(lead)
            quest = f"{scene['quest']}: {self._campaign['quests'][scene['quest']]}"
            cues = Cues(action, (scene["person"],), scene["place"], (quest,))
            yield Probe(cues, [fact["text"]], [kind])

    def _scene(self, lead: str) -> dict[str, str]:
        slots = {"person": "people", "place": "places", "quest": "quests"}
        options = {slot: list(self._campaign[key]) for slot, key in slots.items()}
        return {
            slot: lead if lead in names else self._random.choice(names)
            for slot, names in options.items()
        }


def _read(name: str) -> Json:
    return dict(yaml.safe_load((DATA / name).read_text("utf-8")))
