"""Tells a harmless gesture from words that were not understood, or that name what is not there.

A narrator model can make story of either. Without one, only the gesture is played.
"""

from collections.abc import Iterator, Sequence

from game.engine.intents import UNKNOWN, Intent, Miss, Verb
from game.narration.parser.clauses import Clause
from game.narration.parser.context import Context
from game.narration.parser.grammar import (
    ASIDES,
    PERSON_PRONOUNS,
    PREPOSITIONS,
    SELF,
    THING_PRONOUNS,
    is_content,
)
from game.narration.parser.lexicon import Act, head
from game.narration.parser.mood import Mood
from game.narration.parser.quantities import is_quantity
from game.narration.parser.reading import Reading
from game.narration.parser.spelling import stem
from game.narration.parser.thesaurus import FIGURES_OF_SPEECH
from game.narration.parser.travel import COMPASS, NEARBY, SURROUNDINGS
from game.narration.parser.words import QUOTE, Words, has, position, split_name, texts

_ALWAYS_AT_HAND = frozenset(map(stem, FIGURES_OF_SPEECH | NEARBY | SURROUNDINGS))
_OWN = frozenset(("my", "his", "her", "your"))
_HOW = ("with", "in", "of", "for", "without", "like")  # "with relief" names no thing


def checked(reading: Reading, *, narrated: bool) -> Sequence[Intent]:
    """The reading's intents, or a miss in their place."""
    miss = _miss(reading)
    if not miss or (narrated and miss is not Miss.NO_WAY):
        return reading.intents
    first, verb = reading.intents[0], head(reading.clause.body)
    tried = Verb.GO if miss is Miss.NO_WAY else verb.act.name.lower() if verb else ""
    return [
        Intent(
            Verb.MISSED,
            UNKNOWN if miss is Miss.UNSEEN else "",  # so that "it" means nothing next turn
            words=first.words if first.verb == Verb.STORY else "",
            options=(miss, tried),
            said=first.said,
        )
    ]


def _miss(reading: Reading) -> Miss | None:
    clause, context, first = reading.clause, reading.context, reading.intents[0]
    words, verb = clause.body, head(clause.body)
    rest = words[verb.length if verb else 1 :]
    if first.verb in (Verb.TRY, Verb.USE):
        aim = rest[position(rest, {"on", "at", "against"}) :] if first.verb == Verb.USE else rest
        named = (
            first.target
            if first.verb == Verb.USE
            else context.nouns.first(aim, context.view.sheet.skills)
        )
        return Miss.UNSEEN if not named and _names_the_absent(aim, context) else None
    if first.verb not in (Verb.STORY, Verb.MUSE) or not clause.words:
        return None
    if clause.mood is Mood.ASKING:
        return Miss.QUESTION
    if clause.mood in (Mood.CLAIMED, Mood.OBSERVED):
        return Miss.STATEMENT
    if clause.mood is not Mood.DOING or first.verb == Verb.MUSE:
        return None
    if words and {*texts(words)} <= COMPASS:
        return Miss.NO_WAY
    return _miss_of_a_command(clause, rest, context, ruled=reading.sure)


def _miss_of_a_command(
    clause: Clause, rest: Words, context: Context, *, ruled: bool
) -> Miss | None:
    verb = head(clause.body)
    alone = len(context.text.split()) <= len(clause.words) + 1
    if not verb and (ruled or not clause.body):  # a fragment, such as "with a sigh" or "well"
        return Miss.UNREAD if alone else None
    idle = verb is not None and verb.act is Act.IDLE
    if verb and _names_the_absent(rest, context, gesturing=idle):
        return Miss.UNSEEN
    if idle:
        return None
    if ruled:
        handled = context.nouns.first(rest, [*context.items, *context.places])
        return Miss.NO_EFFECT if handled and alone else None
    if verb and verb.act in (Act.LOOK, Act.READ):
        return None if has(rest, {"up", "down", "away"}) else Miss.NOTHING_MORE
    if _is_an_emote(clause, rest, context):
        return None
    return Miss.NO_EFFECT if verb else Miss.UNREAD


def _is_an_emote(clause: Clause, rest: Words, context: Context) -> bool:
    """Whatever their verbs, "I roll my eyes" and "*smirks at Tam*" do nothing to anything."""
    told = len(clause.words) > len(clause.body) or context.text.lstrip().startswith("*")
    company = [*context.view.present, *context.view.allies]
    return (
        (told or has(rest[:1], _OWN))
        and all(
            (link and context.nouns.first(named, company))
            or {word.text for word in named[-1:] if is_content(word.text)} <= FIGURES_OF_SPEECH
            for link, named in _noun_phrases(rest)
        )
        and not has(rest, THING_PRONOUNS | PERSON_PRONOUNS - _OWN)
    )


def _names_the_absent(words: Words, context: Context, *, gesturing: bool = False) -> bool:
    view = context.view
    away = [*view.places, *view.parted_with, *(who for who in view.people if not who.present)]
    here = [thing for thing in context.things if thing not in away]
    shown = (view.description, *(each.description for each in (*view.present, *context.carried)))
    offered = (deed.label for deed in view.deeds if not deed.hidden)
    prose = {stem(word.text) for text in (*shown, *offered) for word in split_name(text)}
    for link, named in _noun_phrases(words):
        nouns = [w.text for w in named if is_content(w.text) and not is_quantity(w.text)]
        own = has(named[:1], _OWN | {"a", "an"}) and (gesturing or bool(link))
        manner = link in _HOW and not has(named, {"the"})
        if not nouns or own or manner or has(named, SELF) or context.nouns.first(named, here):
            continue
        in_prose = any(stem(noun) in prose or stem(noun) in _ALWAYS_AT_HAND for noun in nouns[-1:])
        if context.nouns.first(named, [x for x in away if x not in view.places]) or not in_prose:
            return True
    return False


def _noun_phrases(words: Words) -> Iterator[tuple[str, Words]]:
    """Each with the preposition before it. A verb's own object has none."""
    words, link = words[: position(words, ASIDES | {QUOTE, "that", "if"})], ""
    while words:
        end = position(words, PREPOSITIONS)
        if link != "to" or not head(words) or has(words[:1], {"the"}):  # "to steady myself"
            yield link, words[:end]
        link, words = "".join(texts(words[end : end + 1])), words[end + 1 :]
