"""Checks a password within the limits on guessing, for every page and route that takes one."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm
from django.db import transaction
from django.http import HttpRequest

from game.accounts import limits
from game.accounts.models import User

NO_MATCH = "That username and password do not match."
NOT_YOURS = "That is not your password."

Found = TypeVar("Found")


def sign_in(request: HttpRequest, username: str, password: str) -> User | None:
    """Return the user whose password this is, if any. Raises TooOften."""
    user = _guess(
        request, username, lambda: authenticate(request, username=username, password=password)
    )
    return user if isinstance(user, User) else None


def confirm_password(request: HttpRequest, user: User, password: str) -> bool:
    """Check a signed-in user's password, within the limits on guessing. Raises TooOften."""
    return _guess(request, user.username, lambda: user.check_password(password))


def forgive_guesses(request: HttpRequest, user: User) -> None:
    """Reset the count of wrong guesses, after the password has been replaced."""
    name = _as_counted(user.username)
    limits.WRONG_PASSWORDS.forget(name, limits.address_of(request))
    limits.WRONG_PASSWORDS_ANYWHERE.forget(name)


class LimitedSignInForm(AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if not self.errors:
            assert self.request
            self.user_cache = sign_in(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


def _guess(request: HttpRequest, username: str, check: Callable[[], Found]) -> Found:
    """Check a password, one at a time for each name, so that a burst is counted exactly."""
    limits.LOGINS.count_visitor(request)
    name, address = _as_counted(username), limits.address_of(request)
    # A refusal rolls back, so one address cannot use up the allowance of all the others.
    with limits.hashing(), transaction.atomic():
        limits.WRONG_PASSWORDS.count(name, address)
        limits.WRONG_PASSWORDS_ANYWHERE.count(name)
        if found := check():
            limits.WRONG_PASSWORDS.forget(name, address)
            limits.WRONG_PASSWORDS_ANYWHERE.take_back(name)
    return found


def _as_counted(username: str) -> str:
    return User.normalize_username(username).upper()
