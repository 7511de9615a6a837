"""`storyhold restore`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.access import Access
from config.home import Home
from config.management.base import OperatorCommand


class Command(OperatorCommand):
    help = "Fill an empty home or database from a file that `backup` made, in any release so far."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace",
            action="store_true",
            help="replace a stopped instance, after backing it up into its home",
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        from config.backups.create import contents
        from config.backups.restore import restore

        manifest = restore(Home.from_environment(), file, replace=replace)
        made = f"{manifest.made:%Y-%m-%d %H:%M} UTC"
        self.stdout.write(f"Restored {contents(manifest)}, as they stood at {made}.")
        self.stdout.write(
            "Old passwords, sessions and API tokens work again, and accounts that were deleted or "
            "disabled since then are back. Make those changes again."
        )
        self.stdout.write(_describe_access(manifest.access))


def _describe_access(kept: Access | None) -> str:
    if kept and (lines := kept.as_settings()):
        heading = "The backup's registration and limits apply, unless the environment sets others:"
        return "\n  ".join([heading, *lines])
    return (
        f"This backup {'names' if kept else 'is from a release that kept'} no registration or "
        "limits. Unless STORYHOLD_REGISTRATION says otherwise, sign-up is by invitation if others "
        "can reach the server, and open if only this machine can."
    )
