"""Works out which way a clause moves an item or money."""

from collections.abc import Iterable
from enum import Enum, auto

from game.english import nouns, verbs
from game.english.prose.clauses import Clause
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind

_ON_A_PERSON = nouns.BODY | nouns.LUGGAGE
_PUTTING = ("in", "into", "under", "on", "onto", "over", "through", "to", "around", "round", "at")
_HOLDING = (*_PUTTING, "against", "from", "across", "between")
_NOT_CARRYING = ("feet", "eyes", "head", "nose", "ear")
_ENDOWING = ("present", "reward", "entrust", "provide", "furnish", "pay", "tip")
_PHRASAL = dict.fromkeys(("part", *_ENDOWING), "with") | {
    "help": "to",
    "relieve": "from",
    "throw": "in",
}
_RECEIVING = nouns.HANDS | nouns.LUGGAGE
_TAKING = verbs.TAKE | {"relieve"}
_HANDING = verbs.GIVE | verbs.PASS
_MOVES_NOTHING = verbs.DETACHED - {"hide"} | {"hold", "follow", "indicate", "read", "tap", "touch"}


class Move(Enum):
    HANDED_TO_HERO = auto()
    TAKEN_BY_HERO = auto()
    HANDED_BY_HERO = auto()
    TAKEN_FROM_HERO = auto()
    TAKEN_BY_OTHER = auto()  # from wherever it was


def moved_things(clause: Clause, kind: Kind) -> list[Phrase]:
    """Return the objects of that kind, counting "hands over the key" and "parts with the key"."""
    direct = [each for each in clause.objects if each.is_a(kind)]
    if direct or any(not each.is_a(Kind.HERO, Kind.PERSON) for each in clause.objects):
        return direct
    if _leaves_with(clause):
        return [each for each in clause.after("with") if each.is_a(kind)]
    particles = ("over", "off") if clause.verb not in verbs.GO | {"look", "lean"} else ()
    phrasal = clause.after(*particles, _PHRASAL.get(clause.verb, "over"))
    return [each for each in phrasal if each.is_a(kind)]


def movement(clause: Clause, thing: Phrase) -> Move | None:
    if clause.subject.is_hero:
        return _by_hero(clause, thing)
    if _is_to_hero(clause):
        return Move.HANDED_TO_HERO
    if _leaves_with(clause):
        return Move.TAKEN_FROM_HERO if thing.belongs_to_hero else None
    mistakes = any(each.determiner in ("a", "an") for each in clause.after("for"))
    takes = clause.verb in _TAKING and not clause.has("in") and not mistakes
    if takes or (_may_move(clause) and (_is_from_hero(clause) or _is_stowed_by_other(clause))):
        from_hero = thing.belongs_to_hero or _is_from_hero(clause) or clause.verb == "relieve"
        if _is_from_hero(clause) or (from_hero and clause.subject.is_a(Kind.PERSON, Kind.FOE)):
            return Move.TAKEN_FROM_HERO
        return Move.TAKEN_BY_OTHER if clause.subject.is_a(Kind.PERSON) else None
    return None


def is_on_hero(clause: Clause, prepositions: tuple[str, ...] = _HOLDING) -> bool:
    """Return whether the clause puts something on the hero: in your pocket, at your belt."""
    return any(
        (each.belongs_to_hero and each.head in _ON_A_PERSON and each.head not in _NOT_CARRYING)
        or (each.head == "hand" and not each.determiner and not clause.verb)
        for each in clause.after(*prepositions)
    )


def recipient(clause: Clause) -> Phrase | None:
    beings = (Kind.HERO, Kind.PERSON, Kind.FOE)
    indirect = clause.objects[:1] if clause.objects[1:] else []
    for each in (*indirect, *clause.after("to")):
        if each.is_a(*beings) or (each in indirect and not each.ref):
            return each
    for each in clause.after("into", "in", "onto", "on", "to"):
        if (
            each.owner
            and each.owner.kind in beings
            and (each.head in _ON_A_PERSON or each.preposition == "into")
        ):
            return Phrase(each.head, each.owner)
    return None


