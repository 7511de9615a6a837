"""Adjusts any verb's intents for the rest of the clause: its words, its price, and "them"."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.formatting import counted, money
from game.engine.intents import ALL, GOLD, Intent, Verb
from game.engine.view.shapes import Beat, Person
from game.interpreter.parser.clauses import Clause
from game.interpreter.parser.context import Context
from game.interpreter.parser.money import sum_named
from game.interpreter.parser.quantities import number
from game.interpreter.parser.words import Words, has, joined, phrase, position, split_name

_FOR_NOTHING = phrase(r"(?:for|at) (?:free|nothing|half)")


def as_typed(intents: Sequence[Intent], clause: Clause, context: Context) -> list[Intent]:
    words, latest = clause.words, context.focus.latest
    if latest and latest.verb == Verb.BUY and intents[0].thing == GOLD and _pays(words, context):
        return context.story()  # It was paid with the purchase.
    intents = [_as_a_payment(x, words, context) for x in _each_of_them(intents, words, context)]
    return [replace(x, said=context.typed(words)) for x in _priced(intents, words, context)]


def _each_of_them(intents: Sequence[Intent], words: Words, context: Context) -> Sequence[Intent]:
    group, first = context.focus.group, intents[0]
    pointing = has(words, {"them", "both", "these", "those"}) and group[1:] and not intents[1:]
    if not pointing or first.thing != group[-1].thing or context.nouns.first(words, context.items):
        return intents
    return [replace(first, thing=each.thing, quantity=each.quantity) for each in group]


def _as_a_payment(intent: Intent, words: Words, context: Context) -> Intent:
    """Turn a gift into a beat, if it is just what a beat with that person costs."""
    view = context.view
    thing = view.find(intent.thing)
    if intent.verb != Verb.GIVE or not (thing or intent.thing == GOLD):
        return intent
    strangers = [who.handle for who in view.present if not who.companion]
    payee = intent.target or "".join(strangers[:1] if not strangers[1:] else ())
    on_offer = [
        beat
        for beat in view.beats
        if beat.available and not beat.wants_answer and payee and _payee(beat, context) == payee
    ]
    currency, quantity = view.sheet.currency, intent.quantity
    cost = counted(quantity, thing.name) if thing else money(quantity, currency)
    fitting = [beat for beat in on_offer if cost in beat.cost.split(", ")]
    price = None
    if not fitting and not thing and has(words, {"pay", "pays"}) and quantity != ALL:
        # "Pay" means what is owed, so another sum is asked about.
        fitting = [x for x in on_offer if not x.hidden and money(1, currency)[2:] in x.cost]
        price = quantity
    fitting = [beat for beat in fitting if not beat.hidden] or fitting[:1]
    if fitting[1:]:
        return Intent(Verb.UNCLEAR, words=Verb.BEAT, options=tuple(x.handle for x in fitting))
    return Intent(Verb.BEAT, fitting[0].handle, price=price) if fitting else intent


def _payee(beat: Beat, context: Context) -> str:
    named = context.nouns.first(split_name(beat.label), context.view.present)
    return beat.partner or (named.handle if named else "")


def _priced(intents: list[Intent], words: Words, context: Context) -> list[Intent]:
    trades = [x for x in intents if {x.verb, x.words} & {Verb.BUY, Verb.SELL}]
    price = _price_named(words, context) if trades else None
    if price is None:
        return intents
    wares = {ware.handle: ware.price for who in context.view.present for ware in who.wares}
    if trades[1:] and price == sum(wares.get(x.thing, 0) * x.quantity for x in trades):
        return intents
    each = has(words, {"each", "apiece"})
    return [replace(x, price=price * (max(1, x.quantity) if each else 1)) for x in intents]


def _price_named(words: Words, context: Context) -> int | None:
    if _FOR_NOTHING.search(joined(words)):
        return 0
    after = words[position(words, {"for", "at"}) + 1 :]
    bare = None if context.nouns.first(after, context.items) else number(after[:4])
    paid_next = _pays(context.ahead, context) and not context.nouns.first(
        context.ahead, context.items
    )
    return (
        sum_named(words, context)
        or bare
        or (paid_next and sum_named(context.ahead, context))
        or None
    )


def _pays(words: Words, context: Context) -> bool:
    """Return whether the words pay a seller, as in "buy the lamp, and pay five gold"."""
    others = [who for who in context.people if not (isinstance(who, Person) and who.wares)]
    return has(words, {"pay", "hand", "here", "count"}) and not context.nouns.first(words, others)
