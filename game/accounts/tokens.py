"""API tokens. Only a digest is stored, so neither the database nor a backup gives one away."""

import hashlib
import secrets

from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from game.accounts.models import ApiToken, User
from game.models import compiled

_TOKEN_BYTES = 20
_TOKEN = compiled.Query(
    ApiToken.objects.select_related("user").filter(digest=compiled.value("digest"))
)


def issue_token(user: User) -> str:
    """Create a token, which cannot be read again. The user's other tokens go on working."""
    token = secrets.token_hex(_TOKEN_BYTES)
    ApiToken.objects.create(user=user, digest=_digest(token))
    return token


class HashedTokenAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        token = _TOKEN.first(digest=_digest(key))
        if token is None:
            raise AuthenticationFailed("Invalid token.")
        if not token.user.is_active:
            raise AuthenticationFailed("This account is disabled.")
        return token.user, token


def _digest(token: str) -> str:
    """A token is long and random, so it needs neither a salt nor a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()
