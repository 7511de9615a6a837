"""Checks a judge's yes with further questions, since a yes moves the story for good."""

from collections.abc import Callable

from game.llm import ModelError
from milestones.judge import Finding
from milestones.relevance import bears_on
from worlds.spec.world import World

BLANK_SCENE = "This page of the story was left blank."


class UnsoundJudgeError(Exception):
    """It said yes about a scene that shows nothing."""


def confirmed(
    finding: Finding, question: str, scene: str, world: World, ask_about: Callable[[str], Finding]
) -> Finding:
    """The finding if it stands. `ask_about` puts the same question about another narration.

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
    if bears_on(question, sentences, scene, world):
        return finding
    # It may be the deed in other words, and then the quotation shows it with nothing around it.
    alone = ask_about(" ".join(sentences))
    if alone.failure:
        return alone
    return finding if alone.happened else finding.rejected()
