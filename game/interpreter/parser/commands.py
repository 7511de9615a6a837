"""Reads one clause that the hero does: as a beat, a built-in verb, or a request of the record."""

from game.engine.intents import GOLD, UNKNOWN, Intent, Verb
from game.english import word_set
from game.english.grammar import ARTICLES
from game.interpreter.parser import (
    answers,
    beats,
    confiding,
    fighting,
    frames,
    giving,
    goods,
    patterns,
    requests,
    speech,
    travel,
)
from game.interpreter.parser.allies import first_aid_intent
from game.interpreter.parser.clause_breaks import is_addressed
from game.interpreter.parser.clauses import Clause
from game.interpreter.parser.context import Context
from game.interpreter.parser.exact_labels import clause_label
from game.interpreter.parser.function_words import PARTICLES, is_content
from game.interpreter.parser.lexicon import Act, Head, head, plain_head
from game.interpreter.parser.mood import PLEDGING
from game.interpreter.parser.persons import someone_at, someone_in
from game.interpreter.parser.replies import is_again
from game.interpreter.parser.verb_rules import RULES
from game.interpreter.parser.words import (
    QUOTE,
    Words,
    has,
    joined,
    leading,
    phrase,
    position,
    split_name,
)

_GREETING = phrase(r"hello|hi|hey|greetings|good (?:morning|day|evening|afternoon)|howdy|ahoy")
_INFORMING = phrase(r"lets? (?:\w+ ){1,3}know|(?:fill|clue)s? (?:\w+ ){1,3}?in")
_ERRAND = phrase(r"(?:here|come|came) (?:to ask )?about")
_HEADING = word_set("to off back onward onwards on over into inside toward my way")
_HARMLESS = (Verb.LOOK, Verb.GO, Verb.TALK, Verb.WAIT, Verb.REST, Verb.ASK, Verb.FLEE)


def command(clause: Clause, context: Context) -> list[Intent] | None:
    """Return the clause's intents, or None when no rule covers it."""
    words = clause.body
    if label := clause_label(clause.words, context.labels) or clause_label(words, context.labels):
        return [label]
    if context.focus.latest and is_again(clause.words):
        return [context.focus.latest]
    if not words:
        return context.story()
    if more := frames.likewise(clause.words, context):
        return more
    if words[0].text == QUOTE:
        return speech.quotation(words, context)
    if is_addressed(words, context):
        return [addressed(words, context)]
    ruled = patterns.an_order(clause, context) or _by_rule(words, context)
    if not _is_concrete(ruled) and (aid := first_aid_intent(words, context)):
        return [aid]
    matches = beats.best_matches(words, context)
    if matches and _beat_wins(matches[0], ruled, context):
        return [beats.played(matches, words, context)]
    if not _is_concrete(ruled) and (answer := answers.answering(words, context)):
        return [answer]
    return ruled or patterns.by_shape(clause, context)


def addressed(words: Words, context: Context) -> Intent:
    at = position(words, {",", ":"})
    who = someone_at(words[1:at], context) or someone_at(words[:at], context)
    said = context.typed(words[at + 1 :]) or context.typed(words)
    return speech.spoken_words(said, who.handle if who else "", context)


def _is_concrete(intents: list[Intent] | None) -> bool:
    first = intents[0] if intents else None
    if not first or UNKNOWN in (first.thing, first.target):
        return False
    if first.verb == Verb.TALK:
        return bool(first.thing) or not first.words
    return first.verb not in (Verb.STORY, Verb.TRY, Verb.UNCLEAR, Verb.SAY, Verb.PROMISE)


def _beat_wins(match: beats.Match, ruled: list[Intent] | None, context: Context) -> bool:
    if not ruled or not _is_concrete(ruled):
        return not (
            match.beat.spent and ruled and ruled[0].verb in (Verb.TALK, Verb.PROMISE, Verb.SAY)
        )
    first = ruled[0]
    if match.beat.spent:
        return False
    if first.verb == Verb.ASK:
        return match.coverage > 0
    if first.verb == Verb.LOOK and not first.thing:
        return match.same_verb
    if first.verb == Verb.LOOK and first.thing.startswith(("detail", "item")):
        return match.same_verb
    if first.verb in _HARMLESS:
        return match.whole and (match.same_verb or first.verb == Verb.GO)
    if first.verb == Verb.GIVE and not match.same_verb and (gift := context.view.find(first.thing)):
        # "Hand over the ticket" is near to "Pay for the crossing" only by way of two synonyms.
        wording = split_name(" ".join((match.beat.label, *match.beat.phrases, match.beat.cost)))
        return bool(context.nouns.first(wording, [gift]))
    return match.whole or match.same_verb or first.thing not in (GOLD, "")


