"""Turns one step of a reachability rule into the actions that a player could take for it."""

from collections.abc import Iterator

from game.engine.catalogue import catalogue_of
from game.engine.gate import player_gate
from game.engine.intents import Intent, Verb
from game.engine.state import State, ground
from game.solver.simulator import Action
from worlds.spec.expressions import Call
from worlds.spec.reach.rules import Step
from worlds.spec.world import Beat, World

PAUSE = Intent(Verb.WAIT, quantity=0)
IDLE_ROLL = "roll a check"

_NONSENSE_ANSWER = "turnips"
_FIXED_ACTIONS: dict[str, Action] = {
    "flee": Intent(Verb.FLEE),
    "rest": Intent(Verb.REST),
    "pause": PAUSE,
    "suffer": PAUSE,
    "strain": IDLE_ROLL,
    "steady": IDLE_ROLL,
}
_SECTIONS = {"cast": "abilities", "confide": "secrets", "go": "places"}


def actions_for(world: World, state: State, step: Step) -> Iterator[Action]:
    verb, thing, who = step
    catalogue = catalogue_of(world, state)
    target = catalogue.handle("cast", who) if who in catalogue.cast else ""
    match verb:
        case "beat" | "fail":
            yield from _beat_actions(world, state, thing, succeed=verb == "beat")
        case "topic":
            yield Intent(Verb.TALK, f"topic{int(thing) + 1}", target)
        case "greet":
            yield Intent(Verb.TALK, target=target)
        case "puzzle":
            yield f"ask {player_gate(world, state).person(who)} about {_NONSENSE_ANSWER}"
        case "charm":
            yield f"I try to persuade {player_gate(world, state).person(who)}"
        case "detail":
            yield Intent(Verb.LOOK, f"detail{thing}")
        case "look":
            yield Intent(Verb.LOOK, _handle_of(world, state, thing, who) if thing else "")
        case "attack" | "kill" | "spare":
            yield Intent(Verb.ATTACK, target=target)
        case "pay":
            for key in state.present:
                yield Intent(Verb.GIVE, "gold", catalogue.handle("cast", key))
        case _ if verb in _FIXED_ACTIONS:
            yield _FIXED_ACTIONS[verb]
        case _:
            lying = state.count(thing, ground(state.place)) if verb == "take" else 1
            thing = catalogue.handle(_SECTIONS.get(verb, "items"), thing)
            yield Intent(Verb(verb), thing, target, max(1, lying))


def _beat_actions(world: World, state: State, key: str, *, succeed: bool) -> Iterator[Action]:
    beat, gate = world.beats[key], player_gate(world, state)
    phrases = (phrase for phrase in beat.phrases if not gate.blocks_unit(phrase))
    label = gate.label(beat.label) if beat.label else next(phrases, "")
    if beat.automatic:
        yield PAUSE
    elif beat.answers:
        for answer in beat.answers[:2] if succeed else _wrong_answers(world, state, beat):
            yield from [f"{label}: {answer}"] if label else ()
            yield from (f'say "{answer}"', answer)
    else:
        yield from [Intent(Verb.BEAT, gate.catalogue.handle("beats", key))] if label else ()
        yield from [_verb_intent(world, state, beat.verb)] if beat.verb else ()


def _wrong_answers(world: World, state: State, beat: Beat) -> list[str]:
    """Return answers to try in order to fail. A right one comes last, as its check may fail."""
    gate = player_gate(world, state)
    return [_NONSENSE_ANSWER, *map(gate.person, state.met[:3]), beat.answers[0]]


def _verb_intent(world: World, state: State, verb: Call) -> Intent:
    kinds = zip(map(str, verb.args), verb.kinds, strict=True)
    handles = [_handle_of(world, state, key, kind) for key, kind in kinds]
    if verb.name in (Verb.TALK, Verb.ATTACK, Verb.SPARE):
        handles.insert(0, "")
    thing, target, *_ = *handles, "", ""
    return Intent(Verb(verb.name), thing, target)


def _handle_of(world: World, state: State, key: str, kind: str) -> str:
    handles = catalogue_of(world, state).handles
    if kind in handles:
        return handles[kind][key]
    foes = (f"foe{foe.serial}" for foe in state.enemies if key in (foe.beast, foe.person))
    others = (handles[s][key] for s in ("items", "cast", "places") if key in handles[s])
    return next(foes, "") or next(others, "")
