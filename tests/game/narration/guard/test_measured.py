import random
from collections import Counter
from pathlib import Path

import pytest
import yaml

import worlds
from game.narration.builtin_narrator import retell
from game.narration.guard import Guard
from game.playtest.session import Session
from tests.benchmarks import guard as bench
from worlds.files import load_world
from worlds.spec.sentences import split_sentences

BUNDLED = sorted((Path(worlds.__file__).parent / "bundled").glob("*.yaml"))


@pytest.mark.parametrize("part", ["Held out", "Tuning"])
def test_the_guard_catches_most_contradictions_and_drops_few_innocents(part):
    score = bench.score(bench.parts()[part])
    assert score.contradictions >= 50
    assert score.caught >= 0.85 * score.contradictions
    assert score.objected[bench.INNOCENT] <= 0.02 * score.labels[bench.INNOCENT]


def test_the_report_scores_every_part():
    report = bench.run()
    assert all(f"{part}: caught" in report for part in bench.parts())


def test_a_faithful_telling_loses_no_sentence():
    tellings = yaml.safe_load((bench.DATA / "tellings.yaml").read_text("utf-8"))
    for scene, text in tellings.items():
        guard = Guard(bench.scenes()[scene])
        assert [
            each.text for each in split_sentences(text) if guard.check_sentence(each.text)
        ] == []


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_the_guard_objects_to_nothing_that_the_built_in_narrator_says(path):
    table, dice, chosen = Session(load_world(path)), random.Random(1), Counter()
    while len(table.rounds) < 120 and (moves := table.moves):
        move = min(moves, key=lambda each: chosen[each.label] + 2 * dice.random())
        chosen[move.label] += 1
        table.choose(move)
    heard = []
    for each in table.rounds:
        guard = Guard(each.scene)
        told = [s.text for passage in retell(each.scene) for s in split_sentences(passage.text)]
        heard += [(sentence, guard.check_sentence(sentence)) for sentence in told]
    assert len(heard) > 20
    assert [each for each in heard if each[1]] == []
