"""Reads a noun phrase as goods. Every word must be accounted for before anything is spent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.formatting import bare
from game.engine.intents import ALL, EVERYTHING, GOLD, UNKNOWN, Intent, Verb
from game.engine.view.shapes import Item, Thing
from game.english import word_set
from game.interpreter.parser.context import Context, which
from game.interpreter.parser.function_words import (
    ASIDES,
    DETERMINERS,
    NEGATIONS,
    PARTICLES,
    PREPOSITIONS,
    THING_PRONOUNS,
    is_adverb,
    is_content,
)
from game.interpreter.parser.money import is_money
from game.interpreter.parser.nouns import Fit, Mention
from game.interpreter.parser.quantities import VAGUE, amount, is_quantity
from game.interpreter.parser.spelling import stem
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH, nouns_agree
from game.interpreter.parser.words import (
    MARKS,
    Words,
    has,
    joined,
    position,
    split_name,
    texts,
)

PORTIONS = word_set("sip swig gulp drink bite dose mouthful swallow slug nip draught pull shot")
_CONTAINERS = word_set(
    "bottle bottles vial vials flask flasks jar jars piece pieces coil loaf doses pack packs can "
    "cans tin box bag pouch purse set gift present contents last remainder unit units worth"
)
_HARMLESS_ADJECTIVES = word_set(
    "old trusty trusted faithful beloved precious own last spare extra little small big heavy good "
    "new only second first final other remaining battered worn damn damned bloody stupid useless "
    "fine nice shiny sturdy whole full same favourite favorite walking dear lovely wet cold long "
    "fallen dropped more hard earned loose lying measly meagre meager fresh best but except"
)
_NOT_THE_REAL_THING = word_set("fake imaginary pretend invisible toy empty false metaphorical")
_EVERYTHING = word_set("everything all stuff things belongings items possessions gear lot loot")
_ENDS = (
    PREPOSITIONS
    | PARTICLES
    | ASIDES
    | MARKS
    | {"and", "that", "i", "not", "after", "fall", "drop", "overboard"}
) - {"of"}
_RESTORATIVE = word_set("potion medicine remedy elixir draught heal health healing restorative")


@dataclass(frozen=True, slots=True)
class Goods:
    handle: str  # an item, GOLD, EVERYTHING or UNKNOWN; none when the player must be asked
    quantity: int = 1
    options: tuple[Thing, ...] = ()
    strangers: tuple[str, ...] = ()  # words before the name that describe nothing about it
    counting: str = ""  # the handle, when all that must be asked is how many
    left_out: tuple[str, ...] = ()  # of EVERYTHING

    def intent(self, verb: Verb, target: str = "") -> Intent:
        meant = Intent(
            verb, self.handle or self.counting, target, self.quantity, options=self.left_out
        )
        return meant if self.handle else which(meant, self.options)


def pieces(words: Words, context: Context) -> list[Words]:
    """Split a list at each "and" or comma that is not inside a name or a number."""
    if not has(words, {"and", ","}) or _exceptions(words):
        return [words]
    inside = {
        n for m in context.nouns.mentions(words, context.things) for n in range(m.start, m.end)
    }
    parts, start = [], 0
    for at, word in enumerate(words):
        joins = at and words[at - 1].text in _HARMLESS_ADJECTIVES | {"hundred", "thousand"}
        if word.text in ("and", ",") and at not in inside and not joins:
            parts.append(words[start:at])
            start = at + 1
    return [part for part in (*parts, words[start:]) if part]


def read_goods(words: Words, context: Context, likely: Sequence[Thing]) -> Goods | None:
    """Parse goods, or return None for a figure of speech. `likely` is what the verb best suits."""
    while words and (words[0].text in PARTICLES or words[0].text == "of"):
        words = words[1:]
    if exceptions := _exceptions(words):
        named = [context.nouns.first(each, context.items) for each in pieces(exceptions, context)]
        left_out = tuple(thing.handle for each in named if each for thing in each.things)
        return Goods(EVERYTHING, ALL, left_out=left_out) if all(named) else Goods("")
    mention = _item_named(words, context, likely)
    end = position(words, _ENDS - {"that"} if joined(words[:1]) == "that" else _ENDS)
    if mention and not has(words[: mention.start], _ENDS - {"that", "and", ","}):
        return _named(words, mention, context)
    return _unnamed(words[:end], words[end:], context, likely)


def _exceptions(words: Words) -> Words:
    """Return the words after "everything except". In "all but one" they are a count instead."""
    at = position(words, {"except", "but", "besides", "apart"})
    counted = any(is_quantity(word.text) for word in words[at + 1 : at + 2])
    whole = has(words[:at][-1:], _EVERYTHING | {"here", "else", "have", "own"})
    return words[at + 1 :] if whole and has(words[:at], _EVERYTHING) and not counted else ()


def _item_named(words: Words, context: Context, likely: Sequence[Thing]) -> Mention | None:
    """Find the item named, preferring a likely one unless the words fit another better."""
    near, anywhere = (_last_of_run(words, context, pool) for pool in (likely, context.items))
    if near and anywhere:
        return near if (near.start, -near.end) <= (anywhere.start, -anywhere.end) else anywhere
    return anywhere


def _last_of_run(words: Words, context: Context, pool: Sequence[Thing]) -> Mention | None:
    """Return the last of adjacent mentions, which is the goods in "a flask of tonic"."""
    found = None
    for each in context.nouns.mentions(words, pool):
        if found and joined(words[found.end : each.start]) not in ("", "of"):
            break
        if each.fit > Fit.LOOSE or joined(words[each.end : each.end + 1]) in ("one", "ones"):
            found = each
    return found


def _named(words: Words, mention: Mention, context: Context) -> Goods | None:
    before, after = words[: mention.start], words[mention.end :]
    trailing = after[: position(after, _ENDS | DETERMINERS)]
    if has(before, {"but", "except"}) and has(before, {"everything"}):
        return Goods("")
    if (
        has(before, NEGATIONS | _NOT_THE_REAL_THING)
        or words[mention.end - 1].owns
        or not _is_partitive(before)
    ):
        return None
    if has(after[:1], {"a", "an", "like"}) and has(after[:4], FIGURES_OF_SPEECH | {"rest"}):
        return None  # "I give my cane a twirl"
    thing = mention.things[0]
    described = _described(thing)
    strangers = tuple(w.text for w in before if is_unrecognized(w.text) and w.text not in described)
    quantity = _quantity([*before, *_multiplier(trailing)], mention, thing)
    unexplained = any(is_unrecognized(w.text) and not w.text.endswith("ing") for w in trailing[:1])
    unexplained &= not context.nouns.starting(after, 0, context.people)
    spare = isinstance(thing, Item) and (thing.consumable or thing.quantity > 1)
    unexplained |= has(before, {"other"}) and not spare
    # An "ivory ruler" is not the Ebony Ruler, even where "ruler" is one of its aliases.
    in_full = mention.fit is Fit.WHOLE and has(words, {*texts(split_name(bare(thing.name))[:1])})
    another = any(word.owns for word in before) or (strangers and not in_full)
    if quantity is None:
        return Goods("", 0, counting=thing.handle)
    if mention.things[1:] or mention.doubtful or unexplained or another or has(trailing, {"of"}):
        return Goods("", quantity, mention.things, strangers)
    return Goods(thing.handle, quantity, strangers=strangers)


def _is_partitive(before: Words) -> bool:
    """Return whether any "of" measures the goods: "two of my tonics", not "a taste of my cane"."""
    at = position(before, {"of"})
    if at in (0, len(before)):
        return True
    measure = before[at - 1].text
    return is_quantity(measure) or measure in _CONTAINERS | PORTIONS | {"another", "each"}


def is_unrecognized(word: str) -> bool:
    known = (
        word in _HARMLESS_ADJECTIVES or word in _CONTAINERS or word in PORTIONS or is_quantity(word)
    )
    return is_content(word) and not known and word != "x"


def _described(thing: Thing) -> set[str]:
    if not isinstance(thing, Item):
        return set()
    name = joined(split_name(thing.name))
    parts = {word[:n] for word in name.split() for n in range(3, len(word))}  # "key" card
    return {*texts(split_name(thing.description)), *parts, *(_RESTORATIVE if thing.heals else ())}


def _multiplier(trailing: Words) -> Words:
    return [word for word in trailing[:2] if is_quantity(word.text)]


def _quantity(words: Words, mention: Mention, thing: Thing) -> int | None:
    count = amount(words, thing.quantity if isinstance(thing, Item) else 1)
    if count is not None:
        return count
    if not mention.plural or (has(words, {"a", "an", "another"}) and not has(words, VAGUE)):
        return 1
    return None if has(words, VAGUE) else ALL


def _unnamed(words: Words, after: Words, context: Context, likely: Sequence[Thing]) -> Goods | None:
    if has(words, NEGATIONS):
        return None
    nouns = [word.text for word in words if is_content(word.text) and not is_quantity(word.text)]
    nouns = [word for word in nouns if word not in _HARMLESS_ADJECTIVES]
    if money := _money(words, nouns, context):
        return money
    if has(words, _EVERYTHING) and {*nouns} <= _EVERYTHING and not has(words, THING_PRONOUNS):
        owned = not has(after[:1], {"i", "that"}) or has(after[:4], {"have", "own", "carry", "can"})
        if not owned or joined(words) == "my all":
            return None  # "everything I know"
        excepted = has([*words, *after], {"but", "except", "not"})
        return Goods("") if excepted else Goods(EVERYTHING, ALL)
    if not nouns or {*nouns} <= PORTIONS:
        return _pronoun(words, context, likely)
    if nouns[-1] in FIGURES_OF_SPEECH or (has(words, {"of"}) and nouns[0] in FIGURES_OF_SPEECH):
        return None
    return _by_kind(words, nouns, likely)


def _money(words: Words, nouns: list[str], context: Context) -> Goods | None:
    sheet = context.view.sheet
    nouns = [noun for noun in nouns if noun not in ("tip", "bribe")]  # "a two gold tip"
    if not nouns or not all(is_money(noun, context) for noun in nouns):
        return None
    if {*nouns} <= {"piece", "pieces"}:
        return None
    count = amount(words, sheet.gold)
    if count is None and not has(words, VAGUE):
        count = 1 if has(words, {"a", "an", "another"}) else ALL if has(words, {"my"}) else None
    return Goods("", 0, counting=GOLD) if count is None else Goods(GOLD, count)


def _pronoun(words: Words, context: Context, likely: Sequence[Thing]) -> Goods | None:
    if not any(
        w.text in THING_PRONOUNS | PORTIONS | {"something"} or is_quantity(w.text) for w in words
    ):
        return None if any(not is_adverb(word.text) for word in words) else Goods("", 1, (*likely,))
    pointing = has(words, {"it", "them", "this", "that", "these", "those"})
    thing = context.in_focus(context.items) or (None if pointing else _of_that_kind(context))
    if pointing and context.focus.sum:
        return Goods(GOLD, amount(words, context.focus.sum) or context.focus.sum)
    if not pointing and thing and thing.handle not in {each.handle for each in likely}:
        thing = None
    if pointing and not _is_latest(thing, context):
        return Goods(UNKNOWN) if context.focus.handles else Goods("", 1, (*likely,))
    if has(words, {"something"}) and not all(
        isinstance(each, Item) and each.consumable for each in likely
    ):
        return None
    thing = thing or (likely[0] if len(likely) == 1 else None)
    count = amount(words, thing.quantity if isinstance(thing, Item) else 1)
    if count is None:
        many = has(words, {"them", "these", "those", "others"})
        count = (context.focus.quantity if context.focus.quantity > 1 else ALL) if many else 1
    return Goods(thing.handle, count) if thing else Goods("", count, (*likely,))


def _of_that_kind(context: Context) -> Thing | None:
    """Find a carried item named in the plural: "I have a barrel of limes, so I give him one"."""
    named = context.nouns.first(split_name(context.text), context.carried)
    return named.things[0] if named and named.plural and not named.things[1:] else None


def _is_latest(thing: Thing | None, context: Context) -> bool:
    """Return whether the thing was the last one named, so that "it" can mean it."""
    latest = next((h for h in context.focus.handles if not h.startswith(("person", "foe"))), "")
    return thing is not None and (latest == thing.handle or latest.startswith("place"))


def _by_kind(words: Words, nouns: list[str], likely: Sequence[Thing]) -> Goods:
    """Match goods by kind. "My weapon" is clear when one fits, but "the stick" is asked about."""
    items = [each for each in likely if isinstance(each, Item)]
    fitting = [item for item in items if _is_of_kind(item, nouns)]
    count = amount(words, fitting[0].quantity if fitting else 1)
    goods = Goods("", 1 if count is None else count)
    if fitting:
        handle = "" if fitting[1:] else fitting[0].handle
        return replace(goods, handle=handle, options=(*fitting,))
    noun = stem(nouns[-1])
    alike = [i for i in items if any(nouns_agree(noun, each) or noun == each for each in _stems(i))]
    if len(alike) == 1 and not nouns[1:] and has(words, {"my"}):
        return replace(goods, handle=alike[0].handle)
    return replace(goods, handle="" if alike else UNKNOWN, options=(*alike,))


def _stems(item: Item) -> set[str]:
    return {stem(word.text) for word in split_name(f"{item.name} {item.base}")}


def _is_of_kind(item: Item, nouns: list[str]) -> bool:
    if item.consumable and {*map(stem, nouns)} <= _stems(item):
        return True  # "a ration" for a Ration Bar
    if all(noun.removesuffix("s") in _RESTORATIVE for noun in nouns):
        return item.heals
    match nouns:
        case ["weapon"]:
            return bool(item.damage) and not item.consumable
        case ["armor" | "armour"]:
            return bool(item.armor)
        case ["gun" | "blade" as kind]:
            return any(nouns_agree(stem(kind), each) for each in _stems(item))
    return False
