"""Checks a judge's yes with further questions, since a yes moves the story for good."""

from collections.abc import Callable

from game.llm import ModelError
from milestones.judge import Finding
from milestones.relevance import is_relevant
from worlds.spec.world import World

BLANK_SCENE = "This page of the story was left blank."


class UnsoundJudgeError(Exception):
    """The model said yes about a blank scene."""


def confirmed(
    finding: Finding, question: str, scene: str, world: World, ask_about: Callable[[str], Finding]
) -> Finding:
    """Return the finding, or its rejection. `ask_about` asks its question of another narration.

    Raises UnsoundJudgeError, since another model can come to answer under a trusted name,
    and ModelError if the blank scene gets no answer, as a control question does.
    """
    if not finding.happened:
        return finding
    blank = ask_about(BLANK_SCENE)
    if blank.failure:
        raise ModelError(blank.failure)
    if blank.said_yes:
        raise UnsoundJudgeError
    sentences = finding.evidence.split("\n")
    if is_relevant(question, sentences, scene, world):
        return finding
    # If it tells the same act in other words, the quotation alone also gets a yes.
    alone = ask_about(" ".join(sentences))
    if alone.failure:
        return alone
    return finding if alone.happened else finding.rejected()
