"""Clean and measure the text that goes to and comes from a model."""

import math
from collections.abc import Sequence

import regex

from game.llm.records import Message

# PostgreSQL stores neither NUL nor a lone surrogate, and other controls can drive a terminal.
_UNSTORABLE = regex.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\p{Cs}]+")
_PROSE = regex.compile(r"[A-Za-z\s]+")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def estimate_tokens(text: str) -> int:
    """A guess that errs high, because some servers silently cut a prompt that is too long.

    English runs at about four letters to a token. Each digit or mark is often a token itself,
    and other scripts cost by their length in UTF-8: a Chinese character is counted as 1.5.
    """
    rest = _PROSE.sub("", text)
    plain_marks = len(rest.encode("ascii", "ignore"))
    other_bytes = len(rest.encode("utf-8", "replace")) - plain_marks
    return math.ceil((len(text) - len(rest)) / 3.8 + plain_marks + other_bytes / 2)


def estimate_messages(messages: Sequence[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
