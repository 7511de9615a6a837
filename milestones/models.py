"""The judge's verdicts. Players never see these: a question or a reason may hold a secret."""

from django.db import models
from django.utils import timezone

from game.engine.state import State
from game.engine.verdicts import MILESTONE, PROMISE, Question, is_settled
from game.models import Campaign, Turn

UNTESTED = "untested"  # the judge gave no usable answer to a control question
# Failures of the server, not of one reply: the scene is asked about again once it is back.
OUTAGES = (
    UNTESTED,
    "player_budget",
    "server_budget",
    *("timeout", "unreachable", "rate_limit", "server"),
    *("unconfigured", "auth", "quota", "not_found"),
)


class Verdict(models.Model):
    class Judge(models.TextChoices):
        MODEL = "model"
        BUILT_IN = "built-in", "Built-in"

    follows_forks = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="verdicts", db_index=False)
    kind = models.CharField(max_length=10, choices={MILESTONE: "Milestone", PROMISE: "Promise"})
    key = models.CharField("about", max_length=80)
    question = models.TextField()
    stand_in = models.CharField(
        max_length=80, blank=True, help_text="The beat that a yes completes."
    )
    scene = models.TextField(help_text="The narration, as the judge read it.")
    judge = models.CharField(max_length=10, choices=Judge)
    happened = models.BooleanField(help_text="The answer that stands, after any overturning.")
    evidence = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    rejected_quote = models.TextField(  # noqa: DJ001 - a yes may come with an empty quotation
        null=True, help_text="What the model quoted for a yes that did not count."
    )
    failure = models.CharField(max_length=20, blank=True, help_text="Why there was no answer.")
    overturned = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "kind", "key"], name="one_verdict")]
        indexes = [
            models.Index(fields=["campaign", "happened", "failure"], name="verdicts_by_answer")
        ]

    def __str__(self) -> str:
        return f"Verdict {self.pk}"

    @property
    def unanswered(self) -> bool:
        return bool(self.failure) and not self.overturned

    @property
    def missed(self) -> bool:
        return self.unanswered and self.failure in OUTAGES

    @property
    def judge_said_yes(self) -> bool:
        return self.happened != self.overturned or self.rejected_quote is not None

    def as_question(self) -> Question:
        return Question(self.kind, self.key, self.question, stand_in=self.stand_in or None)

    def holds_in(self, state: State) -> bool:
        return is_settled(state, self.as_question())


class JudgeTest(models.Model):
    """How one model on one server has done at the control questions."""

    server = models.CharField(max_length=64, help_text="A hash of the server's address.")
    model = models.TextField()
    due = models.DateTimeField(null=True, help_text="When it is next tested, if it has a result.")
    right_so_far = models.PositiveSmallIntegerField(default=0, help_text="In the test under way.")
    mistake = models.TextField(blank=True, help_text="What it got wrong, if it failed last time.")
    failures = models.PositiveIntegerField(default=0, help_text="Tests failed in a row.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["server", "model"], name="one_judge_test")]

    def __str__(self) -> str:
        return f"Test of {self.model}"

    @property
    def is_due(self) -> bool:
        return self.due is None or self.due <= timezone.now()
