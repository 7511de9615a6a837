"""Whether a clause is something that the hero does now. Only then may it act."""

from enum import Enum, auto

from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    ASIDES,
    AUXILIARIES,
    DETERMINERS,
    NEGATIONS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBJECTS,
    is_content,
)
from game.interpreter.parser.hedges import is_hedged, is_only_a_subject
from game.interpreter.parser.lead_in import UNREAL_ADVERBS
from game.interpreter.parser.lexicon import Act, head, is_past, is_verb
from game.interpreter.parser.words import (
    QUOTE,
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    texts,
)


class Mood(Enum):
    DOING = auto()
    NEGATED = auto()
    ASKING = auto()
    SUPPOSED = auto()  # under an "if", or put off until later
    UNREAL = auto()  # wished, feigned or only thought of
    CLAIMED = auto()  # a report of the past, or of what the hero has or is given
    OBSERVED = auto()  # about someone or something else


SPEAKING = (Act.TALK, Act.SAY, Act.TELL, Act.PROMISE)

PLEDGING = phrase(r"(?:giv|mak)\w+ (?:\w+ ){0,3}(?:my (?:solemn )?word|a (?:solemn )?promise)")

_UNREAL = phrase(
    r"almost|maybe|perhaps|might|could|would|should|can|may|ought|wish\w*|hop(?:e|es|ing)|"
    r"pretend\w*|feign\w*|fak(?:e|es|ing)|mim(?:e|es|ing)|consider\w*|contemplat\w+|wonder\w*|"
    r"(?:think|thinks|thinking) (?:about|of)|debat\w+|plan\w*|intend\w*|dream\w*|tempted|"
    r"(?:threaten|offer|prepare|mean|long|yearn|hesitate|used|get ready|getting ready)\w* to|"
    r"(?:act|acts|make|makes) (?:as|like)|toy with|feel like|sometimes|always|often|picture|"
    r"remember\w*|recall\w*|in (?:my|a) (?:mind|head|dream|imagination)|in theory|"
    + "|".join(UNREAL_ADVERBS)
)
_REFUSING = phrase(
    r"(?:(?:do|does|did|would|should|could|can|must|had|have|am|will|rather) )*"
    r"(?:not|never|no|nor|neither)|(?:refus|declin|avoid|resist|refrain|forget|fail)\w*|"
    r"(?:stop|quit|skip)s? \w+ing|stop myself|(?:decide|choose|opt|try|want)s? (?:not|against)|"
    r"of|rather than|without|under no|like hell|as if|nope|nah|before|far from"
)
_SUPPOSING = phrase(
    r"once (?:i|we|you)|the (?:day|moment|minute) (?:i|we|he|she|that|\w+s)|on arrival|"
    r"according to|^think$|"
    r"(?<!as )(?<!even )(?<!see )(?<!check )if(?! (?:i may|you please|you do not mind|possible))|"
    r"unless|suppos(?:e|ing)(?! i will)|imagin\w+|assum\w+|provided|providing|in case|whenever|"
    r"(?:as|so) long as|let us say|hypothetically|later|tomorrow|someday|some day|one day|"
    r"next (?:time|week|turn)|(?:when|once|as soon as|after) (?:he|she|they|it|the \w+ \w+s)|"
    r"when(?! (?:i am |we are )?(?:inside|there|in|done))(?! (?:i|we) (?:arrive|get))|"
    r"should (?:he|she|they|it|the|a|anyone)|on condition|in (?:a|an|\w+) (?:hours?|days?|while)"
)
_PAST_TIME = phrase(
    r"yesterday|earlier|ago|(?:put|set|let|cast|hit) .* this morning|"
    r"last (?:night|time|week|year|turn)"
)
_TAKEN_BACK = phrase(
    r"in (?:my|a) (?:mind|head|dreams?|imagination)|in theory|hypothetically|not$|"
    r"half ?way|part ?way|(?:would|could|might) (?:be|help|work|make)|"
    r"is (?:not|what|something|the last)"
)
_CLAIMING = phrase(
    r"(?:have|has|own|owns|possess|find|finds|gain|gains|receive|acquire|obtain|win|earn|discover)"
    r"(?! (?:a (?:\w+ )?(?:go|look|word|chat|talk|rest|nap|drink|sip|swig|bite|seat)|mercy|my way))"
)
_INVERTED = phrase(
    r"(?:am|is|are|was|were|does|did|has|had|will|would|shall|should|can|could|may|might|must) "
    r"(?!not|like|love|prefer|as well|better|be |do with)\S+|(?:do|"
    r"have) (?:not )?(?:i|we|you|they)|"
    r"\w+ not (?:i|we|you|he|she|it|there)|any(?:one|body|thing)?|tell me|remind me|"
    r"(?:i )?(?:try to )?(?:recall|remember)(?= (?:what|who|why|how|where))"
)
_VERBLESS = word_set("off to back onward onwards on over into inside up down out")


