"""Tells the operator, on the operations page and in `doctor`, of a judge that is not trusted."""

from collections.abc import Iterator

from config.operations.problems import Problem
from milestones.trust import failed_test

FIX = "Set `STORYHOLD_MODEL_JUDGE` to a stronger model, or to `built-in`."


def judge_problems() -> Iterator[Problem]:
    if test := failed_test():
        yield Problem(
            f"The judge, {test.model}, failed its control questions, so the built-in judge serves. "
            f"{test.mistake}",
            f"{FIX} It gets another try after {test.due:%d %b, %H:%M %Z}.",
        )
