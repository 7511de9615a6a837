"""One function moves the clock."""

from pathlib import Path

from game.engine.clock import advance_clock
from game.engine.play import Play
from tests.support.worlds import Game, make_world

GAME = Path(__file__).parents[3] / "game"


def test_no_other_module_lets_time_pass():
    sources = {path.relative_to(GAME).as_posix(): path.read_text() for path in GAME.rglob("*.py")}
    movers = [name for name, source in sources.items() if ".emit(TimePassed(" in source]
    assert movers == ["engine/clock.py"]
    assert not [name for name, source in sources.items() if "(events.TimePassed(" in source]


def test_a_long_span_can_be_cut_short_on_the_hour():
    game = Game(make_world())
    play, start = Play(game.world, game.state), game.state.minutes
    assert advance_clock(play, 150, lambda play: False) == 150
    assert [each.minutes for each in play.events] == [60, 60, 30]
    assert advance_clock(play, 150, lambda play: True) == 60
    assert play.state.minutes == start + 210
