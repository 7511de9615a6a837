"""What has been learned about each language model, for every process to use."""

from django.db import models


class ModelProfile(models.Model):
    """`game.llm.profiles` says what the facts are. A row can be deleted, and is learned again."""

    key = models.CharField(
        max_length=64, primary_key=True, help_text="A hash of the server's address and the name."
    )
    name = models.TextField()
    facts = models.JSONField()

    def __str__(self) -> str:
        return self.name
