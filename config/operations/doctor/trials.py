"""Small requests to a model, through the client that play uses."""

from dataclasses import dataclass

from django.conf import settings

from game.llm import Call, Deadline, Message, Model, ModelError, Withdrawal, render_prompt

SHORT_REPLY_TOKENS = 100


@dataclass(frozen=True)
class TrialReply:
    text: str
    prompt_tokens: int
    seconds: float


def prompt(name: str, **context: object) -> list[Message]:
    """Build a trial prompt. It has a system message, since some chat templates reject one."""
    system = Message("system", render_prompt(__package__, "system"))
    return [system, Message("user", render_prompt(__package__, name, **context))]


def deadline() -> Deadline:
    return Deadline(settings.TURN_DEADLINE)


def ask_for_text(
    model: Model, messages: list[Message], max_tokens: int = SHORT_REPLY_TOKENS
) -> TrialReply:
    """Ask the model for text. Raises ModelError, but not for a reply that is only too long."""
    calls: list[Call] = []
    heard, text = model.reporting_to(calls.append), ""
    try:
        for piece in heard.stream(
            messages, deadline=deadline(), max_tokens=max_tokens, may_hold=False
        ):
            text = "" if isinstance(piece, Withdrawal) else text + piece
    except ModelError as error:
        if not (text and error.reached_limit):
            raise
    return TrialReply(text, calls[-1].prompt_tokens, calls[-1].seconds)
