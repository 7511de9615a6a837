"""Answers status questions, such as "what am I carrying?", from the player's view."""

from collections.abc import Callable, Iterator

from game.engine.formatting import (
    bare,
    capital,
    clock,
    counted,
    in_prose,
    listing,
    located,
    money,
    sentence,
    the,
)
from game.engine.gate import Gate
from game.engine.intents import GOLD, Intent, Subject
from game.engine.outcome_lines import quote_promise
from game.engine.view.shapes import Item, Person, Place, PlayerView


def answer_question(view: PlayerView, question: Intent, gate: Gate) -> tuple[str, ...]:
    """Answer a status question.

    Each line is gated again, since two safe strings can hold a token between them.
    """
    lines: list[str] = []
    for subject in [each for each in question.options if each in list(Subject)] or [Subject.HELP]:
        if subject == Subject.PROMISES:
            lines += map(sentence, _promises(view, gate))
        else:
            lines += (gate.text(sentence(line)) for line in _ANSWERS[subject](view, question))
    return tuple(dict.fromkeys(filter(None, lines))) or ("The record has nothing on that.",)


def _inventory(view: PlayerView, question: Intent) -> Iterator[str]:
    sheet = view.sheet
    purse = f"You have {money(sheet.gold, sheet.currency)}"
    owned = (*sheet.inventory, *view.parted_with)
    if asked := next((item for item in owned if item.handle == question.thing), None):
        yield _entry(asked)
    elif question.thing == GOLD:
        yield purse
    else:
        if question.thing and question.options == (Subject.INVENTORY,):
            yield "You are not carrying anything like that"
        yield from [_entry(item) for item in sheet.inventory] or ["You are carrying nothing"]
        yield purse


def _entry(item: Item) -> str:
    if item.with_an_ally and not item.quantity:
        return f"{capital(the(item.name))} is {item.whereabouts}"
    if not item.quantity:
        gone = (
            f"You have no {bare(item.name)} left"
            if item.consumable
            else f"You no longer have {the(item.name)}"
        )
        return f"{gone}: {item.whereabouts}" if item.whereabouts else gone
    notes = [f"base item: {item.base}"] if item.base else []
    if item.equipped or item.damage or item.armor:
        notes.append("equipped" if item.equipped else "not equipped")
    detail = f" ({'; '.join(notes)})" if notes else ""
    return (
        f"You have {counted(item.quantity, item.name)}{detail}. {capital(item.provenance)}".strip()
    )


def _health(view: PlayerView, question: Intent) -> Iterator[str]:
    sheet = view.sheet
    yield f"Health {sheet.hp} of {sheet.max_hp}, armor {sheet.armor}, stress {sheet.stress}"
    yield f"You have {sheet.xp} XP" + (f", and your rank is {sheet.rank}" if sheet.rank else "")
    if sheet.conditions:
        yield f"Conditions: {listing(sheet.conditions)}"
    yield from (f"{each.name}: {each.current} of {each.max}" for each in sheet.resources)
    yield from (f"{foe.name}: {foe.hp} of {foe.max_hp} health" for foe in view.foes)


def _abilities(view: PlayerView, question: Intent) -> Iterator[str]:
    sheet = view.sheet
    if sheet.skills:
        yield "Skills: " + listing(f"{skill.name} {skill.bonus:+}" for skill in sheet.skills)
    for ability in sheet.abilities:
        ready = "ready" if ability.affordable else "cannot be used until you rest"
        yield f"{ability.name} ({ability.cost or 'no cost'}): {ready}"
        yield ability.description
    yield from (f"{each.name}: {each.current} of {each.max}" for each in sheet.resources)
    if not sheet.abilities:
        yield "You have no special abilities"


def _quests(view: PlayerView, question: Intent) -> Iterator[str]:
    for quest in view.quests:
        giver = f", for {quest.giver}" if quest.giver else ""
        terms = f"Terms: {quest.terms}" if quest.terms else ""
        parts = (
            f"“{quest.title}”{giver}: {quest.status}",
            quest.objective,
            terms,
            quest.consequence,
        )
        yield " ".join(sentence(part) for part in parts if part)
    if not view.quests:
        yield "You have taken on no quests"


