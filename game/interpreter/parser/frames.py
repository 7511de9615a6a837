"""Infers the act from its arguments, when the verb is unknown or missing.

What is plain and costs nothing is done. A gift that rests on its frame alone is asked about first.
"""

from game.engine.intents import GOLD, UNKNOWN, Intent, Verb
from game.english import word_set
from game.interpreter.parser import giving, goods, speech, travel
from game.interpreter.parser.context import Context, confirming
from game.interpreter.parser.function_words import DETERMINERS, PARTICLES, PREPOSITIONS, is_content
from game.interpreter.parser.lexicon import Act, Head, head
from game.interpreter.parser.objects import read_goods
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.thesaurus import can_mean
from game.interpreter.parser.words import Words, has, joined, leading, phrase, position

_GO = Head(Act.GO, "go", 1)
_GIVE = Head(Act.GIVE, "give", 1)
_ONESELF = r"(?:my|him|her|our|your)sel(?:f|ves)|(?:my|his|her|our) (?:way|steps|feet|bones|ass)"
_PATH = phrase(
    rf"(?:(?:{_ONESELF}|through|across|along|down|up|over|off|back|on) (?:\w+ ){{0,4}})?"
    r"(?:(?:in|on)?to|toward|for)"
)
_CARRYING_ONESELF = phrase(rf"\w+ (?:{_ONESELF}) (?:\w+ )?(?:(?:in|on)?to|toward)")
_ARRIVAL = phrase(
    r"(?:arrive|(?:show|turn)\w* up|present\w* (?:my|him|her)self|start|begin)s? (?:at|with)|"
    r"(?:start|begin)s? (?:my|the) \w+ at|(?:take|seek|find)s? (?:shelter|refuge|cover) "
    r"(?:in|inside|at)|reach(?:es)?|hits?(?: up)?(?!.* with )|aims? for|"
    r"(?:stop|look|pop|call)s? in at|onwards? to|"
    r"\w+ through the (?:\w+ )?(?:doors?|gates?|doorway|entrance) of"
)
# These take "to" or "for" and a place, and nobody moves.
_STAYING_PUT = word_set(
    "allude object long yearn pine vote care belong relate toast attend pertain link connect angle "
    "tilt incline jerk orient apologize testify subscribe contribute donate react adjust cling "
    "complain grumble pivot swivel holler bellow roar bawl howl wail signal "
    "teleport warp tp noclip spawn"
)
_THE_HERO = word_set("i we i'll let's lets and then character")
_SWALLOWED = phrase(r"(?:into|down) (?:my|the) (?:mouth|throat|gullet|hatch)")
_HELPING_ONESELF = phrase(
    r"(?:treat|dose|revive|fortify|refresh|warm)s? \w+self (?:to|with)|wets? \w+ \w+ with"
)
_POCKETED = phrase(
    r"(?:in|into|to) (?:my|his|her) (?:\w+ )?(?:pockets?|\w*bag|\w*pack|satchel|inventory|pouch)|"
    r"(?:out of|from|off) the (?:dirt|dust|ground|floor|mud|sand|table|shelf)|up$"
)
_ENQUIRY = phrase(r"about|regarding|concerning|for (?:information|news|details|word) (?:on|of)")
_MOTIONLESS = (Act.IDLE, Act.LOOK, Act.READ, Act.SAY, Act.TALK, Act.TELL, Act.THROW)
_MAY_HAVE = phrase(r"(?:can|may) (?:have|keep)")
_AS_OBJECT = {"he": "him", "she": "her"}
_SHOWING = word_set(
    "recommend praise dangle flaunt advertise tout dedicate introduce owe envy begrudge cost save "
    "withhold exhibit demonstrate liken waggle wiggle"
)


def going(words: Words, context: Context) -> list[Intent] | None:
    """Parse travel with an unusual verb: "I squelch to the inn", "I show up at the inn"."""
    if (arrival := leading(_ARRIVAL, words)) and not _is_only_a_gaze(words):
        return _straight_to(words[arrival:], context)
    if reflexive := leading(_CARRYING_ONESELF, words):
        verb = head(words)
        moving = not verb or verb.act is Act.THROW or can_mean(verb.phrase, "move")
        return _straight_to(words[reflexive:], context) if moving else None
    path = leading(_PATH, words[1:]) if _is_an_unknown_verb(words, context) else 0
    if not path or words[0].text in _STAYING_PUT:
        return None
    found = _straight_to(words[1 + path :], context)
    # With no subject the verb may be a noun, and one can turn "toward" a place without moving.
    plain = path > 1 or (words[1].text != "toward" and context.word_before(words) in _THE_HERO)
    if found and found[0].verb == Verb.GO and not plain:
        return None if context.ahead[1:] else [confirming(found[0], found[0].thing)]
    return found


def _is_only_a_gaze(words: Words) -> bool:
    verb = head(words)
    return has(words, {"through"}) and verb is not None and verb.act in _MOTIONLESS


def _straight_to(words: Words, context: Context) -> list[Intent] | None:
    place = context.nouns.first(words[: position(words, PREPOSITIONS - {"of"})], context.places)
    if not place or place.doubtful or any(is_content(w.text) for w in words[place.end :][:1]):
        return None
    found = travel.go(_GO, words, context)
    return found if found and found[0].verb != Verb.STORY else None


