"""Marks which clauses assert something, and which only deny, suppose, wish or recall it."""

import re

from game.english import grammar, verbs
from game.english.prose.clauses import Clause
from game.english.prose.phrases import Phrase
from game.english.verb_forms import Form

_OTHER_TIME = re.compile(grammar.OTHER_TIMES)
_HEDGES = grammar.DENIALS | grammar.DOUBTS
_BREAKS = frozenset(("but", "yet", ";"))
_CONDITIONS = frozenset(("if", "unless", "whether", "provided", "whenever"))
_TIMES = grammar.TIME_OPENERS | {"once"}
_ASIDES = verbs.SPEAK | {"think", "hope", "suppose", "guess", "suspect", "know", "hear", "decide"}
_TAKEN_BACK = re.compile(r"\b(?:or so|only in|or would|or (?:you|he|she|i) would|or tr(?:y|ies))\b")
_NOT_SEEN = grammar.PRONOUNS - {"it", "them"} | {"her"}
_PURPOSEFUL = frozenset(("manage", "stoop", "bend", "kneel", "pause", "stop", "proceed", "crouch"))


def mark_mood(clauses: list[Clause], narration: str) -> None:
    if "?" in narration or _TAKEN_BACK.search(narration.lower()):
        for clause in clauses:
            clause.asserted = False
        return
    for run in _runs(clauses):
        _mark_run(run)


def with_inner(clause: Clause) -> list[Clause]:
    """Return the clause and those nested in it, marking which happen: "sees Tam wave" does."""
    inner = clause.inner
    if not inner or not inner.verb:
        return [clause]
    if clause.verb in verbs.GO and inner.form is Form.ING and inner.verb in verbs.WIELD:
        inner.subject = Phrase()  # "comes out of the office carrying the key"
    if inner.has_subject:
        happens = clause.verb in verbs.PERCEIVE and inner.subject.head not in _NOT_SEEN
        happens = happens or (clause.verb == "find" and inner.subject.head.endswith("self"))
    else:
        inner.subject = clause.subject
        is_manner = inner.form is Form.ING and clause.verb in verbs.GO | verbs.STAY
        comes_upon = clause.verb in ("turn", "look", "wake") and inner.verb in ("find", "see")
        begins = clause.verb in ("begin", "start") and not clause.subject.is_hero
        is_done = (clause.verb in _PURPOSEFUL or comes_upon or begins) and inner.openers == {"to"}
        happens = is_done or (is_manner and inner.openers == {"that"})
    inner.asserted = clause.asserted and happens and not _is_hedged(inner)
    return [clause, *with_inner(inner)]


def _runs(clauses: list[Clause]) -> list[list[Clause]]:
    """Split the clauses at "but", "yet" and ";", which no supposition reaches across."""
    runs: list[list[Clause]] = []
    for clause in clauses:
        if not runs or not clause.openers.isdisjoint(_BREAKS):
            runs.append([])
        runs[-1].append(clause)
    return runs


def _mark_run(run: list[Clause]) -> None:
    framed = imagined = False
    previous: Clause | None = None
    for clause in run:
        framed = framed and not (
            clause.openers & {"so", "then"} and "and" in clause.openers and not imagined
        )
        imagined = imagined or clause.verb in verbs.IMAGINE or bool(clause.openers & _CONDITIONS)
        carried = previous is not None and _carries_over(previous, clause)
        clause.asserted = not (framed or carried or _is_supposed(clause) or _is_hedged(clause))
        framed = framed or _frames_the_rest(clause)
        previous = clause if clause.verb else previous
    for at, clause in enumerate(run):
        if _retracts_earlier_clauses(clause):
            for earlier in run[:at]:
                earlier.asserted = False
    _mark_dependents(run)


def _is_supposed(clause: Clause) -> bool:
    if clause.openers == {"before"} and clause.form is Form.ING:
        return False
    if not clause.openers.isdisjoint(grammar.RELATIVES) and "," not in clause.openers:
        return True
    return not clause.openers.isdisjoint(grammar.SUPPOSING_OPENERS | {"once"})


