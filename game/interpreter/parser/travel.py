"""Going somewhere: by its name, back, onward, or to where someone was last seen."""

from game.engine.intents import UNKNOWN, Intent, Verb
from game.engine.view.shapes import Person, Place
from game.english import word_set
from game.interpreter.parser.context import Context, which
from game.interpreter.parser.function_words import (
    ASIDES,
    DETERMINERS,
    NEGATIONS,
    PREPOSITIONS,
    is_content,
)
from game.interpreter.parser.lexicon import Act, Head, is_verb
from game.interpreter.parser.nouns import Fit, Mention
from game.interpreter.parser.persons import someone_at
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    position,
    split_name,
    texts,
)

_TOWARD = word_set("to toward into for onto inside in aboard")
_NOT_A_GOAL = word_set("from past by near beside behind around about at of along off like than")
_NEARBY = word_set(
    "edge side end middle corner window wall door fire bar counter table water front back top "
    "feet work sleep bed it him her them town left right while bit moment walk stroll cover air"
)
PLAIN = word_set(
    "old big small little nearby nearest dark local main distant far great ruined empty warm cold "
    "way building area door entrance go see visit find check"
)
_ANY_PLACE = word_set("room house hall yard office chamber place ground")
COMPASS = word_set("north south east west n s e ne nw se sw upstairs downstairs home")
SURROUNDINGS = word_set("around about surroundings room area place scene everything here view")
_LEAVING = word_set("out outside away")
_ONWARD = word_set("in inside on onward onwards ahead forward through")


