"""Gives every process on an outside database the same secret key.

With different keys, a session would hold only on the web server that began it.
"""

import os

from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac

from config import environment
from config.home import Home
from config.launcher.console import say
from config.models import SharedKey

SETTING = "STORYHOLD_SECRET_KEY"


def agree() -> None:
    """Adopt the shared secret key: the setting's, or else the first process's."""
    if not environment.text("DATABASE_URL"):
        return
    given = environment.text(SETTING)
    shared = SharedKey.objects.first()
    if shared is None:
        share(str(settings.SECRET_KEY))
    elif shared.key and not given:
        # The environment too, for the processes that this one starts.
        os.environ[SETTING] = settings.SECRET_KEY = shared.key
    elif shared.fingerprint == fingerprint(str(settings.SECRET_KEY)):
        return
    elif given:
        say(f"{SETTING} has changed, which signs everyone out. Give every process the new one.")
        share(given)
    else:
        say(f"Other processes on this database have {SETTING}. Give this one the same.")


def generated(home: Home) -> str:
    """The key in use, or "" if the setting gives it. The database may predate shared keys."""
    if environment.text(SETTING):
        return ""
    has_table = SharedKey._meta.db_table in connection.introspection.table_names()
    if has_table and environment.text("DATABASE_URL") and (shared := SharedKey.objects.first()):
        return shared.key
    return home.secret_key()


def share(key: str) -> None:
    stored = "" if key == environment.text(SETTING) else key
    SharedKey.objects.update_or_create(
        pk=1, defaults={"key": stored, "fingerprint": fingerprint(key)}
    )


def fingerprint(key: str) -> str:
    return salted_hmac("storyhold key", "", secret=key, algorithm="sha256").hexdigest()
