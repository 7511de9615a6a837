"""A setting that would be skipped or misread stops the start, and no message repeats a secret."""

import os
import re

import pytest

from config import connections, environment, mail
from config.errors import SetupError
from config.home import Home
from config.setting_names import MODEL_ROLES, NAMES

SECRET = "hunter2"


@pytest.fixture(autouse=True)
def env(monkeypatch, tmp_path):
    (tmp_path / ".env").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    return os.environ


def refusal(read=environment.load_env_file):
    with pytest.raises(SetupError) as raised:
        read()
    assert SECRET not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("STORYHOLD_REGISTRATON", "Did you mean STORYHOLD_REGISTRATION?"),
        ("STORYHOLD_NARRATOR_MODEL", "Did you mean STORYHOLD_MODEL_NARRATOR?"),
        ("STORYHOLD_SERVER_DAILY_TOKEN", "Did you mean STORYHOLD_SERVER_DAILY_TOKENS?"),
        ("STORYHOLD_DATABASE_URL", "Did you mean DATABASE_URL?"),
        ("STORYHOLD_ENV_FIEL", "Did you mean STORYHOLD_ENV_FILE?"),
        ("STORYHOLD_PORT", "--port"),
        ("STORYHOLD_WIBBLE", "docs/operating.md"),
        ("STROYHOLD_REGISTRATION", "Did you mean STORYHOLD_REGISTRATION?"),
        ("STORYHOD_SECRET_KEY", "Did you mean STORYHOLD_SECRET_KEY?"),
        ("STORY_HOLD_MODEL", "Did you mean STORYHOLD_MODEL?"),
        ("storyhold_registration", "Did you mean STORYHOLD_REGISTRATION?"),
        ("DATABSE_URL", "Did you mean DATABASE_URL?"),
        ("REDIS_ULR", "Did you mean REDIS_URL?"),
        ("OPENAI_API_KY", "Did you mean OPENAI_API_KEY?"),
    ],
)
def test_a_mistyped_name_is_refused_with_the_nearest(env, name, advice):
    env[name] = SECRET
    said = refusal()
    assert said.startswith(f"{name} is not a setting.")
    assert advice in said


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("REGISTRATION", "STORYHOLD_REGISTRATION"),
        ("SERVER_DAILY_TOKENS", "STORYHOLD_SERVER_DAILY_TOKENS"),
    ],
)
def test_a_limit_without_its_prefix_is_refused_only_in_the_file_and_without_the_real_one(
    env, tmp_path, name, meant
):
    env[name] = SECRET
    environment.load_env_file()
    env.clear()
    (tmp_path / ".env").write_text(f"{name}={SECRET}")
    assert f"in .env, is not a setting. Did you mean {meant}?" in refusal()
    env[meant] = ""
    environment.load_env_file()


@pytest.mark.parametrize(
    ("name", "meant", "in_file"),
    [
        ("DATABASE_URI", "DATABASE_URL", False),
        ("OPENAI_API_KEY_2", "OPENAI_API_KEY", False),
        ("OPENAPI_BASE_URL", "OPENAI_BASE_URL", False),
        ("OPEN_AI_API_KEY", "OPENAI_API_KEY", False),
        ("OPENAI_API_BASE", "OPENAI_BASE_URL", True),
        ("SECRET_KEY", "STORYHOLD_SECRET_KEY", True),
        ("LOG_LEVEL", "STORYHOLD_LOG_LEVEL", True),
    ],
)
def test_a_name_that_may_be_another_programs_gets_one_warning_and_stops_nothing(
    env, tmp_path, capsys, name, meant, in_file
):
    if in_file:
        (tmp_path / ".env").write_text(f"{name}={SECRET}")
    else:
        env[name] = SECRET
    environment.load_env_file()
    environment.load_env_file()  # as a child process does
    [warning] = capsys.readouterr().err.splitlines()
    assert f"Did you mean {meant}?" in warning
    assert SECRET not in warning


