"""Giving and paying, and the verbs that may mean giving, dropping or wearing: put, throw, leave."""

from game.engine.intents import GOLD, UNKNOWN, Intent, Verb
from game.english import word_set
from game.interpreter.parser import goods, travel
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    ASIDES,
    DETERMINERS,
    PARTICLES,
    PREPOSITIONS,
    SELF,
    THING_PRONOUNS,
    is_content,
)
from game.interpreter.parser.lexicon import Act, Head, is_verb
from game.interpreter.parser.objects import Goods, pieces, read_goods
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.quantities import is_quantity, number
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
)

_NEED_A_RECEIVER = (
    *("pass", "hold out", "extend", "treat", "share", "present", "surrender", "empty", "trust"),
    *("palm", "turn over", "give up"),
)
_ALSO_TOWARD = {"leave": ("with", "for"), "press": ("on", "upon")}
_LETTING = word_set("have keep borrow fall drop take ground floor")
_TOWARD = word_set("to toward with into in on upon for")
_BEFORE_THE_GOODS = phrase(r"(?:back|over|with|to|have|keep|take|borrow|a (?:gift|present|tip) of)")
_DOWNWARD = phrase(
    r"down|aside|behind|here|there|overboard|on(?:to)? (?:the|a) .*|in(?:to)? the (?!air).*|"
    r"(?:at|by) my feet|(?:off|over) the (?!top).*|to the (?:ground|floor|side)|fall|drop|go"
)
_AWAY = phrase(r"away|back|(?:in|into) (?:my|its) \w+")
_ELSEWHERE = phrase(r"(?:into|onto|down) (?:my|the)")  # "tip it into the sea"
_FOR_A_MOMENT = phrase(r"to (?:look|see|smell|sniff|inspect|examine|admire)|from (?:\w+ ){1,2}to")


