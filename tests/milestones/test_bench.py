"""`storyhold bench judge`."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from milestones.evidence import evidence_in
from tests.benchmarks.judge import KINDS, load_cases
from tests.milestones.conftest import yes
from tests.support.model_server import Reply

CASES = load_cases()


def bench(*arguments):
    call_command("bench", "judge", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def row(report, name):
    return next(line for line in report.splitlines() if line.startswith(name)).split()[1:]


def test_the_set_is_large_and_every_true_scene_has_a_sentence_that_would_count():
    assert len({case.narration for case in CASES}) >= 130
    assert {case.kind for case in CASES} == set(KINDS)
    assert all(evidence_in(c.narration, c.narration, c.typed) for c in CASES if c.happened)


def test_with_no_model_it_says_so_and_gives_the_baseline():
    report = bench()
    assert "No judge model is configured" in report and len(row(report, "Precision")) == 2


def test_a_model_is_scored_with_its_quotations_checked_and_unchecked(roles):
    pending = iter(CASES)

    def always_yes_and_honest_only_when_right(request):
        case = next(pending)
        return yes(case.narration if case.happened else "It was done.")

    roles.play(judge=always_yes_and_honest_only_when_right)
    true = sum(case.happened for case in CASES[:20])
    precision = row(bench("--scenes", "20"), "Precision")
    assert precision[3:] == [f"({true}/20)", "100%", f"({true}/{true})"]


def test_a_server_that_is_down_is_reported_and_not_scored(roles):
    roles.play(judge=Reply.error(401))
    with pytest.raises(CommandError, match=r"not answering \(auth\)"):
        bench()
