"""`storyhold doctor`."""

import logging
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.home import Home
from config.masking import masked
from config.operations.doctor.findings import Finding, Grade


class Command(BaseCommand):
    help = "Check the services, try each role on the model server, and name the fix for any fault."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--quick",
            action="store_true",
            help="skip the test of the context, which sends each model one full-length prompt",
        )

    def handle(self, *args: Any, quick: bool, **options: Any) -> None:
        from django.template.defaultfilters import pluralize

        from config.operations.doctor.roles import check_roles
        from config.operations.doctor.services import check_services

        logging.disable(logging.WARNING)  # each failed call would be told twice
        try:
            grades = self._report("Services", check_services(Home.from_environment()))
            address = f" at {settings.MODEL_SERVER_URL}" if settings.MODEL_SERVER_URL else ""
            grades += self._report(f"Models{address}", check_roles(quick=quick))
        finally:
            logging.disable(logging.NOTSET)
        if failed := grades.count(Grade.FAIL):
            raise CommandError(f"{failed} check{pluralize(failed)} failed.")
        warned = grades.count(Grade.WARN)
        self._say(f"No faults, and {warned or 'no'} warning{pluralize(warned)}.")

    def _report(self, heading: str, findings: Iterable[Finding]) -> list[Grade]:
        self._say(heading)
        styles = {Grade.FAIL: self.style.ERROR, Grade.WARN: self.style.WARNING}
        grades: list[Grade] = []
        explained: dict[tuple[str, str], str] = {}
        for each in findings:
            grades.append(each.grade)
            first = explained.setdefault((each.what, each.fix), each.subject)
            again = each.fix and first != each.subject
            self.stdout.write(styles.get(each.grade, str)(f"  {each.grade:<5}"), ending=" ")
            self._say(f"{each.subject:<12} {f'The same as {first}.' if again else each.what}")
            if each.fix and not again:
                self._say(f"{'':<21}Fix: {each.fix}")
        self._say("")
        return grades

    def _say(self, line: str) -> None:
        """Print a line safely, since much of it is a model server's own text."""
        from game.llm.text import storable

        self.stdout.write(masked(storable(line)))
        self.stdout.flush()
