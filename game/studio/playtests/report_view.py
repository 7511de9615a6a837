"""A report in the author's terms: titles and names, where the playtest has ids."""

from dataclasses import dataclass
from typing import Any

from game.playtest.report import Report
from game.playtest.results import Result
from game.studio.entries import Named, named
from worlds.spec.world import World

_VERDICTS = {
    "found": ("Route found", "success"),
    "impossible": ("Impossible", "danger"),
    "unknown": ("Unknown", "warning"),
}


@dataclass(frozen=True)
class Row:
    subject: Named
    result: Result
    verdict: str
    colour: str
    hero: Named | None
    ending: Named | None


def readable(world: World, report: Report) -> dict[str, Any]:
    bots = report.bots
    return {
        "passed": report.publishable,
        "found": sum(bool(result.route) for result in report.endings),
        "endings": [_row(world, "endings", result) for result in report.endings],
        "heroes": [_row(world, "heroes", result) for result in report.heroes],
        "stale_walkthroughs": [
            (each, named(world, "endings", each.ending)) for each in report.stale_walkthroughs
        ],
        "tallies": bots.tallies,
        "dead_ends": [(each, named(world, "heroes", each.hero)) for each in bots.dead_ends],
        "unseen": [
            (section, [named(world, section, key) for key in keys])
            for section, keys in sorted(bots.unseen.items())
        ],
    }


def _row(world: World, section: str, result: Result) -> Row:
    route = result.route
    return Row(
        named(world, section, result.id),
        result,
        *_VERDICTS[result.verdict],
        hero=named(world, "heroes", route.hero) if route else None,
        ending=named(world, "endings", route.ending) if route else None,
    )