def _is_hedged(clause: Clause) -> bool:
    own_words = clause.words[: len(clause.words) - len(clause.inner.words if clause.inner else ())]
    return (
        not grammar.MODALS.isdisjoint(clause.auxiliaries)
        or clause.words[0].text in ("had", "were", "should")
        or (
            clause.words[0].text == "to"
            and not clause.subject.ref
            and not clause.subject.determiner
        )
        or not clause.particles.isdisjoint(_HEDGES)
        or (clause.form is Form.PAST and _says_once(clause))
        or clause.subject.is_denied
        or any(each.determiner == "no" for each in clause.objects)
        or bool(_OTHER_TIME.search(" ".join(word.text for word in own_words)))
    )


def _says_once(clause: Clause) -> bool:
    once = re.search(r"(?<!at )\bonce\b(?! more| again)", clause.text)
    return bool(once) and clause.verb not in verbs.GESTURE


def _frames_the_rest(clause: Clause) -> bool:
    if clause.verb in verbs.IMAGINE or not clause.openers.isdisjoint(_CONDITIONS):
        return True
    if not clause.openers.isdisjoint({"that", "how"}) and clause.has_subject:
        return not clause.subject.is_pronoun or clause.subject.head != "it"
    if not clause.verb:
        return (
            clause.has(*grammar.DOUBTS) or bool(_OTHER_TIME.search(clause.text)) or _is_plan(clause)
        )
    reports = clause.verb in _ASIDES or clause.verb in ("wish", "believe", "fear", "expect")
    has_content = clause.inner is not None and clause.inner.has_subject
    return (reports and has_content and clause.verb != "hear") or _is_plan(clause)


def _is_plan(clause: Clause) -> bool:
    return clause.subject.head in ("plan", "idea", "bargain", "deal", "terms", "rumour", "rumor")


def _carries_over(previous: Clause, clause: Clause) -> bool:
    """Return whether the last clause's mood covers this one: "could take it and run"."""
    if clause.subject is not previous.subject or clause.auxiliaries:
        return False
    inner = previous.inner
    if inner and inner.form is clause.form and previous.verb not in _PURPOSEFUL:
        is_wish = previous.verb not in verbs.ACT | verbs.GO | verbs.TAKE
        if is_wish and (clause.form is Form.ING or clause.openers != {",", "and"}):
            return True
    only_denied = previous.has(*grammar.DENIALS) and not grammar.MODALS & {*previous.auxiliaries}
    return (
        not previous.asserted
        and not (only_denied and "," in clause.openers)
        and (previous.openers.isdisjoint({"without", "like", "than", "before"}))
    )


def _retracts_earlier_clauses(clause: Clause) -> bool:
    """Return whether it is a trailing "..., if you are quick" or "..., Tam tells you"."""
    if not clause.openers.isdisjoint(_CONDITIONS):
        return "as" not in clause.openers and clause.openers.isdisjoint({"and", "even"})
    is_bare = not clause.inner and all(each.is_hero for each in clause.phrases)
    is_finite = clause.form is not Form.ING
    return (
        clause.openers == {","}
        and clause.verb in _ASIDES
        and is_bare
        and is_finite
        and (
            clause.words[0].text not in (clause.verb, f"{clause.verb}s")
            and clause.verb not in verbs.GESTURE
        )
    )


def _mark_dependents(run: list[Clause]) -> None:
    """Mark a clause like "when you reach the island" as unasserted if its main clause is a wish."""
    dependent = [
        bool(each.openers & _TIMES) or each.form is Form.ING or not each.verb for each in run
    ]
    mains = [each for each, depends in zip(run, dependent, strict=True) if not depends]
    if any(grammar.MODALS.intersection(each.auxiliaries) or _is_wish(each) for each in mains):
        for clause, depends in zip(run, dependent, strict=True):
            clause.asserted = clause.asserted and not depends


def _is_wish(clause: Clause) -> bool:
    return clause.verb in ("plan", "mean", "intend", "hope", "want", "promise", "resolve", "wish")