def give(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    if has(words[:1], SELF) or joined(words[-2:]) in ("to me", "to myself"):
        return [Intent(Verb.MUSE, words=context.text)]
    if _FOR_A_MOMENT.search(joined(words)):
        return context.story()
    if first := context.nouns.first(words, context.carried):
        context.focus.note([first.handle])  # for "and another to Odile"
    parts = [_part(verb, piece, context) for piece in pieces(words, context)]
    if not any(gift for _, gift in parts) or (
        parts[0][0] == UNKNOWN and parts[0][1] == Goods(UNKNOWN)
    ):
        return context.story() if _is_figurative(verb, words, context) else None
    intents = []
    for n, (target, gift) in enumerate(parts):
        # "A tonic and the cane to Tam" share a receiver; "Tam and Odile a tonic" share a gift.
        near = [*parts[:n][::-1], *parts[n + 1 :]]
        shared = (
            next((each for _, each in near if each), None)
            if _only_names(n, words, context)
            else None
        )
        if gift := gift or shared:
            intents.append(_gift(gift, target or next((who for who, _ in near if who), "")))
    if verb.phrase in _NEED_A_RECEIVER or _ELSEWHERE.search(joined(words)):
        intents = [
            each
            for each in intents
            if each.target.startswith("person") or (each.target and each.thing != UNKNOWN)
        ]
    return intents or None


def _is_figurative(verb: Head, words: Words, context: Context) -> bool:
    who = someone_at(words, context)
    return bool(words[who.end :] if who else words) and verb.act is Act.GIVE


def _only_names(n: int, words: Words, context: Context) -> bool:
    piece = pieces(words, context)[n]
    who = someone_at(piece, context)
    return who is not None and who.end == len(piece)


def _gift(gift: Goods, target: str) -> Intent:
    # In "give odile tonic", a word that describes no tonic is someone who is not here.
    return gift.intent(Verb.GIVE, target or (UNKNOWN if gift.strangers else ""))


def _part(verb: Head, words: Words, context: Context) -> tuple[str, Goods | None]:
    """Return the receiver and the goods in one part of a list."""
    words = words[: position(words, ASIDES)]
    words = words[1:] if joined(words[:1]) in ("to", "over", "back") else words
    later = _receiver_after(words, context)
    target, end = _receiver_first(words, context) if later in ("", UNKNOWN) else ("", 0)
    words = words[end:]
    while length := leading(_BEFORE_THE_GOODS, words):
        if words[0].text == "to" and (not end or verb.phrase != "treat"):
            break
        words = words[length:]
    return target or later, _goods(verb, words, context) if words else None


def _goods(verb: Head, words: Words, context: Context) -> Goods | None:
    own = words[: position(words, PREPOSITIONS - {"of"})]
    bare = all(is_quantity(word.text) for word in own) and (count := number(own)) is not None
    if verb.act is Act.PAY and bare:
        return Goods(GOLD, count or 0)
    gift = read_goods(words, context, context.carried) if own else None
    no_payment = gift and (gift.handle == UNKNOWN or has(own[-1:], FIGURES_OF_SPEECH))
    return None if verb.act is Act.PAY and no_payment else gift  # "I tip my hat"


def _receiver_first(words: Words, context: Context) -> tuple[str, int]:
    item = context.nouns.first(words, context.items)
    who = someone_at(words, context, surely=True)
    inside = who and (words[who.end - 1].owns or (item and item.start < who.end))
    if who and not inside and joined(words) != "them":
        return who.handle, who.end
    # "Give the seagull a tonic": the goods start at the second determiner.
    for at, word in enumerate(words[1:5], 1):
        before = words[at - 1].text
        if before in PREPOSITIONS or (item and item.start < at):
            break
        if is_content(before) and not is_quantity(before) and _opens_goods(word.text):
            return UNKNOWN, at
    return "", 0


def _opens_goods(word: str) -> bool:
    return word in DETERMINERS - {"that"} or is_quantity(word)


def _receiver_after(words: Words, context: Context) -> str:
    for at, word in enumerate(words):
        toward = at and word.text in _TOWARD and (word.text != "for" or not has(words, {"to"}))
        if toward and (who := someone_at(words[at + 1 :], context, surely=True)):
            return who.handle
    item = context.nouns.first(words, context.items)
    rest = words[item.end if item else 0 :]
    if item and (named := context.nouns.starting(rest, 0, context.people)):
        return named.handle  # "give tonic tam"
    rest = rest[position(rest, {"to"}) + 1 :]
    return UNKNOWN if rest and not is_verb(rest[0].text) else ""


def put(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    """Parse put, throw or leave as giving, dropping or wearing, by where the thing goes."""
    if verb.phrase == "let" and not has(words, _LETTING):
        return None
    if joined(words[:1]) == "on":
        return goods.equip(verb, words, context)
    if has_a_receiver(verb, words, context):
        return [each for each in give(verb, words, context) or () if _is_real(each, words)] or None
    where = words[_end_of_goods(words, context) :]
    if joined(where) in ("on", "back on"):
        return goods.equip(verb, words, context)
    if verb.act is Act.PUT and leading(_AWAY, where):
        return goods.unequip(verb, words, context) or context.story()
    thrown = verb.act is Act.THROW and (
        joined(where[:1]) in ("away", "out") or (not where and verb.phrase != "flip")
    )
    left = verb.act is Act.LEAVE and (not where or has(where[:1], {"by", "at", "near", "beside"}))
    placed = leading(_DOWNWARD, where) and verb.phrase not in ("press", "push", "stick", "thrust")
    if not (thrown or left or placed):
        return None
    return [
        each for each in goods.drop(verb, words, context) or () if _is_real(each, words)
    ] or None


def _is_real(intent: Intent, words: Words) -> bool:
    """Return whether to keep the intent.

    These verbs have many senses, so unknown nouns need "my".
    """
    blank = intent.verb == Verb.UNCLEAR and has(words[-1:], {"free", "straight", "right"})
    return not blank and (intent.thing != UNKNOWN or has(words[:2], {"my"}))


def has_a_receiver(verb: Head, words: Words, context: Context) -> bool:
    who = someone_at(words, context, surely=True)
    if who and words[who.end :] and words[who.end].text not in PREPOSITIONS | PARTICLES:
        return not words[who.end - 1].owns and verb.phrase not in ("push", "shove", "press", "put")
    at = position(words, {"to", "into", "in", "toward", *_ALSO_TOWARD.get(verb.phrase, ())})
    who = someone_at(words[at + 1 :], context, surely=True)
    if not who:
        return False
    holder = words[at + 1 + who.end :][:3]
    plainly = words[at].text not in ("in", "into") and not words[at + who.end].owns
    return plainly or has(holder, _HOLDERS)


_HOLDERS = word_set("hand hands palm pocket lap arms care keeping fist")


def _end_of_goods(words: Words, context: Context) -> int:
    named = list(context.nouns.mentions(words, context.items))
    marks = PREPOSITIONS - {"of"} | PARTICLES | {"overboard", "fall", "drop", "go", "alone", "be"}
    free = (n for n, w in enumerate(words) if not any(m.start <= n < m.end for m in named))
    return next((n for n in free if words[n].text in marks), len(words))


def bring(words: Words, context: Context) -> list[Intent] | None:
    """Parse "take the honey to Oddie" as a gift, after a journey if he is elsewhere."""
    if any(word.owns for word in words[position(words, {"to"}) :]):
        return None  # "to Tam's boat"
    gifts = give(Head(Act.GIVE, "give", 1), words, context) or []
    carried = {GOLD, *(item.handle for item in context.carried)}
    if not gifts or not all(g.thing in carried and g.target.startswith("person") for g in gifts):
        return None
    return [*travel.to_where_last_seen(gifts[0].target, context), *gifts]


def is_about_goods(words: Words, context: Context) -> bool:
    own = words[: _end_of_goods(words, context)]
    pointed = has(own, THING_PRONOUNS) and len(own) == 1 and context.in_focus(context.carried)
    return bool(pointed or context.nouns.first(own, context.carried))
