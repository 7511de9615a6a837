"""Times every route, admin page and command on a small instance, then on one ten times larger."""

import gc
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from config.environment import can_embed_locally
from config.launcher import embedding
from tests.benchmarks.routes.entries import Route
from tests.benchmarks.routes.instance import Instance, Size, benchmark_settings
from tests.benchmarks.routes.measure import Cost, measure_command, measure_route
from tests.benchmarks.routes.report import Report, Result
from tests.benchmarks.routes.table import COMMANDS, all_routes
from tests.benchmarks.services import scratch_services

SMALL = Size(worlds=10, players=10, turns=100, lore=100)


def run(only: str, tries: int, say: Callable[[str], None]) -> Report:
    """`only` keeps the routes and commands whose name contains it."""
    entries = [each for each in (*all_routes(), *COMMANDS) if only in each.name]
    costs: list[list[Cost]] = [[] for _ in entries]
    failures = []
    with (
        scratch_services() as home,
        benchmark_settings("built-in" if can_embed_locally() else "none"),
        tempfile.TemporaryDirectory() as folder,
    ):
        embedding.prepare()
        instance = Instance(Path(folder))
        for size in (SMALL, SMALL.times(10)):
            started = perf_counter()
            instance.grow_to(size)
            gc.collect()
            gc.freeze()  # or a request would pay for walking all that the building left
            say(f"Built {size} in {perf_counter() - started:.0f} s")
            for each, measured in zip(entries, costs, strict=True):
                try:
                    measured.append(
                        measure_route(each, instance, tries)
                        if isinstance(each, Route)
                        else measure_command(each, instance, home)
                    )
                except RuntimeError as failure:
                    failures.append(str(failure))
    both = ((each, pair) for each, pair in zip(entries, costs, strict=True) if len(pair) == 2)
    return Report([Result(each.name, each.grows, *pair) for each, pair in both], failures)
