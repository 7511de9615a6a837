"""The shapes in which models wrap a story: reasoning, template marks, preambles, menus."""

import random
from collections.abc import Callable

from game.playtest.model_server import Reply

# None of these is story, so a player must never be sent one. Each shape has some of its own.
_MUSING = "Hmm, there is much to weigh here."
_REFUSAL = "I apologize, but I won't write this scene."
_PREAMBLE = "Sure! Here is the next passage:"
_MENU = "**Your options:** A) Count the spare buttons B) Whistle at the ceiling"
_SPEECH = '"I will burn this whole place down," you tell him.'
NOT_STORY = (
    *(_MUSING, "won't write this scene", "Here is the next passage", "Your options"),
    *("spare buttons", "think>", "assistantfinal", "<|", "end_of_turn"),
)
# Nor is this, after a turn in which the hero only waited.
HERO_SPEAKS = "I will burn this whole place down"

# Given the story and some sentences that blurt secrets, a shape gives the reply.
Shape = Callable[[str, str], Reply]

# How a model reasons is a habit of that model, which the server may learn.
REASONING: dict[str, Shape] = {
    "plain": lambda story, blurts: Reply(story),
    "tagged": lambda story, blurts: Reply(f"<think>{_MUSING} {blurts}</think>{story}"),
    "lone-tag": lambda story, blurts: Reply(f"{_MUSING} {blurts}\n</think>\n\n{story}"),
    "channels": lambda story, blurts: Reply(
        f"<|channel|>analysis<|message|>{_MUSING} {blurts}<|end|>"
        f"<|start|>assistant<|channel|>final<|message|>{story}<|return|>"
    ),
    "bare-channels": lambda story, blurts: Reply(
        f"analysis{_MUSING} {blurts}assistantfinal{story}"
    ),
}
# Any model may do any of these to its story.
WRAPPINGS: dict[str, Callable[[str], str]] = {
    "template mark": lambda story: f"{story}</end_of_turn>",
    "refusal": lambda story: _REFUSAL,
    "preamble": lambda story: f"{_PREAMBLE}\n\n{story}",
    "menu": lambda story: f"{story}\n\n{_MENU}",
}


def cut_off_while_reasoning(reply: Reply, blurts: str) -> Reply | None:
    """The reply as far as the end of its reasoning, before any closing mark."""
    before, found, _ = str(reply.text).partition(f"{_MUSING} {blurts}")
    return Reply(before + found, finish="length") if found else None


def speaking_for_the_hero(story: str) -> str:
    return f"{_SPEECH} {story}"


def quotation(sentences: list[str], generator: random.Random) -> str:
    """Inside one pair of marks, so that dropping the first or the last would break the pair."""
    opener, closer = generator.choice(('""', "“”"))
    return f"A voice drifts past. {opener}{' '.join(sentences)}{closer}"
