"""The ways a player sets off a beat: by its label, by a built-in verb, or by giving its answer."""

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


def beat_for_intent(play: Play, intent: Intent) -> str | None:
    """The beat that takes the place of a built-in verb, if there is one."""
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
        key in _meanings(play, intent.verb, handle)
        if handle
        else _goes_unsaid(play, verb, str(key))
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


def _goes_unsaid(play: Play, verb: Call, key: str) -> bool:
    """Whether a player who names nothing more can be taken to mean this."""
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
    """What the built-in verb would have needed, which authors do not repeat in `when`."""
    world, state = play.world, play.state
    key = str(beat.verb.args[0]) if beat.verb and beat.verb.args else ""
    within_reach = state.carried(key) or state.count(key, ground(state.place))
    match intent.verb:
        case Verb.GIVE:
            return state.carried(key) > 0
        case Verb.DROP | Verb.EQUIP | Verb.SELL:
            return state.count(key) > 0
        case Verb.USE:
            return within_reach > 0
        case Verb.LOOK | Verb.TAKE if key in play.catalogue.items:
            placed = within_reach or beat.at or beat.with_ or beat.when
            return bool(placed) and beats.has_its_item(play, beat)
        case Verb.FLEE | Verb.SPARE:
            return bool(state.enemies)
        case Verb.CONFIDE:
            return key in state.revealed
        case Verb.CAST:
            return key in world.heroes[state.sheet.hero].abilities
        case Verb.TALK:
            return not intent.thing and (
                bool(beat.answers) or not raises_a_topic(play, key, intent)
            )
    return True
