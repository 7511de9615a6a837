"""Clean and measure the text that goes to and comes from a model."""

import math
import re
import string
from collections.abc import Sequence

from game.llm.records import Message

# PostgreSQL stores neither NUL nor a lone surrogate, and other controls can drive a terminal.
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]+")
_PROSE = (string.ascii_letters + string.whitespace).encode()
_ASCII = bytes(range(128))


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def estimate_tokens(text: str) -> int:
    """A guess that errs high, because some servers silently cut a prompt that is too long.

    English runs at about four letters to a token. Each digit or mark is often a token itself,
    and other scripts cost by their length in UTF-8: a Chinese character is counted as 1.5.
    """
    data = text.encode("utf-8", "replace")
    rest = data.translate(None, _PROSE)
    other_bytes = len(rest.translate(None, _ASCII))
    return math.ceil((len(data) - len(rest)) / 3.8 + len(rest) - other_bytes / 2)


def estimate_messages(messages: Sequence[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
