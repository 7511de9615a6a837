"""Tells a harmless gesture from words that were not understood, or that name what is not there.

A narrator model can make story of either. Without one, only the gesture is played.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.engine.intents import UNKNOWN, Intent, Miss, Verb
from game.engine.view.shapes import Place
from game.interpreter.parser.clauses import Clause
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    AUXILIARIES,
    PERSON_PRONOUNS,
    PREPOSITIONS,
    THING_PRONOUNS,
    is_content,
)
from game.interpreter.parser.lexicon import Act, act_of, head, is_past, is_verb
from game.interpreter.parser.money import costs_money
from game.interpreter.parser.mood import Mood
from game.interpreter.parser.parse_input import ParsedClause
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.travel import COMPASS
from game.interpreter.parser.unmatched_words import (
    OWN,
    is_explained,
    names_another,
    names_the_absent,
    noun_phrases,
)
from game.interpreter.parser.words import QUOTE, Words, has, position, split_name, texts

_NO_ACTION = (Verb.STORY, Verb.MUSE, Verb.SAY, Verb.ASK, Verb.UNCLEAR, Verb.MISSED)


def checked(parsed: ParsedClause, *, narrated: bool) -> Sequence[Intent]:
    """Return the clause's intents, or a miss in their place."""
    first, clause, context = parsed.intents[0], parsed.clause, parsed.context
    if not clause.words:  # A label, "yes" or "again" has no words of its own to account for.
        return parsed.intents
    miss = _miss(parsed)
    # No narrator can lead the hero where there is no way, or make up for an item that is wasted.
    if not miss or (narrated and miss is not Miss.NO_WAY and first.verb != Verb.USE):
        return [_confirm_if_doubtful(each, clause, context, narrated) for each in parsed.intents]
    at_hand = context.carried if miss is Miss.UNSEEN else context.things
    is_flavour = _is_body_language(clause, context)
    if clause.mood is Mood.DOING and not context.nouns.first(clause.words, at_hand):
        context.focus.missed |= not is_flavour
        context.focus.note([UNKNOWN] * (miss is Miss.UNSEEN))
    verb = head(clause.body)
    tried = Verb.GO if miss is Miss.NO_WAY else verb.act.name.lower() if verb else ""
    return [
        Intent(
            Verb.MISSED,
            UNKNOWN if miss is Miss.UNSEEN else "",  # so that "it" means nothing next turn
            quantity=int(not is_flavour),  # Beside an action, colour is not worth a note.
            words=first.words if first.verb == Verb.STORY else "",
            options=(miss, tried),
            said=first.said,
        )
    ]


def _confirm_if_doubtful(
    intent: Intent, clause: Clause, context: Context, narrated: bool
) -> Intent:
    rest = _after_the_verb(clause)
    harmless = clause.mood is Mood.ASKING or (narrated and intent.verb == Verb.LOOK)
    named = rest if head(clause.body) else clause.body
    # "..., leaving nothing out" names no place, and may be no journey.
    wandering = intent.verb == Verb.GO and not context.nouns.first(named, context.things)
    wandering &= _is_a_participle(clause, context)
    doubted = wandering or _may_be_a_bid(intent, rest, context)
    doubted |= _may_be_no_place(intent, clause, context)
    if doubted or (not harmless and names_another(intent, named, context)):
        return replace(intent, asked=True)
    if narrated:
        return intent
    # With nothing to do it to, "jump" is not worth a roll that can cost stress.
    unasked_roll = intent.verb == Verb.TRY and not _asks_for_a_roll(clause, context)
    aimless = unasked_roll and not intent.target
    obstacles = (word for word in rest[: position(rest, {"in"})] if is_content(word.text))
    if aimless and not any(
        is_explained(x, context) or context.nouns.knows(x.text) for x in obstacles
    ):
        return replace(context.story()[0], quantity=0, said=intent.said)
    if unasked_roll and not _is_alone(clause, context):  # It may be colour for another clause.
        return replace(intent, asked=True)
    doubtful = intent.verb == Verb.STORY and not _is_surely_a_gesture(clause, context)
    return replace(intent, quantity=0) if doubtful else intent


def _may_be_a_bid(intent: Intent, words: Words, context: Context) -> bool:
    """Return whether a gift "for" something, to someone who has a price, may be an offer."""
    theirs = (x for x in context.view.beats if x.available and x.partner == intent.target)
    priced = any(costs_money(each, context) for each in theirs)
    return intent.verb == Verb.GIVE and priced and has(words, {"for"})


def _may_be_no_place(intent: Intent, clause: Clause, context: Context) -> bool:
    """Return whether part of a far place's name may mean something else: "skip the Russian"."""
    place = context.view.find(intent.thing) if intent.verb == Verb.GO else None
    if not isinstance(place, Place) or place.adjacent or _is_alone(clause, context):
        return False
    said = texts(clause.words)
    leads_there = has(clause.words, PREPOSITIONS - {"for"})
    return not leads_there and texts(split_name(place.name))[-1] not in said


def _asks_for_a_roll(clause: Clause, context: Context) -> bool:
    skill = context.nouns.first(_after_the_verb(clause) or clause.body, context.view.sheet.skills)
    return has(clause.words, {"try", "attempt", "roll"}) or bool(skill and not head(clause.body))


