"""The user, API tokens, invitations, and the counts that limit an account."""

import secrets
from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.db import models, transaction
from django.db.models.functions import Upper
from django.utils import timezone

INVITATION_DAYS = 14


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)


class User(auth.AbstractUser):
    """A name is unique, and recognised, whatever its letter case."""

    # No foreign key, since deleting the sponsor must not give each of the others an allowance.
    sponsor = models.BigIntegerField(
        null=True,
        editable=False,
        help_text="If they came by a party's link: the account whose allowance they share.",
    )

    objects: ClassVar[UserManager] = UserManager()
    _password: str | None  # Django keeps a new password here until it is saved.

    class Meta:
        constraints = [
            # Upper, because that is what `iexact` compares, and so it can use this index.
            models.UniqueConstraint(
                Upper("username"),
                name="username_unique_in_any_case",
                violation_error_message="A user with that username already exists.",
            ),
        ]

    def save(self, *args: Any, **options: Any) -> None:
        """A new password revokes the API tokens, whichever page or command set it."""
        with transaction.atomic():
            if not self._state.adding and self._has_new_password():
                self.api_tokens.all().delete()
            super().save(*args, **options)

    def _has_new_password(self) -> bool:
        if self.has_usable_password():
            return self._password is not None
        return not User.objects.filter(pk=self.pk, password=self.password).exists()


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = "API token"
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return f"{self.user}’s token of {self.created:%Y-%m-%d %H:%M}"


def new_code() -> str:
    return secrets.token_hex(12)


def usual_expiry() -> datetime:
    return timezone.now() + timedelta(days=INVITATION_DAYS)


class Invitation(models.Model):
    code = models.CharField(max_length=24, unique=True, default=new_code, editable=False)
    note = models.CharField(
        max_length=200, blank=True, help_text="Whom it is for. Only operators see this."
    )
    places = models.PositiveIntegerField(default=1, help_text="How many accounts it can create.")
    used = models.PositiveIntegerField(default=0, editable=False)
    expires = models.DateTimeField(default=usual_expiry)

    def __str__(self) -> str:
        return self.note or f"Invitation {self.pk}"

    @property
    def lapse(self) -> str:
        """Why it admits nobody, or ""."""
        if self.used >= self.places:
            return "used up"
        return "out of date" if self.expires <= timezone.now() else ""


class Window(models.Model):
    """How often something has been tried since a limit began to count it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.IntegerField()
    ends = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.count} until {self.ends}"


class Spending(models.Model):
    """A day's tokens. They are kept apart from model calls, which get deleted."""

    SERVER = 0

    day = models.DateField()
    spender = models.BigIntegerField(help_text="A user's id, or 0 for the whole server.")
    tokens = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["day", "spender"], name="one_spending")]

    def __str__(self) -> str:
        return f"{self.tokens} tokens on {self.day}"
