"""Learn how many tokens a server's context holds, when it is smaller than the settings say."""

import logging

import regex

from game.llm.errors import ModelError
from game.llm.profiles import Learner

LEAST_CONTEXT = 1024
_STATED = regex.compile(r"(?i)(?:context[ _](?:size|length|window)|n_ctx)\D{0,20}(\d{3,7})")
# The estimate errs high, by up to double outside English, and means little for a short prompt.
_SUSPICIOUS_SHARE = 0.5
_SHORT_PROMPT_TOKENS = 1000
# A server that cuts a prompt leaves it at the size of its context, less a few tokens.
_USUAL_CONTEXTS = (2048, 4096, 8192, 16384, 32768)
_NEAR_TOKENS = 8

logger = logging.getLogger(__name__)


def stated_context(error: ModelError) -> int | None:
    stated = _STATED.search(error.detail) if error.kind == "too_long" else None
    return int(stated[1]) if stated else None


def learn_from_error(learner: Learner, error: ModelError) -> None:
    if (context := stated_context(error)) and context >= LEAST_CONTEXT:
        learner.learn_limits(context_tokens=context)


def learn_from_usage(learner: Learner, model: str, estimate: int, reported: int) -> None:
    """A prompt that is far shorter than was sent, or twice exactly fills a context, was cut."""
    suspected = learner.profile.limits.suspected_context
    is_short = estimate > _SHORT_PROMPT_TOKENS and 0 < reported < estimate * _SUSPICIOUS_SHARE
    filled = next((x for x in _USUAL_CONTEXTS if abs(x - reported) <= _NEAR_TOKENS), 0)
    if filled and estimate > filled and (is_short or reported == suspected):
        logger.warning(
            "The server cuts the prompts of %s at %d tokens, so they are now fitted to that. "
            "Raise the server's context length to give the narrator a longer memory.",
            *(model, filled),
        )
        learner.learn_limits(context_tokens=filled, suspected_context=0)
    elif filled and estimate > filled:
        learner.learn_limits(suspected_context=reported)
    elif is_short:
        logger.warning(
            "%s read %d tokens of a prompt of about %d, so its server may have cut it. "
            "Raise the server's context length, or lower STORYHOLD_CONTEXT_TOKENS.",
            *(model, reported, estimate),
        )
    elif reported > suspected:
        learner.learn_limits(suspected_context=0)
