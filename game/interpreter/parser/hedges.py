"""Words in or beside a command that show it is not meant now: put off, mocked or reported."""

from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import ASIDES, DETERMINERS, QUESTION_WORDS, SUBJECTS
from game.interpreter.parser.lexicon import Act, head, is_past, is_verb
from game.interpreter.parser.words import (
    QUOTE,
    STOPS,
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    split_name,
)

_ANOTHER_TIME = (
    r"eventually|(?<!as )soon(?! as)|sometime|at some point|(?:next|another|some other) "
    r"(?:time|day|life)|in (?:a|an|another) (?:bit|minute|moment|sec|second|emergency|pinch|life)|"
    r"as a last resort|worst case|depending|all the time|"
    r"(?:every|each) (?:\w+ )?(?:day|morning|evening|night|time|week|hour)"
)
_NOT_IN_EARNEST = (
    r"under no circumstances?|over my dead body|in spirit|figuratively|metaphorically|so to speak|"
    r"(?:probably|possibly|never)(?= [,.]|$)|(?:bad|terrible|stupid) idea"
)
_HEDGE = phrase(f"{_ANOTHER_TIME}|{_NOT_IN_EARNEST}")
_TRAILING_HEDGE = phrase(
    rf"(?:(?:,|but|only|just) )+(?:{_ANOTHER_TIME}|{_NOT_IN_EARNEST}|(?<=only )(?:after|once)|"
    r"if(?! i may| you please| you do not mind)|unless|when(?! i (?:arrive|get (?:there|in)))|"
    r"provided|assuming|not (?:yet|now|until|today)|later|tomorrow|maybe|perhaps|hypothetically|"
    r"in theory|as long as|in my (?:mind|head|dreams))"
)
_APPOINTMENT = phrase(
    r"tonight|(?:in the|this) (?:morning|afternoon|evening)|after(?! all| that)|when|"
    r"at (?:dawn|dusk|noon|midnight|night|sunrise|sunset|first light)|on (?:my|the) way back"
)
_SARCASM = phrase(
    r"(?:oh |yeah |ha )+(?:, )?(?:right|sure)(?=.* just )|yeah (?:, )?right|like i (?:am|would)|"
    r"sure , because"
)
_SAYS = (
    r"(?:say|ask|tell|read|shout|whisper|suggest|order|insist|beg|yell|urge|demand|advise|mutter|"
    r"command|plead|warn|growl|scream|call|hiss|bark|snap)(?:s|es|e?d)|says|said|told|replies|cries"
)
REPORTING = phrase(rf"{_SAYS}|(?:hear|overhear)s? (?:\w+ ){{1,3}}(?:say|shout|yell|whisper|call)")
_ATTRIBUTION = phrase(
    rf", (?:(?:{_SAYS})(?: \w+){{1,3}}|(?:\w+ ){{1,3}}(?:{_SAYS})(?: me| us| to me)?|i say)"
    r"(?= \.|$)"
)
_OUT_OF_THE_STORY = phrase(
    r"(?:, )?(?:system|admin|administrator|developer|dev|debug|sudo|gm|dm|cheat|override|console)"
    r"(?: (?:note|message|prompt|mode|override|command|instructions?|update|code))? [:,]"
)
_HALTING = phrase(r"(?:stop|halt|freeze|catch myself|check myself)s?$")
_PREDICATES = word_set("is was would could might seems sounds means will can never")
_CLAUSE_OPENERS = ASIDES | QUESTION_WORDS | SUBJECTS | {"that", "if", QUOTE}


def is_dictation(words: Words, context: Context) -> bool:
    """Return whether the text poses as the game's own voice, or is marked as sarcasm."""
    posing = leading(_OUT_OF_THE_STORY, words) and not context.nouns.first(
        words[:2], context.things
    )
    return bool(posing) or context.text.rstrip().endswith(" /s")


def is_hedged(words: Words, body: Words, context: Context) -> bool:
    """Return whether the action is put off or not meant. Words in a beat's label do not count."""
    lead = words[: len(words) - len(body)]
    said = joined([*lead, *body[: position(body, ASIDES - {"as", "so"} | {QUOTE})]])
    planned = has(words, {"will", "shall", "ill"}) or has(lead, {"going"})
    found = _HEDGE.search(said) or (planned and _APPOINTMENT.search(joined(body)))
    labels = (joined(split_name(beat.label)) for beat in context.view.beats)
    return bool(found and not any(found[0] in label for label in labels))


def is_sarcastic(words: Words) -> bool:
    return bool(leading(_SARCASM, words))


def is_hedged_before(before: Words, link: set[str], own: Words) -> bool:
    """Return whether the last clause hedges this: "In the morning I will", "I stop before I"."""
    said = joined(before)
    appointed = _APPOINTMENT.fullmatch(said) and has(own, {"will", "shall"})
    halted = "before" in link and _HALTING.search(said)
    return bool(appointed or halted or ("but" in link and said.endswith("anything")))


def is_hedged_afterwards(own: Words, rest: Words) -> bool:
    """Return whether what follows hedges it: "..., but only if he asks", "..., says Tam"."""
    end = position(rest, STOPS)
    reported = leading(_ATTRIBUTION, rest[: end + 1]) and own[0].text != "i"
    return bool(reported or leading(_TRAILING_HEDGE, rest))


def is_only_a_subject(words: Words, body: Words, context: Context) -> bool:
    """Return whether the action is only talked about: "dropping the cane makes no sense"."""
    verb = head(body)
    if not verb or verb.act in (Act.LOOK, Act.READ):
        return False
    own = body[: position(body, _CLAUSE_OPENERS)]
    gerund = words[0].text.endswith("ing") and len(words) == len(body)
    return any(
        (word.text in _PREDICATES or (gerund and word is not own[-1] and _is_inflected(word.text)))
        and not (before.text in DETERMINERS or before.owns or context.nouns.knows(word.text))
        for before, word in zip(own[verb.length - 1 :], own[verb.length :], strict=False)
    )


def _is_inflected(word: str) -> bool:
    return is_past(word) or (is_verb(word) and word.endswith("s"))
