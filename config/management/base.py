"""What the commands that run an instance have in common."""

from argparse import ArgumentParser

from django.core.management import BaseCommand

from config.launcher.address import DEFAULT_PORT


class OperatorCommand(BaseCommand):
    """A command whose help omits the options that only a Django developer would want."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }


def add_address(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="default: %(default)s; 0.0.0.0 admits other devices"
    )
