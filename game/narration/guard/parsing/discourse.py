"""Resolves pronouns and tense from the earlier sentences of a narration."""

import re

from game.english import grammar, nouns, verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.phrases import Phrase
from game.english.prose.words import HERO, SOMEONE, Kind, Ref
from game.english.verb_forms import UNCHANGING, Form, as_verb
from game.narration.guard.parsing.names import names_of
from game.narration.guard.record import Record

_BEINGS = (Kind.HERO, Kind.PERSON, Kind.FOE)
_STOPPERS = ("cork", "stopper", "cap", "seal")
_ONLY_GOES = verbs.GO - verbs.PASS - verbs.HANDLE - {"make"}
_FIRST_OR_SECOND = re.compile(r"\b(?:[Yy]our?|I|[Mm]y)\b")


class Discourse:
    def __init__(self, record: Record) -> None:
        self._record = record
        world = record.world
        self._genders = dict(names_of(world, record.catalogue).genders)
        voice = world.voice.lower()
        opening = " ".join(each.text for each in world.opening)
        self._third_person = "third" in voice and not _FIRST_OR_SECOND.search(opening)
        self._in_a_party = record.after.in_a_party
        self._third_person |= self._in_a_party
        self._past_by_default = bool(re.search(r"\bpast\b", voice))
        self._tense: Form | None = None
        self._hero_gender = ""
        self._beings: list[Ref] = []  # the latest subject is last
        self._foe = Ref(Kind.FOE, record.foes, exact=False) if record.foes else None
        self._thing = self._things = Phrase(ref=self._foe)  # "it", and "them"

    def follow(self, clauses: list[Clause]) -> None:
        self._mark_time(clauses)
        resolved: set[int] = set()  # clauses share their subjects
        for clause in clauses:
            if clause.verb == "drink" and not clause.phrases and self._names_an_item(clauses):
                clause.phrases.append(Phrase("it"))
            for phrase in (clause.subject, *clause.phrases):
                if id(phrase) not in resolved:
                    resolved.add(id(phrase))
                    self._resolve(phrase, clause)
            self._remember(clause)

    def _names_an_item(self, clauses: list[Clause]) -> bool:
        """Return whether the sentence names an item, as in "uncorks the tonic and drinks"."""
        return self._thing.is_a(Kind.ITEM) and any(self._thing in c.phrases for c in clauses)

    def _mark_time(self, clauses: list[Clause]) -> None:
        tenses = [tense for clause in clauses if (tense := _tense(clause))]
        if Form.THIRD in tenses:
            self._tense = Form.THIRD
        for clause in clauses:
            clause.when = self._when(clause, _tense(clause) or next(iter(tenses), None))
        if tenses and not self._tense:
            self._tense = Form.PAST

    def _when(self, clause: Clause, tense: Form | None) -> When:
        if helper := next((each for each in clause.auxiliaries if each in grammar.HAVE), None):
            return When.EARLIER if helper == "had" or not clause.subject.is_hero else When.UNSURE
        if tense is not Form.PAST:
            return When.NOW
        if self._tense is Form.THIRD:
            return When.EARLIER
        return When.NOW if self._tense or self._past_by_default else When.UNSURE

    def _resolve(self, phrase: Phrase, clause: Clause) -> None:
        is_subject = phrase is clause.subject
        if phrase.is_hero and is_subject and not self._in_a_party:
            self._third_person = phrase.head not in grammar.HERO_PRONOUNS
        if gender := grammar.GENDERS.get(phrase.head):
            reflexive = phrase.head.endswith("self")
            phrase.ref = clause.subject.ref if reflexive else self._being(gender, phrase, clause)
        elif phrase.head in ("it", "them", "they"):
            meant = self._thing if phrase.head == "it" else self._things
            phrase.ref, phrase.owner = meant.ref, meant.owner
        if (
            phrase.head == "it"
            and not is_subject
            and clause.subject.head in nouns.WEAPONS | nouns.BLOWS
        ):
            phrase.ref, phrase.owner = self._foe, None
        if gender := grammar.GENDERS.get(phrase.determiner):
            phrase.owner = self._owner(gender, phrase, clause)
        elif phrase.determiner == "its":
            phrase.owner = self._foe

    def _being(self, gender: str, phrase: Phrase, clause: Clause) -> Ref:
        """Return the latest being of this gender who is not someone else in the same clause."""
        others = [each.ref for each in (clause.subject, *clause.phrases) if each is not phrase]
        if phrase is clause.subject:
            others += [each.owner for each in clause.phrases if each.determiner == "'s"]
        company = [Ref(Kind.PERSON, frozenset([key])) for key in self._record.addressed]
        gives_way = phrase is clause.subject and any(
            each.head in grammar.GENDERS for each in clause.objects
        )
        unmentioned = [HERO] if self._third_person and not gives_way else []
        fitting = (
            each
            for each in (*reversed(self._beings), *unmentioned, *company)
            if each not in others and self._fits(each, gender)
        )
        found = next(fitting, self._foe or SOMEONE)
        if phrase is clause.subject and self._beings and found is self._beings[-1]:
            self._learn(found, gender)
        return found

    def _owner(self, gender: str, phrase: Phrase, clause: Clause) -> Ref:
        subject = clause.subject.ref
        is_own = subject is not None and subject.kind in _BEINGS and self._fits(subject, gender)
        said = grammar.GENDERS.get(clause.subject.head, gender)
        if subject and is_own and said == gender:
            return subject
        return self._being(gender, phrase, clause)

    def _fits(self, ref: Ref, gender: str) -> bool:
        if ref is HERO:
            return self._third_person and self._hero_gender in ("", gender)
        if ref.kind is Kind.PERSON and ref.keys.isdisjoint(self._record.company):
            # Someone who is away takes a pronoun only from nobody who is here.
            genders_here = {self._genders[key] for key in self._record.company}
            if genders_here & {gender, ""} or self._third_person:
                return False
        return any(self._genders.get(key, "") in ("", gender) for key in ref.keys)

    def _learn(self, ref: Ref, gender: str) -> None:
        if ref is HERO:
            self._hero_gender = "" if self._in_a_party else gender
        elif len(ref.keys) == 1:
            self._genders[min(ref.keys)] = gender

    def _remember(self, clause: Clause) -> None:
        for phrase in (*clause.phrases, clause.subject):
            if phrase.ref and phrase.is_a(*_BEINGS) and self._is_in_view(phrase, clause):
                self._beings = [*self._beings[-3:], phrase.ref]
        thing = _topic(clause)
        if thing is None or thing.is_pronoun:
            return
        if thing.owner and thing.owner.kind is Kind.FOE and not thing.ref:
            thing = Phrase(ref=thing.owner)  # "its lights go out, and it drops"
        elif thing.head == "purse" and thing.determiner == "a":
            thing = Phrase(ref=Ref(Kind.MONEY))
        is_plural = as_verb(thing.head).form is Form.THIRD or (thing.number or 1) > 1
        if is_plural or thing.is_a(Kind.MONEY, Kind.FOE):
            self._things = thing
        if not is_plural or thing.ref:
            self._thing = thing

    def _is_in_view(self, phrase: Phrase, clause: Clause) -> bool:
        if phrase.is_a(Kind.PERSON) and phrase.keys.isdisjoint(self._record.company):
            return phrase is clause.subject and clause.asserted and clause.when is When.NOW
        return True


