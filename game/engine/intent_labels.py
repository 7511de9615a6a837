"""An intent in plain words: a choice's label, and what a typed action was understood to mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.formatting import counted, duration, listing, money, plural, the
from game.engine.hero_names import ALLY
from game.engine.intents import ALL, EVERYTHING, GOLD, Intent, Verb

if TYPE_CHECKING:  # a view holds its labelled moves
    from game.engine.view.shapes import PlayerView


def label(view: PlayerView, intent: Intent) -> str:
    thing, target = _called(view, intent.thing), _called(view, intent.target)
    match intent.verb:
        case Verb.BEAT:
            return next((beat.label for beat in view.beats if beat.handle == intent.thing), "")
        case Verb.GO:
            return f"Go to {thing}" if thing else "Go back"
        case Verb.LOOK:
            return f"Look at {thing}" if thing else "Look around"
        case Verb.TAKE | Verb.DROP | Verb.USE | Verb.GIVE | Verb.BUY | Verb.SELL:
            link = {Verb.BUY: "from", Verb.USE: "on"}.get(intent.verb, "to")
            return f"{intent.verb.title()} {_goods(view, intent)}{_with(link, target)}"
        case Verb.EQUIP:
            return f"Equip {thing}"
        case Verb.UNEQUIP:
            return f"Put away {thing}"
        case Verb.TALK:
            return _topic(view, intent) or f"Talk{_with('to', target)}"
        case Verb.SAY:
            return f"Speak{_with('to', target)}"
        case Verb.CONFIDE:
            return f"Tell {target or 'them'} a secret that you have learned"
        case Verb.PROMISE:
            return f"Make a promise{_with('to', target)}"
        case Verb.ATTACK:
            yielded = any(foe.yielded and foe.handle == intent.target for foe in view.foes)
            verb = "Kill" if yielded else "Attack"
            return f"{verb} {target}".strip() + _with("with", thing)
        case Verb.CAST:
            return f"Use {thing}{_with('on', target)}"
        case Verb.SPARE:
            return f"Spare {target or 'the foe'}"
        case Verb.WAIT if intent.target.startswith(ALLY):
            return f"Stay with {target}"
        case Verb.WAIT:
            return f"Wait {duration(intent.quantity, intent.minutes)}"
        case Verb.TRY:
            return f"Try it{_with('with', thing)}"
        case Verb.ASK:
            return f"Ask the record about {listing(intent.options)}"
        case Verb.STORY if not intent.quantity:
            return "Played as story: nothing happened, and no time passed"
        case Verb.STORY | Verb.MUSE | Verb.MISSED:
            return "Played as story; nothing on your sheet is at stake"
    return intent.verb.title()


def shown_label(view: PlayerView, intent: Intent) -> str:
    """Return the label to quote in a question, or "" for speech and for what the author hid."""
    topics = (t for who in view.present if who.handle == intent.target for t in who.topics)
    hidden = {x.handle for x in view.beats if x.hidden} | {x.handle for x in topics if x.hidden}
    mere_words = intent.verb in (Verb.SAY, Verb.STORY, Verb.MISSED)
    return "" if intent.thing in hidden or mere_words else label(view, intent)


def _called(view: PlayerView, handle: str) -> str:
    thing = view.find(handle) if handle else None
    if thing is None:
        return ""
    if ally := next((each for each in view.allies if each is thing), None):
        return ally.mark
    if handle.startswith("foe"):
        proper = thing.name[-1].isdigit() or any(thing.name == each.name for each in view.present)
        return thing.name if proper else the(thing.name)
    return the(thing.name) if handle.startswith(("item", "detail")) else thing.name


def _with(link: str, name: str) -> str:
    return f" {link} {name}" if name else ""


def _goods(view: PlayerView, intent: Intent) -> str:
    if intent.thing == EVERYTHING:
        spared = listing(_called(view, each) for each in intent.options)
        return f"everything{_with('except', spared)}"
    if intent.thing == GOLD:
        amount = view.sheet.gold if intent.quantity == ALL else intent.quantity
        return money(amount, view.sheet.currency)
    thing = view.find(intent.thing)
    name = thing.name if thing else "something"
    return f"all {plural(name)}" if intent.quantity == ALL else counted(intent.quantity, name)


def _topic(view: PlayerView, intent: Intent) -> str:
    topics = (t for who in view.present if who.handle == intent.target for t in who.topics)
    return next((topic.label for topic in topics if topic.handle == intent.thing), "")
