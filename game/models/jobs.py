"""Queued jobs, the record of model calls, and their totals."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models.functions import Now

from game.models.turn import Turn

MAX_FAILURES = 3
MAX_ATTEMPTS = 12
NEEDED_RETRY = models.Q(failures__gt=0) | models.Q(attempt__gt=1)
# Job.may_be_retried, as a filter that the index of troubled jobs can answer.
FAILED = models.Q(retried=None) & (
    models.Q(failures__gte=MAX_FAILURES)
    | models.Q(attempt__gt=MAX_ATTEMPTS)
    | models.Q(failures__gt=0, finished=None)
)


class Job(models.Model):
    """A row of the outbox. Redis carries only its id, so losing Redis loses nothing."""

    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="jobs")
    arguments = models.JSONField(null=True, help_text="For a job that is not about a turn.")
    task = models.CharField(max_length=60)
    queue = models.CharField(max_length=20)
    attempt = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)
    created = models.DateTimeField(db_default=Now())
    started = models.DateTimeField(null=True)
    leased_until = models.DateTimeField(db_default=Now())
    resend_at = models.DateTimeField()
    finished = models.DateTimeField(null=True)
    timings = models.JSONField(null=True, help_text="The seconds that each stage took.")
    fallbacks = models.JSONField(null=True, help_text="The roles that fell back, and why.")
    retried = models.DateTimeField(null=True, help_text="When an operator asked for it again.")
    counted = models.BooleanField(default=False, db_default=False)  # in the operator's tallies

    class Meta:
        indexes = [
            models.Index(fields=["resend_at"], condition=models.Q(finished=None), name="open_jobs"),
            models.Index(fields=["id"], condition=NEEDED_RETRY, name="troubled_jobs"),
            models.Index(
                fields=["id"],
                condition=models.Q(counted=False, finished__isnull=False),
                name="jobs_to_count",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.task} {self.pk}"

    @property
    def is_exhausted(self) -> bool:
        """Whether it has raised, or killed its worker, too often to be tried again."""
        return self.failures >= MAX_FAILURES or self.attempt > MAX_ATTEMPTS

    @property
    def may_be_retried(self) -> bool:
        return not self.retried and (
            self.is_exhausted or (bool(self.failures) and not self.finished)
        )

    @property
    def status(self) -> str:
        if self.retried:
            return "retried"
        if self.finished:
            return "given up" if self.is_exhausted else "done"
        return "failing" if self.may_be_retried else "unfinished"

    @property
    def last_error(self) -> str:
        """The line of the traceback that names the exception."""
        lines = self.error.rpartition("Traceback (most recent call last):")[2].splitlines()
        unexplained = "Its worker stopped each time that it was tried." if self.is_exhausted else ""
        return next((line for line in lines if line[:1].strip()), unexplained)


class ModelCall(models.Model):
    """One request. It has no turn if it served none, or if its campaign has been deleted."""

    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="model_calls")
    role = models.CharField(max_length=20)
    model = models.TextField()
    seconds = models.FloatField()
    prompt_tokens = models.PositiveBigIntegerField()
    completion_tokens = models.PositiveBigIntegerField()
    cached_tokens = models.PositiveBigIntegerField()
    cost = models.FloatField(null=True, help_text="At its model's price then, if it had one.")
    payers = ArrayField(
        models.BigIntegerField(), db_default=[], help_text="The ids of the users who share it."
    )
    error = models.TextField(blank=True)
    created = models.DateTimeField(db_default=Now())
    counted = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(counted=False), name="calls_to_count"),
        ]

    def __str__(self) -> str:
        return f"{self.role} ({self.model})"


class UsageTotal(models.Model):
    """The sum of the tallied model calls of one campaign or one player, in one role."""

    owner = models.CharField(max_length=36, help_text="The campaign's or the player's id.")
    role = models.CharField(max_length=20)
    calls = models.BigIntegerField()
    unpriced_calls = models.BigIntegerField()
    # Floats, since a party's players each have a share of a call.
    prompt_tokens = models.FloatField()
    completion_tokens = models.FloatField()
    cached_tokens = models.FloatField()
    cost = models.FloatField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["owner", "role"], name="one_usage_total")]

    def __str__(self) -> str:
        return f"Usage of {self.owner} ({self.role})"
