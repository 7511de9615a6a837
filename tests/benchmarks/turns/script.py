"""A script for the model server: every role answers well, at a hosted model's pace."""

import json
import random
import re
import time
from dataclasses import dataclass

from game.playtest.model_server import Json, Reply
from tests.benchmarks.judge.answer_key import answer_to_control

FIRST_TOKEN_SECONDS = 0.4
TOKENS_A_SECOND = 60
_TOKEN = re.compile(r".{1,4}", re.DOTALL)
_SENTENCES = 7
_MOVE = re.compile(r"^(\d+)\. (.+)$", re.MULTILINE)
_NARRATION = re.compile(r'^Narration: (".*")$', re.MULTILINE)
_STATEMENT = re.compile(r"^- (.+) \(turns (\d+)", re.MULTILINE)
# Scenery only, so that the guard has nothing to drop, and varied, so that memory has work to do.
_PARTS = (
    "Overhead|Close by|Further off|Meanwhile|For a moment|All the while|Little by little|By now",
    "a thin|a restless|a faint|a patient|a sudden|a stubborn|a sour|a mild|a ragged|a steady",
    "draught|shadow|murmur|chill|glimmer|rattle|echo|haze|hum|drizzle|scent|hush",
    "creeps along|settles over|drifts across|worries at|slides past|gathers under|clings to",
    "the warped|the salt-stained|the narrow|the uneven|the weathered|the darkening|the cracked",
    "boards|rafters|stones|shutters|plaster|eaves|gutters|timbers|tiles",
    "and then fades.|and is gone.|as it must have for years.|without any hurry.|and lingers.",
)


@dataclass(frozen=True)
class Heard:
    role: str
    at: float
    prompt: str


class SteadyModel:
    """A request's model name is its role. Unless `paced`, it answers at once."""

    def __init__(self) -> None:
        self.paced = True
        self.heard: list[Heard] = []
        self.next_scene = ""
        self._random = random.Random(0)

    def __call__(self, request: Json) -> Reply:
        role, messages = request["model"], request["messages"]
        prompt = "".join(each["content"] for each in messages)
        self.heard.append(Heard(role, time.perf_counter(), prompt))
        if request["stream"]:
            text, self.next_scene = self.next_scene or self.scene(), ""
        else:
            shape = request["response_format"]["json_schema"]["schema"]["properties"]
            answer = answer_to_control(request) or _answer(set(shape), messages[-1]["content"])
            text = json.dumps(answer)
        if not self.paced:
            return Reply(text)
        tokens, pause = _TOKEN.findall(text), 1 / TOKENS_A_SECOND
        time.sleep(FIRST_TOKEN_SECONDS - pause)
        return Reply(tokens, pause) if request["stream"] else Reply(text, pause * len(tokens))

    def scene(self) -> str:
        choices = [part.split("|") for part in _PARTS]
        return " ".join(" ".join(map(self._random.choice, choices)) for _ in range(_SENTENCES))


def _answer(fields: set[str], prompt: str) -> Json:
    if "moves" in fields:
        moves = [{"number": int(n), "label": label} for n, label in _MOVE.findall(prompt)[:4]]
        return {"moves": moves, "sayings": ["How long has it been like this?"]}
    if "notes" in fields:
        # One note for each turn shown, whether a request holds one turn or a batch.
        texts = (json.loads(told).partition(".")[0] for told in _NARRATION.findall(prompt))
        rest = {"importance": 3, "emotion": 1, "themes": ["weather"]}
        return {"notes": [{"text": text, **rest} for text in texts]}
    if "statements" in fields:
        said = _STATEMENT.findall(prompt)[:4]
        return {"statements": [{"text": text, "turns": [int(turn)]} for text, turn in said]}
    if "happened" in fields:
        return {"reason": "Nothing of the kind is told.", "quote": "", "happened": False}
    return {name: [] for name in fields}
