"""`storyhold web`."""

from argparse import ArgumentParser
from typing import Any

from config.launcher.address import Address
from config.management.base import OperatorCommand, add_address


class Command(OperatorCommand):
    help = "Serve the pages, the API and the admin. Turns also need a `worker` and a `sweeper`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from config.launcher import web

        address = Address(host, port)
        address.require_free()
        web.serve(address)
