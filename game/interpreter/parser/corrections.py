"""Applies the player's retractions and corrections, and puts the rest in order."""

from game.interpreter.parser.clause_breaks import LINKS, sentences
from game.interpreter.parser.function_words import DETERMINERS, PREPOSITIONS
from game.interpreter.parser.lexicon import head
from game.interpreter.parser.mood import is_question, is_supposed
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.words import STOPS, Words, has, joined, phrase, position

# A remark that has a negation and no matter of its own can only be about what came before.
_EMPTY = (
    r"(?:i|do|did|will|would|can|could|shall|should|had|am|that|it|this|mean|really|actually|wait|"
    r"oops|sorry|though|although|however|but|yet|sadly|alas|unfortunately|please|better|maybe|just|"
    r"dare|quite|of course|well|obviously)"
)
_DENIAL = (
    rf"(?:[,.]|but|though|although|however|yet) (?:{_EMPTY} )*(?:not|no|never|nah|nope)"
    rf"(?: (?:, )?{_EMPTY})*"
)
_RETRACTION = phrase(
    r"(?:(?:just |only )?(?:kidding|joking)(?: of course| obviously)?|jk|never ?mind|nvm|"
    r"(?:scratch|cancel|forget|undo|ignore|disregard|strike|belay|delete) (?:all )?that|"
    r"(?:scratch|cancel|forget|undo) it|i take (?:that|it all) back|"
    r"(?:no|wait|actually) (?:, )?(?:no|wait)|or (?:maybe )?not|changed? my mind|"
    r"thinks? better of it|decides? (?:against it|not to)|(?:but|then) (?:i )?(?:stop|catch) myself"
    r"|on second thoughts?)(?= [,.:]| and|$)|"
    rf"(?:{_DENIAL}|(?:[,.]|but) (?:as if|yeah (?:, )?right|psych|i wish|my foot|said no ?\w+ .*))"
    r"(?<!no , really)(?= (?:, )?\.| ,$|$)|"
    r"[,.] (?:i meant?(?! (?:it|to|that)\b)|make that|or rather|actually(?! (?:, )?(?:it|there)\b))"
    r"(?= \S)"
)
_INTERRUPTED = phrase(
    r"(?:not|never)((?: , (?:ever|i repeat|(?:under|for|in|on|at|by|even)(?: \w+){1,4}))+ ,)"
)
_LONGEST_CORRECTION = 4


def arranged(words: Words) -> Words:
    words = _uninterrupted(_as_last_meant(words))
    if not has(words, {"after"}):
        return words
    return [word for sentence in sentences(words) for word in _in_order(sentence)]


def _as_last_meant(words: Words) -> Words:
    said = joined(words)
    if not (found := list(_RETRACTION.finditer(said))):
        return words
    start, end = (len(said[:at].split()) for at in found[-1].span())
    earlier = words[len(said[: found[-2].end()].split()) : start] if found[1:] else words[:start]
    return _corrected(earlier, words[end:]) or words[end:]


def _corrected(earlier: Words, later: Words) -> Words:
    """Apply a correction: "give Tam the cane, no wait, a tonic" gives a tonic."""
    new = [word for word in later if word.text not in LINKS | {"just", "only", "instead"}]
    if not new or len(new) > _LONGEST_CORRECTION or not _opens_a_name(new[0].text):
        return ()
    while earlier and earlier[-1].text in LINKS:
        earlier = earlier[:-1]
    starts = [n for n, word in enumerate(earlier) if _opens_a_name(word.text)]
    if len(starts) != 1 or has(earlier, LINKS) or has(new, PREPOSITIONS - {"of"}):
        return ()
    old = earlier[starts[0] :]
    old, tail = old[: position(old, PREPOSITIONS)], old[position(old, PREPOSITIONS) :]
    noun = old[1:] if is_quantity(new[-1].text) else ()
    return [*earlier[: starts[0]], *new, *noun, *tail]


def _opens_a_name(word: str) -> bool:
    return word in DETERMINERS or is_quantity(word)


def _uninterrupted(words: Words) -> Words:
    """Remove an aside after a negation: "do not, for any reason, drop it"."""
    said = joined(words)
    if not (found := _INTERRUPTED.search(said)):
        return words
    start, end = (len(said[:at].split()) for at in found.span(1))
    return [*words[:start], *words[end:]]


def _in_order(sentence: Words) -> Words:
    """Rewrite "A after doing B" as "B then A"."""
    at, end = position(sentence, {"after"}), position(sentence, STOPS)
    first, verb = sentence[at + 1 : end], joined(sentence[at + 1 : at + 2])
    if not at or sentence[at - 1].text in LINKS or not verb.endswith("ing") or not head(first):
        return sentence
    if is_supposed(sentence) or is_question(sentence) or has(sentence[:at], {"not", "never"}):
        return sentence
    return [*first, sentence[at]._replace(text="then"), *sentence[:at], *sentence[end:]]