def _by_hero(clause: Clause, thing: Phrase) -> Move | None:
    verb, to = clause.verb, recipient(clause)
    to_other = to is not None and not to.is_hero
    parts = thing.preposition == "with" and verb in ("part", *_ENDOWING)
    if (
        verb in verbs.GIVE
        or parts
        or (
            to_other
            and clause.has("away", "over")
            and verb not in verbs.DETACHED | {"hold", "turn"}
        )
    ):
        is_idiom = verb == "give" and clause.objects[1:] and thing is clause.objects[0]
        return None if is_idiom else Move.HANDED_BY_HERO
    if verb in verbs.PASS and (to_other or _is_across(clause, thing)):
        return Move.HANDED_BY_HERO
    if verb in verbs.TAKE:
        only_looks = clause.has("in") and not clause.after("in")
        return None if only_looks or (clause.has("for") and verb == "take") else Move.TAKEN_BY_HERO
    if verb in verbs.SHIFT and (is_on_hero(clause, _PUTTING) or clause.has("from", "free", "away")):
        return Move.TAKEN_BY_HERO
    if _may_move(clause) and (is_on_hero(clause, ("into",)) or _is_off_another(clause)):
        return Move.TAKEN_BY_HERO
    return Move.TAKEN_BY_HERO if _leaves_with(clause) or verb in ("help", "relieve") else None


def _may_move(clause: Clause) -> bool:
    """Return whether the verb could move a thing. Almost any verb of action can."""
    return bool(clause.verb) and clause.verb not in _MOVES_NOTHING


def _is_on_another(phrase: Phrase, parts: frozenset[str]) -> bool:
    return phrase.owner is not None and phrase.owner.kind is Kind.PERSON and phrase.head in parts


def _is_stowed_by_other(clause: Clause) -> bool:
    return any(_is_on_another(each, nouns.LUGGAGE) for each in clause.after("into", "in", "under"))


def _is_off_another(clause: Clause) -> bool:
    sources = clause.after("from", "off") if clause.verb not in verbs.HIT else []
    return any(_is_on_another(each, _ON_A_PERSON) for each in sources)


def _leaves_with(clause: Clause) -> bool:
    return clause.verb in verbs.GO and clause.has("away", "off") and clause.has("with")


def _is_across(clause: Clause, thing: Phrase) -> bool:
    if clause.verb == "throw" and thing.preposition == "in":
        return True
    return clause.verb == "pass" and clause.has("over", "across") and not clause.after("over")


def _is_to_hero(clause: Clause) -> bool:
    if clause.verb in _ENDOWING and any(each.is_hero for each in clause.objects):
        return True
    if clause.subject.head == "it":
        return False
    if clause.verb not in _HANDING:
        ends = (each for each in clause.after("into", "in") if each.head in _RECEIVING)
        return _may_move(clause) and clause.subject.is_a(Kind.PERSON) and _any_of_hero(ends)
    if to := recipient(clause):
        return to.is_hero
    urged = clause.verb == "press" and any(each.is_hero for each in clause.after("on"))
    sent = clause.verb in ("hand", "pass") and clause.has("over", "across")
    tossed = clause.has("over", "across") and not clause.after("over", "across")
    thrown_in = clause.verb == "throw" and bool(clause.after("in")) and not clause.objects
    unsaid = urged or sent or tossed or thrown_in or clause.verb in ("surrender", "relinquish")
    return unsaid and not clause.after("to") and clause.subject.is_a(Kind.PERSON)


def _any_of_hero(phrases: Iterable[Phrase]) -> bool:
    return any(each.belongs_to_hero for each in phrases)


def _is_from_hero(clause: Clause) -> bool:
    sources = clause.after("from", "off")
    return any(
        each.is_hero or (each.belongs_to_hero and each.head in _ON_A_PERSON) for each in sources
    )
