"""Creates a player's account, for the API and the sign-up page alike."""

import re

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from game.accounts import limits
from game.accounts.models import Invitation, User
from game.party import invited_signup

_TAKEN = {"username": "That username is taken."}
_PARTY_LINK = re.compile(r"/join/([0-9a-f]+)", re.IGNORECASE)


class NotAdmitted(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def register(
    request: HttpRequest, username: str, password: str, email: str = "", invitation: str = ""
) -> User:
    """Sign up a stranger, within registration and limits. Raises NotAdmitted and TooOften."""
    if settings.REGISTRATION == "closed":
        raise NotAdmitted("registration_closed", "This server is not taking new accounts.")
    limits.SIGNUPS.count_visitor(request)
    with limits.hashing(), transaction.atomic():
        sponsor = _take_a_place(invitation) if settings.REGISTRATION == "invited" else None
        return sign_up(username, password, email, sponsor)


def party_code_in(link: str) -> str:
    """The code of a link to join a party, or ""."""
    found = _PARTY_LINK.search(link)
    return found[1] if found else ""


def sign_up(username: str, password: str, email: str = "", sponsor: int | None = None) -> User:
    """Create an account. Raises ValidationError, keyed by field."""
    user = User(username=User.normalize_username(username), email=email, sponsor=sponsor)
    user.clean_fields(exclude=["password"])
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise ValidationError({"password": error.messages}) from error
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        raise ValidationError(_TAKEN) from error
    return user


def _take_a_place(pasted: str) -> int | None:
    """Use up a place on an invitation, given its code or link. Return a party link's sponsor."""
    code = (party_code_in(pasted) or pasted.rpartition("=")[2]).strip().lower()
    if not code:
        raise NotAdmitted("invitation_needed", "New accounts on this server need an invitation.")
    invitation = Invitation.objects.select_for_update().filter(code=code).first()
    if invitation is None:
        return _take_a_place_in_a_party(code)
    if invitation.lapse:
        raise NotAdmitted(
            "bad_invitation", f"That invitation is {invitation.lapse}. Ask for another."
        )
    invitation.used += 1
    invitation.save(update_fields=["used"])
    return None


def _take_a_place_in_a_party(code: str) -> int:
    try:
        sponsor = invited_signup.reserve_signup(code)
    except invited_signup.SignupRefused as refusal:
        raise NotAdmitted("bad_invitation", str(refusal)) from None
    if sponsor is None:
        raise NotAdmitted("bad_invitation", "There is no such invitation. Check the code.")
    return sponsor
