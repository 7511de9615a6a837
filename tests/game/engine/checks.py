"""What the engine's tests ask of a round or a game."""

from dataclasses import fields, is_dataclass

from game.engine import events
from game.engine.conditions import holds
from worlds.spec.expressions import parse_condition


def true(game, condition):
    return holds(game.world, game.state, parse_condition(condition))


def lines(round_):
    return [line.text for line in round_.lines]


def labels(game):
    return [move.label for move in game.moves]


def carried(game):
    return {item.name: item.quantity for item in game.view.sheet.inventory}


def happened(round_, kind):
    return [each for each in round_.scene.events if isinstance(each, kind)]


def refusal(game, *intent, **fields):
    """Plays an action that must be refused with nothing changed, and returns the refusal."""
    before = game.state.copy()
    round_ = game.act(*intent, **fields)
    (refused,) = happened(round_, events.Refused)
    assert game.state == before
    assert [line.refused for line in round_.lines] == [True]
    assert refused.alternative or refused.reason.endswith("?")
    return refused


def ask(game, subject, thing="", target=""):
    """The record's answer, which must take no time and change nothing."""
    before = game.state.copy()
    round_ = game.act("ask", thing, target, options=(subject,))
    assert game.state == before
    return round_.narration


def strings(value):
    """Every string in a view, a move or a line."""
    if isinstance(value, str):
        yield value
    elif is_dataclass(value):
        yield from strings(getattr(value, "moves", ()))
        for field in fields(value):
            yield from strings(getattr(value, field.name))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from strings(each)
