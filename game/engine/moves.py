"""The legal moves from where the hero stands, best first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.engine.formatting import in_prose, money
from game.engine.gate import Gate
from game.engine.intent_labels import label
from game.engine.intents import Intent, Verb

if TYPE_CHECKING:  # a view holds its moves
    from game.engine.view.shapes import Person, PlayerView, Thing


@dataclass(frozen=True, slots=True)
class Move:
    label: str
    intent: Intent
    cost: str = ""
    essential: bool = False  # the story may need it, so no menu leaves it out
    wants_answer: bool = False
    last: bool = False  # offered after every other move


def legal_moves(view: PlayerView) -> list[Move]:
    return list(view.moves)


def first_aid(view: PlayerView) -> Iterator[Move]:
    """Yield moves that heal badly hurt allies.

    Their labels hold names as players wrote them, so no model is shown them.
    """
    means = list(means_of_healing(view))
    for ally in view.allies if view.moves else ():
        for verb, thing in means[:1] if ally.badly_hurt and not ally.away else ():
            intent = Intent(verb, thing.handle, ally.handle)
            cost = next((x.cost for x in view.sheet.abilities if x is thing), "")
            yield Move(label(view, intent).replace(ally.mark, in_prose(ally.name)), intent, cost)


def means_of_healing(view: PlayerView) -> Iterator[tuple[Verb, Thing]]:
    sheet = view.sheet
    yield from (
        (Verb.CAST, x) for x in sheet.abilities if x.heals and x.affordable and not x.damage
    )
    yield from ((Verb.USE, x) for x in sheet.inventory if x.heals and not x.damage)


def offer(view: PlayerView, gate: Gate, accepts: Callable[[Intent], bool]) -> Iterator[Move]:
    """Yield the legal moves. Each has its own label, shows no secret, and will not be refused."""
    if view.ending or view.sheet.hp <= 0:
        return
    groups = (
        (_fighting,) if view.foes else (_talk, _things, _companion_topics, _travel, _rest_and_wait)
    )
    beats: dict[str, Move] = {}
    for move in _beats(view):
        beats.setdefault(move.label, move)
    plain = (move for group in groups for move in group(view) if move.label not in beats)
    moves = (*beats.values(), *_numbered(each for each in plain if accepts(each.intent)))
    for move in sorted(moves, key=lambda move: move.last):
        if not gate.blocks_unit(move.label):
            yield replace(move, cost="") if gate.blocks_unit(f"{move.label} {move.cost}") else move


def _numbered(moves: Iterable[Move]) -> Iterator[Move]:
    """Number repeated labels, since two places or people may share a name or a mask."""
    seen: Counter[str] = Counter()
    for move in moves:
        seen[move.label] += 1
        count = seen[move.label]
        yield replace(move, label=f"{move.label} ({count})") if count > 1 else move


def _move(view: PlayerView, intent: Intent, cost: str = "", *, essential: bool = False) -> Move:
    return Move(label(view, intent), intent, cost, essential)


def _beats(view: PlayerView) -> Iterator[Move]:
    for beat in view.beats:
        if beat.available and not beat.hidden:
            intent = Intent(Verb.BEAT, beat.handle)
            yield Move(beat.label, intent, beat.cost, True, beat.wants_answer, last=beat.last)


def _fighting(view: PlayerView) -> Iterator[Move]:
    standing = [foe for foe in view.foes if not foe.yielded]
    for number, foe in enumerate(standing):
        yield _move(view, Intent(Verb.ATTACK, target=foe.handle), essential=not number)
    for ability in view.sheet.abilities:
        if ability.affordable and standing:
            target = standing[0].handle if ability.damage else ""
            yield _move(
                view, Intent(Verb.CAST, ability.handle, target), ability.cost, essential=True
            )
    for item in view.sheet.inventory:
        if item.consumable and item.damage and standing:
            yield _move(view, Intent(Verb.USE, item.handle, standing[0].handle))
    for foe in view.foes:
        if foe.yielded:
            yield _move(view, Intent(Verb.SPARE, target=foe.handle), essential=True)
            yield _move(view, Intent(Verb.ATTACK, target=foe.handle), essential=True)
    yield from _helpful_items(view)
    if standing:
        yield _move(view, Intent(Verb.FLEE), essential=True)


def _talk(view: PlayerView) -> Iterator[Move]:
    for who in view.present:
        if who.has_news or not who.greeted:
            yield _move(view, Intent(Verb.TALK, target=who.handle), essential=True)
    yield from _topics(who for who in view.present if who.addressed)
    yield from _topics(who for who in view.present if not (who.addressed or who.companion))


def _companion_topics(view: PlayerView) -> Iterator[Move]:
    """Yield companions' topics, which rank low because they can be raised anywhere."""
    return _topics(who for who in view.present if who.companion and not who.addressed)


def _topics(people: Iterable[Person]) -> Iterator[Move]:
    for who in people:
        for topic in who.topics:
            if who.greeted and not topic.heard and not topic.hidden:
                yield Move(topic.label, Intent(Verb.TALK, topic.handle, who.handle))


def _things(view: PlayerView) -> Iterator[Move]:
    sheet = view.sheet
    for item in view.items_here:
        yield _move(view, Intent(Verb.TAKE, item.handle, quantity=item.quantity))
    yield from _helpful_items(view)
    yield from _helpful_abilities(view, pressing=True)
    for item in sheet.inventory:
        if item.armor > 0 and not (item.equipped or item.consumable):
            yield _move(view, Intent(Verb.EQUIP, item.handle))
    for detail in view.details:
        if not detail.examined:
            yield _move(view, Intent(Verb.LOOK, detail.handle))
    owned = {item.handle for item in sheet.inventory if not item.consumable}
    for who in view.present:
        for ware in who.wares:
            if who.greeted and ware.price <= sheet.gold and ware.handle not in owned:
                intent = Intent(Verb.BUY, ware.handle, who.handle)
                yield _move(view, intent, money(ware.price, sheet.currency))


def _helpful_items(view: PlayerView) -> Iterator[Move]:
    for item in view.sheet.inventory:
        if item.needed and not item.damage:
            yield _move(view, Intent(Verb.USE, item.handle))


def _helpful_abilities(view: PlayerView, *, pressing: bool) -> Iterator[Move]:
    for ability in view.sheet.abilities:
        if ability.needed and ability.affordable and ability.pressing == pressing:
            yield _move(view, Intent(Verb.CAST, ability.handle), ability.cost)


def _travel(view: PlayerView) -> Iterator[Move]:
    for place in view.places:
        if place.adjacent and place.reachable:
            yield _move(view, Intent(Verb.GO, place.handle), essential=True)


def _rest_and_wait(view: PlayerView) -> Iterator[Move]:
    sheet = view.sheet
    worn = (
        sheet.hp < sheet.max_hp or sheet.stress or any(r.current < r.max for r in sheet.resources)
    )
    if view.place.restful and worn:
        yield _move(view, Intent(Verb.REST), "8 hours", essential=True)
    yield from _helpful_abilities(view, pressing=False)
    yield _move(view, Intent(Verb.LOOK))
    yield _move(view, Intent(Verb.WAIT))
