"""Orders to show a part of the record: "inventory", "check my pockets", "list my quests"."""

from game.engine.intents import GOLD, Intent, Verb
from game.english import word_set
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import is_content
from game.interpreter.parser.questions import MONEY, own_subject, question, respelt
from game.interpreter.parser.subjects import ANY_TOPIC, NAMED
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    split_name,
)

_REQUEST = phrase(
    r"(?:check|show|list|view|open|display|review|see|look|examine|inspect|search|count|recall|"
    r"read|consult|rummage|go|take|describe|give|recap|summari[sz]e|print|pull)(?:s|ing)?"
    r"(?: (?:me|at|in|inside|into|through|over|on|up|out|stock|of|a (?:list|look|summary)))*"
)
_TELLING = phrase(r"describe|list|summari[sz]e|recap|(?:show|give) me (?:everything|all|a \w+ of)")
_PLAIN = word_set(
    "current active open full complete entire remaining known list check rundown left contents"
)
_LONGEST_REQUEST = 12


def request(words: Words, context: Context) -> Intent | None:
    """Parse "inventory", "check my pockets" or "show quests and promises"."""
    words = words[: position(words, {"for"})] if joined(words[-2:]) == "for me" else words
    if len(words) > _LONGEST_REQUEST:
        return None
    if leading(_TELLING, words) and _is_about_the_hero(words):
        return question(words, context)
    start = leading(_REQUEST, words)
    if (
        not start
        and len(context.text.split()) > len(words) + 2
        and not ANY_TOPIC.search(joined(words))
    ):
        return None
    asked = [respelt(word.text, context) for word in words[start:]]
    said = " ".join(asked)
    if start and has(words[start:], {"what", "how", "which", "who", "where", "whether"}):
        return question(words[start:], context)
    if _names_a_world_thing(words[start:], context) or (
        has(words[:1], {"take", "give", "go"}) and start < 2 and "inventory" not in asked
    ):
        return None
    subjects = [subject for subject, pattern in NAMED.items() if pattern.search(said)]
    rest = [w for w in ANY_TOPIC.sub("", said).split() if is_content(w) and w not in _PLAIN]
    extra = own_subject(words[start:], context) if not subjects or rest else None
    if (
        extra
        and len(rest) <= 2
        and (not start or has(words, {"my"}))
        and not has(words[:1], {"give", "take"})
    ):
        if context.nouns.first(words, context.view.sheet.abilities):
            return None
        counting = extra.thing == GOLD or not extra.thing or has(words[:1], {"count"})
        mine = all(w in MONEY or _is_own(w, context) for w in rest)
        return extra if counting and mine and not any(w[0].isdigit() for w in asked) else None
    if not subjects or rest or has(words[start:], {"to", "him", "her", "his", "their", "for"}):
        return None
    return Intent(Verb.ASK, options=tuple(subjects))


def _is_about_the_hero(words: Words) -> bool:
    """Return whether it asks the record: "describe my weapon", with no "to Tam"."""
    return has(words, {"my", "i"}) and not has(words, {"to", "him", "her"})


def _is_own(word: str, context: Context) -> bool:
    sheet = context.view.sheet
    names = " ".join((sheet.currency, *(each.name for each in sheet.resources)))
    return has(split_name(names), {word, f"{word}s"}) or context.nouns.knows(word)


def _names_a_world_thing(words: Words, context: Context) -> bool:
    """Return whether the topic is also a thing in the world, such as its own Journal or Map."""
    return context.nouns.first(words, [*context.items, *context.view.details]) is not None and bool(
        ANY_TOPIC.search(joined(words))
    )
