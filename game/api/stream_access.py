"""Checks that whoever opened a stream or a long wait may still read the story."""

import json
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from rest_framework.request import Request

from game.accounts.models import User
from game.models import sql

# A session dies with the password that it was opened under. A token is deleted with it.
_ACCESS = """
    SELECT
        EXISTS (
            SELECT FROM accounts_user u WHERE u.id = r.user_id AND u.is_active AND (
                EXISTS (SELECT FROM accounts_apitoken WHERE id = r.token_id)
                OR u.password = r.password AND EXISTS (
                    SELECT FROM django_session
                    WHERE session_key = r.session_key AND expire_date > now()
                )
            )
        ),
        EXISTS (SELECT FROM game_member WHERE campaign_id = r.campaign_id AND user_id = r.user_id),
        (SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = r.campaign_id)
    FROM ROWS FROM (jsonb_to_recordset(%s::jsonb) AS (
        campaign_id uuid, user_id bigint, password text, token_id bigint, session_key text
    )) WITH ORDINALITY r ORDER BY ordinality
"""


class Access(NamedTuple):
    is_signed_in: bool
    is_member: bool
    last_event_id: int

    @property
    def may_read(self) -> bool:
        return self.is_signed_in and self.is_member


class Reader(NamedTuple):
    """A player reading a campaign, and the token or session that they signed in with."""

    campaign_id: UUID
    user_id: int
    password: str
    token_id: int | None
    session_key: str | None

    @classmethod
    def from_request(cls, request: Request, campaign_id: UUID) -> "Reader":
        assert isinstance(request.user, User)
        token_id = getattr(request.auth, "id", None)
        session_key = None if token_id else request.session.session_key
        return cls(campaign_id, request.user.pk, request.user.password, token_id, session_key)

    def access(self) -> Access:
        return access_of([self])[0]


def access_of(readers: Sequence[Reader]) -> list[Access]:
    """Ask PostgreSQL, in one query, so that a change made by any process or command is seen."""
    rows = json.dumps([each._asdict() for each in readers], default=str)
    return [Access(*row) for row in sql.select(_ACCESS, [rows])]
