"""Whether someone who opened a stream or a long wait may still read the story."""

from dataclasses import dataclass
from uuid import UUID

from rest_framework.request import Request

from game.accounts.models import User
from game.models import sql

# A session dies with the password that it was opened under. A token is deleted with it.
_ACCESS = """
    SELECT
        EXISTS (
            SELECT FROM accounts_user u WHERE u.id = %(user)s AND u.is_active AND (
                EXISTS (SELECT FROM accounts_apitoken WHERE id = %(token)s)
                OR u.password = %(password)s AND EXISTS (
                    SELECT FROM django_session
                    WHERE session_key = %(session)s AND expire_date > now()
                )
            )
        ),
        EXISTS (SELECT FROM game_member WHERE campaign_id = %(campaign)s AND user_id = %(user)s)
"""


@dataclass(frozen=True)
class Access:
    is_signed_in: bool
    is_member: bool


class Reader:
    """It asks PostgreSQL, so it learns of a change that any process or command has made."""

    def __init__(self, request: Request, campaign_id: UUID) -> None:
        assert isinstance(request.user, User)
        token = getattr(request.auth, "id", None)
        self._values = {
            "campaign": campaign_id,
            "user": request.user.pk,
            "password": request.user.password,
            "token": token,
            "session": None if token else request.session.session_key,
        }

    def access(self) -> Access:
        return Access(*sql.select(_ACCESS, self._values)[0])

    def may_read(self) -> bool:
        access = self.access()
        return access.is_signed_in and access.is_member
