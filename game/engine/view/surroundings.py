"""The places, people, foes and beats around the hero, as the player sees them."""

from collections.abc import Iterator

from game.engine import beats
from game.engine.effects import costs_of
from game.engine.gate import Gate
from game.engine.intents import Verb
from game.engine.play import Play
from game.engine.state import Foe
from game.engine.travel import known_places, routes, visible_exits
from game.engine.view import shapes
from game.engine.view.inventory import see_item
from game.engine.world_index import world_index
from worlds.spec.world import Beat, Topic

_MENTIONING = ("take", "buy", "look", "use", "go")


def see_places(play: Play, gate: Gate) -> dict[str, shapes.Place]:
    world, state = play.world, play.state
    adjacent = {way.to for way in visible_exits(world, state, state.place)}
    reachable = routes(world, state)
    return {
        key: shapes.Place(
            play.catalogue.handle("places", key),
            gate.place(key),
            gate.aliases(play.catalogue.places[key]),
            visited=key in state.visited,
            adjacent=key in adjacent,
            reachable=key in reachable,
            restful=key in state.visited and play.catalogue.places[key].rest,
        )
        for key in known_places(world, state)
    }


def see_details(play: Play, gate: Gate) -> Iterator[shapes.Detail]:
    details = play.catalogue.places[play.state.place].details
    examined = play.state.examined.get(play.state.place, ())
    for number, (key, text) in enumerate(details.items(), 1):
        if play.text(text) and not gate.blocks_unit(name := key.replace("_", " ")):
            yield shapes.Detail(f"detail{number}", name, (), number in examined)


def see_person(play: Play, gate: Gate, key: str) -> shapes.Person:
    state, who = play.state, play.catalogue.cast[key]
    present = state.is_here(key)
    topics = (_topic(play, gate, key, number, topic) for number, topic in enumerate(who.topics))
    wares = (see_item(play, gate, item, 1, price=n) for item, n in who.sells.items())
    return shapes.Person(
        play.catalogue.handle("cast", key),
        gate.person(key),
        gate.aliases(who),
        description=gate.text(play.text(who.description)) if present else "",
        present=present,
        dead=key in state.known_dead,
        companion=key in state.companions,
        greeted=key in state.greeted,
        regard=state.regard.get(key, 0),
        topics=tuple(filter(None, topics)) if present else (),
        wares=tuple(wares) if present else (),
        has_news=present and _has_news(play, key),
        addressed=key == state.addressed,
        last_seen="" if present else _last_seen(play, key),
    )


def _last_seen(play: Play, who: str) -> str:
    place = play.catalogue.cast[who].at
    return play.catalogue.handle("places", place) if place and place in play.state.visited else ""


def _has_news(play: Play, who: str) -> bool:
    """Tell whether talking to someone would play an unlabelled beat, so that the menu offers it."""
    return any(
        beat.verb
        and (beat.verb.name, beat.verb.args) == (Verb.TALK, (who,))
        and not (beat.label or beat.hidden or beat.answers or key in play.state.beats_done)
        and beats.available(play, key)
        for key, beat in world_index(play.world).triggered_by(Verb.TALK)
    )


def _topic(play: Play, gate: Gate, who: str, number: int, topic: Topic) -> shapes.Topic | None:
    keys = tuple(key for key in topic.keys if not gate.blocks_unit(key))
    if not keys or not play.holds(topic.when):
        return None
    label = gate.label(topic.label or f"Ask {gate.person(who)} about {keys[0]}")
    heard = number in play.state.topics_heard.get(who, ())
    return shapes.Topic(f"topic{number + 1}", label, keys, heard, topic.hidden or not label)


def see_foe(play: Play, gate: Gate, foe: Foe) -> shapes.Foe:
    beast = play.world.bestiary[foe.beast]
    known_as = play.catalogue.cast[foe.person] if foe.person else beast
    name = gate.foe(foe) if foe.person or foe.ordinal else gate.name(beast)
    aliases = (*gate.aliases(known_as), *([gate.name(beast)] if foe.ordinal else []))
    return shapes.Foe(f"foe{foe.serial}", name, aliases, foe.hp, beast.hp, foe.yielded)


def see_beats(play: Play, gate: Gate) -> Iterator[shapes.Beat]:
    for key, beat in world_index(play.world).player_beats_at(play.state.place):
        if not beats.at_hand(play.state, beat):
            continue
        # One that the story has not come to yet stays unknown, unless its author wrote a refusal.
        if not (beat.refusal or play.holds(beat.when) or key in play.state.beats_done):
            continue
        phrases = tuple(phrase for phrase in beat.phrases if not gate.blocks_unit(phrase))
        if label := gate.label(beat.label) if beat.label else next(iter(phrases), ""):
            yield shapes.Beat(
                play.catalogue.handle("beats", key),
                label,
                phrases,
                cost=gate.label(", ".join(_costs(play, gate, beat))),
                available=beats.available(play, key),
                hidden=beat.hidden or not beat.label,
                wants_answer=bool(beat.answers),
                spent=beats.spent(play.state, key, beat),
                partner=play.catalogue.handle("cast", beat.with_) if beat.with_ else "",
                last=beat.last,
            )


def see_mentioned(play: Play, gate: Gate) -> Iterator[shapes.Thing]:
    """Yield the items and places that are only in the prose, but that a beat's verb works on."""
    world = play.world
    for key, beat in world_index(world).player_beats_at(play.state.place):
        if beat.verb and beat.verb.name in _MENTIONING and _is_in_the_prose(play, key, beat):
            section = "places" if beat.verb.name == "go" else "items"
            for name in map(str, beat.verb.args[1:] if beat.verb.name == "use" else beat.verb.args):
                thing = getattr(play.catalogue, section).get(name)
                if thing and (called := gate.name(thing, "")):
                    yield shapes.Thing(
                        play.catalogue.handle(section, name), called, gate.aliases(thing)
                    )


def _is_in_the_prose(play: Play, key: str, beat: Beat) -> bool:
    """Tell whether a beat shows its thing to be here. One that can play anywhere does not."""
    if not beats.at_hand(play.state, beat) or beats.spent(play.state, key, beat):
        return False
    if beat.verb and beat.verb.name != "use" and not beats.has_its_item(play, beat):
        return False
    if beat.at or beat.with_:
        return bool(beat.refusal) or play.holds(beat.when)
    return beat.when is not None and play.holds(beat.when)


def _costs(play: Play, gate: Gate, beat: Beat) -> Iterator[str]:
    world = play.world
    if beat.check:
        yield f"{gate.name(world.skills[beat.check.skill])} check, {beat.check.dc}"
    yield from costs_of(play, beat.do)
