"""`storyhold world`: check, playtest, import, export and convert world files."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand


class Command(BaseCommand):
    help = "Check, playtest, import, export or convert a world file."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="list a file's errors and warnings")
        check.add_argument("file", type=Path)
        testing = actions.add_parser("playtest", help="find and replay a route to each ending")
        testing.add_argument("file", type=Path)
        importing = actions.add_parser("import", help="replace the draft that has the file's id")
        importing.add_argument("file", type=Path)
        importing.add_argument("--publish", action="store_true", help="also offer it to players")
        importing.add_argument(
            "--force", action="store_true", help="publish it even if it cannot be finished"
        )
        export = actions.add_parser("export", help="print a world's draft as a file")
        export.add_argument("id")
        convert = actions.add_parser("convert", help="print a world made from a card or lorebook")
        convert.add_argument("file", type=Path)
        convert.add_argument(
            "--into", type=Path, metavar="WORLD_FILE", help="print this world with the file added"
        )
        convert.add_argument(
            "--output", type=Path, metavar="FILE", help="write the world here; may be WORLD_FILE"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        from game.management.world_actions import WorldActions  # so that --help is quick

        WorldActions(self.stdout, self.stderr).run(options)
