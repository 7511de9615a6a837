"""Rows kept beside a draft: earlier drafts, its imported text, reports and the last form saved."""

import json

from django.conf import settings
from django.db import models

from worlds.models.columns import OrderedJSON
from worlds.models.world import World
from worlds.spec.shapes import Document


class KeptDraft(models.Model):
    """A draft that something replaced, or an upload that has not replaced the draft yet."""

    class Reason(models.TextChoices):
        IMPORT = "import", "Replaced by the import command"
        UPLOAD = "upload", "Replaced by an upload"
        RESTORE = "restore", "Replaced by a restore"
        CONVERT = "convert", "Before a card or lorebook was added"
        UPGRADE = "upgrade", "Replaced by an upgrade"
        WAITING = "waiting", "Uploaded, and not used yet"

    world = models.ForeignKey(World, models.CASCADE, related_name="kept_drafts")
    reason = models.CharField(max_length=20, choices=Reason)
    # JSON as text, like a version's, and likewise left out of lists.
    text = models.TextField()
    content_hash = models.CharField(max_length=64)
    kept = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-kept", "-id"]

    def __str__(self) -> str:
        return self.get_reason_display()

    @property
    def document(self) -> Document:
        """The stored document, under the world's current id."""
        document: Document = json.loads(self.text)
        return document | {"id": self.world.slug}

    @property
    def is_waiting(self) -> bool:
        return self.reason == self.Reason.WAITING


class ImportedDocument(models.Model):
    """The last document imported into a draft, as it was typed, unless that is its canonical form.

    A save is sealed with its version's exact text. So that it opens wherever the same file is
    published, a draft that still has this content is frozen with this text.
    """

    world = models.OneToOneField(World, models.CASCADE, related_name="+")
    document = OrderedJSON()
    canonical_hash = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.canonical_hash


class ConversionReport(models.Model):
    """A conversion's report, stored so that its page can be reloaded."""

    world = models.ForeignKey(World, models.CASCADE, related_name="conversion_reports")
    summary = models.TextField()
    sections = models.JSONField()

    def __str__(self) -> str:
        return self.summary


class LastSubmission(models.Model):
    """The form that an author last saved, and the page that it led to."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    fingerprint = models.CharField(max_length=64)
    location = models.TextField()
    saved = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.location
