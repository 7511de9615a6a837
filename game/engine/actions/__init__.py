"""The built-in verbs. Each turns one intent into events, or raises Refusal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.engine.actions import (
    allies,
    combat,
    exploring,
    items,
    misses,
    passing_time,
    speech,
    trade,
    trigger_beats,
)
from game.engine.actions.targets import is_someone
from game.engine.beats import IN_A_FIGHT
from game.engine.intents import ALL, EVERYTHING, Intent, Refusal, Verb, Why, handle_number
from game.engine.play import Play
from game.engine.travel import open_exits

ACTIONS: dict[Verb, Callable[[Play, Intent], None]] = {
    Verb.BEAT: trigger_beats.play_chosen_beat,
    Verb.GO: exploring.go,
    Verb.LOOK: exploring.look,
    Verb.TAKE: items.take,
    Verb.DROP: items.drop,
    Verb.GIVE: items.give,
    Verb.USE: items.use,
    Verb.EQUIP: items.equip,
    Verb.UNEQUIP: items.unequip,
    Verb.BUY: trade.buy,
    Verb.SELL: trade.sell,
    Verb.TALK: speech.talk,
    Verb.SAY: speech.say,
    Verb.CONFIDE: speech.confide,
    Verb.PROMISE: speech.promise,
    Verb.ATTACK: combat.attack,
    Verb.CAST: combat.cast,
    Verb.SPARE: combat.spare,
    Verb.FLEE: combat.flee,
    Verb.REST: passing_time.rest,
    Verb.WAIT: passing_time.wait,
    Verb.TRY: speech.improvise,
    Verb.STORY: speech.play_as_story,
    Verb.MUSE: speech.play_as_story,
    Verb.MISSED: misses.refuse,
}

_NOT_IN_A_FIGHT = {Verb.GO, Verb.BUY, Verb.SELL, Verb.REST, Verb.TALK, Verb.CONFIDE}


def perform(play: Play, intent: Intent) -> None:
    """Play one intent: towards an ally, as the beat that replaces its verb, or by `ACTIONS`."""
    enemies = play.state.enemies
    if play.state.sheets[1:] and (ally := allies.ally_meant(play, intent)) is not None:
        allies.act_towards(play, intent, ally)
        return
    if _played_as_a_beat(play, intent):
        return
    if enemies and intent.verb in _NOT_IN_A_FIGHT:
        instead = Intent(Verb.FLEE) if intent.verb == Verb.GO else None
        raise Refusal(IN_A_FIGHT, instead, why=Why.FIGHT)
    if intent.thing == EVERYTHING and intent.verb in (Verb.TAKE, Verb.DROP, Verb.GIVE):
        _one_by_one(play, intent)
    elif intent.verb == Verb.USE and is_attack(play, intent):
        perform(play, replace(intent, verb=Verb.ATTACK))
    else:
        ACTIONS[intent.verb](play, intent)


def refusal_of(play: Play, intent: Intent) -> Refusal | None:
    """Try an intent on a copy, and return why it would be refused, or None if it would not."""
    try:
        perform(play.branch(), intent)
    except Refusal as refusal:
        return refusal
    return None


def can_be_offered(play: Play, intent: Intent) -> bool:
    """Check a move drawn from the view.

    Most can be refused only by a beat, so they need not be tried on a copy.
    """
    try:
        plain = _cannot_fail(play, intent) and not trigger_beats.beat_for_intent(play, intent)
    except Refusal:
        return False
    return plain or not refusal_of(play, intent)


def _cannot_fail(play: Play, intent: Intent) -> bool:
    catalogue, state = play.catalogue, play.state
    match intent.verb:
        case Verb.GO:
            place = catalogue.lookup("places", intent.thing)
            return place in open_exits(play.world, state, state.place)
        case Verb.TALK if number := handle_number("topic", intent.thing):
            who = catalogue.cast[str(catalogue.lookup("cast", intent.target))]
            return not who.topics[number - 1].do
    return intent.verb in (Verb.TALK, Verb.LOOK, Verb.TAKE, Verb.EQUIP, Verb.WAIT, Verb.REST)


def _played_as_a_beat(play: Play, intent: Intent) -> bool:
    if not (beat := trigger_beats.beat_for_intent(play, intent)):
        return False
    if intent.verb != Verb.SAY:
        trigger_beats.attempt(play, beat, intent.words)
        return True
    with suppress(Refusal):  # speech is never refused
        trigger_beats.attempt(play, beat, intent.words)
        return True
    return False


def _one_by_one(play: Play, intent: Intent) -> None:
    """Perform an intent on each item in turn, so that "everything" cannot bypass a beat."""
    refusals = []
    goods = items.everything(play, intent)
    for item in goods:
        trial = play.branch()
        try:
            perform(
                trial, Intent(intent.verb, play.catalogue.handle("items", item), intent.target, ALL)
            )
            play.adopt(trial)
        except Refusal as refusal:
            refusals.append(refusal)
    if len(refusals) == len(goods):
        raise refusals[0]


def is_attack(play: Play, intent: Intent) -> bool:
    """Tell whether a `use` is really an attack: a weapon used on someone, or a bomb in a fight."""
    key = play.catalogue.lookup("items", intent.thing)
    if not key or not play.state.count(key) or not play.catalogue.gear[key].damage:
        return False
    if play.catalogue.gear[key].consumable:
        return is_someone(intent.target) if intent.target else bool(play.state.enemies)
    return is_someone(intent.target) and not play.catalogue.gear[key].do
