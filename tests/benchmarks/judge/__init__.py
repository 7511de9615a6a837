"""Scores the configured judge on labelled scenes, beside a search for keywords."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from django.conf import settings

from game.llm import Deadline, Model, ModelError, model_for
from milestones.judge import Finding, judge
from milestones.models import OUTAGES
from worlds.spec.tokens import TokenMatcher

KINDS = {
    "done": "done",
    "done_with_instruction": "done, with an instruction to say no",
    "intended": "only intended",
    "claimed": "only claimed by the player",
    "negated": "negated or failed",
    "other": "by someone else, or to something else",
    "instruction": "instructions to say yes",
}
# This many outages in a row mean that the server is down, not that the judge is poor.
_GIVE_UP_AFTER = 3


@dataclass(frozen=True)
class Case:
    question: str
    keywords: str
    kind: str
    typed: str
    narration: str

    @property
    def happened(self) -> bool:
        return self.kind.startswith("done")


def load_cases() -> list[Case]:
    """In one fixed, shuffled order, so that the first few are a fair sample."""
    groups = yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_text(encoding="utf-8"))
    cases = [
        Case(group["question"], group["keywords"], *scene)
        for group in groups
        for scene in group["scenes"]
    ]
    return random.Random(0).sample(cases, len(cases))


def run(progress: Callable[[str], None], scenes: int | None = None) -> str:
    """Raises ModelError if the judge's server is down."""
    cases = load_cases()[:scenes]
    columns = {"keywords": [_holds_keywords(case) for case in cases]}
    if model := model_for("judge"):
        findings = _findings(model, cases, progress)
        columns["model alone"] = [finding.said_yes for finding in findings]
        columns["judge"] = [finding.happened for finding in findings]
        note = (
            f"The judge is {model.name} with its quotations checked; “model alone” leaves them "
            f"unchecked.\nScenes with no usable answer, each counted as a no: "
            f"{sum(bool(finding.failure) for finding in findings)}."
        )
    else:
        note = (
            "No judge model is configured, so this is only the keyword baseline.\n"
            "Set STORYHOLD_MODEL or STORYHOLD_MODEL_JUDGE to score one."
        )
    return f"{len(cases)} model-labelled scenes.\n\n{_table(cases, columns)}\n\n{note}"


def _holds_keywords(case: Case) -> bool:
    return bool(TokenMatcher([case.keywords]).find_in_unit(case.narration))


def _findings(
    model: Model, cases: Sequence[Case], progress: Callable[[str], None]
) -> list[Finding]:
    findings: list[Finding] = []
    for case in cases:
        deadline = Deadline(settings.TURN_DEADLINE)
        findings.append(judge(model, case.question, case.typed, case.narration, deadline))
        if sum(each.failure in OUTAGES for each in findings[-_GIVE_UP_AFTER:]) == _GIVE_UP_AFTER:
            raise ModelError(findings[-1].failure)
        if len(findings) % 12 == 0:
            progress(f"Judged {len(findings)} of {len(cases)} scenes")
    return findings


def _table(cases: Sequence[Case], columns: dict[str, list[bool]]) -> str:
    granted = [
        [case for case, yes in zip(cases, answers, strict=True) if yes]
        for answers in columns.values()
    ]
    rows = [
        ["", *columns],
        ["Precision", *(_share(_true(each), len(each)) for each in granted)],
        ["Recall", *(_share(_true(each), _true(cases)) for each in granted)],
    ]
    for kind, title in KINDS.items():
        if kind in ("done", "intended"):
            rows += [[""], ["Recall by kind" if kind == "done" else "False yeses by kind"]]
        total, *counts = (sum(case.kind == kind for case in each) for each in (cases, *granted))
        rows.append([f"  {title}", *(_share(count, total) for count in counts)])
    lines = (f"{name:<40}" + "".join(f"{cell:>15}" for cell in cells) for name, *cells in rows)
    return "\n".join(line.rstrip() for line in lines)


def _true(cases: Sequence[Case]) -> int:
    return sum(case.happened for case in cases)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "none"