def is_question(words: Words) -> bool:
    opening = words[leading(_OPENERS, words) :]
    if opening and opening[0].text in QUESTION_WORDS:
        return opening[0].text != "when" or joined(opening[1:2]) in AUXILIARIES
    return bool(leading(_INVERTED, opening)) and not (
        opening[0].text in ("will", "am", "must") and head(opening[1:])
    )


_OPENERS = phrase(
    r"(?:(?:ok|okay|why not|so|and|but|hey|hm+|um|wait|well|now|please|just|also|,)(?!\S) ?)+(?<! )"
)


def is_speaking(body: Words) -> bool:
    verb = head(body)
    return (verb is not None and verb.act in SPEAKING) or bool(leading(PLEDGING, body))


def is_supposed(words: Words) -> bool:
    return bool(_SUPPOSING.search(joined(words)))


def mood_of(words: Words, body: Words, context: Context) -> Mood:
    """Classify a clause's mood. `body` is the clause without its lead-in."""
    if is_question(words):
        return Mood.ASKING
    verb = head(body)
    speaking = is_speaking(body)
    # What is said may hold any "if" or "not". What explains an action may too.
    own = body[: 1 if speaking else position(body, ASIDES - {"as"} | {QUOTE}) or len(body)]
    said = joined(own)
    waiting = verb is not None and verb.act in (Act.WAIT, Act.REST) and "if" not in texts(own)
    if (_SUPPOSING.search(said) and not waiting) or _says_unless(body, speaking):
        return Mood.SUPPOSED
    if not (speaking or waiting) and is_hedged(words, body, context):
        return Mood.SUPPOSED
    if leading(_REFUSING, body):
        return Mood.NEGATED
    if leading(_UNREAL, body) or _TAKEN_BACK.search(said):
        return Mood.UNREAL
    if not speaking and is_only_a_subject(words, body, context):
        return Mood.UNREAL
    if _PAST_TIME.search(said) or _is_a_claim(words, body, context):
        return Mood.CLAIMED
    if _is_about_another(body, context):
        return _mood_of_a_statement(body)
    return Mood.DOING


def _says_unless(body: Words, speaking: bool) -> bool:
    return not speaking and bool(_CONDITION.search(joined(body)))


_CONDITION = phrase(r"only if|unless|(?:as|so) long as")


def _is_a_claim(words: Words, body: Words, context: Context) -> bool:
    if not body:
        return False
    if body[0].text in ("in", "at", "inside", "on") and has(
        words[: -len(body)], {"am", "are", "is"}
    ):
        return joined(body[:3]) != "on my way"  # "I am in the vault"
    if is_past(body[0].text) and not head(body) and not context.nouns.knows(body[0].text):
        # "Exhausted, I sit" reports nothing.
        return len(body) > 1 and (len(words) > len(body) or body[1].text not in PREPOSITIONS)
    if not leading(_CLAIMING, body) or head(body):
        return False
    if joined(body[:1]) == "have" and "will" in texts(words[: -len(body)]):
        return False  # "I'll have a tonic"
    seeking = body[0].text.startswith("find")
    return not (seeking and context.nouns.first(body, [*context.people, *context.places]))


def _is_about_another(body: Words, context: Context) -> bool:
    if not body[1:] or body[0].text == QUOTE or joined(body[-2:]) == "it is":  # "the inn it is"
        return False
    if body[1].text == "check" and not body[2:]:  # "inventory check"
        return False
    first, verb = body[0].text, head(body)
    named = context.nouns.starting(body, 0, [*context.people, *context.view.foes])
    if body[0].owns and not context.nouns.starting(body, 0, context.places):
        return True
    if verb and not (named and head(body[named.end :])):
        return False
    if first in PREPOSITIONS or first in _VERBLESS:
        return False
    start = named.end if named else 1 + (first in DETERMINERS)
    if named or first in SUBJECTS or first in DETERMINERS:
        return any(_is_finite(word.text, context) for word in body[start:])
    return _is_finite(body[1].text, context) and body[1].text not in PREPOSITIONS


def _is_finite(word: str, context: Context) -> bool:
    verbal = is_verb(word) or is_past(word) or (word.endswith("s") and is_content(word))
    return word in AUXILIARIES or (verbal and not context.nouns.knows(word))


def _mood_of_a_statement(body: Words) -> Mood:
    if has(body, NEGATIONS):
        return Mood.NEGATED
    if has(body, {"would", "could", "might", "maybe", "perhaps", "should", "may"}):
        return Mood.UNREAL
    return Mood.CLAIMED if has(body, {"me", "mine", "us"}) else Mood.OBSERVED
