"""How long check and playtest take, on the flagship and on a world ten times its size."""

import resource
import time
from collections.abc import Iterator
from pathlib import Path

from game.playtest.report import playtest
from tests.benchmarks.districts import generate
from worlds.files import read_world, write_world

TARGET_SECONDS = 10
DISTRICTS = 30
_COUNTED = ("places", "cast", "items", "secrets", "beats", "acts")


def run(flagship: Path) -> Iterator[str]:
    """The largest comes last, since a process has only one peak of memory."""
    data, slowest = flagship.read_bytes(), 0.0
    for title, walkthroughs in (("The flagship", True), ("Without its walkthroughs", False)):
        seconds, summary = measure(data, walkthroughs=walkthroughs)
        slowest = max(slowest, seconds)
        yield f"{title}: {summary}"
    met = "met" if slowest <= TARGET_SECONDS else "missed"
    yield f"The target, {TARGET_SECONDS} s for check and playtest together, is {met}."
    for title, hopeless in (("A generated world", False), ("With no way to any ending", True)):
        data = write_world(generate(DISTRICTS, hopeless=hopeless)).encode()
        yield f"{title}: {measure(data)[1]}"


def measure(data: bytes, *, walkthroughs: bool = False) -> tuple[float, str]:
    started = time.process_time()
    reading = read_world(data)
    checked = time.process_time()
    assert reading.world, reading.findings
    world = reading.world if walkthroughs else reading.world.model_copy(update={"walkthroughs": ()})
    routes = [result.route for result in playtest(world).endings if result.route]
    ended = time.process_time()
    sizes = ", ".join(f"{len(getattr(world, section)):,} {section}" for section in _COUNTED)
    longest = max((len(route.steps) for route in routes), default=0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return ended - started, (
        f"{len(data) / 1000:,.0f} kB; {sizes}.\n"
        f"  Check {checked - started:.1f} s and playtest {ended - checked:.1f} s of CPU time; "
        f"peak memory {peak:.0f} MB.\n"
        f"  {len(reading.findings)} findings; routes to {len(routes)} of {len(world.endings)} "
        f"endings, the longest of {longest} steps."
    )
