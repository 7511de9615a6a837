"""Looking at things, and reading them."""

from game.engine.intents import Intent, Subject, Verb
from game.engine.view.shapes import Thing
from game.interpreter.parser.context import Context, which
from game.interpreter.parser.function_words import (
    ASIDES,
    PREPOSITIONS,
    SELF,
    THING_PRONOUNS,
    is_content,
)
from game.interpreter.parser.lexicon import Act, Head
from game.interpreter.parser.objects import pieces
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.similarity import concepts, found_in
from game.interpreter.parser.travel import SURROUNDINGS
from game.interpreter.parser.words import (
    Words,
    has,
    position,
    split_name,
)

_VISITING = (
    "explore",
    "check",
    "check out",
    "investigate",
    "see",
    "search",
    "look inside",
    "look in",
)


def look(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    words = words[: position(words, ASIDES | {"if", "whether"} | ({"for"} if words[1:] else set()))]
    nouns = [word.text for word in words if is_content(word.text)]
    seen = [each for piece in pieces(words, context) if (each := _looked_at(piece, context))]
    named = context.nouns.first(words, [*context.carried, *context.view.details])
    alike = {each.name: each for each in named.things} if named and not seen[1:] else {}
    if len(alike) > 1 and seen and seen[0] in alike.values():
        return [which(Intent(Verb.LOOK), alike.values())]
    if seen:
        return [_look_or_read(verb, thing, context) for thing in seen]
    if has(words[-1:], SELF) and not has(words, SURROUNDINGS) and not nouns:
        return [Intent(Verb.ASK, options=(Subject.HEALTH, Subject.INVENTORY))]
    if {*nouns} <= SURROUNDINGS and verb.act is Act.LOOK and not has(words, {"up", "down", "away"}):
        return [Intent(Verb.LOOK)]
    return None


def _looked_at(words: Words, context: Context) -> Thing | None:
    view = context.view
    if mention := context.nouns.first(words, context.things):
        return mention.things[0]
    said = concepts(words, context)[:1]
    alike = (
        each
        for each in view.details
        if said and found_in(said[0], concepts(split_name(each.name), context)[-1:])
    )
    if detail := next(alike, None):
        return detail
    if has(words[:2], THING_PRONOUNS) and not any(is_content(word.text) for word in words):
        return context.in_focus([*view.foes, *context.items, *view.details, *view.places])
    words = words[1:] if has(words[:1], PREPOSITIONS) else words
    who = someone_at(words, context)
    if not who or words[who.end - 1].owns or any(is_content(w.text) for w in words[who.end :][:1]):
        return None  # "her accounts" are not her
    return view.find(who.handle)


def _look_or_read(verb: Head, thing: Thing, context: Context) -> Intent:
    view = context.view
    if verb.act is Act.READ and any(
        i is thing and i.usable and not i.heals for i in context.carried
    ):
        return Intent(Verb.USE, thing.handle)
    if thing in view.places and verb.phrase in _VISITING:
        return Intent(Verb.GO, thing.handle)
    if thing in view.places or thing in view.sheet.skills:
        return context.story()[0]  # a gaze toward somewhere else
    return Intent(Verb.LOOK, "" if thing is view.place else thing.handle)
