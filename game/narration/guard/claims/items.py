"""Finds false claims of gaining, losing, using or holding the author's items."""

from collections import Counter
from collections.abc import Iterator

from game.engine import events
from game.english import grammar, nouns, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind
from game.narration.guard.claims import Violation, handling
from game.narration.guard.claims.transfers import (
    Move,
    is_on_hero,
    moved_things,
    movement,
    recipient,
)
from game.narration.guard.parsing.sentence_parser import ParsedSentence
from game.narration.guard.record import Record, words_in

# "You have it", "you lose it": with a pronoun these are figures of speech.
_LOOSE = frozenset(
    ("have", "find", "keep", "lose", "leave", "let", "work", "bear", "break", "put", "get")
)
_GIVEN_BACK = ("back", "returns", "returned", "returning")
_PUT_BACK = (*_GIVEN_BACK, "return", "replace", "replaces", "replaced", "again")
_BORROWING = ("hold", "see", "read", "examine", "inspect", "look")
_TOOL_USE = verbs.HIT | verbs.KILL | verbs.EVADE | {"unlock", "light", "pry", "prise", "attack"}


def violations(clause: Clause, parsed: ParsedSentence, record: Record) -> Iterator[Violation]:
    phrases = (clause.subject, *clause.phrases)
    for phrase in (*phrases, *(each.of for each in phrases if each.of)):
        if not phrase.is_a(Kind.ITEM) or not _is_authored(phrase, record):
            continue
        item = _Item(phrase, clause, record)
        if phrase is clause.subject:
            kind = item.as_subject()
        else:
            is_object = phrase in moved_things(clause, Kind.ITEM)
            kind = item.as_object(parsed) if is_object else item.as_tool()
        if (kind := kind or item.as_possession()) and not item.may_be_a_memory(kind):
            yield Violation(kind, phrase.keys)


def _is_authored(phrase: Phrase, record: Record) -> bool:
    """Return whether "an iron key" or "the rope" is the author's item, and not just scenery."""
    if phrase.is_denied or (phrase.of and not phrase.named):
        return False
    if phrase.named or phrase.is_pronoun:
        return True
    at_hand = not phrase.keys.isdisjoint(
        (*record.in_reach, *record.carried, *record.after.once_owned)
    )
    if phrase.head in nouns.FIGURATIVE:
        return at_hand and phrase.determiner == "the"
    items = [record.catalogue.items[key] for key in phrase.keys]
    described = words_in(text for i in items for text in (i.name, *(d.text for d in i.description)))
    if not described.issuperset(nouns.MATERIALS.intersection(phrase.modifiers) - {"other", "own"}):
        return False
    if at_hand:
        return True
    if phrase.head in nouns.COMMONPLACE:
        return False
    if phrase.ref and phrase.ref.exact:
        return True
    return phrase.head not in record.scenery and (
        phrase.determiner == "the" or phrase.belongs_to_hero
    )