def _miss(parsed: ParsedClause) -> Miss | None:
    clause, context, first = parsed.clause, parsed.context, parsed.intents[0]
    rest = _after_the_verb(clause)
    # After "I put on my ring" has missed, "and vanish" or "and wait" has nothing to go on.
    pointing = first.verb == Verb.GO or has(rest, {"it", "them"})
    unnamed = pointing and not context.nouns.first(rest, context.things)
    leaning = unnamed or first.verb in (Verb.TRY, Verb.WAIT)
    if context.focus.missed and leaning and first.verb not in _NO_ACTION:
        return Miss.UNSEEN
    match first.verb:
        case Verb.SAY if not first.target and (verb := head(clause.body)):
            told = verb.act is Act.TELL and not has(rest, {QUOTE})
            return _unseen(rest if told else rest[: has(rest[:1], {"to", "at"}) * 3], context)
        case Verb.USE if not first.target:
            return _unseen(rest[position(rest, {"on", "at", "against"}) :], context)
        case Verb.REST:
            where = rest[position(rest, {"in", "on"}) :]
            return _unseen(where if has(where[1:2], {"a"}) else where[1:], context)
        case Verb.WAIT if not (first.quantity or first.minutes):
            return _unseen(rest[position(rest, {"for"}) :], context)
        case Verb.TRY if not context.nouns.first(rest or clause.body, context.view.sheet.skills):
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
            return _miss_of_a_command(clause, context, ruled=parsed.sure)
    return None


def _miss_of_a_command(clause: Clause, context: Context, *, ruled: bool) -> Miss | None:
    verb, rest = head(clause.body), _after_the_verb(clause)
    alone = _is_alone(clause, context)
    if clause.body and {*texts(clause.body)} <= COMPASS:
        return Miss.NO_WAY
    if not verb and (ruled or not clause.body):  # a fragment, such as "with a sigh" or "well"
        return Miss.UNREAD if alone else None
    if _is_a_participle(clause, context):
        return None  # "..., shaking off the rain" is colour for another clause.
    if _is_idle(clause):
        # Beside other words, what the hero leans on or wipes away is colour.
        aimed = has(rest, {"to", "at"}) or has(rest[:1], {"the"})
        return (
            _unseen(rest, context, gesturing=True, literal=alone and aimed)
            if alone or aimed
            else None
        )
    if verb and _unseen(rest, context):
        return Miss.UNSEEN
    if ruled:
        handled = context.nouns.first(rest, [*context.items, *context.places])
        return Miss.NO_EFFECT if handled and alone else None
    if verb and verb.act in (Act.LOOK, Act.READ):
        if has(rest, {"up", "down", "away"}):
            return None
        return _unseen(rest, context, literal=True) or Miss.NOTHING_MORE
    if _is_an_emote(clause, context):
        return None
    return Miss.NO_EFFECT if verb else Miss.UNREAD


def _is_alone(clause: Clause, context: Context) -> bool:
    others = len(context.text.split()) - len(context.typed(clause.words).split())
    return others <= 1 and not has(clause.rest, {QUOTE})


def _is_a_participle(clause: Clause, context: Context) -> bool:
    opening = texts([*clause.words[:1], *clause.body[: 1 if head(clause.body) else 2]])
    return any(word.endswith("ing") for word in opening) and not _is_alone(clause, context)


def _is_body_language(clause: Clause, context: Context) -> bool:
    """Return whether it is only about the body: "my hands tremble", "I wipe my face"."""
    said = texts(clause.words[: position(clause.words, {"with"})])
    bodily = any(one in OWN and other in FIGURES_OF_SPEECH for one, other in pairwise(said))
    handled = context.nouns.first(clause.words, [*context.items, *context.view.details])
    return bodily and not handled


def _after_the_verb(clause: Clause) -> Words:
    verb = head(clause.body)
    return clause.body[verb.length if verb else 1 :]


def _is_idle(clause: Clause) -> bool:
    verb = head(clause.body)
    return verb is not None and act_of(verb.phrase.split()[0]) is Act.IDLE


def _is_surely_a_gesture(clause: Clause, context: Context) -> bool:
    """Return whether it is certainly only a gesture. "I pat my horse" may be more."""
    rest = _after_the_verb(clause)
    return _is_idle(clause) and not _unseen(rest[position(rest, OWN) :], context)


def _is_an_emote(clause: Clause, context: Context) -> bool:
    """Return whether it affects nothing, whatever its verb: "I roll my eyes", "*smirks at Tam*"."""
    rest, company = _after_the_verb(clause), [*context.view.present, *context.view.allies]
    told = len(clause.words) > len(clause.body) or context.text.lstrip().startswith("*")
    if not (told or has(rest[:1], OWN)) or has(rest, THING_PRONOUNS | PERSON_PRONOUNS - OWN):
        return False
    return all(
        (link and context.nouns.first(named, company))
        or {word.text for word in named[-1:] if is_content(word.text)} <= FIGURES_OF_SPEECH
        for link, named in noun_phrases(rest)
    )


def _unseen(words: Words, context: Context, **how: bool) -> Miss | None:
    return Miss.UNSEEN if names_the_absent(words, context, **how) else None
