"""Times every route, admin page and command on a small instance, then on one ten times larger."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from tests.benchmarks.routes.instance import Instance, Size, benchmark_settings
from tests.benchmarks.routes.measure import Cost, measure_command, measure_route
from tests.benchmarks.routes.report import Report, Result
from tests.benchmarks.routes.table import COMMANDS, all_routes
from tests.benchmarks.services import scratch_services

SMALL = Size(worlds=10, players=10, turns=100, lore=100)


def run(only: str, tries: int, say: Callable[[str], None]) -> Report:
    """`only` keeps the routes and commands whose name contains it."""
    routes = [each for each in all_routes() if only in each.name]
    commands = [each for each in COMMANDS if only in each.name]
    costs: list[list[Cost]] = []
    with scratch_services() as home, benchmark_settings(), tempfile.TemporaryDirectory() as folder:
        instance = Instance(Path(folder))
        for size in (SMALL, SMALL.times(10)):
            started = perf_counter()
            instance.grow_to(size)
            say(f"Built {size} in {perf_counter() - started:.0f} s")
            costs.append(
                [measure_route(each, instance, tries) for each in routes]
                + [measure_command(each, instance, home) for each in commands]
            )
    rows = zip([*routes, *commands], *costs, strict=True)
    return Report([Result(each.name, each.grows, small, large) for each, small, large in rows])
