"""The model that writes notes, summaries and the codex. Callers fall back when it gives None."""

import logging
from collections.abc import Callable, Iterable

from django.conf import settings

from game.llm import Deadline, Message, Model, ModelError, render_prompt
from game.llm.structured import T

REPLY_TOKENS = 900
_ERRORS_IN_ONE_REPLY = ("invalid", "cut_off", "empty", "refused", "too_long")

logger = logging.getLogger(__name__)


class Scribe:
    """After its server fails once it asks nothing more, so that a backlog does not wait on it."""

    def __init__(self, get_model: Callable[[], Model | None] | None = None) -> None:
        self._get_model = get_model

    @property
    def available(self) -> bool:
        return self._get_model is not None

    def ask(self, task: str, shape: type[T], cuts: Iterable[str], **context: object) -> T | None:
        """Render the task's two templates, apply `cuts` until they fit, and ask the model."""
        if not (self._get_model and (model := self._get_model())):
            return None

        def render() -> list[Message]:
            return [
                Message(role, render_prompt("game.memory", f"{task}_{role}", **context))
                for role in ("system", "user")
            ]

        max_tokens = min(REPLY_TOKENS, model.context_tokens() // 4)
        messages = model.fit(render, cuts, max_tokens=max_tokens, shape=shape)
        try:
            deadline = Deadline(settings.TURN_DEADLINE)
            return model.ask(messages, shape, deadline=deadline, max_tokens=max_tokens)
        except ModelError as error:
            logger.warning("The scribe failed (%s): %s", error.kind, error)
            if error.kind not in _ERRORS_IN_ONE_REPLY:
                self._get_model = None
            return None