def _promises(view: PlayerView, gate: Gate) -> Iterator[str]:
    """List the promises, gating each piece apart, since text that a player typed is never gated."""
    for promise in view.promises:
        due = f", due {promise.due}" if promise.due and promise.status == "owed" else ""
        heading = capital(f"{promise.by} promised {promise.to} ({promise.status}{due})")
        yield quote_promise(gate, gate.label(heading, "A promise"), promise.text, promise.own_words)
    if not view.promises:
        yield "No promise is on record"


def _secrets(view: PlayerView, question: Intent) -> Iterator[str]:
    for secret in view.secrets:
        knowers = listing(("you", *secret.known_by))
        yield f"{sentence(secret.truth)} As far as you know, it is known only to {knowers}"
    if not view.secrets:
        yield "You have learned no secrets yet"
    elif isinstance(who := view.find(question.target), Person):
        known = sum(who.name in secret.known_by for secret in view.secrets)
        if not known:
            yield f"You have not told {who.name}, nor seen anyone else do so"


def _people(view: PlayerView, question: Intent) -> Iterator[str]:
    asked = [who for who in view.people if who.handle == question.target]
    for who in asked or view.people:
        where = "with you" if who.companion else "here" if who.present else "not here"
        feeling = f", and {who.standing} (regard {who.regard:+})" if who.regard else ""
        yield f"{who.name} is {'dead' if who.dead else where + feeling}"
    for who in asked:
        yield from _person_details(view, who)
    for ally in () if asked else view.allies:
        yield f"{ally.mark} is {'away' if ally.away else 'in your party'}"
    if not view.people:
        yield "You have met nobody yet"
    if not asked:
        yield from (
            f"Reputation with {each.name}: {each.value:+}" for each in view.sheet.reputation
        )


def _person_details(view: PlayerView, who: Person) -> Iterator[str]:
    if not who.dead and (place := view.find(who.last_seen)):
        yield f"You last saw {in_prose(who.name)} at {located(place.name)}"
    if who.description:
        yield who.description
    if who.wares:
        prices = (f"{each.name} ({money(each.price, view.sheet.currency)})" for each in who.wares)
        yield f"For sale: {listing(prices)}"


def _way_to(place: Place) -> str:
    if not place.reachable:
        return f"No way to {located(place.name)} is open"
    return f"You can go {'straight ' * place.adjacent}to {located(place.name)} from here"


def _place(view: PlayerView, question: Intent) -> Iterator[str]:
    yield from (_way_to(place) for place in view.places if place.handle == question.thing)
    yield f"You are at {view.place.name}"
    ways = [p.name if p.reachable else f"{p.name} (closed)" for p in view.places if p.adjacent]
    yield f"Ways from here: {listing(ways)}" if ways else "You see no way out"
    if far := [place.name for place in view.places if place.visited and not place.adjacent]:
        yield f"You have also been to {listing(far)}"
    if new := [place.name for place in view.places if not place.visited]:
        yield f"You have not yet been to {listing(new)}"


def _goal(view: PlayerView, question: Intent) -> Iterator[str]:
    yield f"Act {view.act.number}: {sentence(view.act.title)} {view.act.goal}".strip()
    yield from (q.objective or q.title for q in view.quests if q.status == "active")
    if view.milestones:
        yield "So far: " + "; ".join(milestone.title for milestone in view.milestones)


def _help(view: PlayerView, question: Intent) -> Iterator[str]:
    yield "Pick a choice, or type what you do: go, look, take, give, use, talk, attack, rest, wait"
    yield "Put speech in quotation marks"
    yield "To take a turn back, press Undo, or rewind further"
    yield "Ask about your inventory, health, quests, promises or what you know, in no time at all"


_ANSWERS: dict[str, Callable[[PlayerView, Intent], Iterator[str]]] = {
    Subject.INVENTORY: _inventory,
    Subject.HEALTH: _health,
    Subject.ABILITIES: _abilities,
    Subject.QUESTS: _quests,
    Subject.SECRETS: _secrets,
    Subject.PEOPLE: _people,
    Subject.PLACE: _place,
    Subject.TIME: lambda view, question: iter([f"It is {clock(view.minutes)}"]),
    Subject.GOAL: _goal,
    Subject.HELP: _help,
}
