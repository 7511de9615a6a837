"""Tests whether a clause consumes, ruins or loses a thing, whatever the thing is."""

from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause
from game.english.prose.phrases import Phrase
from game.narration.guard.claims.transfers import is_on_hero

_CARRYING = nouns.HANDS | word_set("hip shoulder back waist side chest knee arm")
_TREATED = nouns.WOUNDS | (nouns.BODY - _CARRYING)
_THROWING = verbs.DISCARD | verbs.PASS | verbs.SHIFT
_SLIPPING = verbs.ESCAPE | {"sink", "vanish", "disappear"}


def consumes(clause: Clause) -> bool:
    knocks_back = clause.verb in ("knock", "toss", "tip", "throw") and clause.has("back")
    pours = clause.verb in ("pour", "tip") and _has_hero_part(clause.phrases, _TREATED)
    presses = clause.verb in ("press", "thumb", "jab", "rub", "stick")
    pressed = presses and _has_hero_part(clause.phrases, nouns.BODY - nouns.HANDS - {"chest"})
    spread = _has_hero_part(clause.after("on", "onto", "into", "over"), _TREATED)
    applies = pressed or (spread and clause.verb not in verbs.DETACHED | {"hold"})
    return clause.verb in verbs.CONSUME or knocks_back or pours or applies


def ruins(clause: Clause) -> bool:
    ends = clause.after("into", "in", "to") if clause.verb == "feed" else clause.after("into", "in")
    if clause.verb in _THROWING and any(each.head in nouns.DEPTHS for each in ends):
        return True
    if clause.verb in ("tear", "rip"):
        to_bits = any(e.head in ("pieces", "shreds", "strips", "half") for e in clause.phrases)
        return to_bits or clause.has("up", "apart", "down", "across")
    return clause.verb in verbs.RUIN and not clause.has("open", "shut", "out", "up")


def discards(clause: Clause) -> bool:
    if clause.verb not in verbs.DISCARD or is_on_hero(clause) or consumes(clause):
        return False
    if clause.verb in ("leave", "let"):
        falls = clause.inner is not None and clause.inner.verb in ("fall", "drop", "sink")
        return falls or clause.has("behind", "with")
    set_down = any(each.head in nouns.FURNITURE | nouns.HANDS for each in clause.phrases)
    return not set_down and not clause.has("up")


def is_swallowed(clause: Clause) -> bool:
    """Return whether the clause's subject is eaten or drunk."""
    goes_down = clause.verb in ("go", "burn") and clause.has("down")
    return (
        clause.verb == "taste"
        or goes_down
        or _has_hero_part(clause.phrases, word_set("throat tongue"))
    )


def is_lost(clause: Clause) -> bool:
    """Return whether the clause's subject sinks, slips away, breaks or is gone."""
    sinks = any(each.head in nouns.DEPTHS for each in clause.after("into", "under"))
    escapes = clause.verb in _SLIPPING and (
        sinks or _has_hero_part(clause.after("from"), nouns.HANDS)
    )
    in_two = any(each.number == 2 or each.head == "half" for each in clause.after("in"))
    perishes = clause.verb in verbs.PERISH and (in_two or not (clause.phrases or clause.particles))
    is_gone = clause.verb in ("be", "go") and (clause.passive or clause.has("gone", "missing"))
    return escapes or perishes or is_gone


def is_shattered(clause: Clause) -> bool:
    return clause.verb in ("shatter", "smash", "crumble", "splinter") and not clause.objects


def _has_hero_part(phrases: list[Phrase], heads: frozenset[str]) -> bool:
    return any(each.belongs_to_hero and each.head in heads for each in phrases)
