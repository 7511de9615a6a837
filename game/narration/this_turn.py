"""What the narrator is told about the turn that it is to tell: its outcome, and who knows what."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.conditions import knows
from game.engine.gate import Gate
from game.engine.outcome_lines import describe_events
from game.engine.play import Play
from game.narration.builtin_narrator import retell
from game.narration.scene import Scene

_AUTHORED = ("beat", "place", "detail", "speech", "lead")


@dataclass(frozen=True)
class Person:
    """Someone who is here. Secrets are named by their numbers among those that are revealed."""

    name: str
    regard: int
    companion: bool
    claims: list[str]
    knows: list[int]
    ignorant_of: list[int]


@dataclass(frozen=True)
class Tellable:
    """A secret that the hero has not yet learned, and which of the people here know it."""

    text: str
    known_to: list[str]
    unknown_to: list[str]


def turn_facts(scene: Scene, play: Play, gate: Gate) -> dict[str, object]:
    """Sealed secrets are in none of it, whoever knows them."""
    world, state = scene.world, play.state
    retold = [each for each in retell(scene) if not each.verbatim]
    must_tell = [(each.secret, each.text) for each in retold if each.secret]
    may_tell = [(x, world.secrets[x].truth) for x in state.tellable if x not in state.must_tell]
    if scene.telling > 1:  # the first telling has decided which of them come out
        must_tell += [x for x in may_tell if scene.withheld.isdisjoint(world.secrets[x[0]].tokens)]
        may_tell = []
    private = gate.broad
    return {
        "outcome": [line.text for line in describe_events(world, state, scene.events)],
        "passages": _gated(gate, (each.text for each in retold if each.role in _AUTHORED)),
        "must_tell": _tellable(play, gate, must_tell),
        "may_tell": _tellable(play, gate, may_tell),
        "people": [_person(play, private, key) for key in state.present],
        "hints": _gated(private, _hints(play)),
    }


def _person(play: Play, gate: Gate, key: str) -> Person:
    world, state = play.world, play.state
    out = {*state.revealed, *state.must_tell}
    covers = (
        x.cover[key] for each, x in world.secrets.items() if key in x.cover and each not in out
    )
    known = {n: knows(world, state, key, each) for n, each in enumerate(state.revealed, 1)}
    return Person(
        name=play.gate.person(key),
        regard=state.regard.get(key, 0),
        companion=key in state.companions,
        claims=_gated(gate, covers),
        knows=[number for number in known if known[number]],
        ignorant_of=[number for number in known if not known[number]],
    )


def _tellable(play: Play, gate: Gate, secrets: list[tuple[str, str]]) -> list[Tellable]:
    def people(secret: str, *, knowing: bool) -> list[str]:
        world, state = play.world, play.state
        keys = (key for key in state.present if knows(world, state, key, secret) == knowing)
        return list(map(play.gate.person, keys))

    return [
        Tellable(shown, people(secret, knowing=True), people(secret, knowing=False))
        for secret, text in secrets
        if (shown := gate.text(text))
    ]


def _hints(play: Play) -> list[str]:
    """The author's signs of each sealed secret that could open next."""
    unsealed, revealed = {*play.state.tellable, *play.state.revealed}, set(play.state.revealed)
    secrets = play.world.secrets.items()
    return [x.hint for key, x in secrets if key not in unsealed and revealed.issuperset(x.after)]


def _gated(gate: Gate, texts: Iterable[str]) -> list[str]:
    return list(filter(None, map(gate.text, texts)))
