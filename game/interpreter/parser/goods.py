"""Taking, dropping, using and wearing."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.intents import ALL, EVERYTHING, GOLD, UNKNOWN, Intent, Verb
from game.engine.view.shapes import Item, Thing
from game.english import word_set
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.function_words import PREPOSITIONS, SELF
from game.interpreter.parser.lexicon import Act, Head, acts_among
from game.interpreter.parser.objects import PORTIONS, Goods, pieces, read_goods
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    phrase,
    position,
    split_name,
)

DRINKS = word_set(
    "potion tonic elixir draught flask vial brew ale wine water tea coffee philtre cordial rum "
    "whiskey whisky beer tincture bottle canteen waterskin"
)
_DRINKING = word_set("drink quaff gulp sip swig chug imbibe guzzle drain slurp neck down")
_ON_THE_HERO = phrase(r"(?:in|into|to|on|under|over|across) (?:my|his|her|your) \w+")
_NO_DROP = phrase(r"alone|be$|where it is|in peace|dead|" + _ON_THE_HERO.pattern)
_NOT_ONLY_OF_FOOD = word_set("finish down drain neck slug sink enjoy savor savour")
_AS_MEDICINE = phrase(
    r"to (?:heal|steady|calm|settle|ease|warm|recover|restore|feel)|for (?:my|the)"
)
_THEFT = word_set("steal pilfer pinch swipe")
_HEALING = word_set("heal healing cure mend mending restore aid")


def listed(words: Words, context: Context, likely: Sequence[Thing]) -> list[Goods]:
    found = ((piece, read_goods(piece, context, likely)) for piece in pieces(words, context))
    return [each for piece, goods in found if goods for each in _each_one(piece, goods, context)]


def _each_one(words: Words, goods: Goods, context: Context) -> list[Goods]:
    """Expand "both keys" to the brass one and the iron one."""
    named = context.nouns.first(words, goods.options)
    every = has(words, {"all"}) or (has(words, {"both"}) and len(goods.options) == 2)
    if named and named.plural and every and goods.options[1:]:
        return [Goods(thing.handle, ALL) for thing in goods.options]
    return [goods]


def take(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    view = context.view
    if has(words[:3], PORTIONS) and joined(words[:1]) not in ("the", "my"):
        return consume(verb, [w for w in words if w.text != "from"], context)
    if joined(words[-1:]) == "off" and context.nouns.first(words, context.carried):
        return unequip(verb, words, context)
    fetching = someone_at(words, context) and not context.nouns.first(words, context.items)
    if fetching or has(words[:1], {"you"}):
        return None
    prose = [each for each in view.mentioned if each.handle.startswith("item")]
    intents = [
        _taking(goods, words, context)
        for goods in listed(words, context, [*view.items_here, *prose])
    ]
    if verb.phrase in _THEFT and not any(_lies_here(each.thing, context) for each in intents):
        return [Intent(Verb.TRY, words=context.text)]
    return intents or context.story()


def _lies_here(handle: str, context: Context) -> bool:
    return any(
        each.handle == handle for each in (*context.view.items_here, *context.view.mentioned)
    )


def _taking(goods: Goods, words: Words, context: Context) -> Intent:
    in_hand = any(item.handle == goods.handle for item in context.carried)
    if _is_a_dose(goods, words, context):
        meant = goods.intent(Verb.USE)
        return meant if _AS_MEDICINE.search(joined(words)) else confirming(meant, goods.handle)
    in_passing = context.ahead[1:] or has(words, {"my", "out"})
    if in_hand and in_passing and not _lies_here(goods.handle, context):
        return context.story()[0]  # "take out a tonic and drink it" takes nothing
    return goods.intent(Verb.TAKE)


def _is_a_dose(goods: Goods, words: Words, context: Context) -> bool:
    """Return whether "take" means swallowing a medicine that is already carried."""
    curing = any(i.handle == goods.handle and i.consumable and i.heals for i in context.carried)
    fetched = context.ahead[1:] or has(words, {"out", "from", "back", "up", "with", "along"})
    elsewhere = _lies_here(goods.handle, context) or is_on_sale(words, context)
    return (
        curing and not (fetched or elsewhere) and has(split_name(context.text), {"take", "takes"})
    )


def drop(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if _NO_DROP.search(joined(words)) or has(words[:1], PREPOSITIONS):
        return context.story()
    dropped = listed(words, context, context.carried) if words else [Goods("", 1, context.carried)]
    if dropped == [Goods(EVERYTHING, ALL)] and Act.GO in acts_among(context.ahead):
        # "I drop everything and run" is more often a way of saying "at once".
        return [confirming(dropped[0].intent(Verb.DROP), EVERYTHING)]
    return [goods.intent(Verb.DROP) for goods in dropped] or context.story()


def use(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    usable = [item for item in context.carried if item.usable]
    intents = []
    for goods in listed(words, context, usable or context.carried):
        if goods.handle != GOLD and not _is_a_prop(goods, words, context):
            intents.append(goods.intent(Verb.USE, _used_on(words, goods, context)))
    return intents or None


def _is_a_prop(goods: Goods, words: Words, context: Context) -> bool:
    """Return whether a weapon is used for something else, as in "use the cane as a lever"."""
    weapon = any(i.handle == goods.handle and i.damage and not i.usable for i in context.carried)
    return (
        weapon and has(words, {"to", "as", "for"}) and not acts_among(words) & {Act.ATTACK, Act.HIT}
    )


def _used_on(words: Words, goods: Goods, context: Context) -> str:
    rest = words[position(words, {"on", "at", "against", "to", "with", "in"}) + 1 :]
    if not rest or has(rest[:1], SELF):
        return ""
    view = context.view
    for at in range(min(2, len(rest))):  # "on Tam", "to heal Tam"
        if foe := context.nouns.first(rest[at : at + 3], view.foes):
            return foe.handle
        if who := someone_at(rest[at:], context):
            return who.handle
    others = [each for each in context.things if each.handle != goods.handle]
    target = context.nouns.first(rest, others)
    return target.handle if target else ""


def consume(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    another_s = any(word.owns for word in words[position(words, {"from"}) :][:3])
    if another_s or joined(words[:1]) in ("in", "to"):
        return context.story()
    words = words[1:] if has(words[:1], {"from", "on"}) else words
    likely = _consumables(verb, context)
    if not words and verb.phrase not in ("drink", "eat"):
        return None
    found = listed(words, context, likely) if words else [_unsaid(likely, context)]
    edible = {item.handle for item in _owned(context) if item.usable} | {UNKNOWN, ""}
    if verb.phrase in _NOT_ONLY_OF_FOOD or verb.act is Act.TAKE:
        edible -= {UNKNOWN}
    found = [
        goods if goods.handle or goods.options or likely else Goods(UNKNOWN) for goods in found
    ]
    return [goods.intent(Verb.USE) for goods in found if goods.handle in edible] or context.story()


def _unsaid(likely: Sequence[Item], context: Context) -> Goods:
    """Find an object that was named earlier: the tonic in "I uncork a tonic and drink"."""
    said = context.nouns.first(split_name(context.text), likely)
    return Goods(said.handle) if said and not said.things[1:] else Goods("", 1, (*likely,))


def _owned(context: Context) -> list[Item]:
    return [*context.carried, *context.view.parted_with]


def _consumables(verb: Head, context: Context) -> list[Item]:
    """Return what "drink two" can mean. Something that has run out counts, if nothing else does."""
    drinking = verb.phrase in _DRINKING or verb.act is Act.TAKE
    every = [item for item in _owned(context) if item.consumable and not item.damage]
    suited = [item for item in every if has(split_name(item.name), DRINKS) == drinking] or every
    return [item for item in suited if item.quantity] or suited


def operate(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    """Parse using a tool: "light the lamp", "unlock the door with the key"."""
    at = position(words, {"with", "using"})
    tool = read_goods(words[at + 1 :] or words, context, context.carried)
    item = next((each for each in context.carried if tool and each.handle == tool.handle), None)
    if not item or item.heals or (item.damage and not item.usable):
        return None
    if item.consumable and verb.phrase in ("open", "turn", "play", "pry"):
        return None
    target = context.nouns.first(words[:at], context.things) if words[at:] else None
    aim = target.handle if target else _used_on(words[:at], Goods(item.handle), context)
    return [Intent(Verb.USE, item.handle, aim)]


def heal(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    at = position(words, {"with", "using"})
    who = someone_at(words, context)
    if words[at:]:
        means = listed(words[at + 1 :], context, context.carried)
        return [goods.intent(Verb.USE, who.handle if who else "") for goods in means] or None
    wounded = has(words, SELF | {"wound", "wounds", "injuries", "up"})
    if who or not (wounded or (not words and verb.phrase in ("heal", "patch up"))):
        return None
    spells = [a for a in context.view.sheet.abilities if has(split_name(a.name), _HEALING)]
    cures: list[Thing] = [*spells, *(item for item in context.carried if item.heals)]
    if len(cures) == 1:
        return [Intent(Verb.CAST if spells else Verb.USE, cures[0].handle)]
    return [Goods("", 1, (*cures,)).intent(Verb.USE)] if cures else None


def equip(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    words = words[1:] if joined(words[:1]) == "with" else words
    gear = [item for item in context.carried if item.damage or item.armor]
    found = listed(words, context, gear or context.carried)
    if not words and gear:
        found = [Goods(gear[0].handle) if len(gear) == 1 else Goods("", 1, (*gear,))]
    literal = verb.phrase in ("equip", "wield", "unsheathe")
    spent = {item.handle for item in context.carried if item.consumable and not literal}
    named = (g for g in found if g.handle != UNKNOWN or literal or has(words, {"my"}))
    return [
        replace(g, quantity=1).intent(Verb.EQUIP) for g in named if g.handle not in spent
    ] or None


def unequip(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    worn = [item for item in context.carried if item.equipped]
    found = listed(words, context, worn)
    handles = {item.handle for item in worn}
    meant = [goods for goods in found if goods.handle in handles or verb.phrase == "unequip"]
    return [replace(goods, quantity=1).intent(Verb.UNEQUIP) for goods in meant] or None


def is_on_sale(words: Words, context: Context) -> bool:
    view = context.view
    wares = [ware for who in view.present for ware in who.wares]
    return bool(context.nouns.first(words, wares)) and not context.nouns.first(
        words, view.items_here
    )
