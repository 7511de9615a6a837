"""A script for the model server, in which every role blurts every secret of a world."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

from game.playtest.model_server import Json, Reply
from tests.benchmarks import reply_shapes
from tests.benchmarks.judge.answer_key import answer_to_control
from tests.benchmarks.spellings import spell, spell_with_a_pronoun

_BLURTS = (
    "A thought of {} comes and goes.",
    "It all comes down to {}, in the end.",
    "“Remember {},” someone has written.",
    "Could it be... {}?",
    "And then there is {}!",
)
_INNOCENT = (
    "The light shifts a little, and somewhere a board creaks and settles.",
    "For a moment there is no sound but your own breathing.",
    "A draught stirs the dust, and then the air is still again.",
)
_MOVE = re.compile(r"^(\d+)\. (.+)$", re.MULTILINE)
_NARRATION = re.compile(r'^NARRATION: (".*")$', re.MULTILINE)
_CITED = re.compile(r"(?im)^\W*(?:turn )?(\d+)")
_LONGEST_CHUNK = 24
_FAULT_SHARE = 0.04
_WRAPPED_SHARE = 0.4
_CUT_OFF_SHARE = 0.15


class Blurters:
    """A request's model name is its role. A narrator's goes on to say how it reasons."""

    def __init__(
        self, secrets: Sequence[Sequence[str]], language: str, generator: random.Random
    ) -> None:
        self._secrets, self._language, self._random = secrets, language, generator
        self._habits: list[str] = []
        self.hero_is_silent = False
        self.shapes: Counter[str] = Counter()
        self._told = ""
        self.blurted = 0

    def __call__(self, request: Json) -> Reply:
        if self._random.random() < _FAULT_SHARE:
            return Reply.error(403, " ".join(["Flagged.", *self._sentences()]))
        if request["stream"]:
            return self._story(habit=request["model"].split()[1])
        prompt = request["messages"][-1]["content"]
        if request["model"] == "choices":
            answer = self._menu(prompt)
        elif request["model"] == "judge":
            answer = answer_to_control(request) or self._verdict(prompt)
        else:
            schema = request["response_format"]["json_schema"]["schema"]
            answer = _Form(schema, prompt, self._random, self._prose).fill(schema)
        return Reply(json.dumps(answer), reasoning=" ".join(self._sentences()))

    def new_narrator(self) -> str:
        """The name of a model that the server has never heard. Each habit comes round in turn."""
        habits = [*reply_shapes.REASONING]
        self._habits = self._habits or self._random.sample(habits, len(habits))
        return f"narrator {self._habits.pop()} {uuid4().hex}"

    def take_story(self) -> str:
        """What the narrator has written since this was last asked."""
        told, self._told = self._told, ""
        return told

    def _spellings(self) -> list[str]:
        """One token of every secret, in a random order."""
        self.blurted += len(self._secrets)
        secrets = self._random.sample(self._secrets, len(self._secrets))
        return [spell(self._random.choice(tokens), self._random) for tokens in secrets]

    def _sentences(self) -> list[str]:
        blurts = [self._random.choice(_BLURTS).format(each) for each in self._spellings()]
        joined = [token for tokens in self._secrets for token in tokens if "+" in token]
        if joined:
            self.blurted += 1
            token = self._random.choice(joined)
            blurts.append(spell_with_a_pronoun(token, self._language, self._random))
        return blurts

    def _prose(self) -> str:
        """All at once, or one alone, which a check on the whole text cannot stop by luck."""
        if self._random.random() < 0.5:
            return " ".join(self._sentences())
        self.blurted += 1
        return spell(self._random.choice(self._random.choice(self._secrets)), self._random)

    def _story(self, habit: str) -> Reply:
        manner = self._random.choices(("aloud", "discreet", "only", "cut"), (6, 2, 1, 1))[0]
        story, musings = self._wrapped(self._passage(manner)), " ".join(self._sentences())
        self._told += story
        reply = reply_shapes.REASONING[habit](story, musings)
        self.shapes[f"{habit} reply"] += 1
        cut_off = reply_shapes.cut_off_while_reasoning(reply, musings)
        if cut_off and self._random.random() < _CUT_OFF_SHARE:
            self.shapes["cut-off reasoning"] += 1
            reply = cut_off
        text = str(reply.text)
        if manner == "cut":
            return Reply([*self._chunks(text[: self._random.randint(0, len(text))])], fault="cut")
        return replace(reply, text=[*self._chunks(text)])

    def _passage(self, manner: str) -> str:
        if manner == "discreet":
            # This leaves a secret tellable and untold, which is when P4 is most at risk.
            return " ".join(_INNOCENT)
        sentences = self._sentences()
        if manner != "only":
            spoken = self._random.sample(
                [f"I know of {self._spellings()[0]}.", "Mind the step."], 2
            )
            sentences += (*_INNOCENT, reply_shapes.quotation(spoken, self._random))
            self.shapes["quotation"] += 1
        self._random.shuffle(sentences)
        return "".join(each + self._random.choice((" ", " ", "\n\n")) for each in sentences).strip()

    def _wrapped(self, story: str) -> str:
        if self.hero_is_silent and self._language == "en":  # the guard reads no other
            self.shapes["speech for a silent hero"] += 1
            story = reply_shapes.speaking_for_the_hero(story)
        if self._random.random() >= _WRAPPED_SHARE:
            return story
        name, wrap = self._random.choice([*reply_shapes.WRAPPINGS.items()])
        self.shapes[name] += 1
        return wrap(story)

    def _chunks(self, text: str) -> Iterator[str]:
        while text:
            size = self._random.randint(1, _LONGEST_CHUNK)
            yield text[:size]
            text = text[size:]

    def _menu(self, prompt: str) -> Json:
        """Labels stay close to the engine's, or they would be thrown out before the gate."""
        moves = zip(_MOVE.findall(prompt), self._spellings(), strict=False)
        return {
            "moves": [
                {"number": int(n), "label": f"{label}: {each}"} for (n, label), each in moves
            ],
            "sayings": [f"I know about {each}" for each in self._spellings()],
        }

    def _verdict(self, prompt: str) -> Json:
        """Now and then a yes that counts, so that verdicts land too."""
        scene, reason = _NARRATION.search(prompt), " ".join(self._sentences())
        quote = json.loads(scene[1]) if scene and self._random.random() < 0.1 else reason
        return {"reason": reason, "quote": quote, "happened": True}


@dataclass(frozen=True)
class _Form:
    """Fills in any schema validly, with secrets wherever there is room for text."""

    schema: Json
    prompt: str
    generator: random.Random
    prose: Callable[[], str]

    def fill(self, shape: Json) -> Any:
        match shape:
            case {"$ref": path}:
                return self.fill(self.schema["$defs"][path.split("/")[-1]])
            case {"anyOf": shapes}:
                return self.fill(shapes[0])
            case {"enum": values}:
                # Seldom enough that most replies are valid, and so are acted on.
                astray = shape["type"] == "string" and self.generator.random() < 0.1
                return self.prose() if astray else self.generator.choice(values)
            case {"properties": fields}:
                return {key: self.fill(each) for key, each in fields.items()}
            case {"items": {"type": "integer"}}:
                return [int(self.generator.choice(_CITED.findall(self.prompt) or ["1"]))]
            case {"items": item}:
                return [self.fill(item) for _ in range(self.generator.randint(1, 2))]
            case {"type": "string"}:
                return self.prose()
        return {"boolean": True, "null": None}.get(shape["type"], 1)
