"""Turn 0: the events that set a world up for one hero."""

from game.engine import events
from game.engine.play import Play
from game.engine.resolve import Outcome
from game.engine.settle import settle
from game.engine.state import HOUR, Origin, State, ground, pack, person
from game.engine.travel import meet_everyone, survey
from worlds.spec.world import World


def begin(world: World, hero: str, seed: int) -> Outcome:
    play = Play(world, State())
    play.emit(events.Began(seed, world.clock.start_hour * HOUR))
    _place_items_and_people(play)
    enter_hero(play, hero)
    # The opening's conditions may ask for the act, so it is open before its text is told.
    play.emit(events.ActOpened(world.acts[0].id))
    play.emit(events.Moved(world.start, "start"))
    play.tell(play.text(world.opening), "frame", verbatim=True)
    play.tell(play.text(world.acts[0].opening), "frame", verbatim=True)
    meet_everyone(play)
    survey(play)
    settle(play)
    return Outcome(play.state, play.events, [])


def _place_items_and_people(play: Play) -> None:
    for key, place in play.catalogue.places.items():
        for item, quantity in place.items.items():
            play.emit(events.ItemsCreated(item, quantity, ground(key)))
    for key, who in play.catalogue.cast.items():
        play.emit(events.PersonMoved(key, who.at))
        if who.dead:
            play.emit(events.PersonDied(key, seen=False))
        holder = ground(who.at) if who.dead and who.at else person(key)
        for item, quantity in who.items.items():
            play.emit(events.ItemsCreated(item, quantity, holder))


def enter_hero(play: Play, key: str) -> None:
    """Add a hero and their starting items. A `keep` item is created only once for a party."""
    hero, holder = play.world.heroes[key], pack(len(play.state.sheets))
    play.emit(events.HeroJoined(key, hero.hp, hero.gold, hero.skills, hero.resources))
    origin = Origin("start", 0, play.world.start)
    for item, quantity in hero.items.items():
        if not (play.catalogue.items[item].keep and item in play.state.once_owned):
            play.emit(events.ItemsCreated(item, quantity, holder, origin))