def _tense(clause: Clause) -> Form | None:
    """Return PAST or THIRD (present) if the verb shows its tense, or else None."""
    if not clause.has_subject or grammar.MODALS.intersection(clause.auxiliaries):
        return None
    if clause.form is Form.PLAIN:
        agrees = clause.subject.head in ("you", "i", "we") and clause.verb not in UNCHANGING
        is_main = not clause.openers or clause.words[0].text == clause.subject.head
        return Form.THIRD if agrees and is_main else None
    return clause.form if clause.form in (Form.THIRD, Form.PAST) else None


def _topic(clause: Clause) -> Phrase | None:
    """Return what a later "it" would mean. A room that is crossed does not displace a key."""
    known = [each for each in clause.phrases if each.is_a(Kind.ITEM, Kind.FOE, Kind.MONEY)]
    kept = [each for each in known if each.is_pronoun and each.is_a(Kind.ITEM)]
    objects = [] if clause.verb in _ONLY_GOES else clause.objects
    return next(iter([*kept, *filter(_is_thing, (*objects, clause.subject)), *known]), None)


def _is_thing(phrase: Phrase) -> bool:
    if phrase.ref:
        return not phrase.is_a(Kind.HERO, Kind.PERSON)
    return (
        bool(phrase.determiner) and phrase.head not in nouns.BODY and phrase.head not in _STOPPERS
    )
