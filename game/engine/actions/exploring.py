"""Going and looking."""

from itertools import pairwise

from game.engine import events
from game.engine.actions.targets import foe_named, listener
from game.engine.actions.trigger_beats import attempt, beat_for_intent
from game.engine.clock import advance_clock
from game.engine.formatting import capital
from game.engine.intents import Intent, Refusal, Verb, Why, handle_number
from game.engine.play import Play
from game.engine.settle import interrupted, settle_in_passing
from game.engine.state import ground
from game.engine.travel import arrive, known_places, open_exits, routes, survey
from worlds.spec.world import Named

UNSEEN = "You see nothing like that here."
UNKNOWN_WAY = "You know of no way there."


def go(play: Play, intent: Intent) -> None:
    world, state = play.world, play.state
    goal = play.catalogue.lookup("places", intent.thing) if intent.thing else state.previous_place
    if goal is None or goal not in known_places(world, state):
        raise Refusal(UNKNOWN_WAY)
    if goal == state.place:
        raise Refusal(f"You are already at {play.gate.place(goal)}.")
    if not (path := routes(world, state).get(goal)):
        raise _closed_way_refusal(play, goal)
    for way, onward in pairwise(path):
        if not _step(play, way.to, "pass"):
            return
        settle_in_passing(play)
        if state.place != way.to:
            return
        if interrupted(play) or onward.to not in open_exits(world, state, state.place):
            play.emit(events.Improvised("halt"))
            survey(play)
            return
        advance_clock(play, world.clock.turn_minutes)
    _step(play, goal, "walk")


def _step(play: Play, place: str, how: str) -> bool:
    """Move to an adjacent place. Return False if a beat on `go` is played instead."""
    if beat := beat_for_intent(play, Intent(Verb.GO, play.catalogue.handle("places", place))):
        attempt(play, beat)
        return False
    arrive(play, place, how)
    return True


def _closed_way_refusal(play: Play, goal: str) -> Refusal:
    path = routes(play.world, play.state, through_closed=True).get(goal, [])
    closed = next((way for way in path if not play.holds(way.when)), None)
    reason = f"No way is open to {play.gate.place(goal)}."
    if not (closed and closed.when):
        return Refusal(reason, asks=False)
    reason = play.gate.text(closed.refusal) or reason
    return Refusal(reason, asks=False, why=Why.CONDITION, about=closed.when.tree)


def look(play: Play, intent: Intent) -> None:
    world, state = play.world, play.state
    place = play.catalogue.lookup("places", intent.thing)
    if not intent.thing or place == state.place:
        survey(play, with_exits=True)
    elif place and place in known_places(world, state):
        raise Refusal(f"{capital(play.gate.place(place))} cannot be seen well from here.")
    elif number := handle_number("detail", intent.thing):
        _look_at_detail(play, number)
    elif text := play.text(_in_sight(play, intent.thing).description):
        play.tell(text, "detail")
    else:
        play.emit(events.Improvised("look", listener(play, intent.thing)))


def _look_at_detail(play: Play, number: int) -> None:
    place = play.state.place
    details = list(play.catalogue.places[place].details.items())[number - 1 : number]
    if (
        not details
        or play.gate.blocks_unit(details[0][0].replace("_", " "))
        or not (text := play.text(details[0][1]))
    ):
        raise Refusal(UNSEEN)
    play.emit(events.Examined(place, number))
    play.tell(text, "detail")


def _in_sight(play: Play, handle: str) -> Named:
    world, state = play.world, play.state
    if foe := foe_named(play, handle):
        return play.catalogue.cast[foe.person] if foe.person else world.bestiary[foe.beast]
    if (who := play.catalogue.lookup("cast", handle)) and who in state.met:
        if state.positions.get(who) == state.place:
            return play.catalogue.cast[who]
        raise Refusal(f"{capital(play.gate.person(who))} is not here.")
    if item := play.catalogue.lookup("items", handle):
        on_sale = any(item in play.catalogue.cast[key].sells for key in state.present)
        if on_sale or state.carried(item) or state.count(item, ground(state.place)):
            return play.catalogue.items[item]
    if (ability := play.catalogue.lookup("abilities", handle)) in world.heroes[
        state.sheet.hero
    ].abilities:
        return world.abilities[str(ability)]
    raise Refusal(UNSEEN)
