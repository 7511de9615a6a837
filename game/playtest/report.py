"""The playtest of a world: a route to each ending and for each hero, and what the bots found."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from textwrap import fill

from game.engine.formatting import counted
from game.playtest.bots import BotFindings, BotStats, run_bots
from game.playtest.dead_ends import DeadEnd
from game.playtest.results import Result, StaleWalkthrough
from game.playtest.survey import Survey
from worlds.spec.findings import printable
from worlds.spec.world import World

Progress = Callable[[int, int, str], None]  # steps done, steps in all, and what is being done

_WIDTH = 100
_MOST_NAMED = 12


@dataclass(frozen=True)
class Report:
    endings: tuple[Result, ...]
    heroes: tuple[Result, ...]
    stale_walkthroughs: tuple[StaleWalkthrough, ...]
    bots: BotFindings

    @property
    def publishable(self) -> bool:
        return all(result.route for result in self.endings)

    def __str__(self) -> str:
        return "\n".join(_lines(self))


def playtest(world: World, progress: Progress = lambda done, total, text: None) -> Report:
    """Playtest a world. The same world always gets the same report."""
    total = len(world.endings) + len(world.heroes) + 2
    endings: list[Result] = []
    heroes: list[Result] = []

    def announce(tries: int = 1) -> None:
        again = f", try {tries}" if tries > 1 else ""
        progress(1 + len(endings) + len(heroes), total, f"Looking for a route {goal}{again}")

    progress(0, total, "Replaying the walkthroughs")
    survey = Survey(world, announce)
    for key in world.endings:
        goal = f'to the ending "{key}"'
        announce()
        endings.append(survey.ending(key))
    for key in world.heroes:
        goal = f'for "{key}"'
        announce()
        heroes.append(survey.hero(key))
    progress(total - 1, total, "Letting the bots play")
    bots = run_bots(survey.heuristic, survey.final_states)
    progress(total, total, "Done")
    return Report(tuple(endings), tuple(heroes), tuple(survey.stale), bots)


def _lines(report: Report) -> Iterator[str]:
    printed = {result.route for result in report.endings}
    for result in report.endings:
        yield f"Ending {result}"
        yield from _steps(result.route.steps if result.route else ())
    for result in report.heroes:
        yield f"Hero {result}"
        yield from _steps(
            result.route.steps if result.route and result.route not in printed else ()
        )
    yield from map(str, report.stale_walkthroughs)
    yield ""
    yield from map(_bot_summary, report.bots.tallies)
    for dead_end in report.bots.dead_ends:
        yield from _dead_end(dead_end)
    for section, keys in report.bots.unseen.items():
        more = f" and {len(keys) - _MOST_NAMED} more" if keys[_MOST_NAMED:] else ""
        yield _wrapped(f"Never seen, of {section}: {', '.join(keys[:_MOST_NAMED])}{more}.")
    found = sum(bool(result.route) for result in report.endings)
    yield f"\nEndings with a route: {found} of {len(report.endings)}."


def _steps(steps: tuple[str, ...]) -> Iterator[str]:
    return (f"  {number:3}. {printable(step)}" for number, step in enumerate(steps, 1))


def _bot_summary(stats: BotStats) -> str:
    length = f", typically in {counted(stats.typical_turns, 'turn')}" if stats.typical_turns else ""
    return (
        f"{stats.bot.title()} bots, {counted(stats.plays, 'play')}: "
        f"{stats.finished} finished{length}; {stats.died} died ({stats.death_rate:.0%}); "
        f"{stats.stuck} met a dead end; {stats.gave_up} gave up."
    )


def _dead_end(dead_end: DeadEnd) -> Iterator[str]:
    yield _wrapped(f"Dead end, as {dead_end.hero} with seed {dead_end.seed}. {dead_end.why}")
    yield from _steps(dead_end.steps)


def _wrapped(text: str) -> str:
    return fill(text, _WIDTH, subsequent_indent="  ")
