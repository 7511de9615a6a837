"""`storyhold backup`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config import environment
from config.errors import SetupError
from config.home import Home
from config.launcher.console import one_line
from config.management.base import OperatorCommand


class Command(OperatorCommand):
    help = "Write the accounts, worlds, campaigns and keys to one file. Play can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="or a folder, for a file named by the time")
        parser.add_argument("--replace", action="store_true", help="write over the file")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        import psycopg
        from django.db import DatabaseError

        from config.backups import create
        from config.launcher import database
        from config.launcher.services import Services

        home = Home.from_environment()
        path = create.destination(file, replace=replace)
        if not environment.text("DATABASE_URL") and not home.database.exists():
            raise create.nothing_to_back_up(home)
        with Services(home):
            try:
                manifest = create.back_up(home, path)
            except (DatabaseError, psycopg.Error) as error:
                raise SetupError(f"No backup was made: {one_line(error)}") from error
            finally:
                database.disconnect()
        megabytes = path.stat().st_size / 1e6
        self.stdout.write(f"Backed up {create.contents(manifest)} to {path} ({megabytes:.1f} MB).")
