"""The model that may judge relevance in place of the built-in scoring."""

from pydantic import BaseModel

from game.llm import Deadline, Message, Model, ModelError, drop_items, render_prompt
from game.memory.cues import Cues

LONGEST_WAIT_SECONDS = 10
_REPLY_TOKENS = 100


class Relevant(BaseModel):
    keep: list[int]


def ask_judge(
    judge: Model, cues: Cues, texts: list[str], most: int, deadline: Deadline | None
) -> list[int] | None:
    """The places in `texts`, the likeliest first, of those to keep. None if the model failed."""

    def check(reply: Relevant) -> None:
        if not all(1 <= number <= len(texts) for number in reply.keep):
            raise ValueError(f"Passages are numbered from 1 to {len(texts)}.")

    def render() -> list[Message]:
        return [
            Message("system", render_prompt(__package__, "relevance_system", most=most)),
            Message("user", render_prompt(__package__, "relevance_user", cues=cues, texts=texts)),
        ]

    texts = [*texts]
    cuts = drop_items(texts, keep=1, last_first=True)
    messages = judge.fit(render, cuts, max_tokens=_REPLY_TOKENS, shape=Relevant)
    wait = Deadline(min(LONGEST_WAIT_SECONDS, deadline.remaining if deadline else float("inf")))
    try:
        reply = judge.ask(messages, Relevant, deadline=wait, max_tokens=_REPLY_TOKENS, check=check)
    except ModelError:
        return None
    return [number - 1 for number in dict.fromkeys(reply.keep)][:most]
