"""Whether a model reads the whole of the longest prompt that play could send it.

A server may cut a prompt and say nothing. Its own count of tokens shows that best, measured
against two short prompts of the same stuff. Failing a count, passwords are hidden in the prompt.
"""

import random

from django.conf import settings

from config.operations.doctor import remedies, trials
from config.operations.doctor.findings import Finding, Grade
from game.llm import Message, Model, ModelError, estimate_tokens
from game.narration.build_prompt import REPLY_TOKENS

_SAMPLE_TOKENS = 400
_WHOLE_SHARE = 0.93
_ROUNDED_TO = 256
_PASSWORDS = ("walnut", "falcon", "violet", "copper", "tulip", "badger", "marble", "pepper")


def check_context(model: Model) -> Finding:
    passwords = random.sample(_PASSWORDS, 3)
    bare = _size(_password_prompt(0, passwords))
    each_part = (_size(_password_prompt(50, passwords)) - bare) / 50
    parts = max(2, int((settings.MODEL_CONTEXT_TOKENS - REPLY_TOKENS - bare) / each_part))
    sample_parts = max(1, min(parts // 3, int(_SAMPLE_TOKENS / each_part)))
    try:
        empty = trials.ask_for_text(model, _password_prompt(0, passwords))
        sample = trials.ask_for_text(model, _password_prompt(sample_parts, passwords))
    except ModelError as error:
        return _about_context(remedies.failure(model, error))
    try:
        full = trials.ask_for_text(model, _password_prompt(parts, passwords), REPLY_TOKENS)
    except ModelError as error:
        return _long_prompt_failure(model, error)
    rate = (sample.prompt_tokens - empty.prompt_tokens) / sample_parts
    counted = rate > 0 and full.prompt_tokens > 0
    expected = round(empty.prompt_tokens + rate * parts)
    if counted and full.prompt_tokens < expected * _WHOLE_SHARE:
        what = (
            f"The server silently cuts long prompts: {model.name} read {full.prompt_tokens:,} "
            f"tokens of about {expected:,}. Its context is too small."
        )
        held = round(full.prompt_tokens / _ROUNDED_TO) * _ROUNDED_TO
        return _finding(Grade.FAIL, what, remedies.context_fix(held))
    recalls, recalls_long = (all(x in y.text.lower() for x in passwords) for y in (sample, full))
    if recalls and not recalls_long:
        what = (
            f"{model.name} repeats words from a short prompt, but not from a long one. "
            "The server may be silently cutting it to fit a small context."
        )
        return _finding(Grade.WARN if counted else Grade.FAIL, what, remedies.context_fix(None))
    if counted or recalls_long:
        size = f"{full.prompt_tokens:,} tokens" if counted else "full length"
        return _finding(Grade.OK, f"{model.name} read a prompt of {size} whole.")
    what = f"{model.name} took a long prompt, but nothing shows whether it read all of it."
    return _finding(Grade.WARN, what, "See that its context is STORYHOLD_CONTEXT_TOKENS or more.")


def _long_prompt_failure(model: Model, error: ModelError) -> Finding:
    """Some servers answer an overflow with an empty reply, or an error that names nothing."""
    if error.kind not in ("empty", "cut_off", "server", "rejected"):
        return _about_context(remedies.failure(model, error))
    what = f"{model.name} answers short prompts but not a long one, so its context seems too small."
    return _finding(Grade.FAIL, f"{what} ({error})", remedies.context_fix(None))


def _password_prompt(parts: int, passwords: list[str]) -> list[Message]:
    # It opens differently each time, since some servers leave a cached start out of their count.
    return trials.prompt("ledger", serial=random.randint(100, 999), parts=parts, words=passwords)


def _size(messages: list[Message]) -> int:
    return sum(estimate_tokens(each.content) for each in messages)


def _about_context(finding: Finding) -> Finding:
    return _finding(finding.grade, finding.what, finding.fix)


def _finding(grade: Grade, what: str, fix: str = "") -> Finding:
    return Finding(grade, "context", what, fix)
