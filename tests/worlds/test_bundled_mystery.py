"""The bundled detective story branches, plays fair, and takes exactly one name."""

from collections import Counter
from copy import copy
from functools import cache
from itertools import takewhile

import pytest

from game.narration.choices import builtin_choices
from game.playtest.session import Session
from worlds.files.load import read_file
from worlds.library import BUNDLED

WORLD = read_file(BUNDLED / "check-against-delivery.yaml").world
SUSPECTS = ("Pellow", "Ferrou", "Shubin", "Urbieta", "Zaunig")
CULPRIT = "Urbieta"
BRANCHES = {"the_reels": WORLD.walkthroughs[0], "the_witnesses": WORLD.walkthroughs[1]}


@cache
def investigated(branch):
    walkthrough = BRANCHES[branch]
    table = Session(WORLD, walkthrough.hero)
    for step in takewhile(lambda step: not step.startswith("I accuse"), walkthrough.steps):
        table.type(step)
    return table


def ready_to_accuse(branch="the_reels"):
    table = copy(investigated(branch))
    table.rounds, table.events = [*table.rounds], [*table.events]
    return table


def accuse(table, words):
    """As the page sends it: the choice's label, a colon, and what was typed."""
    label = next(move.label for move in table.moves if move.wants_answer)
    return table.type(f"{label}: {words}")


def click_to_the_end(table):
    tried = Counter()
    while not table.state.over and tried.total() < 20:
        moves = [move for move in builtin_choices(table.view) if move.essential]
        move = min(moves, key=lambda move: tried[table.state.place, move.label])
        tried[table.state.place, move.label] += 1
        assert not table.choose(move).refused
    return table.state.ending


def story(table):
    return " ".join(played.narration for played in table.rounds)


@pytest.mark.parametrize("branch", BRANCHES)
def test_the_choice_that_ends_act_one_picks_act_two(branch):
    assert list(investigated(branch).state.acts) == ["five_voices", branch, "a_name"]


@pytest.mark.parametrize(
    ("clue", "branch"),
    [
        ("Forty villages", "the_reels"),
        ("Fourteen villages", "the_reels"),
        ("gazing intently at a pillar", "the_witnesses"),
        ("waiting for the German to finish", "the_witnesses"),
    ],
)
def test_each_branch_has_evidence_that_the_other_lacks(clue, branch):
    assert [each for each in BRANCHES if clue in story(investigated(each))] == [branch]


@pytest.mark.parametrize("branch", BRANCHES)
@pytest.mark.parametrize("name", [CULPRIT, "casilda", "the Spanish interpreter"])
def test_the_right_name_solves_the_case(branch, name):
    table = ready_to_accuse(branch)
    accuse(table, name)
    assert "culprit" in table.state.revealed


@pytest.mark.parametrize("name", [name for name in SUSPECTS if name != CULPRIT])
def test_a_wrong_name_has_its_own_ending_which_keeps_the_secret(name):
    table = ready_to_accuse()
    accuse(table, name)
    table.type(f"I accuse {CULPRIT}")
    assert click_to_the_end(table) == "erratum"
    assert "culprit" not in table.state.tellable


@pytest.mark.parametrize("separator", [", ", " ", " and "])
def test_a_list_of_every_name_neither_wins_nor_spends_the_try(separator):
    table = ready_to_accuse()
    before = table.state
    assert accuse(table, separator.join(SUSPECTS)).refused
    assert table.state == before


def test_the_right_name_is_refused_before_the_evidence_is_in():
    table = Session(WORLD)
    assert table.type(f"I accuse {CULPRIT}").refused
    assert "culprit" not in table.state.tellable


@pytest.mark.parametrize("branch", BRANCHES)
def test_nothing_told_before_the_accusation_holds_the_culprit_s_tokens(branch):
    """The passages are read ungated, since the gate would hide a slip and leave a hole."""
    tokens = set(WORLD.secrets["culprit"].tokens)
    for played in investigated(branch).rounds:
        texts = [played.narration, *(each.text for each in (*played.lines, *played.scene.passages))]
        assert not any(tokens & WORLD.matcher.find(text) for text in texts)


@pytest.mark.parametrize("branch", BRANCHES)
def test_every_suspect_s_booth_has_as_many_choices_as_the_others(branch):
    sizes = set()
    for name in SUSPECTS:
        table = ready_to_accuse(branch)
        table.type(f"go to {name}")
        table.type(f"talk to {name}")
        # Only Ferrou can be made a promise, which says nothing about the murder.
        sizes.add(sum(name in m.label and not m.label.startswith("Promise") for m in table.moves))
    assert len(sizes) == 1
    assert sizes.pop() > 1


def test_every_ending_and_every_hero_has_a_walkthrough():
    assert {each.ending for each in WORLD.walkthroughs} == set(WORLD.endings)
    assert {each.hero for each in WORLD.walkthroughs} == set(WORLD.heroes)


@pytest.mark.parametrize("words", ["arrest somebody", "I am ready to name the murderer"])
def test_asking_to_accuse_without_a_name_does_not_spend_the_try(words):
    table = ready_to_accuse()
    table.type(words)
    assert "accused" not in table.state.flags
