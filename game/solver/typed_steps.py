"""Converts a path to lines of text that the built-in parser reads back as the same turns."""

from collections.abc import Iterator

from game.engine.catalogue import Catalogue, catalogue_of
from game.engine.intent_labels import label
from game.engine.intents import Intent, Verb, handle_number
from game.engine.view import PlayerView, observe
from game.solver.simulator import Action, Path, advance
from worlds.spec.world import World


class Untypable(Exception):
    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.action = action


def as_typed_steps(world: World, path: Path) -> tuple[str, ...]:
    return tuple(_line(world, turn) for turn in path.turns())


def _line(world: World, turn: Path) -> str:
    assert turn.before
    before, action = turn.before.state, turn.action
    if isinstance(action, str):
        return action
    view = observe(world, before)
    for move in view.moves:
        if move.intent == action:  # nothing outranks a choice's own label
            return move.label
    for line in _wordings(catalogue_of(world, before), view, action):
        if advance(world, before, line) == turn.state:
            return line
    raise Untypable(action)


def _wordings(catalogue: Catalogue, view: PlayerView, intent: Intent) -> Iterator[str]:
    thing, target = view.find(intent.thing), view.find(intent.target)
    whom = target.name if target else ""
    if intent.verb == Verb.CONFIDE:
        secret = next(each for each in view.secrets if each.handle == intent.thing)
        yield from (f"confide in {whom} about {each}" for each in (*secret.keywords, secret.truth))
    yield label(view, intent)
    if intent.verb == Verb.BEAT:
        yield from (p for beat in view.beats if beat.handle == intent.thing for p in beat.phrases)
    elif number := handle_number("topic", intent.thing):
        topic = catalogue.cast[str(catalogue.lookup("cast", intent.target))].topics[number - 1]
        yield from (f"ask {whom} about {key}" for key in topic.keys)
    elif thing:
        link = {Verb.GIVE: "to", Verb.SELL: "to", Verb.BUY: "from"}.get(intent.verb, "on")
        for name in (thing.name, *thing.aliases):
            yield f"{intent.verb} {name}" + (f" {link} {whom}" if whom else "")
    else:
        yield f"{intent.verb} {whom}".strip()
