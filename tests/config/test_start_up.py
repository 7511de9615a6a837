"""What a command imports, which is most of its start-up time and memory."""

import subprocess
import sys

import pytest

from config.environment import CODE_ROOT


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "config", *arguments]
    done = subprocess.run(command, cwd=CODE_ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("usage: storyhold")
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize(
    "command",
    ["", "up", "web", "worker", "backup", "restore", "doctor", "scorecard", "bench", "world check"],
)
def test_help_does_not_load_the_application(command):
    heavy = {"celery", "django.db.models", "game.engine", "openai", "psycopg", "pydantic"}
    assert not heavy & imported_by(*command.split(), "--help")
