"""Asks the judge's model its control questions. Play runs its own test, and stores the result."""

from config.operations.doctor.findings import Finding, Grade
from config.operations.judge_problems import FIX
from game.llm import Model, ModelError
from milestones.controls import controls, mistake_on

_SUBJECT = "verdicts"


def check_judge(model: Model) -> Finding:
    try:
        mistake = next(filter(None, (mistake_on(each, model) for each in controls())), "")
    except ModelError as error:
        what = f"{model.name} gave no answer to a control question ({error.kind})."
        return Finding(Grade.NOTE, _SUBJECT, f"{what} Its verdicts count once it has passed them.")
    if mistake:
        what = f"{model.name} failed a control question, so the built-in judge would serve."
        return Finding(Grade.WARN, _SUBJECT, f"{what} {mistake}", FIX)
    return Finding(Grade.OK, _SUBJECT, f"{model.name} passed {len(controls())} control questions.")