def test_the_variables_of_other_programs_and_of_service_links_are_let_be(env, tmp_path):
    env.update(
        STORYHOLD_SERVICE_HOST="10.0.0.1",
        STORYHOLD_SERVICE_PORT_HTTP="8000",
        STORYHOLD_PORT="tcp://10.0.0.1:8000",
        STORYHOLD_DB_PORT_5432_TCP_ADDR="10.0.0.2",
        STORYHOLD_DB_NAME="/web/storyhold-db",
        STORYHOLD_DB_ENV_PGDATA="/data",
        STORYBOOK_HOME="/opt",
        REDIS_PORT="6379",
        HOME="/home/me",
    )
    lines = ["DOMAIN=a.org", "POSTGRES_PASSWORD=x", "OPENAI_ORG_ID=o", 'PEM="one\ntwo=="']
    (tmp_path / ".env").write_text("\n".join(lines))
    environment.load_env_file()
    assert env["PEM"] == "one\ntwo=="


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("STORYHOLD_REGISTRATION: closed", "(STORYHOLD_REGISTRATION): write it as NAME=value"),
        (f"OPENAI_API_KEY:{SECRET}==", "(OPENAI_API_KEY): write it as NAME=value"),
        (f"set OPENAI_API_KEY={SECRET}", "write it as NAME=value"),
        (SECRET, "write it as NAME=value"),
        (f'export OPENAI_API_KEY="{SECRET}', "quote is not closed"),
        (f"OPENAI_API_KEY='{SECRET}\r\nSTORYHOLD_REGISTRATION=closed # don'", "runs on into"),
        (f"OPENAI_API_KEY={SECRET} STORYHOLD_REGISTRATION=closed", "runs on into"),
    ],
)
def test_a_malformed_line_is_refused_by_its_number(tmp_path, line, cause):
    text = f"# Settings\r\nSTORYHOLD_MODEL=small\r\n\r\n{line}\r\nHF_TOKEN=x\r\n"
    (tmp_path / ".env").write_bytes(text.encode("utf-8-sig"))
    said = refusal()
    assert said.startswith(".env, line 4")
    assert cause in said


def test_a_setting_cannot_be_read_unless_it_is_listed():
    with pytest.raises(LookupError, match="setting_names"):
        environment.text("STORYHOLD_NEW")


def test_the_docs_name_every_setting_and_no_other():
    root = environment.CODE_ROOT
    pages = [root / "README.md", *(root / "docs").rglob("*.md"), *(root / "docs/deploy").iterdir()]
    named = set(re.findall(r"STORYHOLD_[A-Z_<>]*[A-Z>]", " ".join(x.read_text() for x in pages)))
    roles = [role.upper() for role in (*MODEL_ROLES, "relevance")]
    spelt_out = {name.replace("<ROLE>", role) for name in named for role in roles}
    assert spelt_out == {name for name in NAMES if name.startswith("STORYHOLD_")}


def read_addresses():
    home = Home.from_environment()
    connections.django_database(connections.database_url(home))
    connections.redis_url(home)
    mail.mail_server("https://example.org")
    environment.url("OPENAI_BASE_URL", ("https",), example="https://example.org")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("DATABASE_URL", f"postgresql://me:{SECRET}{x}z@db/tales") for x in "#/?@% ["),
        ("DATABASE_URL", f"postgresql://me:123#{SECRET}@db/tales?sslmode=require"),
        ("REDIS_URL", f"redis://:{SECRET}/z@cache:6379/0"),
        ("STORYHOLD_SMTP_URL", f"smtp://me:{SECRET}?z@mail"),
        ("OPENAI_BASE_URL", f"https://me:{SECRET}#z@models/v1"),
    ],
)
def test_a_password_that_breaks_its_address_is_to_be_percent_encoded(env, name, value):
    env[name] = value
    said = refusal(read_addresses)
    assert name in said
    assert "Percent-encode it" in said


def test_an_at_sign_that_ends_no_password_is_accepted(env):
    env.update(
        DATABASE_URL="postgresql://me:p%23ss@db:5432/tales?application_name=me@work",
        REDIS_URL="unix:///run/redis@2/redis.sock",
        STORYHOLD_SMTP_URL="smtp://me@example.org:secret@mail",
        OPENAI_BASE_URL="https://models:8443/@team/v1",
    )
    read_addresses()
    assert connections.django_database(env["DATABASE_URL"])["PASSWORD"] == "p#ss"


@pytest.mark.parametrize(
    "value", ["example.org", "https:///stories", "https://a.org/?x", "https://a.org/a/../b"]
)
def test_a_public_url_is_a_host_and_a_plain_path(env, value):
    env["URL"] = value
    assert "URL must be an address" in refusal(lambda: environment.public_url("URL"))


@pytest.mark.parametrize("value", ["https://a.org", "a.org:8000", "*.a.org"])
def test_a_host_that_could_never_match_is_refused(env, value):
    env["HOSTS"] = f"b.org, {value}"
    assert "no scheme, port or path" in refusal(lambda: environment.host_names("HOSTS"))
