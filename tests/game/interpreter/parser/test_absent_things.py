"""Model-written lines, in three styles of player, that each name something that is not there."""

import json
from copy import copy
from itertools import groupby
from pathlib import Path

import pytest

from game.playtest.session import Session
from tests.benchmarks.typing import world_named

FILE = Path(__file__).parents[3] / "data" / "player-lines.jsonl"
LINES = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


def facts(state):
    story = (state.beats_done, state.beats_tried, state.promises, state.ending)
    return state.place, state.lots, state.sheets, state.foes, *story


@pytest.mark.parametrize("name", sorted({each["world"] for each in LINES}))
def test_a_line_about_what_is_not_there_changes_nothing(name):
    """Each is typed after `steps` steps of its world's first walkthrough."""
    world = world_named(name)
    route = next(iter(world.walkthroughs), None)
    table = Session(world, route.hero, route.seed) if route else Session(world)
    lines = sorted((each["steps"], each["text"]) for each in LINES if each["world"] == name)
    played, changed = 0, []
    for steps, group in groupby(lines, key=lambda each: each[0]):
        for step in route.steps[played:steps] if route else ():
            table.type_and_confirm(step)
        played = steps
        for _, text in group:
            trial = copy(table)
            trial.events, trial.rounds = [], table.rounds[-1:]
            trial.type(text)
            changed += [text] if facts(trial.state) != facts(table.state) else []
    assert changed == []
