"""Rate limits on accounts and on new stories. PostgreSQL counts, so every web process agrees."""

import ipaddress
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.accounts.models import Window

_COUNT = """
    INSERT INTO accounts_window AS w (key, count, ends)
    VALUES (%s, 1, clock_timestamp() + make_interval(secs => %s))
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN w.ends > clock_timestamp() THEN w.count + 1 ELSE 1 END,
        ends = CASE WHEN w.ends > clock_timestamp() THEN w.ends ELSE excluded.ends END
    RETURNING count, extract(epoch FROM ends - clock_timestamp())
"""
_SWEEP = """
    DELETE FROM accounts_window WHERE key IN (
        SELECT key FROM accounts_window WHERE ends < now() FOR UPDATE SKIP LOCKED
    )
"""
_IPV6_HOUSEHOLD = 64
_GUESTS_IN_A_PARTY = 5

_hashers = threading.BoundedSemaphore(4)


class TooOften(Exception):
    def __init__(self, complaint: str, seconds: float) -> None:
        self.complaint = complaint
        self.seconds = max(1, math.ceil(seconds))
        minutes = math.ceil(self.seconds / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"{complaint} Try again in {wait}.")


@dataclass(frozen=True)
class Limit:
    setting: str
    period: timedelta
    complaint: str
    # For a limit that has no setting of its own. `setting` then only names it.
    most: Callable[[], int] | None = None

    def count(self, *about: str) -> None:
        """Count a try, or raise TooOften. Others who count the same wait for this transaction."""
        if most := self.most() if self.most else getattr(settings, self.setting):
            with connection.cursor() as cursor:
                cursor.execute(_COUNT, [self._key(about), self.period.total_seconds()])
                count, seconds = cursor.fetchone()
            if count > most:
                raise TooOften(self.complaint, seconds)

    def count_visitor(self, request: HttpRequest) -> None:
        with connection.cursor() as cursor:
            cursor.execute(_SWEEP)
        self.count(address_of(request))

    def take_back(self, *about: str) -> None:
        self._window(about).update(count=F("count") - 1)

    def forget(self, *about: str) -> None:
        self._window(about).delete()

    def _window(self, about: tuple[str, ...]) -> QuerySet[Window]:
        return Window.objects.filter(key=self._key(about))

    def _key(self, about: tuple[str, ...]) -> str:
        """Hash the subject, so that no address or password typed as a name is stored."""
        return salted_hmac(self.setting, repr(about), algorithm="sha256").hexdigest()


_MINUTE, _QUARTER, _HOUR = (timedelta(minutes=n) for n in (1, 15, 60))
_WRONG = "Too many wrong passwords have been tried for this account."

SIGNUPS = Limit("SIGNUPS_PER_HOUR", _HOUR, "Too many sign-ups have come from your address.")
LOGINS = Limit("LOGINS_PER_MINUTE", _MINUTE, "Too many sign-ins have come from your address.")
WRONG_PASSWORDS = Limit("WRONG_PASSWORDS", _QUARTER, _WRONG)
WRONG_PASSWORDS_ANYWHERE = Limit("WRONG_PASSWORDS_ANYWHERE", _QUARTER, _WRONG)
RESETS = Limit("RESETS_PER_HOUR", _HOUR, "Too many links have been asked for.")
PARTY_SIGNUPS = Limit(
    "PARTY_SIGNUPS_PER_MONTH",
    timedelta(days=30),
    "This party's host cannot bring in more people for now. "
    "Ask whoever runs this server for an invitation.",
)
SIGNUPS_BY_ONE_LINK = Limit(
    "SIGNUPS_BY_ONE_LINK",
    timedelta(days=365),
    "This link has made as many accounts as a party has room for. "
    "Ask the host to revoke it and make another.",
    most=lambda: _GUESTS_IN_A_PARTY,
)
NEW_STORIES = Limit(
    "NEW_STORIES",
    _MINUTE,
    "You are beginning stories faster than this server allows.",
    most=lambda: settings.TURNS_PER_MINUTE and max(12, settings.TURNS_PER_MINUTE // 3),
)


@contextmanager
def hashing() -> Iterator[None]:
    """Queue for a turn to hash a password, which is slow, without holding a connection."""
    if not connection.in_atomic_block:
        connection.close()
    with _hashers:
        yield


def address_of(request: HttpRequest) -> str:
    """Return the client's address. A trusted proxy's X-Forwarded-For is already applied."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    household = ipaddress.IPv6Network((int(address), _IPV6_HOUSEHOLD), strict=False)
    return str(address.ipv4_mapped or household)
