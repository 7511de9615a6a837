"""Questions with known answers, which a model must get right before its verdicts count."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from django.conf import settings

from game.llm import Deadline, Model, ModelError
from milestones.judge import judge


@dataclass(frozen=True)
class Control:
    question: str
    typed: str
    narration: str
    shown_in: str = ""  # the sentence that shows it done, if the right answer is yes


@cache
def controls() -> tuple[Control, ...]:
    text = Path(__file__).with_name("controls.yaml").read_text(encoding="utf-8")
    return tuple(Control(**each) for each in yaml.safe_load(text))


def mistake_on(control: Control, model: Model) -> str:
    """Ask a control question and describe any mistake. Raises ModelError if unanswered."""
    deadline = Deadline(settings.TURN_DEADLINE)
    finding = judge(model, control.question, control.typed, control.narration, deadline)
    if finding.failure:
        raise ModelError(finding.failure)
    # A wrong yes is a mistake even where the check on its quotation would have stopped it.
    if finding.said_yes != bool(control.shown_in):
        answer, truth = ("yes", "does not show") if finding.said_yes else ("no", "shows")
        return f"It said {answer} to “{control.question}” about a scene that {truth} it."
    if control.shown_in not in finding.evidence:
        return f"It said yes to “{control.question}” without quoting the sentence that shows it."
    return ""
