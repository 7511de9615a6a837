"""A turn's prompt and dropped sentences, for its world's author and for operators."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings

from game.engine.events import Told
from game.engine.gate import story_gate
from game.models import StoredEvent, StoredPrompt, Telling, Turn
from game.narration.build_prompt import BRIEF, Brief, compose_brief
from game.turns.load_history import history_before
from game.turns.log import scene_as_resolved
from worlds.spec.sentences import split_sentences

_HEADING = re.compile(r"^# ([A-Z]{2}.*)$", re.MULTILINE)
_REASONS = {
    "gate": "It names a secret that may not come out yet",
    "scrub": "It names a secret, which only the last check caught",
    "direction": "It quotes your private direction",
    "echo": "It reads the narrator's instructions back",
    "repeat": "It had been said already",
    "form": "It is not a sentence of the story",
}


@dataclass(frozen=True)
class Drop:
    why: str
    text: str = ""  # a model's is kept only in a draft's play
    count: int = 1


@dataclass(frozen=True)
class Inspection:
    told_by: str
    dropped: list[Drop]
    brief: Brief | None
    was_sent: bool

    @property
    def sections(self) -> list[tuple[str, str]]:
        """The whole brief, cut at its own headings."""
        if not self.brief:
            return []
        standing, *rest = (message.content for message in self.brief.messages)
        preamble, *parts = _HEADING.split("\n".join(rest))
        headed = zip(map(str.capitalize, parts[::2]), map(str.strip, parts[1::2]), strict=True)
        return [("Standing orders", f"{standing}\n{preamble}".strip()), *headed]


def inspect(turn: Turn) -> Inspection:
    """Give the prompt as it was sent or, if that is not stored, as it would be written now."""
    if not (turn.telling and turn.done):
        return Inspection("It is still being told.", [], None, was_sent=False)
    kept = StoredPrompt.objects.filter(telling=turn.telling).first()
    brief = BRIEF.validate_python(kept.data) if kept else None
    if not kept and turn.parent and turn.on_line:
        scene = scene_as_resolved(turn)
        brief = compose_brief(scene, history_before(turn, scene), settings.MODEL_CONTEXT_TOKENS)
    dropped = [*_dropped_by_checks(turn.telling, kept), *_authored_but_sealed(turn)]
    return Inspection(_told_by(turn.telling), dropped, brief, was_sent=bool(kept))


def _told_by(telling: Telling) -> str:
    if telling.narrator == Telling.Narrator.MODEL:
        return "A model told it."
    if telling.fallback == "too_little":
        return "The built-in narrator told it, since too little of the model's text was kept."
    why = f", after the model failed ({telling.fallback})" if telling.fallback else ""
    return f"The built-in narrator told it{why}."


def _dropped_by_checks(telling: Telling, kept: StoredPrompt | None) -> Iterator[Drop]:
    struck = kept.struck if kept else []
    yield from (Drop(_why(each["reason"]), each["text"]) for each in struck)
    quoted = {each["reason"] for each in struck}
    yield from (Drop(_why(key), count=n) for key, n in telling.dropped.items() if key not in quoted)


def _why(reason: str) -> str:
    check, _, kind = reason.partition(":")
    return f"It contradicts the record ({kind})" if check == "guard" else _REASONS.get(check, check)


def _authored_but_sealed(turn: Turn) -> Iterator[Drop]:
    """Find the authored sentences that the gate left out, which nothing records."""
    world, narration = turn.campaign.world, turn.narration
    state = turn.state_before
    for steps in ([StoredEvent.Step.RESOLVE], [StoredEvent.Step.CLOSE, StoredEvent.Step.VERDICT]):
        happened = turn.load_events(*steps)
        for event in happened:
            event.apply(state)
        gate = story_gate(world, state)
        for passage in (each for each in happened if isinstance(each, Told)):
            for each in split_sentences(passage.text, world.matcher.splits_token):
                if not gate.sentences(each.text) and each.text not in narration:
                    tokens = ", ".join(sorted(world.matcher.find(each.text) & gate.locked))
                    yield Drop(
                        f"Your own text holds a token that is still locked: {tokens}", each.text
                    )
