"""Telling someone a secret, and making a promise. The words are always the player's own."""

from game.engine.intents import UNKNOWN, Intent, Verb
from game.engine.view.shapes import Secret
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    AUXILIARIES,
    DETERMINERS,
    NEGATIONS,
    is_content,
)
from game.interpreter.parser.lexicon import Head, head
from game.interpreter.parser.persons import someone_at, someone_in
from game.interpreter.parser.quantities import lasting, span
from game.interpreter.parser.similarity import Concept, concepts, share
from game.interpreter.parser.speech import MOST_OF_IT, addressed, latest_listener, talk
from game.interpreter.parser.words import (
    QUOTE,
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    split,
    split_name,
)

_CONFIDENCES = word_set("secret secrets truth everything confession confessed learned discovered")
_CONFIDING = word_set("confide reveal disclose divulge spill")
_DEADLINE = phrase(r"(?:by|before|within|in|until|for) .*|tomorrow.*|tonight|today")
_A_PLEDGE = phrase(r"(?:my|a) (?:solemn )?(?:word|promise)")
_VAGUE_STEMS = word_set("secret truth everyth confession confess learn discover know found")


def tell(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    target, rest = addressed(words, context)
    if has(words, {QUOTE}):
        return [Intent(Verb.SAY, target=target, words=context.quoted(words))]
    if not target and verb.phrase in ("tell", "inform", "warn") and _names_nobody_here(words):
        return [Intent(Verb.TALK, target=UNKNOWN)]
    secrets = _secrets_meant(verb, rest, context)
    if secrets[1:] and not has(rest, {"everything", "all", "secrets"}):
        options = tuple(secret.handle for secret in secrets)
        return [Intent(Verb.UNCLEAR, target=target, words=Verb.CONFIDE.value, options=options)]
    if secrets:
        return [Intent(Verb.CONFIDE, secret.handle, target) for secret in secrets]
    if has(rest[:1], {"about"}):
        return talk(verb, words, context)
    said = context.typed(rest[1:] if has(rest[:1], {"that", ",", ":"}) else rest)
    return [Intent(Verb.SAY, target=target, words=said)] if said else None


def _names_nobody_here(words: Words) -> bool:
    first = joined(words[:1])
    return is_content(first) and first not in ("everyone", "everybody") and bool(words[1:])


def _secrets_meant(verb: Head, words: Words, context: Context) -> list[Secret]:
    secrets = context.view.secrets
    if not secrets or has(words, NEGATIONS | {"lie", "lies", "except"}) or has(words[:1], {"to"}):
        return []
    said = concepts(words, context)
    fits = {secret: _fit(secret, said, context) for secret in secrets}
    best = max(fits.values())
    vague = (
        has(words, _CONFIDENCES) or "what i know" in joined(words) or "found out" in joined(words)
    )
    if best >= 1 or (best and vague):
        return [secret for secret in secrets if fits[secret] == best]
    others = [each for each in said if not has(split_name(each.stem), _VAGUE_STEMS)]
    asked_for = vague or (verb.phrase in _CONFIDING and not said)
    return list(secrets) if asked_for and not others else []


def _fit(secret: Secret, said: list[Concept], context: Context) -> float:
    """Score the words against a secret: 1 or more if they give it away, less for a name alone."""
    keys = [concepts(split_name(keyword), context) for keyword in secret.keywords]
    telling = [key for key in keys if not all(each.is_a_person for each in key)]
    truth = concepts(split_name(secret.truth), context)
    overlap = share(truth, said)
    keyed = any(share(key, said) == 1 for key in telling)
    return overlap + (keyed or (overlap >= MOST_OF_IT and overlap * len(truth) > 1))


def promise(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    start = int(has(words[:1], {"to"}))
    who = someone_at(words[start:], context)
    rest = words[start + who.end :] if who else words
    if not who and _promised_to_a_stranger(rest):
        return [Intent(Verb.PROMISE, target=UNKNOWN, words=context.typed(words))]
    rest = rest[leading(_A_PLEDGE, rest) :]
    while has(rest[:1], {"that", ",", ":"}):
        rest = rest[1:]
    pledge = context.quoted(rest) or context.typed(rest)
    cursing = verb.phrase == "swear" and not has(rest, {"to", "will", "shall", QUOTE, "silence"})
    if cursing or joined(rest) == "nothing":
        return context.story()
    target = who.handle if who else someone_in(rest, context) or latest_listener(context)
    deadline = _DEADLINE.search(joined(split(pledge)))
    due = span(split(deadline[0]), context.view.minutes) if deadline else 0
    # "Someday, but not today" sets no deadline, and may be no promise.
    hedged = bool(deadline and deadline.string[: deadline.start()].split()[-1:] == ["not"])
    # What follows "and" may be the rest of the promise, or the next thing that the hero does.
    unsure = hedged or bool(head(rest[position(rest, {"and"}) + 1 :]))
    intent = Intent(Verb.PROMISE, target=target, words=pledge, asked=unsure)
    return [lasting(intent, 0 if hedged else due)]


def _promised_to_a_stranger(words: Words) -> bool:
    """Return whether the promise is to someone unknown: "promise the king that I will"."""
    end = position(words, {"that", "i", "to"})
    named = [word.text for word in words[:end] if word.text not in DETERMINERS]
    plain = all(is_content(word) and word not in AUXILIARIES for word in named)
    return 0 < len(named) <= 2 and plain and end < len(words) and not has(words[:1], {"my", "a"})
