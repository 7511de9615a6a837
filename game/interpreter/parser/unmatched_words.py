"""Finds the words of a clause that nothing in the scene accounts for."""

from collections.abc import Iterator

from game.engine.intents import Intent, Verb
from game.engine.view.shapes import Item, Person
from game.english.numbers import ORDINALS
from game.interpreter.parser.context import Context
from game.interpreter.parser.fighting import MAGIC
from game.interpreter.parser.function_words import ASIDES, PREPOSITIONS, SELF, is_content
from game.interpreter.parser.lexicon import head
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.objects import is_unrecognized
from game.interpreter.parser.persons import EPITHETS, someone_at
from game.interpreter.parser.quantities import is_quantity
from game.interpreter.parser.spelling import stem
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.travel import PLAIN, SURROUNDINGS
from game.interpreter.parser.words import QUOTE, Word, Words, has, position, split_name, texts

OWN = frozenset(("my", "his", "her", "your"))
_EVERYWHERE = frozenset(map(stem, SURROUNDINGS | {"ground", "floor", "wall", "sky", "air"}))
_HOW = ("with", "in", "of", "for", "without", "like")  # "With relief" names no thing.


def names_another(intent: Intent, words: Words, context: Context) -> bool:
    """Return whether the words may name another of its kind: "the music box" for Night Box."""
    aimed = intent.verb in (Verb.ATTACK, Verb.TALK, Verb.GIVE, Verb.SPARE)
    thing = context.view.find(intent.target if aimed else intent.thing)
    if not thing or not (aimed or intent.verb in (Verb.GO, Verb.LOOK, Verb.CAST, Verb.TRY)):
        return False  # Goods are accounted for as they are read, and so are beats.
    mention = next((x for x in context.nouns.mentions(words, [thing]) if x.fit > Fit.LOOSE), None)
    if not mention:
        return False
    before, after = words[: mention.start][-1:], words[mention.end :][:1]
    # After a person's name come the goods or the subject. After a thing's, it is a longer name.
    beside = [*before, *(() if aimed or "".join(texts(after)).endswith("ing") else after)]
    description = thing.description if isinstance(thing, Item | Person) else ""
    described = {stem(word.text) for word in split_name(description)}
    if aimed or intent.verb in (Verb.CAST, Verb.TRY):
        beside = [x for x in beside if not (context.nouns.knows(x.text) or x.text in MAGIC)]
    strange = (x for x in beside if not is_explained(x, context) and stem(x.text) not in described)
    # A skill takes no epithet, so "Final Notice" is not Notice.
    qualified = intent.verb == Verb.TRY and any(is_content(word.text) for word in before)
    return (mention.doubtful and not aimed) or qualified or any(strange)


def is_explained(word: Word, context: Context) -> bool:
    """Return whether it is grammar, a harmless adjective, or a word that the scene uses."""
    text = word.text
    harmless = text in PLAIN or text in EPITHETS or text in ORDINALS
    in_scene = stem(text) in context.prose or stem(text) in _EVERYWHERE
    named = word.owns and context.nouns.knows(text)
    return harmless or in_scene or named or not is_unrecognized(text)


def names_the_absent(
    words: Words, context: Context, *, gesturing: bool = False, literal: bool = False
) -> bool:
    """Return whether the words name a thing that is neither in view nor in the scene's text."""
    view = context.view
    gone = [*view.parted_with, *(who for who in view.people if not who.present)]
    for link, named in noun_phrases(words):
        nouns = [w.text for w in named if is_content(w.text) and not is_quantity(w.text)]
        if not nouns or has(named, SELF):
            continue
        own = has(named[:1], OWN | {"a", "an"}) and (gesturing or bool(link))
        abstract = link in _HOW or (nouns[-1] in FIGURES_OF_SPEECH and not literal)
        if own or (abstract and not has(named, {"the"})):
            continue
        who = someone_at(named, context)
        if who and who.end == len(named) and any(each in view.present for each in who.options):
            continue
        if (mention := context.nouns.first(named, context.things)) and not mention.doubtful:
            beside = [*named[: mention.start][-1:], *named[mention.end :][:1]]
            if mention.things[0] in gone or (
                literal and not all(is_explained(word, context) for word in beside)
            ):
                return True
        elif not {*map(stem, nouns if literal else nouns[-1:])} <= _EVERYWHERE | context.prose:
            return True
    return False


def noun_phrases(words: Words) -> Iterator[tuple[str, Words]]:
    """Yield each noun phrase with its preposition. A verb's own object has none."""
    words, link = words[: position(words, ASIDES | {QUOTE, "that", "if"})], ""
    while words:
        end = position(words, PREPOSITIONS)
        if link != "to" or not head(words) or has(words[:1], {"the"}):  # "to steady myself"
            yield link, words[:end]
        link, words = "".join(texts(words[end : end + 1])), words[end + 1 :]