def _is_an_unknown_verb(words: Words, context: Context) -> bool:
    first = words[0]
    plain = is_content(first.text) and not (first.owns or is_quantity(first.text))
    return plain and not head(words) and not context.nouns.knows(first.text)


def swallowing(words: Words, context: Context) -> list[Intent] | None:
    """Parse consuming: "I tip a tonic down my throat", "I treat myself to a tonic"."""
    verb = head(words)
    if start := leading(_HELPING_ONESELF, words):
        swallowed = words[start:]
    elif _SWALLOWED.search(joined(words)) and not (verb and verb.act in (Act.IDLE, Act.LOOK)):
        swallowed = (
            words if words[0].text in DETERMINERS or is_quantity(words[0].text) else words[1:]
        )
    else:
        return None
    if not context.nouns.first(swallowed, [item for item in context.carried if item.consumable]):
        return None
    return goods.consume(Head(Act.TAKE, "have", 1), swallowed, context)


def stowing(words: Words, context: Context) -> list[Intent] | None:
    """Parse taking an item that lies here: "I stuff a horseshoe in my pocket"."""
    verb, lying = head(words), context.nouns.first(words[1:], context.view.items_here)
    if not lying or (verb and verb.act not in (Act.OTHER, Act.PUT, Act.OPERATE, Act.SAY)):
        return None
    stowed = leading(_POCKETED, words[1 + lying.end :]) and not has(words[: lying.end], {"my"})
    return (
        goods.take(Head(Act.TAKE, "take", 1), words[1 : 1 + lying.end], context) if stowed else None
    )


def enquiring(words: Words, context: Context) -> list[Intent] | None:
    """Parse a question that matches someone's topic: "I pump her for news of Pike"."""
    verb, who = head(words), someone_at(words[1:], context)
    if verb and verb.act not in (Act.OTHER, Act.PUT):
        return None
    rest = words[1 + (who.end if who else 0) :]
    start = leading(_ENQUIRY, rest) if who or has(words[:1], {"know", "hear", "learn"}) else 0
    topic = speech.topic_in(rest[start:], who.handle if who else "", context) if start else None
    return [topic] if topic else None


def granting(words: Words, context: Context) -> list[Intent] | None:
    """Parse a gift that is worded as permission: "Tam can have my cane"."""
    words = [words[0]._replace(text=_AS_OBJECT.get(words[0].text, words[0].text)), *words[1:]]
    who = someone_at(words, context, surely=True)
    length = leading(_MAY_HAVE, words[who.end :]) if who else 0
    if not who or not length or has(words, {"if", "when", "once", "for", "after", "his", "own"}):
        return None
    return _real(giving.give(_GIVE, [*words[: who.end], *words[who.end + length :]], context))


def handing_over(words: Words, context: Context) -> list[Intent] | None:
    """Parse a gift with an unknown verb or none: "I yeet Tam a tonic", "one tonic for Tam"."""
    bare = bool(context.nouns.starting(words, 0, context.carried))
    verbless = bare or words[0].text in DETERMINERS or is_quantity(words[0].text)
    if not verbless and (not _is_an_unknown_verb(words, context) or words[0].text in _SHOWING):
        return None
    if context.ahead[1:]:
        return None  # a question back would stop the rest
    rest = words if verbless else words[1:]
    link = position(rest, PREPOSITIONS - PARTICLES - {"of"})
    toward = has(rest[link : link + 1], {"to", "for"} if verbless else {"to"})
    if not (
        someone_at(rest[link + 1 :] if toward else rest, context) and (toward or not rest[link:])
    ):
        return None
    gifts = _real(giving.give(_GIVE, rest, context))
    if bare and len(context.text.split()) == len(words) and has(words[link:][:1], {"to"}):
        return gifts if _is_only_goods(words[:link], context) else None  # "cane to Tam"
    return [confirming(gifts[0], gifts[0].thing)] if gifts and gifts[0].thing != GOLD else None


def likewise(words: Words, context: Context) -> list[Intent] | None:
    """Repeat the last give or drop for another item: "give Tam a tonic, then the cane too"."""
    last = context.focus.latest
    named = words[: position(words, {"too", "as"})]
    if not last or last.verb not in (Verb.GIVE, Verb.DROP) or not _is_only_goods(named, context):
        return None
    if context.word_before(words) != "then":
        return None
    plain = joined(words[len(named) :]) in ("", "too", "as well")
    found = read_goods(named, context, context.carried) if plain else None
    return [found.intent(last.verb, last.target)] if found else None


def _is_only_goods(words: Words, context: Context) -> bool:
    named = context.nouns.first(words, context.carried)
    opening = words[: named.start] if named else ()
    counted = all(word.text in DETERMINERS or is_quantity(word.text) for word in opening)
    return named is not None and named.end == len(words) and counted


def _real(gifts: list[Intent] | None) -> list[Intent] | None:
    real = (each for each in gifts or () if each.verb == Verb.GIVE and each.thing != UNKNOWN)
    return [each for each in real if each.target.startswith("person")] or None
