"""What a server that faces the world is set up with: TLS, proxies and mail."""

import os
import subprocess
import sys

import pytest

from config import environment, mail
from config.errors import SetupError

PUBLIC = "https://stories.example.org"


def test_the_deployment_check_is_clean_behind_tls(tmp_path):
    settings = {"STORYHOLD_PUBLIC_URL": PUBLIC, "STORYHOLD_HOME": str(tmp_path)}
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    done = subprocess.run(
        command, env=os.environ | settings, cwd=environment.CODE_ROOT, capture_output=True
    )
    assert b"no issues" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("host", "said", "status", "secure"),
    [
        ("stories.example.org", "https", 200, True),
        ("stories.example.org", "http", 301, False),
        ("stories.example.org", None, 200, True),
        ("127.0.0.1:8000", None, 200, False),
    ],
)
def test_only_a_request_known_to_be_plain_is_sent_on(client, settings, host, said, status, secure):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = PUBLIC, ["*"]
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    headers = {"Host": host} | ({"X-Forwarded-Proto": said} if said else {})
    reply = client.get("/login/", headers=headers)
    assert (reply.status_code, "Strict-Transport-Security" in reply) == (status, secure)


def test_proxies_are_addresses_or_ranges(monkeypatch):
    monkeypatch.setenv("PROXIES", "10.1.2.3/8,  ::1")
    assert environment.networks("PROXIES", "") == ["10.0.0.0/8", "::1/128"]
    monkeypatch.setenv("PROXIES", "nginx")
    with pytest.raises(SetupError, match="PROXIES"):
        environment.networks("PROXIES", "")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://me%40x.org:p%2Fss@mail", (587, "me@x.org", "p/ss", True, False)),
        ("smtps://me:pass@mail", (465, "me", "pass", False, True)),
        ("smtp://localhost:25", (25, "", "", False, False)),
    ],
)
def test_a_mail_password_goes_only_over_tls(monkeypatch, url, expected):
    monkeypatch.setenv("STORYHOLD_SMTP_URL", url)
    server = mail.mail_server(PUBLIC)
    assert (
        server.port,
        server.user,
        server.password,
        server.starts_tls,
        server.tls_at_once,
    ) == expected
    with pytest.raises(SetupError, match="PUBLIC_URL"):
        mail.mail_server("")
