"""Asks a model one question about one finished scene."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from game.llm import Deadline, Message, Model, ModelError, render_prompt
from game.memory.salience import keywords
from milestones.evidence import evidence_in
from worlds.spec.sentences import join_sentences, split_sentences

_REPLY_TOKENS = 400
_MAX_REASON = 1000
_SHORT_INPUT = 200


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
        """True also for a yes whose quotation did not count."""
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
    """Ask the question. The model is told nothing else of the plot but a party's names."""
    shown = {"input": typed, "narration": narration}

    def render() -> list[Message]:
        scene = render_prompt(__package__, "judge_scene", question=question, heroes=heroes, **shown)
        return [
            Message("system", render_prompt(__package__, "judge_system")),
            Message("user", scene),
        ]

    max_tokens = min(_REPLY_TOKENS, model.context_tokens() // 4)
    messages = model.fit(render, _cuts(shown, question), max_tokens=max_tokens, shape=Answer)
    try:
        answer = model.ask(messages, Answer, deadline=deadline, max_tokens=max_tokens)
    except ModelError as error:
        return Finding(failure=error.kind)
    reason = answer.reason[:_MAX_REASON]
    if not answer.happened:
        return Finding(reason=reason)
    if evidence := evidence_in(answer.quote, narration, typed):
        return Finding(True, "\n".join(evidence), reason)
    return Finding(reason=reason, rejected_quote=answer.quote[:_MAX_REASON])


def _cuts(shown: dict[str, str], question: str) -> Iterator[str]:
    """Shorten the player's words, then drop the sentences that share least with the question."""
    typed, shown["input"] = shown["input"], shown["input"][:_SHORT_INPUT]
    yield typed[_SHORT_INPUT:]
    asked, sentences = set(keywords(question)), split_sentences(shown["narration"])
    for each in sorted(sentences, key=lambda x: len(asked.intersection(keywords(x.text))))[:-1]:
        sentences.remove(each)
        shown["narration"] = join_sentences(sentences)
        yield each.text
