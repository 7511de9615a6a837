"""Tests the configured judge with the control questions, and stores the result."""

import logging
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.utils import timezone

from game.llm import Model, model_for
from milestones.controls import controls, mistake_on
from milestones.models import JudgeTest

# Another model can come to answer under the same name, so even a pass runs out.
PASS_LASTS = timedelta(days=30)
FIRST_WAIT, LONGEST_WAIT = timedelta(hours=1), timedelta(days=1)
_MOST_DOUBLINGS = 10

logger = logging.getLogger(__name__)


def is_trusted(get_model: Callable[[], Model]) -> bool:
    """Asks whichever control questions are due. Raises ModelError if one gets no answer.

    Progress is stored after each answer, so an outage loses none, and workers share the work.
    `get_model` is called just before each question, and may let go of the database.
    """
    key = _key_of(get_model())
    while (test := JudgeTest.objects.get_or_create(**key)[0]).is_due:
        _record(test, mistake_on(controls()[test.right_so_far % len(controls())], get_model()))
    return not test.mistake


def end_trust(model: Model) -> None:
    """Make the model take the control questions again.

    It is not failed outright: a player's promise is quoted in a question, and may have misled it.
    """
    JudgeTest.objects.filter(**_key_of(model), mistake="").update(due=timezone.now())


def failed_test() -> JudgeTest | None:
    """Return the configured judge's test, if it has failed and has not passed since."""
    if not (model := model_for("judge")):
        return None
    return JudgeTest.objects.filter(**_key_of(model)).exclude(mistake="").first()


def _key_of(model: Model) -> dict[str, Any]:
    # An address can hold a password, which must not get into a backup.
    return {"server": sha256(model.server.url.encode()).hexdigest(), "model": model.name}


def _record(test: JudgeTest, mistake: str) -> None:
    # It matches nothing if another worker has recorded this question meanwhile.
    row = JudgeTest.objects.filter(pk=test.pk, right_so_far=test.right_so_far, due=test.due)
    if mistake:
        wait = min(FIRST_WAIT * 2 ** min(test.failures, _MOST_DOUBLINGS), LONGEST_WAIT)
        due = timezone.now() + wait
        if row.update(right_so_far=0, mistake=mistake, failures=test.failures + 1, due=due):
            logger.warning(
                "The judge, %s, failed its control questions, so the built-in judge serves. %s",
                *(test.model, mistake),
            )
    elif test.right_so_far + 1 < len(controls()):
        row.update(right_so_far=test.right_so_far + 1)
    elif row.update(right_so_far=0, mistake="", failures=0, due=timezone.now() + PASS_LASTS):
        logger.info("The judge, %s, passed its control questions.", test.model)
