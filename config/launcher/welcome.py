"""What `up` prints once it is ready: where to play, the way into the admin, and the models."""

import secrets
from collections.abc import Iterable, Iterator
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.urls import reverse

from config.access import Access
from config.home import Home, write_private
from config.launcher import shared_access
from config.launcher.address import Address
from config.launcher.console import READY
from game.accounts.models import User

ADMIN_NAME = "admin"


def ensure_admin(home: Home) -> str:
    """Create the first administrator if there is none, and say how to sign in."""
    if User.objects.filter(is_superuser=True).exists():
        if home.admin_password.exists():
            return f"user {ADMIN_NAME}, whose first password is in {home.admin_password}"
        return "sign in as a superuser"
    if User.objects.filter(username__iexact=ADMIN_NAME).exists():
        return "no administrator yet: add one with the createsuperuser command"
    password = secrets.token_hex(10)
    write_private(home.admin_password, password)
    User.objects.create_superuser(ADMIN_NAME, password=password)
    return f"user {ADMIN_NAME}, password {password} (kept in {home.admin_password})"


def banner(home: Home, address: Address, admin_access: str) -> str:
    origin, library = _origin(address), reverse("library")
    rows = [
        ("Play", origin + library),
        *(("Network", each + library) for each in address.network_urls if each != origin),
        ("Admin", origin + reverse("admin:index")),
        ("", admin_access),
        *access_rows(address),
        ("Model", describe_models()),
        ("Data", str(home.path)),
    ]
    return f"\n{READY} Ctrl-C stops it.\n\n{table(rows)}\n"


def table(rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"  {label:<8} {text}" for label, text in rows)


def access_rows(address: Address) -> Iterator[tuple[str, str]]:
    """Who may sign up and why, how to let people in, and the budgets."""
    yield "Sign-up", f"{settings.REGISTRATION}, {_reason_for_registration(address)}"
    if settings.REGISTRATION == "invited":
        invitations = _origin(address) + reverse("admin:accounts_invitation_changelist")
        yield "", f"invite people at {invitations} or with a party's link"
        yield "", "STORYHOLD_REGISTRATION=open lets anyone sign up"
    elif settings.REGISTRATION == "closed":
        yield "", f"add people at {_origin(address)}{reverse('admin:accounts_user_changelist')}"
    for whose, name in (
        ("each player", "PLAYER_DAILY_TOKENS"),
        ("the server", "SERVER_DAILY_TOKENS"),
    ):
        if tokens := getattr(settings, name):
            yield "Budget", f"{tokens:,} tokens a day for {whose} (STORYHOLD_{name})"


def _reason_for_registration(address: Address) -> str:
    if Access.from_environment().registration:
        return "as STORYHOLD_REGISTRATION says"
    if shared_access.restored().registration:
        return "as in the backup that was restored"
    if shared_access.is_reachable(address):
        return "since others can reach this server"
    return "since only this machine can reach this server"


def _origin(address: Address) -> str:
    return urljoin(settings.PUBLIC_URL or address.url, "/").rstrip("/")


def describe_models() -> str:
    roles = {role: name for role, name in settings.MODELS.items() if name or role != "relevance"}
    names = set(roles.values())
    if names == {""}:
        return "none, so the built-in narrator tells the story (set STORYHOLD_MODEL to use one)"
    by_role = (f"{role}: {name or 'built-in'}" for role, name in roles.items())
    models = names.pop() if len(names) == 1 else ", ".join(by_role)
    if settings.MODEL_SERVER_URL:
        return f"{models} at {urlsplit(settings.MODEL_SERVER_URL).netloc.rpartition('@')[2]}"
    if settings.MODEL_SERVER_KEY:
        return f"{models} at OpenAI"
    return f"{models}, but neither OPENAI_BASE_URL nor OPENAI_API_KEY is set"
