"""Signing up, signing in, changing a password or email address, and deleting an account."""

from typing import Any

from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError as InvalidAccount
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ParseError, PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateTimeField,
    EmailField,
    IntegerField,
    Serializer,
)
from rest_framework.views import APIView

from game.accounts import password_reset, passwords, spending
from game.accounts.models import ApiToken, User
from game.accounts.signup import NotAdmitted, register
from game.accounts.tokens import issue_token
from game.api import replies, requests
from game.api.base import PlayerAPIView
from game.campaigns.deleting import delete_own_account
from game.jobs.usage import usage_of_player
from game.turns.errors import Conflict

_ERRORS = dict.fromkeys((400, 429), replies.Error)


class NewAccount(requests.Credentials):
    email = EmailField(default="", allow_blank=True, max_length=254)
    invitation = CharField(
        default="",
        allow_blank=True,
        max_length=500,
        help_text="If the server asks for one: its invitation or a party's, as a code or a link.",
    )


class NewEmail(requests.Password):
    email = EmailField(allow_blank=True, max_length=254)


class NewPassword(requests.Password):
    new_password = CharField(max_length=1024, trim_whitespace=False, validators=[validate_password])


class PasswordResetRequest(Serializer[Any]):
    account = CharField(max_length=254, help_text="A username or an email address.")


class Budget(replies.Reply):
    limit = IntegerField(help_text="Tokens a day; 0 for no limit.")
    used = IntegerField(help_text="Today. Counted only on a server that has a budget.")
    spent = BooleanField()
    renews = DateTimeField()


class AccountDetails(replies.Account):
    email = CharField()
    budget = Budget()
    server_budget_spent = BooleanField()


class _PublicView(APIView):
    authentication_classes = ()
    permission_classes = ()


class _PasswordCheckingView(PlayerAPIView):
    def validated_with_password(self, serializer_class: type[requests.Password]) -> dict[str, Any]:
        data = requests.validated(serializer_class, self.request.data)
        if not passwords.confirm_password(self.request, self.player, data["password"]):
            raise ParseError(passwords.NOT_YOURS, "bad_credentials")
        return data


class Accounts(_PublicView):
    @extend_schema(
        request=NewAccount, responses={201: replies.Token, 403: replies.Error, **_ERRORS}
    )
    def post(self, request: Request) -> Response:
        """Create an account."""
        try:
            user = register(request, **requests.validated(NewAccount, request.data))
        except InvalidAccount as error:
            raise ValidationError(error.message_dict) from error
        except NotAdmitted as refusal:
            raise PermissionDenied(str(refusal), refusal.code) from refusal
        return _token_for(user, status=201)


class Tokens(_PublicView):
    @extend_schema(request=requests.Credentials, responses={200: replies.Token, **_ERRORS})
    def post(self, request: Request) -> Response:
        """Get a new token. Those that the account already has go on working."""
        user = passwords.sign_in(request, **requests.validated(requests.Credentials, request.data))
        if user is None:
            raise ParseError(passwords.NO_MATCH, "bad_credentials")
        return _token_for(user, status=200)


class OwnAccount(_PasswordCheckingView):
    @extend_schema(responses=AccountDetails)
    def get(self, request: Request) -> Response:
        """Your account, and what it has used."""
        account = {
            "username": self.player.username,
            "email": self.player.email,
            "usage": usage_of_player(self.player),
            "budget": spending.player_allowance(self.player.pk),
            "server_budget_spent": spending.server_allowance().spent,
        }
        return Response(AccountDetails(account).data)

    @extend_schema(request=NewEmail, responses={200: AccountDetails, **_ERRORS})
    def patch(self, request: Request) -> Response:
        """Set or remove the address that a link to a new password goes to. Send both fields."""
        self.player.email = self.validated_with_password(NewEmail)["email"]
        self.player.save(update_fields=["email"])
        return self.get(request)

    @extend_schema(responses={204: None, 409: replies.Error, **_ERRORS})
    def delete(self, request: Request) -> Response:
        """Delete your account and the campaigns that only you play. The body is `{password}`."""
        self.validated_with_password(requests.Password)
        delete_own_account(self.player)
        return Response(status=204)


class SignOut(PlayerAPIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """End the token or the session that this is sent with, and its streams."""
        if isinstance(request.auth, ApiToken):
            request.auth.delete()
        else:
            logout(request)
        return Response(status=204)


class OwnPassword(_PasswordCheckingView):
    @extend_schema(request=NewPassword, responses={200: replies.Token, **_ERRORS})
    def post(self, request: Request) -> Response:
        """Change your password. The old tokens and your other sessions end."""
        self.player.set_password(self.validated_with_password(NewPassword)["new_password"])
        self.player.save(update_fields=["password"])
        if request.auth is None:
            update_session_auth_hash(request, self.player)
        return _token_for(self.player, status=200)


class PasswordReset(_PublicView):
    @extend_schema(
        request=PasswordResetRequest, responses={204: None, 409: replies.Error, **_ERRORS}
    )
    def post(self, request: Request) -> Response:
        """Mail a link to a new password. The reply is the same if there is no such account."""
        account = requests.validated(PasswordResetRequest, request.data)["account"]
        if not password_reset.sends_mail():
            raise Conflict("no_mail", password_reset.NO_MAIL)
        password_reset.ask_for_reset(request, account)
        return Response(status=204)


def _token_for(user: User, status: int) -> Response:
    return Response({"token": issue_token(user)}, status=status)
