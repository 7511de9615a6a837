"""Decides from events alone whether a promise that a player typed is kept or broken."""

import re
from collections.abc import Sequence
from itertools import takewhile

from game.engine import events
from game.engine.play import Play
from game.engine.state import Promise, Status
from game.english.numbers import first_number
from worlds.spec.tokens import holds_phrase
from worlds.spec.world import Named

_REFRAINING = re.compile(
    r"\b(not|never|no ?one|nobody|won['’]?t|silence|silent|quiet)\b|\bkeep\b.*\bsecret", re.I
)
_DISCRETION = re.compile(r"\b(tell|word|soul|secret|silence|silent|quiet|repeat|reveal)\b", re.I)
_RETURNING = re.compile(r"\b(return|(come|be) back)\b(?! (with|the|an?|your|his|her|it)\b)", re.I)
_GOING = re.compile(r"\b(go|visit|reach|travel|head|walk|come|meet)\b", re.I)
_PAYING = re.compile(r"\b(pay|repay|coins?|gold|money)\b", re.I)
_DEFEATING = re.compile(r"\b(kill|slay|defeat|beat|fight|destroy|hunt|rid|deal with)\b", re.I)
_MORE_TO_DO = re.compile(r"\b(and|then)\b", re.I)
# To find Abney is not to find Abney's ledger, nor to find the ledger for Abney.
_OWNER = re.compile(r"\w+['’]s\b|\b(for|from|about|of|who|what|why|where)\b.*", re.I)
_DURATION = re.compile(r"\w+ (minute|hour|day|night|week)s?\b")


def is_to_refrain(promise: Promise) -> bool:
    return bool(_REFRAINING.search(promise.text))


def typed_promise_status(play: Play, promise: Promise) -> Status | None:
    """Return the status that needs no judge: a secret was passed on, or the time ran out."""
    if not is_to_refrain(promise):
        lapsed = Status.BROKEN
    elif _betrayed(play, promise):
        return Status.BROKEN
    else:
        lapsed = Status.KEPT
    return lapsed if promise.due is not None and play.state.minutes > promise.due else None


def evidently_kept(play: Play, promise: Promise, happened: Sequence[events.Event]) -> bool:
    """Tell whether one of these events is the very thing that was promised. It needs no model."""
    arrived = any(isinstance(each, events.Moved) for each in happened)
    evidence = [each for each in happened if arrived or not isinstance(each, events.Surveyed)]
    if _traded_with(promise.to, happened):  # what is bought or sold is not paid back or given
        evidence = [
            x for x in evidence if not isinstance(x, events.GoldChanged | events.ItemsMoved)
        ]
    return not is_to_refrain(promise) and any(_fulfils(play, promise, each) for each in evidence)


def _traded_with(who: str, happened: Sequence[events.Event]) -> bool:
    paid = {x.amount < 0 for x in happened if isinstance(x, events.GoldChanged) and x.other == who}
    goods = (x for x in happened if isinstance(x, events.ItemsMoved | events.ItemsCreated))
    got = {isinstance(x, events.ItemsCreated) or x.target.kind == "hero" for x in goods}
    return not paid.isdisjoint(got) and not any(isinstance(x, events.BeatDone) for x in happened)


def _betrayed(play: Play, promise: Promise) -> bool:
    if not _DISCRETION.search(promise.text):
        return False
    since = takewhile(lambda each: each != events.PromiseMade(promise), reversed(play.events))
    return any(
        isinstance(each, events.SecretShared)
        and each.seen
        and (each.news or each.confided)
        and each.person != promise.to
        and promise.to in play.state.seen_to_know[each.secret]
        for each in since
    )


def _fulfils(play: Play, promise: Promise, happened: events.Event) -> bool:
    world, catalogue, text = play.world, play.catalogue, promise.text
    match happened:
        case events.ItemsMoved(item, _, source, target) if source.kind == "hero":
            return (
                target.kind == "cast"
                and _names(text, catalogue.items[item])
                and (target.id == promise.to or _names(text, catalogue.cast[target.id]))
            )
        case events.GoldChanged(amount, _, other) if other == promise.to:
            money = _PAYING.search(text) or holds_phrase(text, world.currency)
            return bool(money) and -amount >= _sum_named(text)
        case events.Moved() | events.Surveyed() if _MORE_TO_DO.search(text):
            return False  # getting there is only the start
        case events.Moved(place):
            return bool(_GOING.search(text)) and _names(text, catalogue.places[place])
        case events.Surveyed(people):
            return bool(_RETURNING.search(text)) and promise.to in people
        case events.Met(who):
            return holds_phrase(text, "find") and _names(_OWNER.sub("", text), catalogue.cast[who])
        case events.FoeDefeated(foe, _):
            beaten = catalogue.cast[foe.person] if foe.person else world.bestiary[foe.beast]
            return bool(_DEFEATING.search(text)) and _names(text, beaten)
        case events.BeatDone(beat):
            label = world.beats[beat].label
            return label is not None and holds_phrase(text, label)
    return False


def _names(text: str, thing: Named) -> bool:
    return any(holds_phrase(text, name) for name in (thing.name, *thing.aliases))


def _sum_named(text: str) -> int:
    return first_number(re.findall(r"[a-z]+|[0-9]+", _DURATION.sub("", text.lower()))) or 1
