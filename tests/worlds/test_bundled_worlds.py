"""Every world that ships loads clean and plays to each of its endings, with no model."""

from collections import Counter
from functools import cache

import pytest

from game.playtest.session import Session
from game.playtest.walkthroughs import replay
from tests.worlds.samples import EXAMPLE
from worlds.files.load import read_file
from worlds.library import BUNDLED
from worlds.spec.world import Walkthrough

READINGS = {path.stem: read_file(path) for path in sorted(BUNDLED.glob("*.yaml"))}
WALKTHROUGHS = [
    pytest.param(name, number, id=f"{name}-{walkthrough.ending}-{number}")
    for name, reading in READINGS.items()
    for number, walkthrough in enumerate(reading.world.walkthroughs if reading.world else ())
]
FLAGSHIP = READINGS["keep-in-a-cold-place"].world
SALT_LEDGER = READINGS[EXAMPLE.stem].world


@cache
def replayed(name, number):
    world = READINGS[name].world
    return replay(world, world.walkthroughs[number])


def sealed_tokens(world, state):
    out = {*state.tellable, *state.revealed}
    return {token for key in world.secrets if key not in out for token in world.secrets[key].tokens}


@pytest.mark.parametrize("name", READINGS)
def test_a_bundled_world_has_no_errors_or_warnings(name):
    assert READINGS[name].findings == []


@pytest.mark.parametrize("world", [FLAGSHIP, SALT_LEDGER], ids=lambda world: world.id)
def test_every_ending_and_every_hero_has_a_walkthrough(world):
    first = next(iter(world.heroes))
    assert {each.ending for each in world.walkthroughs} == set(world.endings)
    assert {each.hero or first for each in world.walkthroughs} == set(world.heroes)


@pytest.mark.parametrize(("name", "number"), WALKTHROUGHS)
def test_a_walkthrough_reaches_its_ending_with_every_step_understood(name, number):
    result = replayed(name, number)
    assert result.failed_step is None, str(result.failed_step)
    assert result.reached


@pytest.mark.parametrize(("name", "number"), WALKTHROUGHS)
def test_a_walkthrough_shows_no_token_before_its_secret_is_tellable(name, number):
    table = replayed(name, number).session
    world = table.world
    states = [*(each.scene.before for each in table.rounds[1:]), table.state]
    for played, state in zip(table.rounds, states, strict=True):
        shown = [played.narration, *(line.text for line in played.lines)]
        found = {token for text in shown for token in world.matcher.find(text)}
        assert not found & sealed_tokens(world, state), played.narration


@pytest.mark.parametrize("number", range(len(FLAGSHIP.walkthroughs)))
def test_the_flagship_loses_none_of_its_sentences_to_the_gate(number):
    """The gate would hide an author's early token silently, and leave a hole in the story."""
    table = replayed("keep-in-a-cold-place", number).session
    states = [*(each.scene.before for each in table.rounds[1:]), table.state]
    for played, state in zip(table.rounds, states, strict=True):
        for passage in played.scene.passages:
            assert not FLAGSHIP.matcher.find(passage.text) & sealed_tokens(FLAGSHIP, state)


@pytest.mark.parametrize(
    ("section", "least"),
    {
        "acts": 3,
        "places": 14,
        "cast": 11,
        "secrets": 6,
        "beats": 75,
        "bestiary": 3,
        "heroes": 3,
    }.items(),
)
def test_the_flagship_is_as_big_as_promised(section, least):
    assert len(getattr(FLAGSHIP, section)) >= least


def test_the_flagship_has_at_least_three_endings_besides_falling():
    assert len(FLAGSHIP.endings.keys() - {"fallen"}) >= 3


def test_everyone_in_the_flagship_has_a_voice_and_things_to_say():
    for who in FLAGSHIP.cast.values():
        assert who.voice and who.greeting and who.shrug, who.name
        assert sum(bool(topic.label) for topic in who.topics) >= 4, who.name


def test_the_flagship_s_secrets_come_apart_in_order():
    keys = list(FLAGSHIP.secrets)
    assert [FLAGSHIP.secrets[key].after for key in keys] == [(), *((key,) for key in keys[:-1])]


def test_the_flagship_can_be_finished_from_the_menu_alone():
    table = Session(FLAGSHIP, "carter", seed=1)
    tried = Counter()
    while not table.state.over and len(table.rounds) < 1000:
        moves = [move for move in table.moves if move.essential and not move.wants_answer]
        move = min(moves, key=lambda move: tried[table.state.place, move.label])
        tried[table.state.place, move.label] += 1
        assert not table.choose(move).refused
    assert table.state.ending not in (None, "fallen")


def salt_ledger_replay(*steps):
    return replay(SALT_LEDGER, Walkthrough(ending="justice", steps=steps))


def test_a_replay_names_the_first_refused_step_and_plays_on():
    result = salt_ledger_replay(
        "look", "go to Salt Island", "drop the ledger", "go to customs house"
    )
    assert (result.failed_step.number, result.failed_step.step) == (2, "go to Salt Island")
    assert "The ferry does not leave unpaid." in str(result.failed_step)
    assert result.session.state.place == "customs_house"
    assert not result.reached


def test_a_replay_names_a_step_that_was_only_played_as_story():
    assert "not understood" in salt_ledger_replay("frobnicate the wainscot").failed_step.why


def test_a_replay_that_stops_short_has_not_reached_its_ending():
    result = salt_ledger_replay("go to the customs house")
    assert (result.reached, result.failed_step) == (False, None)
