"""A world's latest playtest."""

from django.conf import settings
from django.db import models

from game.models import Job


class Playtest(models.Model):
    world = models.OneToOneField("worlds.World", models.CASCADE, related_name="playtest")
    version = models.ForeignKey("worlds.WorldVersion", models.CASCADE, related_name="playtests")
    created = models.DateTimeField(auto_now_add=True)

    percent = models.PositiveSmallIntegerField(default=0)
    doing = models.TextField(blank=True)

    finished = models.DateTimeField(null=True)
    result = models.JSONField(null=True, help_text="Empty in a finished playtest that failed.")

    publisher = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Who asked for the draft to be published if it passes.",
    )
    replaces = models.BigIntegerField(null=True, help_text="The version on offer when they asked.")
    published = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Playtest of {self.version.title}"

    @property
    def open_job(self) -> Job | None:
        return Job.objects.filter(finished=None, arguments={"playtest": self.pk}).first()
