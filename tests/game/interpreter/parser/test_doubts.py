"""Words that could be taken for more than they are get a question or a note."""

import pytest

from game.playtest.session import Session
from tests.benchmarks.typing import world_named

NOTE = "That was played only as speech"


@pytest.fixture
def table():
    return Session(world_named("salt-ledger"))


def lines(played):
    return [line.text for line in played.lines]


@pytest.mark.parametrize("when", ["someday, just not today", "soon, though not tonight"])
def test_a_deadline_that_is_denied_is_not_set(table, when):
    assert table.type(f"I promise Tam that I'll mend the ferry {when}").asked
    assert not table.state.promises
    table.type("yes")
    assert [each.due for each in table.state.promises] == [None]


def test_a_roll_that_was_not_asked_for_waits_for_a_yes_beside_other_words(table):
    assert table.type("I grin and climb the post").asked
    assert table.state.rolls == 0
    table.type("yes")
    assert table.state.rolls == 1


@pytest.mark.parametrize("text", ["tell Tam his name", "tell Tam that I have brought the locket"])
def test_reported_speech_that_plays_nothing_says_so(table, text):
    assert NOTE in lines(table.type(text))


def test_quoted_speech_needs_no_note(table):
    assert NOTE not in lines(table.type('"Foul weather, Tam."'))


def test_again_repeats_an_improvised_roll(table):
    table.type("try to climb the post")
    table.type("again")
    assert table.state.rolls == 2


@pytest.mark.parametrize(
    "text",
    ["give ticket to tam", "offer tam 1 gold for crossing", "give Tam two coins for the trip"],
)
def test_nothing_is_paid_on_a_loose_wording_or_a_bid(table, text):
    table = Session(table.world, seed=7)
    for step in table.world.walkthroughs[0].steps[:5]:
        table.type_and_confirm(step)
    assert table.type(text).asked
    assert table.state.sheet.gold == 5
