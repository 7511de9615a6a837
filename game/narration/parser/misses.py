"""Tells a harmless gesture from words that were not understood, or that name what is not there.

A narrator model can make story of either. Without one, only the gesture is played.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.intents import UNKNOWN, Intent, Miss, Verb
from game.narration.parser.clauses import Clause
from game.narration.parser.context import Context
from game.narration.parser.grammar import (
    ASIDES,
    AUXILIARIES,
    PERSON_PRONOUNS,
    PREPOSITIONS,
    SELF,
    THING_PRONOUNS,
    is_content,
)
from game.narration.parser.lexicon import Act, act_of, head, is_past, is_verb
from game.narration.parser.mood import Mood
from game.narration.parser.quantities import is_quantity
from game.narration.parser.reading import Reading
from game.narration.parser.spelling import stem
from game.narration.parser.thesaurus import FIGURES_OF_SPEECH
from game.narration.parser.travel import COMPASS, SURROUNDINGS
from game.narration.parser.words import QUOTE, Words, has, position, split_name, texts

_EVERYWHERE = frozenset(map(stem, SURROUNDINGS | {"ground", "floor", "wall", "sky", "air"}))
_OWN = frozenset(("my", "his", "her", "your"))
_HOW = ("with", "in", "of", "for", "without", "like")  # "With relief" names no thing.


def checked(reading: Reading, *, narrated: bool) -> Sequence[Intent]:
    """The reading's intents, or a miss in their place."""
    first, clause = reading.intents[0], reading.clause
    miss = _miss(reading)
    # No narrator can lead the hero where there is no way, or make up for an item that is wasted.
    if narrated and (not miss or (miss is not Miss.NO_WAY and first.verb != Verb.USE)):
        return reading.intents
    if not miss:
        doubtful = first.verb == Verb.STORY and not _is_surely_a_gesture(clause, reading.context)
        return [replace(first, quantity=0)] if doubtful else reading.intents
    verb = head(clause.body)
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
    rest = _after_the_verb(clause)
    match first.verb:
        case Verb.USE if not first.target:
            return _unseen(rest[position(rest, {"on", "at", "against"}) :], context)
        case Verb.REST:
            return _unseen(rest[position(rest, {"in", "on"}) :], context)
        case Verb.WAIT if not (first.quantity or first.minutes):
            return _unseen(rest[position(rest, {"for"}) :], context)
        case Verb.TRY if not context.nouns.first(clause.body, context.view.sheet.skills):
            # A lucky roll for "I try to fly" would read as flying.
            verb = head(clause.body)
            possible = first.target or (verb and verb.act is Act.ATTEMPT)
            return _unseen(rest, context, literal=True) or (None if possible else Miss.NO_EFFECT)
        case Verb.STORY | Verb.MUSE if clause.mood is Mood.ASKING:
            return Miss.QUESTION
        case Verb.STORY | Verb.MUSE if clause.mood in (Mood.CLAIMED, Mood.OBSERVED):
            # "He took the lamp" is meant as an action. "My name is Wren" is only a remark.
            acts = any(is_past(word) or is_verb(word) for word in texts(clause.body))
            return Miss.STATEMENT if acts and not has(clause.body, AUXILIARIES) else None
        case Verb.STORY if clause.mood is Mood.DOING:
            return _miss_of_a_command(clause, context, ruled=reading.sure)
    return None


def _miss_of_a_command(clause: Clause, context: Context, *, ruled: bool) -> Miss | None:
    verb, rest = head(clause.body), _after_the_verb(clause)
    alone = len(context.text.split()) <= len(clause.words) + 1
    if clause.body and {*texts(clause.body)} <= COMPASS:
        return Miss.NO_WAY
    if not verb and (ruled or not clause.body):  # a fragment, such as "with a sigh" or "well"
        return Miss.UNREAD if alone else None
    if _is_idle(clause):
        return _unseen(rest, context, gesturing=True)
    if verb and _unseen(rest, context):
        return Miss.UNSEEN
    if ruled:
        handled = context.nouns.first(rest, [*context.items, *context.places])
        return Miss.NO_EFFECT if handled and alone else None
    if verb and verb.act in (Act.LOOK, Act.READ):
        return None if has(rest, {"up", "down", "away"}) else Miss.NOTHING_MORE
    if _is_an_emote(clause, context):
        return None
    return Miss.NO_EFFECT if verb else Miss.UNREAD


def _after_the_verb(clause: Clause) -> Words:
    verb = head(clause.body)
    return clause.body[verb.length if verb else 1 :]


def _is_idle(clause: Clause) -> bool:
    verb = head(clause.body)
    return verb is not None and act_of(verb.phrase.split()[0]) is Act.IDLE


def _is_surely_a_gesture(clause: Clause, context: Context) -> bool:
    """ "I pat my horse" and "I teleport" may be more than that, so they are not charged for."""
    rest = _after_the_verb(clause)
    return _is_idle(clause) and not _unseen(rest[position(rest, _OWN) :], context)


def _is_an_emote(clause: Clause, context: Context) -> bool:
    """Whatever their verbs, "I roll my eyes" and "*smirks at Tam*" do nothing to anything."""
    rest, company = _after_the_verb(clause), [*context.view.present, *context.view.allies]
    told = len(clause.words) > len(clause.body) or context.text.lstrip().startswith("*")
    if not (told or has(rest[:1], _OWN)) or has(rest, THING_PRONOUNS | PERSON_PRONOUNS - _OWN):
        return False
    return all(
        (link and context.nouns.first(named, company))
        or {word.text for word in named[-1:] if is_content(word.text)} <= FIGURES_OF_SPEECH
        for link, named in _noun_phrases(rest)
    )


def _unseen(
    words: Words, context: Context, *, gesturing: bool = False, literal: bool = False
) -> Miss | None:
    """A miss if the words name a thing that is neither in view nor in the scene's prose."""
    view = context.view
    gone = [*view.parted_with, *(who for who in view.people if not who.present)]
    for link, named in _noun_phrases(words):
        nouns = [w.text for w in named if is_content(w.text) and not is_quantity(w.text)]
        if not nouns or has(named, SELF):
            continue
        own = has(named[:1], _OWN | {"a", "an"}) and (gesturing or bool(link))
        abstract = link in _HOW or (nouns[-1] in FIGURES_OF_SPEECH and not literal)
        if own or (abstract and not has(named, {"the"})):
            continue
        if (mention := context.nouns.first(named, context.things)) and not mention.doubtful:
            if mention.things[0] in gone:
                return Miss.UNSEEN
        elif stem(nouns[-1]) not in _EVERYWHERE | _prose(context):
            return Miss.UNSEEN
    return None


def _prose(context: Context) -> set[str]:
    view = context.view
    shown = [view.description, *(who.description for who in view.present)]
    shown += [item.description for item in context.carried]
    offered = (deed.label for deed in view.deeds if not deed.hidden)
    return {stem(word.text) for text in (*shown, *offered) for word in split_name(text)}


def _noun_phrases(words: Words) -> Iterator[tuple[str, Words]]:
    """Each with the preposition before it. A verb's own object has none."""
    words, link = words[: position(words, ASIDES | {QUOTE, "that", "if"})], ""
    while words:
        end = position(words, PREPOSITIONS)
        if link != "to" or not head(words) or has(words[:1], {"the"}):  # "to steady myself"
            yield link, words[:end]
        link, words = "".join(texts(words[end : end + 1])), words[end + 1 :]
