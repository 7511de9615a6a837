"""What `up` prints once it is ready: where to play, the way into the admin, and the models."""

import secrets
from urllib.parse import urlsplit

from django.conf import settings

from config.home import Home, write_private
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
    url = settings.PUBLIC_URL.rstrip("/") or address.url
    rows = [
        ("Play", f"{url}/"),
        *(("Network", f"{each}/") for each in address.network_urls if each != url),
        ("Admin", f"{url}/admin/"),
        ("", admin_access),
        ("Model", describe_models()),
        ("Data", str(home.path)),
    ]
    table = "\n".join(f"  {label:<8} {text}" for label, text in rows)
    return f"\n{READY} Ctrl-C stops it.\n\n{table}\n"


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
