"""Fit a prompt to a model's context by cutting the parts that it can do without."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from game.llm.records import Message
from game.llm.text import estimate_messages, estimate_tokens

Item = TypeVar("Item")

logger = logging.getLogger(__name__)


def fit_prompt(
    render: Callable[[], list[Message]], cuts: Iterable[str], room: int, *, role: str
) -> list[Message]:
    """Render the prompt, taking steps from `cuts` until it is at most `room` tokens.

    Each step removes something that `render` reads and yields the removed text, so that the prompt
    is rendered again only when it may fit. One that never fits is logged and returned.
    """
    messages = render()
    excess = estimate_messages(messages) - room
    if excess <= 0:
        return messages
    for removed in cuts:
        # A removed line takes its label and line break with it.
        if (excess := excess - estimate_tokens(removed) - 2) <= 0:
            messages = render()
            if (excess := estimate_messages(messages) - room) <= 0:
                return messages
    messages = render()
    if (excess := estimate_messages(messages) - room) > 0:
        logger.warning(
            "The %s's prompt is about %d tokens too long for the context, with all cut that can "
            "be. Raise the server's context length and STORYHOLD_CONTEXT_TOKENS.",
            *(role, excess),
        )
    return messages


def drop_items(
    items: list[Item], *, keep: int = 0, last_first: bool = False, text: Callable[[Item], str] = str
) -> Iterator[str]:
    """Steps for `fit_prompt` that remove one item each, until `keep` are left."""
    while len(items) > keep:
        yield text(items.pop(-1 if last_first else 0))


def blank_values(values: dict[str, Any], *keys: str) -> Iterator[str]:
    """Steps for `fit_prompt` that empty one of a template's values each."""
    for key in keys:
        removed, values[key] = values[key], ""
        yield str(removed)
