"""The ways a player sets off a beat: by its label, by a built-in verb, or by giving its answer."""

from collections.abc import Iterator

from game.engine import beats, events
from game.engine.actions import answers
from game.engine.actions.speech import raises_a_topic
from game.engine.actions.targets import foe_named, listener
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from game.engine.state import ground
from game.engine.world_index import world_index
from worlds.spec.expressions import Call
from worlds.spec.world import Beat

# A fight bars most beats. It is no way round one that decides who gets a thing.
_HANDLING = (Verb.TAKE, Verb.DROP, Verb.GIVE)
_ON_A_BODY = (Verb.LOOK, Verb.USE, Verb.CAST)


def play_chosen_beat(play: Play, intent: Intent) -> None:
    key = play.catalogue.lookup("beats", intent.thing)
    if key is None or play.world.beats[key].automatic:
        raise Refusal(beats.NOT_NOW)
    attempt(play, key, intent.words)


def attempt(play: Play, key: str, typed: str = "") -> None:
    if refusal := beats.why_not(play, key):
        raise refusal
    beat = play.world.beats[key]
    answered = not beat.answers or answers.is_right(play, beat, typed)
    if beat.answers and play.lucky is not None:
        answered = play.lucky
    if beat.verb and beat.verb.name == Verb.TALK:
        play.emit(events.Talked(str(beat.verb.args[0])))
    beats.play_beat(play, key, answered=answered)


def beat_refusals(play: Play, key: str) -> Iterator[Refusal]:
    """Yield all that blocks a beat, with its verb's needs if only that verb can set it off."""
    beat = play.world.beats[key]
    yield from beats.refusals(play, key)
    if beat.verb and not (beat.label or beat.phrases):
        if refusal := _verb_refusal(play, beat, beat.verb):
            yield refusal
        for who, kind in zip(beat.verb.args, beat.verb.kinds, strict=False):
            if kind == "cast" and not play.state.is_here(str(who)):
                yield beats.lacking("here", who)


def beat_for_intent(play: Play, intent: Intent) -> str | None:
    """Return the beat that replaces the intent's built-in verb, if there is one."""
    state, refusal = play.state, None
    for key, beat in world_index(play.world).triggered_by(intent.verb):
        if not beats.at_hand(state, beat) or beats.spent(state, key, beat):
            continue
        if state.enemies and not beats.suits_a_fight(beat) and intent.verb not in _HANDLING:
            continue
        if beat.verb and _is_verb(play, beat.verb, intent) and _is_possible(play, beat, intent):
            why_not = beats.why_not(play, key)
            if not why_not:
                return key
            if beat.refusal or play.holds(beat.when):
                refusal = refusal or why_not
        elif beat.answers and answers.is_attempt(play, key, intent) and beats.available(play, key):
            return key
    if refusal:
        raise refusal
    return None


def _is_verb(play: Play, verb: Call, intent: Intent) -> bool:
    if verb.name != intent.verb:
        return False
    about_someone = intent.verb in (Verb.TALK, Verb.ATTACK, Verb.SPARE)
    handles = (intent.target,) if about_someone else (intent.thing, intent.target)
    keys = verb.args or ((play.state.place,) if intent.verb == Verb.LOOK else ())
    return all(
        key in _meanings(play, intent.verb, handle) if handle else _is_implied(play, verb, str(key))
        for key, handle in zip(keys, handles, strict=False)
    )


def _meanings(play: Play, verb: Verb, handle: str) -> set[str | None]:
    sections = ("items", "places", "secrets", "abilities")
    meanings = {play.catalogue.lookup(section, handle) for section in sections}
    foe = foe_named(play, handle)
    meanings |= {listener(play, handle), foe.beast if foe else None}
    who = play.catalogue.lookup("cast", handle)
    lies_here = who in play.state.dead and play.state.positions.get(who) == play.state.place
    return meanings | {who} if lies_here and verb in _ON_A_BODY else meanings


def _is_implied(play: Play, verb: Call, key: str) -> bool:
    """Tell whether this id is implied when the player leaves the argument out."""
    world, state = play.world, play.state
    faced = any(key in (foe.beast, foe.person) for foe in state.enemies[:1])
    match verb.name:
        case Verb.LOOK:
            return key == state.place
        case Verb.BUY | Verb.SELL:
            return state.is_here(key)
        case Verb.USE if not play.catalogue.gear[
            str(verb.args[0])
        ].do:  # it is good for nothing else
            return faced or state.is_here(key) or key not in (*play.catalogue.cast, *world.bestiary)
        case Verb.USE | Verb.CAST:
            return faced
    return faced or key == listener(play, "")


def _is_possible(play: Play, beat: Beat, intent: Intent) -> bool:
    assert beat.verb
    if intent.verb != Verb.TALK:
        return not _verb_refusal(play, beat, beat.verb)
    who = str(beat.verb.args[0])
    return not intent.thing and (bool(beat.answers) or not raises_a_topic(play, who, intent))


def _verb_refusal(play: Play, beat: Beat, verb: Call) -> Refusal | None:
    """Check what the built-in verb would have needed, which authors do not repeat in `when`."""
    world, state = play.world, play.state
    key = str(verb.args[0]) if verb.args else ""
    within_reach = state.carried(key) or state.count(key, ground(state.place))
    match verb.name:
        case Verb.GIVE if not state.carried(key):
            return beats.lacking("has", key, 1)
        case Verb.DROP | Verb.EQUIP | Verb.SELL if not state.count(key):
            return beats.lacking("has", key, 1)
        case Verb.USE if not within_reach:
            return beats.lacking("has", key, 1)
        case Verb.LOOK | Verb.TAKE if key in play.catalogue.items:
            placed = within_reach or beat.at or beat.with_ or beat.when
            if not (placed and beats.has_its_item(play, beat)):
                return beats.lacking("has", key, 1)
        case Verb.FLEE | Verb.SPARE if not state.enemies:
            return beats.lacking("fighting")
        case Verb.CONFIDE if key not in state.revealed:
            return beats.lacking("revealed", key)
        case Verb.CAST if key not in world.heroes[state.sheet.hero].abilities:
            return Refusal("You have no such ability.")
    return None
