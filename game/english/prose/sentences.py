"""Splits a sentence into clauses, and fills in the subjects that they leave out."""

from collections.abc import Iterator
from dataclasses import replace

from game.english import grammar, verbs
from game.english.prose.clauses import Clause, read_clause
from game.english.prose.phrases import Phrase
from game.english.prose.words import Kind, Word
from game.english.verb_forms import KNOWN, Form

_PARTICIPLES = (Form.ING, Form.PARTICIPLE)
_MAY_OPEN = grammar.OPENERS | {"once"}
_INVERTING = verbs.GO | verbs.STAY | {"lie", "appear", "lean", "loom", "rest", "hang"}
_STARTS_AFRESH = grammar.COORDINATORS | grammar.TIME_OPENERS | {";", ":", grammar.QUOTATION}


def read_clauses(words: list[Word]) -> list[Clause]:
    clauses = [read_clause(openers, stretch) for openers, stretch in _stretches(words)]
    for clause in clauses:
        _undo_inversion(clause)
    _share_subjects(clauses)
    return clauses


def _stretches(words: list[Word]) -> Iterator[tuple[frozenset[str], list[Word]]]:
    openers: set[str] = set()
    stretch: list[Word] = []
    for at, word in enumerate(words):
        if word.text not in _MAY_OPEN or not _opens(words, at):
            stretch.append(word)
            continue
        if stretch:
            yield frozenset(openers), stretch
            openers, stretch = set(), []
        openers.add("if" if word.text == "though" and "as" in openers else word.text)
    if stretch:
        yield frozenset(openers), stretch


def _opens(words: list[Word], at: int) -> bool:
    word = words[at]
    following = words[at + 1] if at + 1 < len(words) else None
    if word.named or not following:
        return word.text in grammar.OPENERS and not word.named
    if word.text == "that":  # and not "that key"
        verb = KNOWN.get(following.text) if not following.ref else None
        is_verb = verb is not None and verb.form is not Form.PLAIN
        return at > 0 and (not following.is_content or following.capital or is_verb)
    if word.text == "once":  # "once you have the key"
        return following.text in grammar.SUBJECT_PRONOUNS | {"you"} and words[at - 1].text != "at"
    if word.text == "," and at > 0 and _separates_adjectives(words, at):
        return False
    return word.text in grammar.OPENERS


def _separates_adjectives(words: list[Word], at: int) -> bool:
    """Return whether the comma is between adjectives, as in "the cold, heavy key"."""
    if at < 2 or words[at - 2].text not in grammar.DETERMINERS or words[at - 1].ref:
        return False
    ahead = words[at + 1 : at + 3]
    is_thing = len(ahead) == 2 and ahead[1].ref is not None and ahead[1].ref.kind is Kind.ITEM
    return is_thing and ahead[0].is_content and ahead[0].text not in KNOWN


def _undo_inversion(clause: Clause) -> None:
    """Find a subject that follows its verb: "says Tam", "in the doorway stands Odile"."""
    if not clause.objects or clause.form in _PARTICIPLES or clause.has_subject:
        return
    tags_speech = grammar.QUOTATION in clause.openers or (
        clause.verb in verbs.SPEAK and clause.openers == {","} and clause.verb in ("say", "add")
    )
    first = clause.words[0].text
    fronted = first in grammar.PREPOSITIONS or first in ("there", "here")
    if tags_speech or (fronted and clause.verb in _INVERTING):
        clause.subject = clause.objects[0]
        clause.phrases.remove(clause.subject)


