"""`storyhold worker`."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from typing import Any

from config.launcher.pools import PLAYTEST_THREADS, PLAYTESTS, POOLS, THREADS
from config.management.base import OperatorCommand

QUEUES = [name for pool in POOLS for name in pool]


class Command(OperatorCommand):
    help = "Play turns, and do the work that follows them. Any number of workers can run at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queues",
            type=_queues,
            default=",".join(QUEUES),
            help=f"any of the default %(default)s; turns and {PLAYTESTS} each get a process apart",
        )
        parser.add_argument(
            "--threads",
            type=_threads,
            help=f"each process's jobs at once; default: {THREADS}, or {PLAYTEST_THREADS} "
            f"for {PLAYTESTS}",
        )
        # For `up`, and for the processes that a worker starts.
        parser.add_argument("--combined", action="store_true", help=SUPPRESS)
        parser.add_argument("--child", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, queues: list[str], threads: int | None, **options: Any) -> None:
        from config.launcher import worker

        if options["child"]:
            worker.end_with_parent()
        if options["combined"]:
            worker.work_combined(threads)
        else:
            worker.work(queues, threads)


def _queues(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names).issubset(QUEUES):
        raise ArgumentTypeError(f"the queues are {', '.join(QUEUES)}; not {text!r}")
    return names


def _threads(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"must be a whole number, 1 or more, not {text!r}")
    return int(text)