def _by_rule(words: Words, context: Context) -> list[Intent] | None:
    if asked := requests.request(words, context):
        return [asked]
    if context.view.foes and fighting.is_letting_go(words):
        return fighting.spare(Head(Act.SPARE, "spare", 1), words, context)
    for frame in (frames.going, frames.swallowing, frames.stowing):
        if framed := frame(words, context):
            return framed
    words = _particle_first(words, context)
    verb = head(words)
    if named := _by_name(words, verb, context):
        return named
    if leading(PLEDGING, words) and (not verb or verb.act is not Act.PROMISE):
        return confiding.promise(Head(Act.PROMISE, "promise", 1), words[1:], context)
    if errand := leading(_ERRAND, words):
        return speech.talk(Head(Act.TALK, "ask", 1), words[errand - 1 :], context)
    if informing := leading(_INFORMING, words):
        told = [*words[1 : informing - 1], *words[informing:]]
        return confiding.tell(Head(Act.TELL, "tell", 1), told, context)
    if not verb:
        return _have(words, context)
    if _is_sought(verb, words[1:4], context):
        verb = Head(Act.GO, "find", 1)
    verb = plain_head(verb)
    rule = RULES.get(verb.act)
    return rule(verb, words[verb.length :], context) if rule else None


def _is_sought(verb: Head, words: Words, context: Context) -> bool:
    view = context.view
    sought = [*view.places, *(view.people if verb.phrase == "find" else ())]
    return verb.phrase in ("find", "try") and bool(context.nouns.first(words, sought))


def _particle_first(words: Words, context: Context) -> Words:
    """Rewrite "hold the cane out to Tam" as "hold out the cane to Tam"."""
    verb, at = head(words), position(words, PARTICLES)
    moved = [words[0], *words[at : at + 1], *words[1:at], *words[at + 1 :]]
    phrasal = head(moved)
    if (
        (verb and verb.act not in (Act.IDLE, Act.OTHER, Act.OPERATE))
        or not phrasal
        or phrasal.length < 2
    ):
        return words
    handled = phrasal.act is Act.CONSUME or (phrasal.act is Act.GIVE and has(words[at:], {"to"}))
    return moved if handled and giving.is_about_goods(words[1:], context) else words


def _by_name(words: Words, verb: Head | None, context: Context) -> list[Intent] | None:
    """Parse a command that is led by a name: "customs house", "flare the rat", "hello Tam"."""
    view = context.view
    ability = context.nouns.starting(words, 0, view.sheet.abilities)
    if (
        ability
        and ability.fit > (2 if verb else 1)
        and not ability.doubtful
        and _is_aimed(words[ability.end :], context)
    ):
        return fighting.ability_named(words, context)
    if _GREETING.match(joined(words[:2])):
        return [Intent(Verb.SAY, target=someone_in(words, context), words=context.typed(words))]
    start = next(
        (n for n, w in enumerate(words) if w.text not in _HEADING | ARTICLES | PARTICLES), 0
    )
    thing = context.nouns.starting(words, start, context.things)
    if not thing or thing.fit < 2 or (verb and (thing.fit < 3 or thing.end <= verb.length)):
        return None
    if any(
        is_content(w.text) and w.text not in ("go", "check", "time") for w in words[thing.end :]
    ):
        return None
    if thing.handle.startswith("skill"):
        return [Intent(Verb.TRY, thing.handle, words=context.text)]
    if any(beat.wants_answer and beat.available for beat in view.beats) and not start:
        return None  # it may be the answer
    heading = has(words[:start], _HEADING - {"on", "over", "my"}) or _stands_alone(words, context)
    if thing.handle.startswith("place") and heading and not thing.doubtful:
        return travel.go(Head(Act.GO, "go", 0), words, context)
    return None


def _stands_alone(words: Words, context: Context) -> bool:
    """Return whether a bare name is the command, and not just a name in a longer text."""
    chosen = joined(words[-2:]) == "it is" or context.focus.latest is not None
    chosen |= context.word_before(words) == "then" and words[0].text not in ARTICLES
    return chosen or len(context.text.split()) <= len(words) + 2


def _is_aimed(words: Words, context: Context) -> bool:
    """Return whether a target or nothing follows an ability's name: not "flare my nostrils"."""
    plain = not any(is_content(word.text) for word in words)
    return (
        plain or has(words[:1], {"at", "on"}) or bool(context.nouns.first(words, context.view.foes))
    )


def _have(words: Words, context: Context) -> list[Intent] | None:
    if has(words[:1], {"have", "has"}):
        return goods.consume(Head(Act.TAKE, "have", 1), words[1:], context)
    return None
