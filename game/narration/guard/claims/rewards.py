"""Finds claims that a failed beat brought what only its success would have."""

from game.engine import events
from game.english import grammar, verbs
from game.english.prose.clauses import Clause
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.english.verb_forms import as_verb
from game.narration.guard.claims.transfers import is_on_hero
from game.narration.guard.record import Record, words_in

_COMES_FREE = ("away", "loose", "free", "aside")
_UNFOUND = ("somewhere", "elsewhere", "still", "missing", "gone")


def shows_the_reward(clause: Clause, record: Record) -> bool:
    """Return whether the clause shows something from the author's text for the beat's success."""
    reward = _reward_words(record)
    named = (each for each in (clause.subject, *clause.phrases) if each.head in reward)
    things = [each for each in named if each.preposition != "for" and not each.is_denied]
    if not things or clause.has(*_UNFOUND):
        return False
    if clause.verb in ("be", "lie"):
        return _presents(clause) and (len(things) > 1 or _is_new_item(things[0], record))
    if not clause.verb or clause.verb in verbs.DETACHED - verbs.FIND - {"bring", "reach"}:
        return False
    if things[0] is clause.subject and (clause.has(*_COMES_FREE) or is_on_hero(clause, ("in",))):
        return not clause.after("from", "with")
    as_written = clause.verb in {as_verb(word).plain for word in reward}
    return as_written and any(not each.preposition for each in things)


def _presents(clause: Clause) -> bool:
    """Return whether it presents a thing: "there is the ledger", "beneath it lies the ledger"."""
    first = clause.words[0].text
    return first in ("there", "here", "is", "was", "lies", "lay") or first in grammar.PREPOSITIONS


def _is_new_item(thing: Phrase, record: Record) -> bool:
    return thing.is_a(Kind.ITEM) and not thing.preposition and thing.keys.isdisjoint(record.carried)


def _reward_words(record: Record) -> frozenset[str]:
    """Return the words in the success text that are not in the attempt or the place's text."""
    beats = [record.world.beats[each.beat] for each in record.each(events.BeatFailed)]
    won = words_in(variant.text for beat in beats for variant in beat.text)
    names = (record.catalogue.cast[key].name for key in record.company)
    tried = words_in((record.scene.input, *names, *(beat.label or "" for beat in beats)))
    return won - tried - record.scenery - grammar.PRONOUNS - grammar.POSSESSIVES
