"""The model that writes notes and the codex. Where it has nothing to say, a fallback writes."""

import logging
from collections.abc import Callable

from django.conf import settings

from game.llm import Deadline, Message, Model, ModelError, estimate_tokens, render_prompt
from game.llm.structured import T

REPLY_TOKENS = 900
_ABOUT_ONE_REPLY = ("invalid", "cut_off", "empty", "refused", "too_long")

logger = logging.getLogger(__name__)


class Scribe:
    """After a failure of the server it stays silent, so that a backlog does not wait on it."""

    def __init__(self, model: Callable[[], Model | None] | None = None) -> None:
        self._model = model

    @property
    def at_work(self) -> bool:
        return self._model is not None

    def ask(self, task: str, shape: type[T], **context: object) -> T | None:
        if not (self._model and (model := self._model())):
            return None
        messages = [
            Message(role, render_prompt("game.memory", f"{task}_{role}", **context))
            for role in ("system", "user")
        ]
        size = sum(estimate_tokens(each.content) for each in messages)
        if size + REPLY_TOKENS > settings.MODEL_CONTEXT_TOKENS:
            logger.warning("The context is too small for the scribe's %s.", task)
            return None
        try:
            deadline = Deadline(settings.TURN_DEADLINE)
            return model.ask(messages, shape, deadline=deadline, max_tokens=REPLY_TOKENS)
        except ModelError as error:
            logger.warning("The scribe failed (%s): %s", error.kind, error)
            if error.kind not in _ABOUT_ONE_REPLY:
                self._model = None
            return None
