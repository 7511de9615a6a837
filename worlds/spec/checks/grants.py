"""Finds items and secrets that something asks for, and that nothing grants."""

from collections.abc import Iterator

from worlds.spec.checks.analysis import Analysis
from worlds.spec.facts import fact
from worlds.spec.findings import Finding, warning
from worlds.spec.reach.formulas import Formula, has
from worlds.spec.reach.reasons import reason
from worlds.spec.shapes import Location

_NEED_AN_ITEM = ("has", "equipped", "lose", "hand", "give", "drop", "use", "equip", "sell")
_NEED_A_SECRET = ("revealed", "confide")


def never_granted(analysis: Analysis) -> Iterator[Finding]:
    asked = set()
    for at, need in _needs(analysis):
        if analysis.has_no_source(need):
            asked.add(need)
            yield _finding(analysis, at, need, "This asks for what can never be had.")
    for key in analysis.world.secrets:
        if (need := fact("revealed", key)) not in asked and analysis.has_no_source(need):
            yield _finding(analysis, ("secrets", key), need, "This can never come out.")


def _needs(analysis: Analysis) -> Iterator[tuple[Location, Formula]]:
    for at, call in analysis.outline.calls:
        if call.name in _NEED_AN_ITEM:
            yield at, has(str(call.args[0]))
        elif call.name in _NEED_A_SECRET:
            yield at, fact("revealed", str(call.args[0]))
    for key, secret in analysis.world.secrets.items():
        yield from ((("secrets", key, "after"), fact("revealed", each)) for each in secret.after)


def _finding(analysis: Analysis, at: Location, need: Formula, lead: str) -> Finding:
    why = reason(analysis.blame, analysis.number(need), named=True)
    return warning("never-granted", at, f"{lead} {why.text}", why.fix)
