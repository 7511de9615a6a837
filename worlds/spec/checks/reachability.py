"""Finds endings, milestones, acts, places and beats that no play can reach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from worlds.spec.checks.analysis import Analysis
from worlds.spec.facts import fact
from worlds.spec.findings import Finding, blocker, short, warning
from worlds.spec.reach.blame import Cause
from worlds.spec.reach.formulas import NEVER, Formula
from worlds.spec.reach.prospects import Prospects, way_out
from worlds.spec.reach.reasons import Reason, reason
from worlds.spec.reach.situation import opening
from worlds.spec.reach.story import alive_at
from worlds.spec.reach.traps import after_rushing_in
from worlds.spec.shapes import Location
from worlds.spec.world import Beat, Milestone

MOST_NAMED = 8

_Entry = tuple[str, Location, Formula]


def endings(analysis: Analysis) -> Iterator[Finding]:
    for key in analysis.world.endings:
        at = ("endings", key, "when")
        if not (without_model := analysis.without_model.why_impossible(key)):
            continue
        if why := analysis.impossible_endings[key]:
            message = f'The ending "{key}" can never come. {why.text}'
            yield blocker("unreachable-ending", at, message, why.fix)
        else:
            message = f'The ending "{key}" cannot come without a model. {without_model.text}'
            yield warning("needs-model", at, message, without_model.fix)


def milestones(analysis: Analysis) -> Iterator[Finding]:
    """Report unreachable milestones. One that can hold up another act or an ending is an error."""
    others, acts = [], analysis.world.acts
    for number, act in enumerate(acts):
        harmless = (
            act is acts[-1] and not act.next and not any(analysis.impossible_endings.values())
        )
        for key, milestone in act.milestones.items():
            at, reached = ("acts", number, "milestones", key), fact("reached", key)
            if _is_switched_off(milestone):
                continue
            if harmless or milestone.optional or not analysis.can_reach(fact("entered", act.id)):
                others.append((key, at, reached))
            elif why := _why_not(analysis, reached):
                message = f'The act "{act.id}" waits in vain for the milestone "{key}". {why.text}'
                yield blocker("unreachable-milestone", at, message, why.fix)
    yield from _out_of_reach(analysis, "milestone", others)


def _why_not(analysis: Analysis, goal: Formula) -> Reason | None:
    if analysis.can_reach(goal):
        return analysis.with_model.why_not_in_one_story(analysis.number(goal))
    return reason(analysis.blame, analysis.number(goal), named=True)


def heroes(analysis: Analysis) -> Iterator[Finding]:
    """Report heroes who cannot finish alive. It is an error if even dying cannot end the story."""
    world = analysis.world
    endings = [key for key, why in analysis.impossible_endings.items() if not why]
    alive = [key for key in endings if alive_at(analysis.endings[key]) != NEVER]
    for hero in world.heroes if alive and len(world.heroes) > 1 else ():
        why_not = Prospects(analysis.graph, opening(world, hero, model=True)).why_impossible
        if all(map(why_not, alive)) and (why := why_not(alive[0])):
            message = f'The hero "{hero}" cannot finish the story. Take "{alive[0]}": {why.text}'
            report = blocker if all(map(why_not, endings)) else warning
            yield report("hero-cannot-finish", ("heroes", hero), message, why.fix)


def acts(analysis: Analysis) -> Iterator[Finding]:
    acts = enumerate(analysis.world.acts)
    entries = ((act.id, ("acts", number), fact("in_act", act.id)) for number, act in acts)
    return _out_of_reach(analysis, "act", entries)


def places(analysis: Analysis) -> Iterator[Finding]:
    entries = ((key, ("places", key), fact("at", key)) for key in analysis.world.places)
    return _out_of_reach(analysis, "place", entries)


def traps(analysis: Analysis) -> Iterator[Finding]:
    goals = [n for n in map(analysis.number, analysis.endings.values()) if n in analysis.reach]
    for trap in analysis.with_model.traps if goals else ():
        inside = after_rushing_in(analysis.graph, analysis.start, trap)
        if not any(goal in inside for goal in goals):
            message = (
                f'No way leads back from "{trap.place}", so a hero can be stuck there for good.'
            )
            yield warning("no-way-back", ("places", trap.place), message, way_out(trap))


def beats(analysis: Analysis) -> Iterator[Finding]:
    """Report beats that can never be played. One that can only fail still counts as played."""
    entries = (
        (key, ("beats", key), fact("done", key))
        for key, beat in analysis.world.beats.items()
        if not _is_switched_off(beat) and not analysis.can_reach(fact("fumbled", key))
    )
    return _out_of_reach(analysis, "beat", entries)


def _is_switched_off(part: Beat | Milestone) -> bool:
    return part.when is not None and part.when.source.strip().lower() == "false"


def _out_of_reach(analysis: Analysis, noun: str, entries: Iterable[_Entry]) -> Iterator[Finding]:
    """Yield one finding for each cause, since a single mistake can cut off most of a world."""
    by_cause: dict[Cause, list[_Entry]] = defaultdict(list)
    for entry in entries:
        if not analysis.can_reach(entry[2]):
            by_cause[analysis.blame.cause(analysis.number(entry[2]))].append(entry)
    for group in by_cause.values():
        group.sort(key=lambda entry: len(analysis.blame.chain(analysis.number(entry[2]))))
        (key, at, goal), *others = group
        why = reason(analysis.blame, analysis.number(goal), named=True)
        message = f'The {noun} "{key}" can never be reached. {why.text}{_also_cut_off(others)}'
        yield warning(f"unreachable-{noun}", at, message, why.fix)


def _also_cut_off(others: list[_Entry]) -> str:
    names = ", ".join(short(key) for key, _, _ in others[:MOST_NAMED])
    more = f" and {len(others) - MOST_NAMED} more" if others[MOST_NAMED:] else ""
    return f" That also cuts off {names}{more}." if others else ""