class _Item:
    """One mention of an item. Each `as_` method returns the kind of violation, or None."""

    def __init__(self, phrase: Phrase, clause: Clause, record: Record) -> None:
        self._phrase, self._clause, self._record = phrase, clause, record
        self._keys = phrase.keys
        self._carried = self._within(record.carried)
        self._in_reach = not self._keys.isdisjoint(record.in_reach)
        self._once_owned = not self._keys.isdisjoint(record.after.once_owned)

    def as_object(self, parsed: ParsedSentence) -> str | None:
        clause = self._clause
        if self._phrase.is_pronoun and clause.verb in _LOOSE and not is_on_hero(clause):
            return None
        lent = self._carried and parsed.says(*_GIVEN_BACK)
        is_put_back = clause is not parsed.clauses[-1] and parsed.says(*_PUT_BACK)
        match movement(clause, self._phrase):
            case Move.HANDED_TO_HERO:
                return None if lent or self._within(self._record.gained) else "gain"
            case Move.TAKEN_BY_HERO:
                return None if self._in_reach and is_put_back else self._taken()
            case Move.HANDED_BY_HERO:
                to_hold = clause.inner is not None and clause.inner.verb in _BORROWING
                is_lent = (lent and not clause.has("back")) or (self._carried and to_hold)
                return None if is_lent or self._was_handed() else "loss"
            case Move.TAKEN_FROM_HERO:
                is_lent = lent or (self._carried and is_put_back)
                return None if is_lent or self._within(self._record.lost) else "loss"
            case Move.TAKEN_BY_OTHER:
                only_hero_has_it = (
                    self._carried and not self._in_reach and not clause.has("up", "off")
                )
                moved = self._lost or (
                    self._within(self._record.gained) and clause.has("from", "of")
                )
                return "loss" if only_hero_has_it and not (lent or is_put_back or moved) else None
        if clause.subject.is_hero:
            return self._handled()
        ruined = clause.subject.is_a(Kind.PERSON, Kind.FOE) and handling.ruins(clause)
        return "loss" if ruined and self._carried and not (self._lost or self._in_reach) else None

    def as_tool(self) -> str | None:
        clause, preposition = self._clause, self._phrase.preposition
        if clause.subject.belongs_to_hero and clause.subject.head in nouns.HANDS:
            grasps = clause.verb in ("close", "tighten", "curl", "wrap") and not self._carried
            return "use" if grasps and not self._in_reach else None
        if not clause.subject.is_hero and clause.verb:
            return None
        if preposition == "with" and not self._carried:
            works = bool(clause.objects) and not (clause.verb in verbs.DETACHED or self._in_reach)
            return "use" if works or clause.verb in _TOOL_USE or is_on_hero(clause) else None
        pages = clause.verb in ("leaf", "flip", "thumb", "page", "read", "riffle")
        grips = clause.verb in ("close", "tighten", "lean") and not self._in_reach
        if preposition in ("through", "from", "on") and (pages or grips):
            return None if self._carried or self._in_reach else "use"
        return self._consumed() if preposition == "from" and clause.verb in verbs.CONSUME else None

    def as_subject(self) -> str | None:
        clause = self._clause
        if not self._carried:
            if any(each.head in ("yours", "mine") for each in clause.objects):
                return "gain"
            if clause.verb in verbs.PERISH | verbs.GO and is_on_hero(clause, ("",)):
                return "gain"  # "vanishes up your sleeve"
            if is_on_hero(clause) and not clause.has("gone", "missing"):
                return "gain" if clause.after("into") or not self._once_owned else "use"
            return None
        if handling.is_swallowed(clause) and not self._lost:
            return self._consumed()
        if self._phrase.determiner in ("a", "another") and is_on_hero(clause, ("into",)):
            return None if self._within(self._record.gained) else "gain"
        if self._lost or self._phrase.is_pronoun or is_on_hero(clause, ("in", "into", "under")):
            return None
        in_pieces = handling.is_shattered(clause) and not self._record.foes  # a weapon "smashes in"
        return "loss" if in_pieces or handling.is_lost(clause) else None

    def as_possession(self) -> str | None:
        """Check for "your lantern", said of a hero who never had one."""
        claimed = self._phrase.belongs_to_hero and self._phrase.determiner not in grammar.GENDERS
        return "use" if claimed and not self._once_owned and not self._phrase.is_pronoun else None

    def may_be_a_memory(self, kind: str) -> bool:
        """Return whether a past-tense claim could be true of an earlier turn."""
        if self._clause.when is When.NOW:
            return False
        if self._clause.when is When.EARLIER:
            is_that_one = self._phrase.named or self._phrase.determiner == "the"
            return self._once_owned or kind != "gain" or not is_that_one
        return self._once_owned and (kind == "gain" or not self._carried)

    @property
    def _lost(self) -> bool:
        return any(self._record.lost[key] for key in self._keys)

    @property
    def _is_extra(self) -> bool:
        """Return whether it claims more than the hero has: "two more tonics", "a second cane"."""
        if "more" in self._phrase.modifiers and self._clause.verb in verbs.FIND:
            return not self._within(self._record.gained)
        lasts = not any(self._record.catalogue.gear[key].consumable for key in self._keys)
        is_second = not {"second", "spare"}.isdisjoint(self._phrase.modifiers)
        return lasts and is_second and sum(self._record.carried[key] for key in self._keys) < 2

    def _within(self, counts: Counter[str]) -> bool:
        return sum(counts[key] for key in self._keys) >= (self._phrase.number or 1)

    def _taken(self) -> str | None:
        if self._clause.verb in verbs.ACQUIRE:
            return None if self._within(self._record.gained) else "gain"
        if self._carried:
            return None
        return "use" if self._once_owned and not self._in_reach else "gain"

    def _was_handed(self) -> bool:
        moves = [each for each in self._record.each(events.ItemsMoved) if each.item in self._keys]
        takers = {each.target.id for each in moves if each.target.kind == "cast"}
        to = recipient(self._clause)
        named = to.keys if to and to.is_a(Kind.PERSON) and to.named else frozenset()
        return self._within(self._record.lost) and not (named and takers and not named & takers)

    def _handled(self) -> str | None:
        clause, verb = self._clause, self._clause.verb
        if handling.consumes(clause) and (violation := self._consumed()):
            return violation
        thrown_away = handling.discards(clause) and not self._record.rolls("attack")
        if thrown_away or handling.ruins(clause):
            return None if self._lost or (self._in_reach and not self._carried) else "loss"
        if verb in verbs.FIND:
            is_there = self._in_reach or (self._carried and not self._is_extra)
            return None if is_there or clause.inner or clause.has("gone", "missing") else "gain"
        if self._carried and not self._is_extra:
            return None
        is_any = self._phrase.determiner in grammar.INDEFINITE and not self._phrase.named
        touched = verb in verbs.HANDLE or (
            verb not in verbs.DETACHED and not self._phrase.is_pronoun
        )
        held = verb in verbs.WIELD or (touched and not (self._in_reach or is_any))
        if verb in ("have", "keep") and clause.inner:
            return None
        return "use" if held or (is_on_hero(clause) and verb in verbs.HANDLE | {"feel"}) else None

    def _consumed(self) -> str | None:
        consumable = all(self._record.catalogue.gear[key].consumable for key in self._keys)
        return "use" if consumable and not self._within(self._record.used) else None
