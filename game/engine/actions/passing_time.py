"""Waiting and resting, an hour at a time so that nothing timed is stepped over."""

from game.engine import changes, events
from game.engine.clock import advance_clock
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from game.engine.settle import interrupted, settle
from game.engine.state import HOUR
from game.engine.travel import routes

REST_HOURS = 8
MAX_WAIT_HOURS = 168


def wait(play: Play, intent: Intent) -> None:
    if not 0 <= intent.quantity <= MAX_WAIT_HOURS or not 0 <= intent.minutes < HOUR:
        raise Refusal(f"You can wait up to {MAX_WAIT_HOURS} hours at a time.", Intent(Verb.WAIT))
    play.emit(events.Improvised("wait"))
    if (intent.quantity or intent.minutes) and not play.state.enemies:
        _pass_time(play, intent.quantity * HOUR + intent.minutes)


def rest(play: Play, intent: Intent) -> None:
    world, state = play.world, play.state
    if not play.catalogue.places[state.place].rest:
        beds = (
            key
            for key in routes(world, state)
            if key in state.visited and play.catalogue.places[key].rest
        )
        bed = next(beds, None)
        instead = Intent(Verb.GO, play.catalogue.handle("places", bed)) if bed else None
        raise Refusal("This is no place to rest.", instead)
    play.emit(events.Improvised("rest"))
    rested = _pass_time(play, REST_HOURS * HOUR) == REST_HOURS * HOUR
    for seat in state.party if rested and state.conscious else ():
        with play.as_hero(seat):
            _recover(play)


def _recover(play: Play) -> None:
    sheet = play.state.sheet
    if sheet.hp < sheet.max_hp:
        changes.change_health(play, sheet.max_hp)
    changes.change_stress(play, -sheet.stress)
    for key, most in play.world.heroes[sheet.hero].resources.items():
        if missing := most - sheet.resources[key]:
            play.emit(events.ResourceChanged(key, missing, most))


def _pass_time(play: Play, minutes: int) -> int:
    """Return how many minutes passed before a fight, a fall or an ending cut them short."""
    passed = advance_clock(play, minutes, _settle_and_check)
    play.emit(events.Waited(*divmod(passed, HOUR)))
    return passed


def _settle_and_check(play: Play) -> bool:
    settle(play)
    return interrupted(play)
