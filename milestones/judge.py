"""Asks a model one question about one finished scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from game.llm import Deadline, Message, Model, ModelError, render_prompt
from milestones.evidence import evidence_in

_REPLY_TOKENS = 400
_MAX_REASON = 1000


class Answer(BaseModel):
    reason: str
    quote: str
    happened: bool


@dataclass(frozen=True)
class Finding:
    happened: bool = False
    evidence: str = ""  # sentences of the narration, one a line
    reason: str = ""
    rejected_quote: str | None = None  # what came with a yes that did not count
    failure: str = ""  # the kind of ModelError, when there was no answer

    @property
    def said_yes(self) -> bool:
        """Whether or not its quotation counted."""
        return self.happened or self.rejected_quote is not None

    def rejected(self) -> "Finding":
        return Finding(reason=self.reason, rejected_quote=self.evidence[:_MAX_REASON])


def judge(
    model: Model,
    question: str,
    typed: str,
    narration: str,
    deadline: Deadline,
    heroes: Sequence[str] = (),
) -> Finding:
    """The model is told nothing about the plot but the question, and a party's names."""
    scene = render_prompt(
        __package__,
        "judge_scene",
        input=typed,
        narration=narration,
        question=question,
        heroes=heroes,
    )
    messages = [
        Message("system", render_prompt(__package__, "judge_system")),
        Message("user", scene),
    ]
    try:
        answer = model.ask(messages, Answer, deadline=deadline, max_tokens=_REPLY_TOKENS)
    except ModelError as error:
        return Finding(failure=error.kind)
    reason = answer.reason[:_MAX_REASON]
    if not answer.happened:
        return Finding(reason=reason)
    if evidence := evidence_in(answer.quote, narration, typed):
        return Finding(True, "\n".join(evidence), reason)
    return Finding(reason=reason, rejected_quote=answer.quote[:_MAX_REASON])
