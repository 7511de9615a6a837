"""What the processes of one instance must agree on, whichever machines they run on."""

from django.db import models


class SharedKey(models.Model):
    """The secret key that processes share. It has one row, and only in an outside database."""

    # Empty when STORYHOLD_SECRET_KEY gives the key, which is then never stored.
    key = models.TextField(blank=True)
    fingerprint = models.TextField()

    def __str__(self) -> str:
        return "the secret key"


class WebServer(models.Model):
    """What the last web server on a port was started with."""

    port = models.PositiveIntegerField(unique=True)
    started = models.DateTimeField(auto_now=True)
    reachable = models.BooleanField()
    # A `config.access.Access`.
    access = models.JSONField()

    def __str__(self) -> str:
        return f"the web server on port {self.port}"


class RestoredAccess(models.Model):
    """One row: a backup's registration and limits, used where the environment names none."""

    access = models.JSONField()

    def __str__(self) -> str:
        return "the restored registration and limits"
