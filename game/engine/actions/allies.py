"""What one hero of a party can do to, for or with another."""

from game.engine import changes, events
from game.engine.actions import items, speech
from game.engine.actions.combat import pay_for_ability
from game.engine.actions.targets import how_many, require_goods
from game.engine.effects import apply_effects, helps_an_ally, personal_effects
from game.engine.formatting import capital, the
from game.engine.hero_names import ally_named, name_marker
from game.engine.intents import EVERYTHING, GOLD, Intent, Refusal, Verb
from game.engine.play import Cause, Play
from game.engine.state import pack
from worlds.spec.expressions import Call

_SPEECH = (Verb.SAY, Verb.TALK, Verb.CONFIDE, Verb.PROMISE)


def ally_meant(play: Play, intent: Intent) -> int | None:
    return ally_named(play.state, intent.thing if intent.verb == Verb.LOOK else intent.target)


def act_towards(play: Play, intent: Intent, seat: int) -> None:
    is_away = play.state.sheets[seat].away
    if intent.verb == Verb.MUSE or (is_away and intent.verb in (Verb.STORY, Verb.SAY)):
        speech.play_as_story(play, intent)
    elif is_away:
        raise Refusal(f"{name_marker(seat)} is away.")
    elif intent.verb in _SPEECH:
        play.emit(events.Together("say", seat))
    elif intent.verb == Verb.GIVE:
        _give(play, intent, seat)
    elif intent.verb == Verb.USE:
        _use(play, intent, seat)
    elif intent.verb == Verb.CAST:
        _cast(play, intent, seat)
    elif intent.verb == Verb.WAIT:
        play.emit(events.Together("follow", seat))
    elif intent.verb == Verb.LOOK:
        play.emit(events.Together("look", seat))
    elif intent.verb in (Verb.TRY, Verb.STORY):
        play.emit(events.Together("story", seat))
    elif intent.verb in (Verb.BUY, Verb.SELL):
        raise Refusal("Between heroes, things are given and not sold.")
    else:
        raise Refusal(f"{name_marker(seat)} is on your side.")


def _give(play: Play, intent: Intent, seat: int) -> None:
    """Pass gold or items to an ally. A `keep` item may go too, since it stays in the party."""
    state = play.state
    if intent.thing == GOLD:
        amount = how_many(intent, state.sheet.gold)
        changes.require_gold(play, amount)
        play.emit(events.GoldPassed(amount, state.seat, seat))
        return
    if intent.thing != EVERYTHING:
        goods = [require_goods(play, intent)]
    elif given := items.not_left_out(play, intent, state.holdings(state.hero)):
        goods = [(key, state.count(key)) for key in given]
    else:
        raise Refusal("You have nothing to give.")
    for item, quantity in goods:
        play.emit(events.ItemsMoved(item, quantity, state.hero, pack(seat)))


def _use(play: Play, intent: Intent, seat: int) -> None:
    key = changes.require_carried(play, play.catalogue.lookup("items", intent.thing))
    item = play.catalogue.gear[key]
    if item.damage:
        raise Refusal(f"{name_marker(seat)} is on your side.")
    if not personal_effects(item.do):
        raise Refusal(f"{capital(the(play.gate.item(key)))} does nothing for {name_marker(seat)}.")
    items.use_up(play, key)
    _apply_to_ally(play, item.do, seat)


def _cast(play: Play, intent: Intent, seat: int) -> None:
    ability = pay_for_ability(play, intent.thing)
    if ability.damage:
        raise Refusal(f"{name_marker(seat)} is on your side.")
    _apply_to_ally(play, ability.do, seat)


def _apply_to_ally(play: Play, effects: tuple[Call, ...], seat: int) -> None:
    """Apply helpful effects to the ally, and any cost or harm to the hero who acts."""
    play.emit(events.Together("tend", seat))
    for effect in effects:
        with play.as_hero(seat if helps_an_ally(effect) else play.state.seat):
            apply_effects(play, [effect], Cause())
