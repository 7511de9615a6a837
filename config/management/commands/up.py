"""`storyhold up`."""

from argparse import ArgumentParser
from typing import Any

from config.launcher.address import Address
from config.launcher.console import say
from config.launcher.interrupts import Terminated
from config.management.base import OperatorCommand, add_address


class Command(OperatorCommand):
    help = "Start the database, Redis, the web server and the workers. Ctrl-C stops them all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address(parser)
        parser.add_argument(
            "--local-model",
            metavar="NAME",
            help="narrate with llama.cpp: a GGUF file, or OWNER/REPOSITORY[:QUANT] on Hugging Face",
        )

    def handle(
        self, *args: Any, host: str, port: int, local_model: str | None = None, **options: Any
    ) -> None:
        from config.home import Home
        from config.launcher import instance

        try:
            instance.run(Home.from_environment(), Address(host, port), local_model)
        except (KeyboardInterrupt, Terminated):
            say("Stopped.")