def go(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    words = words[: position(words, ASIDES | NEGATIONS | {"without"})]
    if "that the " in joined(words) or has(words[:1], {"know"}):
        return None  # "I come to the conclusion that the inn is shut"
    if _is_someone_else_sent(words, context):
        return context.story()
    goal = _goal(verb, words, context)
    if context.view.foes and (verb.act is Act.FLEE or _is_flight(verb, words)):
        return [Intent(Verb.FLEE)]
    if goal:
        return _going_to(goal, verb, words, context)
    if verb.act is Act.FLEE:
        return [Intent(Verb.FLEE)] if verb.phrase in ("flee", "run away", "retreat") else None
    if context.nouns.first(context.ahead, context.view.places) and not has(words, {"to", "back"}):
        return context.story()  # "I leave and walk to the inn" goes once
    return _without_a_name(verb, words, context)


def _is_someone_else_sent(words: Words, context: Context) -> bool:
    """Return whether someone else is to go: "I get Tam to go to the inn"."""
    who = someone_at(words, context)
    rest = words[who.end :] if who else ()
    return has(rest[:1], {"to"}) and has(rest[1:2], {"go", "walk", "run", "head", "move"})


def _is_flight(verb: Head, words: Words) -> bool:
    hasty = verb.phrase in ("run", "bolt", "sprint", "dash", "leg it", "hightail it")
    onset = has(words, {"at", "toward", "into", "through"})
    hasty |= has(words[-1:], {"exit", "door"})
    return not onset and (hasty or verb.act in (Act.LEAVE, Act.RETURN) or has(words, _LEAVING))


def _goal(verb: Head, words: Words, context: Context) -> Mention | None:
    """Return the destination: the last place after "to", else the verb's own object."""
    aimed = direct = None
    for place in context.nouns.mentions(words, context.places):
        if _names_something_else(place, words, context):
            continue
        link = next((w.text for w in words[: place.start][::-1] if w.text in PREPOSITIONS), "")
        if (
            link in _TOWARD
            or (link == "at" and verb.phrase in ("go", "seek", "find"))
            or joined(words[: place.start]).endswith("direction of the")
        ):
            aimed = aimed if aimed and link in ("in", "for", "inside") else place
        elif link not in _NOT_A_GOAL and verb.act not in (Act.LEAVE, Act.FLEE):
            direct = direct or place
    return aimed or direct


def _names_something_else(place: Mention, words: Words, context: Context) -> bool:
    """Return whether the match is part of another name: "the salt ledger" is not Salt Island."""
    others = [each for each in context.things if not each.handle.startswith("place")]
    for at in range(max(0, place.start - 2), place.start + 1):
        other = context.nouns.starting(words, at, others)
        if other and other.end > place.start and (other.fit, other.end) > (place.fit, place.end):
            return True
    if place.fit is Fit.WHOLE:
        return False
    # Part of a name with a strange word beside it is another name: "the guard house".
    before, after = words[: place.start][-1:], words[place.end : place.end + 1]
    headed = any(split_name(p.name)[-1].text == words[place.end - 1].text for p in place.things)
    if words[place.start].text in _ANY_PLACE and has(words[: place.start][-2:-1], DETERMINERS):
        return before[0].text not in PLAIN  # "the recording room" is not The Listening Room
    beside = [*before, *(() if headed else after)]
    return any(word.owns or _is_a_strange_word(word.text) for word in beside)


def _is_a_strange_word(word: str) -> bool:
    return is_content(word) and not (word in PLAIN or word.endswith("ing") or word.isdigit())


def _going_to(goal: Mention, verb: Head, words: Words, context: Context) -> list[Intent]:
    here = context.view.place
    elsewhere = [place for place in goal.things if place.handle != here.handle]
    if not elsewhere:
        lost = has(words[goal.end :], {"to"}) and _is_a_strange_goal(words[goal.end :], context)
        insisting = (
            has(words[: goal.start], {"to"}) and not context.ahead[1:] and not context.focus.moved
        )
        return (
            [Intent(Verb.GO, UNKNOWN if lost else here.handle)]
            if lost or insisting
            else context.story()
        )
    near = [place for place in elsewhere if isinstance(place, Place) and place.adjacent]
    options = near if len(near) == 1 else elsewhere
    if options[1:] or (goal.doubtful and not has(words, {"to"})):
        return [which(Intent(Verb.GO), options)]
    return [Intent(Verb.GO, options[0].handle)]


def _without_a_name(verb: Head, words: Words, context: Context) -> list[Intent] | None:
    nouns = [word.text for word in words if is_content(word.text)]
    view = context.view
    if has(words, {"there", "it"}) and not nouns and (place := context.in_focus(view.places)):
        return [Intent(Verb.GO, place.handle)]
    returning = verb.act is Act.RETURN or (
        has(words, {"back"}) and (verb.phrase != "step" or has(words, _LEAVING))
    )
    if returning and {*nouns} <= {"way", "came", "previous", "last", "room", "place", "location"}:
        return [Intent(Verb.GO)]
    if who := someone_at(words[position(words, {"to", "toward"}) + 1 :] or words, context):
        absent = who.options and who.options[0] not in view.present and verb.act is not Act.LEAVE
        if not absent:
            return context.story(who.handle)
        return to_where_last_seen(who.handle, context) or [Intent(Verb.TALK, target=who.handle)]
    own = context.nouns.first(words, [view.place])
    leaving = verb.act is Act.LEAVE or has(words, _LEAVING - {"away"})
    if (
        (own or {*nouns} <= SURROUNDINGS | {"building"})
        and leaving
        and not has(words, {"to", "for"})
    ):
        return _only_way(context)
    if not nouns and (verb.act is Act.ENTER or has(words, _ONWARD)):
        return context.story() if context.focus.moved else _way_onward(context)
    lost = _is_a_strange_goal(words, context) or (
        verb.phrase in ("enter", "visit") and nouns and not own
    )
    if (lost and not context.nouns.first(words, context.things)) or (nouns and {*nouns} <= COMPASS):
        return [Intent(Verb.GO, UNKNOWN)]
    return None


def to_where_last_seen(handle: str, context: Context) -> list[Intent]:
    """Return a journey to where someone was last seen, or none if that is here."""
    who = context.view.find(handle)
    away = isinstance(who, Person) and who.last_seen not in ("", context.view.place.handle)
    return [Intent(Verb.GO, who.last_seen)] if isinstance(who, Person) and away else []


def _is_a_strange_goal(words: Words, context: Context) -> bool:
    """Return whether the destination is unknown, and not something in the place's description."""
    goal = words[position(words, {"to", "into"}) + 1 :]
    goal = goal[: position(goal, PREPOSITIONS)]
    nouns = {word.text for word in goal if is_content(word.text)}
    in_sight = _NEARBY | {*texts(split_name(context.view.description))}
    purpose = goal and goal[0].text not in DETERMINERS and is_verb(goal[0].text)
    return bool(nouns) and nouns.isdisjoint(in_sight) and not purpose


def _ways(context: Context) -> list[Place]:
    ways = [place for place in context.view.places if place.adjacent]
    return [place for place in ways if place.reachable] or ways


def _only_way(context: Context) -> list[Intent]:
    ways = [place for place in context.view.places if place.adjacent]
    return [Intent(Verb.GO, ways[0].handle) if len(ways) == 1 else which(Intent(Verb.GO), ways)]


def _way_onward(context: Context) -> list[Intent]:
    if place := context.in_focus(_ways(context)):
        return [Intent(Verb.GO, place.handle)]
    return [which(Intent(Verb.GO), _ways(context))]
