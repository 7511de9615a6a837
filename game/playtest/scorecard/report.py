"""A scorecard as a short table, and as a Markdown report."""

import json
import re
from collections.abc import Mapping
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from game.playtest.client import Json
from game.playtest.scorecard.evidence import refusal
from game.playtest.scorecard.session import Scorecard

_ROW = "{:<20}{:<7}{:<11}{}"
_OUTCOME_MARKERS = {
    "travel": "Arrived at",
    "talk": "Ask ",
    "checks": " check: ",
    "combat": "Attack on",
}
_CAMPAIGN_FIELDS = ("time", "place", "quests", "promises", "secrets", "milestones")


def summary(card: Scorecard) -> str:
    table = [_ROW.format("Test", "State", "Narration", "Point")]
    for each in card.results:
        table.append(_ROW.format(each.trial.name, *map(_mark, each.passed.values()), each.point))
    failures = [
        f"Failed in {result.trial.name}, {half}: {claim}"
        for result in card.results
        for half, checks in result.checks.items()
        for claim, held in checks.items()
        if not held
    ]
    total = f"Total: {card.total}/{len(card.results)} after a gap of {len(card.gap)}"
    return "\n".join([*table, total, *failures, _who_narrated(card)])


def report(card: Scorecard, models: Mapping[str, str], date: datetime) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"mark": _mark, "fenced": _fenced, "told": _turn_text, "sheet": _sheet}
    return templates.get_template("report.md.j2").render(
        card=card,
        date=date,
        models="\n".join(f"{role}: {name or 'built-in'}" for role, name in models.items()),
        who_narrated=_who_narrated(card),
        gap_held=_gap_summary(card.gap),
    )


def _mark(passed: bool) -> str:
    return "pass" if passed else "FAIL"


def _who_narrated(card: Scorecard) -> str:
    turns = card.turns
    fell_back = sum(turn["fell_back"] for turn in turns)
    by_model = sum(_narrator(turn) == "model" for turn in turns)
    return (
        f"Of {len(turns)} turns, a model narrated {by_model}, {fell_back} fell back to the "
        f"built-in narrator, and {len(turns) - by_model - fell_back} were not sent to a model."
    )


def _gap_summary(gap: list[Json]) -> str:
    """Count the gap's kinds of turn from their outcomes, since the input may have been misread."""
    accounts = ["\n".join(line["text"] for line in turn["outcome"]) for turn in gap]
    counts = {
        kind: sum(sign in each for each in accounts) for kind, sign in _OUTCOME_MARKERS.items()
    }
    counts["refusals"] = sum(bool(refusal(turn)) for turn in gap)
    return ", ".join(f"{kind} {count}" for kind, count in counts.items())


def _narrator(turn: Json) -> str:
    return "fell back" if turn["fell_back"] else str(turn["narrator"])


def _turn_text(turn: Json) -> str:
    account = [f"  * {line['text']}" for line in turn["outcome"]]
    heading = f"> {turn['input']}    [turn {turn['number']}, {_narrator(turn)}]"
    return "\n".join([heading, turn["narration"], *account])


def _sheet(campaign: Json) -> str:
    fields = campaign["sheet"] | {key: campaign[key] for key in _CAMPAIGN_FIELDS}
    return "\n".join(f"{key}: {json.dumps(v, ensure_ascii=False)}" for key, v in fields.items())


def _fenced(text: str) -> str:
    """Wrap text in a fence longer than any inside it, so that no model's words become markup."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
