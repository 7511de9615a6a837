"""Buying and selling."""

from game.engine.intents import ALL, GOLD, UNKNOWN, Intent, Verb
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import SELF
from game.interpreter.parser.goods import DRINKS, listed
from game.interpreter.parser.lexicon import Head, acts_among
from game.interpreter.parser.objects import Goods, read_goods
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.words import (
    Words,
    has,
    phrase,
    position,
    split_name,
)

ORDERING = phrase(r"(?:(?:i|we) (?:will (?:take|have)|would like|want|need)|sell me)(?! to )")


def buy(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    wares = [ware for who in context.view.present for ware in who.wares]
    if (who := someone_at(words, context)) and not words[who.end - 1].owns:
        return None  # "buy Tam a drink", "order Tam to row"
    words = words[who.end :] if who else words
    words = words[1:] if has(words[:1], SELF) else words
    seller = someone_at(words[position(words, {"from", "off"}) + 1 :], context) or who
    if has(words, {"drink"}) and not context.nouns.first(words, wares):
        wares = [ware for ware in wares if has(split_name(ware.name), DRINKS)]
        if not wares:
            return [Intent(Verb.BUY, UNKNOWN)]
    found = listed(words, context, wares) if words else [Goods("", 1, (*wares,))]
    found = [
        Goods("", 0, counting=goods.handle) if goods.quantity == ALL and goods.handle else goods
        for goods in found
    ]
    return [
        goods.intent(Verb.BUY, _seller(goods, seller.handle if seller else "", context))
        for goods in found
    ] or None


def _seller(goods: Goods, named: str, context: Context) -> str:
    stocking = (
        who for who in context.view.present if goods.handle in {w.handle for w in who.wares}
    )
    return named or next((who.handle for who in stocking), "")


def sell(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase in ("trade", "barter"):
        price = read_goods(words[position(words, {"for"}) + 1 :], context, ())
        if not price or price.handle not in (GOLD, "") or price.options:
            return None
    first = someone_at(words, context)
    first = first if first and words[first.end :] and not has(words, {"to"}) else None
    buyer = first or someone_at(words[position(words, {"to"}) + 1 :], context)
    target = (
        buyer.handle if buyer else UNKNOWN if has(words, {"to"}) and not acts_among(words) else ""
    )
    found = listed(words[first.end :] if first else words, context, context.carried)
    return [goods.intent(Verb.SELL, target) for goods in found] or None
