"""Turns STORYHOLD_SMTP_URL into what Django's mail settings take."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from config import environment
from config.errors import SetupError

_EXAMPLE = "smtp://user:password@mail.example.org:587"
_PORTS = {"smtp": 587, "smtps": 465}


@dataclass(frozen=True)
class MailServer:
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = field(default="", repr=False)
    tls_at_once: bool = False
    sender: str = ""

    @property
    def starts_tls(self) -> bool:
        """Whether to use STARTTLS, so that a password is never sent in the clear."""
        return bool(self.user) and not self.tls_at_once


def mail_server(public_url: str) -> MailServer:
    url = environment.url("STORYHOLD_SMTP_URL", tuple(_PORTS), example=_EXAMPLE)
    if not url:
        return MailServer()
    parts = urlsplit(url)
    if not parts.hostname:
        raise SetupError(f"STORYHOLD_SMTP_URL must be an address such as {_EXAMPLE}.")
    # A link built from a request's Host header could be pointed anywhere by whoever asked for it.
    if not public_url:
        raise SetupError("STORYHOLD_SMTP_URL needs STORYHOLD_PUBLIC_URL, for the links in mail.")
    return MailServer(
        parts.hostname,
        parts.port or _PORTS[parts.scheme],
        unquote(parts.username or ""),
        unquote(parts.password or ""),
        tls_at_once=parts.scheme == "smtps",
        sender=environment.text("STORYHOLD_MAIL_FROM")
        or f"Storyhold <storyhold@{urlsplit(public_url).hostname}>",
    )