def _share_subjects(clauses: list[Clause]) -> None:
    subject = Phrase()  # of the last main clause
    waiting: Phrase | None = None  # "Odile, pale and wet, ...": it has no verb yet
    for at, clause in enumerate(clauses):
        previous = clauses[at - 1] if at else None
        if not clause.verb:
            if previous and _adds_an_object(previous, clause, clauses[at + 1 :]):
                clauses[at] = _with_object(previous, clause)
            elif previous and _goes_on_describing(previous, clause):
                previous.phrases += clause.phrases
            elif previous and _is_trailing_phrase(clause):
                _attach(clause, clauses[:at])
            elif not previous and _is_first_of_two(clause, clauses[1:]):
                clauses[at] = replace(clauses[1], subject=clause.subject, openers=clause.openers)
            elif clause.has_subject and _may_lead(clause, subject, waiting):
                waiting = clause.subject
        elif clause.has_subject:
            if previous and clause.openers == {",", "which"} and not clause.objects:
                clause.phrases.insert(0, replace(_last_thing(previous), preposition=""))
            if clause.openers.isdisjoint(grammar.SUPPOSING_OPENERS | grammar.RELATIVES):
                is_aside = clause.form in _PARTICIPLES
                subject, waiting = (subject, waiting) if is_aside else (clause.subject, None)
        elif previous and not clause.openers.isdisjoint({"who", "which", "that"}):
            clause.subject = _antecedent(previous)
        elif waiting and clause.openers <= grammar.PAUSES:
            clause.subject = subject = waiting
        else:
            clause.subject = subject if subject.head else _later_subject(clause, clauses[at + 1 :])


def _antecedent(clause: Clause) -> Phrase:
    comes_last = clause.words[-1].text == clause.subject.head  # "beside it is a key, which"
    return clause.subject if comes_last or not clause.phrases else clause.phrases[-1]


def _goes_on_describing(previous: Clause, fragment: Clause) -> bool:
    """Return whether the fragment adds an adjective: "the key is cold and heavy in your palm"."""
    is_bare = not fragment.subject.determiner and not fragment.subject.ref
    return previous.verb == "be" and fragment.openers == {"and"} and is_bare


def _is_trailing_phrase(fragment: Clause) -> bool:
    """Return whether the fragment ends an earlier clause: "hands it, sighing, to Tam"."""
    is_place = fragment.openers == {"before"} and fragment.subject.ref is not None
    return is_place or (
        fragment.openers <= {",", "and"} and fragment.words[0].text in ("to", "into")
    )


def _attach(fragment: Clause, earlier: list[Clause]) -> None:
    main = next(
        (each for each in reversed(earlier) if each.verb and each.form is not Form.ING), None
    )
    if main and not main.inner:
        ahead = [replace(fragment.subject, preposition="opposite")] if fragment.has_subject else []
        main.phrases += [*ahead, *fragment.phrases]


def _is_first_of_two(fragment: Clause, later: list[Clause]) -> bool:
    """Return whether it is the first of two subjects: "Odile and Tam exchange a glance"."""
    return (
        bool(later)
        and later[0].openers == {"and"}
        and all(each.subject.is_a(Kind.PERSON) for each in (fragment, later[0]))
    )


def _last_thing(clause: Clause) -> Phrase:
    phrases = [clause.subject, *clause.phrases, *(clause.inner.phrases if clause.inner else ())]
    return next((each for each in reversed(phrases) if not each.is_pronoun), Phrase())


def _may_lead(fragment: Clause, subject: Phrase, waiting: Phrase | None) -> bool:
    if not fragment.openers.isdisjoint(grammar.SUPPOSING_OPENERS):
        return False
    is_noun = bool(fragment.subject.ref or fragment.subject.determiner)
    afresh = not subject.head or not fragment.openers.isdisjoint(_STARTS_AFRESH)
    return is_noun and afresh and not (waiting and waiting.ref)


def _later_subject(clause: Clause, later: list[Clause]) -> Phrase:
    """Return the subject of a leading participle: "Pocketing the key, you leave"."""
    main = next((each for each in later if each.verb and each.has_subject), None)
    if main and main.openers == {","} and clause.form is Form.ING and not clause.inner:
        return main.subject
    return Phrase()


def _adds_an_object(previous: Clause, fragment: Clause, later: list[Clause]) -> bool:
    """Return whether the fragment is a further object: "takes the rope and the key"."""
    if not previous.verb or previous.inner or not fragment.subject.is_a(Kind.ITEM, Kind.MONEY):
        return False
    if any(each.verb and not each.has_subject and each.openers == {","} for each in later[:2]):
        return False
    listing = any(each.is_a(Kind.ITEM, Kind.MONEY) for each in previous.objects)
    joined = "and" in fragment.openers or (fragment.openers == {","} and listing)
    return joined and bool(previous.phrases) and not previous.phrases[-1].preposition


def _with_object(previous: Clause, fragment: Clause) -> Clause:
    phrases = [*previous.objects[:-1], fragment.subject, *fragment.phrases]
    return replace(previous, phrases=phrases, particles=previous.particles | fragment.particles)
