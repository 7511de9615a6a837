"""Which rule each kind of verb goes to. Many have several senses: "leave", "take", "pay"."""

from collections.abc import Callable

from game.engine.intents import Intent, Subject, Verb
from game.interpreter.parser import (
    confiding,
    fighting,
    giving,
    goods,
    looking,
    speech,
    trade,
    travel,
    waiting,
)
from game.interpreter.parser.context import Context
from game.interpreter.parser.lexicon import Act, Head, acts_among
from game.interpreter.parser.money import is_money
from game.interpreter.parser.persons import someone_at, someone_in
from game.interpreter.parser.words import (
    Words,
    has,
    position,
)

Rule = Callable[[Head, Words, Context], list[Intent] | None]


def _go(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase == "return" and giving.is_about_goods(words, context):
        return giving.give(verb, words, context)
    if verb.phrase == "leave" and giving.is_about_goods(words, context):
        return giving.put(verb, words, context) or context.story()
    if verb.phrase == "pop" and giving.is_about_goods(words, context):
        return goods.consume(verb, words, context)
    if context.view.foes and (thrust := fighting.throw_at(words, context)):
        return thrust
    return travel.go(verb, words, context)


def _look(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    where = words[position(words, {"at", "in"}) :]
    if (verb.phrase == "look for" or has(words[:1], {"for"})) and context.nouns.first(
        where, context.view.places
    ):
        return travel.go(verb, where[1:], context)  # "look for the clerk at the inn"
    sought = verb.phrase in ("look for", "see") or has(words[:1], {"for"})
    who = someone_at(words[has(words[:1], {"for"}) :], context) if sought else None
    journey = travel.to_where_last_seen(who.handle, context) if who else None
    return journey or looking.look(verb, words, context)


def _take(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    carried = context.nouns.first(words, context.items)
    if not carried and context.view.quests and has(words[-1:], {"reward", "payment"}):
        return [Intent(Verb.ASK, options=(Subject.QUESTS,))]  # rewards come by themselves
    if verb.phrase == "get" and goods.is_on_sale(words, context) and not has(words, {"my", "out"}):
        return trade.buy(verb, words, context)
    if verb.phrase == "take" and has(words, {"to"}) and (gifts := giving.bring(words, context)):
        return gifts
    if has(words, {"out", "ready"}) and giving.is_about_goods(words, context):
        return None
    if (
        not carried
        and has(words, {"to", "back"})
        and context.nouns.first(words, context.view.places)
    ):
        return travel.go(verb, words, context)  # "take the ferry to the island"
    return goods.take(verb, words, context)


def _drop(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase == "part with" and Act.GIVE in acts_among(context.ahead[:3]):
        return context.story()
    if giving.has_a_receiver(verb, words, context):
        return giving.give(verb, words, context)
    return goods.drop(verb, words, context)


def _put(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.act is Act.THROW and (spell := fighting.ability_named(words, context)):
        return spell
    if verb.act is Act.THROW and has(words[:2], {"punch"}):
        return fighting.attack(Head(Act.ATTACK, "punch", 1), words[2:], context)
    put = fighting.throw_at(words, context) or giving.put(verb, words, context)
    moving = verb.phrase in ("slip", "push", "press") and not context.nouns.first(
        words, context.items
    )
    return put or (travel.go(verb, words, context) if moving and has(words, {"to"}) else None)


def _give(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    paid_for = words[position(words, {"for"}) + 1 :]
    paying = verb.act is Act.PAY or any(is_money(w.text, context) for w in words[: -len(paid_for)])
    if paying and goods.is_on_sale(paid_for, context):
        return trade.buy(verb, paid_for, context)
    if verb.phrase == "pay" and has(words, {"visit"}):
        return travel.go(Head(Act.GO, "go", 1), words[: position(words, {"a"})], context)
    if has(words[-2:], {"once", "look", "glance"}) and (
        seen := context.nouns.first(words, context.view.details)
    ):
        return [Intent(Verb.LOOK, seen.handle)]  # "give the poster a once-over"
    if verb.phrase == "share" and not context.nouns.first(words, context.carried):
        return confiding.tell(verb, words, context)
    return giving.give(verb, words, context)


def _use(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    own = words[: position(words, {"to", "on", "at"})]
    sheet = context.view.sheet
    means = context.nouns.first(own, [*context.items, *sheet.abilities, *sheet.skills])
    if means and means.things[0] in sheet.skills:
        return fighting.attempt(verb, words, context)
    if has(own, {"spell", "magic", "ability"}) and not context.nouns.first(own, context.items):
        return fighting.cast(verb, words, context)
    spell = fighting.ability_named(words, context) if fighting.ability_named(own, context) else None
    return spell or goods.use(verb, words, context)


def _cast(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    spell = fighting.ability_named(words, context)
    if not spell and verb.phrase == "cast" and giving.is_about_goods(words, context):
        return _put(verb._replace(act=Act.THROW), words, context)
    return fighting.cast(verb, words, context)


def _hit(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase in ("take out", "take down") and context.nouns.first(words, context.items):
        return None if giving.is_about_goods(words, context) else goods.take(verb, words, context)
    return fighting.attack(verb, words, context)


def _consume(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if (
        verb.phrase == "finish"
        and context.view.foes
        and not context.nouns.first(words, context.items)
    ):
        return fighting.attack(verb, words, context)
    return goods.consume(verb, words, context)


def _attempt(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    moving = verb.phrase in (
        "climb",
        "sneak",
        "creep",
        "jump",
        "leap",
        "clamber",
        "scramble",
        "scale",
    )
    if moving and context.nouns.first(words, context.view.places):
        return travel.go(verb, words, context)
    if verb.phrase == "sneak" and giving.has_a_receiver(verb, words, context):
        return giving.bring(words, context)
    return fighting.attempt(verb, words, context)


def _unequip(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase == "take off" and has(words[:1], {"for", "toward", "to"}):
        return travel.go(verb, words, context)
    return goods.unequip(verb, words, context)


def _idle(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    """Read showing someone an item as asking them about it."""
    shown = verb.phrase == "show" and context.nouns.first(words, context.carried)
    target = someone_in(words, context)
    topic = (
        speech.topic_in(words[shown.start : shown.end], target, context)
        if shown and target
        else None
    )
    return [topic] if topic else None


def _spare(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    giving_alms = verb.phrase == "spare" and not context.view.foes
    return giving.bring(words, context) if giving_alms else fighting.spare(verb, words, context)


def _other(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if verb.phrase == "try" and giving.is_about_goods(words, context) and has(words, {"a", "one"}):
        return goods.consume(Head(Act.TAKE, "have", 1), words, context)
    if verb.phrase == "make" and has(words, {"gift", "present"}):
        return giving.give(Head(Act.GIVE, "give", 1), words, context)
    return giving.bring(words, context) if verb.phrase == "bring" else None


RULES: dict[Act, Rule] = {
    **dict.fromkeys((Act.GO, Act.ENTER, Act.LEAVE, Act.RETURN, Act.FLEE), _go),
    **dict.fromkeys((Act.LOOK, Act.READ), _look),
    **dict.fromkeys((Act.PUT, Act.THROW), _put),
    **dict.fromkeys((Act.GIVE, Act.PAY), _give),
    **dict.fromkeys((Act.ATTACK, Act.HIT), _hit),
    Act.TAKE: _take,
    Act.DROP: _drop,
    Act.USE: _use,
    Act.CONSUME: _consume,
    Act.OPERATE: goods.operate,
    Act.HEAL: goods.heal,
    Act.EQUIP: goods.equip,
    Act.UNEQUIP: _unequip,
    Act.BUY: trade.buy,
    Act.SELL: trade.sell,
    Act.TALK: speech.talk,
    Act.SAY: speech.say,
    Act.TELL: confiding.tell,
    Act.PROMISE: confiding.promise,
    Act.CAST: _cast,
    Act.SPARE: _spare,
    Act.OTHER: _other,
    Act.IDLE: _idle,
    Act.REST: waiting.rest,
    Act.WAIT: waiting.wait,
    Act.ATTEMPT: _attempt,
}
