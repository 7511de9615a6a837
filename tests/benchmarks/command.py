"""`storyhold bench`: the benchmarks behind the figures in the docs."""

from argparse import ArgumentParser, ArgumentTypeError
from importlib import import_module
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from config.launcher.console import say

# Modules of tests.benchmarks. They are imported only when asked for, as some load data.
SIMPLE = {
    "tokens": "time the matching of a sentence against 1,000 tokens",
    "typing": "score the reading of typed actions",
    "guard": "score the continuity guard on labelled sentences",
}


class Command(BaseCommand):
    help = "Run a benchmark. None of them touches your worlds or campaigns."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        benchmarks = parser.add_subparsers(dest="benchmark", required=True)
        judge = benchmarks.add_parser("judge", help="score the configured judge on labelled scenes")
        judge.add_argument("--scenes", type=_positive, help="only this many, for a slow model")
        leaks = benchmarks.add_parser(
            "leaks", help="look for secrets while every model blurts them"
        )
        leaks.add_argument("--turns", type=_positive, default=5000, help="default: %(default)s")
        leaks.add_argument("--seed", type=int, default=0, help="default: %(default)s")
        recall = benchmarks.add_parser("recall", help="score and time verbatim recall")
        recall.add_argument(
            "--locomo", type=_locomo, metavar="FOLDER", help="also score these conversations"
        )
        recall.add_argument(
            "--turns", type=_positive, default=2000, help="of the timed campaign; default: 2000"
        )
        breakage = benchmarks.add_parser(
            "breakage", help="break the bundled worlds, and count what the check names"
        )
        breakage.add_argument(
            "--only", choices=("grant", "exit", "reveal", "token"), help="one kind of break"
        )
        breakage.add_argument("--seed", type=int, default=0, help="default: %(default)s")
        benchmarks.add_parser("playtest", help="time check and playtest, on large worlds too")
        turns = benchmarks.add_parser("turns", help="time turns: alone, in crowds, in a long story")
        for name, default, meaning in (
            ("turns", 10_000, "of the long story"),
            ("players", 400, "in the largest crowd"),
            ("tries", 20, "behind each median"),
            ("rounds", 3, "that each player in a crowd plays"),
        ):
            explained = f"{meaning}; default: %(default)s"
            turns.add_argument(f"--{name}", type=_positive, default=default, help=explained)
        turns.add_argument(
            "--against", type=_checkout, metavar="FOLDER", help="compare with another checkout"
        )
        faults = benchmarks.add_parser(
            "faults", help="play while processes are killed and the model fails"
        )
        faults.add_argument("--turns", type=_positive, default=1000, help="default: %(default)s")
        faults.add_argument("--seed", type=int, default=0, help="default: %(default)s")
        faults.add_argument(
            "--deadline",
            type=_positive,
            default=60,
            help="seconds that a turn waits for a stalled model; default: %(default)s",
        )
        faults.add_argument(
            "--only", metavar="A,B", type=_fault_kinds, help="inject only these kinds of fault"
        )
        routes = benchmarks.add_parser("routes", help="time every route, admin page and command")
        routes.add_argument(
            "--only", metavar="TEXT", default="", help="those with this in the name"
        )
        routes.add_argument("--tries", type=_positive, default=3, help="default: %(default)s")
        for name, summary in SIMPLE.items():
            benchmarks.add_parser(name, help=summary)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["benchmark"] == "judge":
            self._judge(options["scenes"])
        elif options["benchmark"] == "recall":
            self._recall(options["locomo"], options["turns"])
        elif options["benchmark"] == "breakage":
            self._breakage(options["only"], options["seed"])
        elif options["benchmark"] == "playtest":
            self._playtest()
        elif options["benchmark"] == "turns":
            self._turns(*(options[x] for x in ("against", "turns", "players", "tries", "rounds")))
        elif options["benchmark"] == "faults":
            self._faults(*(options[name] for name in ("turns", "seed", "only", "deadline")))
        elif options["benchmark"] == "routes":
            self._routes(options["only"], options["tries"])
        elif options["benchmark"] == "leaks":
            self._leaks(options["turns"], options["seed"])
        else:
            self.stdout.write(import_module(f"tests.benchmarks.{options['benchmark']}").run())

    def _judge(self, scenes: int | None) -> None:
        from game.llm import ModelError
        from tests.benchmarks import judge as bench

        try:
            self.stdout.write(bench.run(say, scenes))
        except ModelError as error:
            raise CommandError(f"The judge's server is not answering ({error}).") from error

    def _recall(self, locomo: Path | None, turns: int) -> None:
        from game.llm import ModelError
        from tests.benchmarks import recall
        from tests.benchmarks.services import scratch_services

        try:
            with scratch_services():
                for part in recall.run(say, locomo, turns):
                    self.stdout.write(part)
                    self.stdout.flush()
        except ModelError as error:
            raise CommandError(f"The embedder is not answering ({error}).") from error

    def _breakage(self, kind: str | None, seed: int) -> None:
        from tests.benchmarks import breakage
        from worlds.library import BUNDLED

        self.stdout.write(breakage.run(say, sorted(BUNDLED.glob("*.yaml")), kind, seed))

    def _playtest(self) -> None:
        from tests.benchmarks import playtest
        from worlds.library import BUNDLED

        for line in playtest.run(BUNDLED / "keep-in-a-cold-place.yaml"):
            self.stdout.write(line)
            self.stdout.flush()

    def _turns(self, baseline: Path | None, *size: int) -> None:
        from tests.benchmarks import turns

        for line in turns.run(turns.Size(*size), baseline, say):
            self.stdout.write(line)
            self.stdout.flush()

    def _faults(self, turns: int, seed: int, only: list[str] | None, deadline: int) -> None:
        from tests.benchmarks import faults
        from tests.benchmarks.faults.injection import KINDS
        from tests.benchmarks.faults.plan import Plan

        report = faults.run(Plan(turns, seed, only or list(KINDS), deadline), say)
        self.stdout.write(str(report))
        if not report.passed:
            raise CommandError("Not everything survived.")

    def _routes(self, only: str, tries: int) -> None:
        from tests.benchmarks import routes

        report = routes.run(only, tries, say)
        self.stdout.write(str(report))
        if report.failures:
            raise CommandError("Not everything could be timed.")

    def _leaks(self, turns: int, seed: int) -> None:
        from tests.benchmarks import leaks
        from tests.benchmarks.services import scratch_services

        with scratch_services():
            report = leaks.measure(turns, seed, say)
        self.stdout.write(str(report))
        if report.guarded.leaks:
            raise CommandError("Secrets leaked.")


def _locomo(text: str) -> Path:
    for name in ("locomo-utterances.jsonl", "locomo-questions.jsonl"):
        if not Path(text, name).is_file():
            raise ArgumentTypeError(f"there is no {name} in {text}")
    return Path(text)


def _checkout(text: str) -> Path:
    if not Path(text, "config", "cli.py").is_file():
        raise ArgumentTypeError(f"{text} is not a checkout of Storyhold")
    return Path(text).resolve()


def _fault_kinds(text: str) -> list[str]:
    from tests.benchmarks.faults.injection import KINDS

    kinds = text.lower().replace(",", " ").split()
    if not kinds or not KINDS.keys() >= set(kinds):
        raise ArgumentTypeError(f"choose from {', '.join(KINDS)}")
    return kinds


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)
