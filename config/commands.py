"""Runs a Django command, with the services that it needs around it.

Everything is imported on use, so that `--help` is quick and the launcher stays small.
"""

import logging.config
import os
from contextlib import nullcontext

import django
from django.conf import settings
from django.core.management import (
    execute_from_command_line,
    find_commands,
    get_commands,
    load_command_class,
)

from config import environment
from config.home import Home

# These use no database, or start services of their own.
SELF_SUFFICIENT = {
    ("world", "check"),
    ("world", "playtest"),
    ("world", "convert"),
    ("scorecard",),
    ("bench",),
    ("doctor",),
    ("backup",),
    ("restore",),
    ("check",),
    ("makemigrations",),
    ("spectacular",),
}
# These must find the database as it is.
ABOUT_MIGRATIONS = {"migrate", "showmigrations", "sqlmigrate"}
# These try the configured models, among them one that a running `up` serves.
ABOUT_MODELS = {"doctor", "scorecard", "bench"}
HELP_FLAGS = {"-h", "--help"}


def run_command(arguments: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    # Our vectors are small, and NumPy's pool of threads would spin on every core after each use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # For child processes: glibc would otherwise keep freed memory apart for each of many threads.
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")
    if app := _app_without_setup(arguments):
        _run_without_setup(app, arguments)
        return
    if arguments[0] in ABOUT_MODELS:
        from config.launcher.local_model import LocalModel

        environment.load_env_file()
        LocalModel(Home.from_environment()).borrow()
    if arguments[0] == "makemigrations":
        # With no database to compare its history with, Django does not wait for one.
        settings.DATABASES = {}
    django.setup()
    if not _needs_services(arguments):
        execute_from_command_line(["storyhold", *arguments])
        return
    from config.launcher.services import Services

    with Services(Home.from_environment()):
        _run_on_database(arguments)


def _run_on_database(arguments: list[str]) -> None:
    # These import models, so only after django.setup().
    from config.launcher import database, embedding

    name = arguments[0]
    try:
        if name not in ABOUT_MIGRATIONS:
            database.prepare()
        if name in ("web", "worker"):
            embedding.prepare()
            database.disconnect()
        with database.one_process_at_a_time() if name == "migrate" else nullcontext():
            execute_from_command_line(["storyhold", *arguments])
    finally:
        database.disconnect()


def _needs_services(arguments: list[str]) -> bool:
    if arguments[0] not in get_commands() or HELP_FLAGS.intersection(arguments):
        return False
    return not SELF_SUFFICIENT.intersection({tuple(arguments[:1]), tuple(arguments[:2])})


def _app_without_setup(arguments: list[str]) -> str | None:
    """The app of a command that runs without loading Django's apps: `up`, or our own help."""
    if arguments[0] != "up" and not HELP_FLAGS.intersection(arguments):
        return None
    if arguments[0] == "world":
        return "game"
    ours = find_commands(str(environment.CODE_ROOT / "config" / "management"))
    return "config" if arguments[0] in ours else None


def _run_without_setup(app: str, arguments: list[str]) -> None:
    command = load_command_class(app, arguments[0])
    parser = command.create_parser("storyhold", arguments[0])
    parser.called_from_command_line = True
    options = parser.parse_args(arguments[1:])
    logging.config.dictConfig(settings.LOGGING)
    command.handle(**vars(options))
