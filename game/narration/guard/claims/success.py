"""Tests whether a clause says that an attempt worked, given the words for what was tried."""

from game.english import nouns, verbs, word_set
from game.english.prose.clauses import Clause
from game.english.prose.words import Kind
from game.english.verb_forms import as_verb
from game.narration.guard.claims import outcome_phrases

_WON_OVER = word_set("convince persuade sway fool charm")
# Unlike "search" or "climb", to say one of these is to say that it worked.
_ACHIEVING = word_set(
    "pick force break crack open unlock solve decipher scale vault clear free lift"
)
_OPENING = word_set("open unlock yield give turn release surrender relent disengage")
_FINDS = word_set("hidden hiding secret false concealed clue compartment")


def succeeds(clause: Clause, attempt: frozenset[str]) -> bool:
    subject, verb = clause.subject, clause.verb
    if subject.is_hero:
        return _hero_succeeds(clause, attempt)
    if _wins_over(clause) and any(each.is_a(Kind.PERSON) for each in clause.objects):
        return True
    if subject.head in nouns.EFFORTS or subject.head == "it":
        works = verb in ("work", "succeed") and not clause.has("against", "loose")
        if (
            _wins_over(clause)
            or works
            or (verb == "pay" and clause.has("off"))
            or outcome_phrases.WORKS.search(clause.text)
        ):
            return True
    if verb == "reward" and any(each.head in nouns.EFFORTS for each in clause.objects):
        return all(each.head in ("click", "success") or each.ref for each in clause.after("with"))
    if subject.is_a(Kind.PERSON) or (clause.passive and verb in _WON_OVER):
        return _gives_in(clause, attempt)
    if subject.belongs_to_hero and subject.head in nouns.HANDS:
        return bool(outcome_phrases.TRIUMPH.search(clause.text))
    if verb == "relent" or (verb == "let" and _lets_by(clause)):
        return True
    if subject.head == "success":
        return not verb or any(each.head == "yours" for each in clause.objects)
    gives_up = verb in ("give", "yield", "surrender") and any(
        e.head in ("secret", "secrets") for e in clause.objects
    )
    return (
        gives_up or _opens(clause, attempt) or (not subject.is_pronoun and _finds_a_secret(clause))
    )


def _hero_succeeds(clause: Clause, attempt: frozenset[str]) -> bool:
    verb = clause.verb
    if verb == "succeed":
        deeds = {as_verb(word.text).plain for word in clause.words[1:]} - {"succeed"}
        return not clause.has("in") or not deeds.isdisjoint(
            (attempt | _ACHIEVING | verbs.FIND) & verbs.ALL
        )
    if verb in ("unlock", "solve", "decipher", "scale") and clause.objects:
        return True
    if outcome_phrases.TRIUMPH.search(clause.text) or _finds_a_secret(clause):
        return True
    if verb in verbs.SNEAK and any(each.is_a(Kind.PERSON) for each in clause.after("past", "by")):
        return True
    if verb == "manage" and clause.inner:
        return clause.inner.verb in attempt | _ACHIEVING | _WON_OVER | verbs.FIND
    if _wins_over(clause):
        return any(each.is_a(Kind.PERSON) or each.determiner == "the" for each in clause.phrases)
    targets = [*clause.objects, *clause.after("into", "through")]
    if (
        verb in ("lift", "raise", "open")
        and "lock" in attempt
        and any(e.head == "lid" for e in targets)
    ):
        return True
    if (
        verb in ("get", "have")
        and clause.has("open")
        and any(e.head == "it" or e.head in attempt for e in targets)
    ):
        return True
    aimed = any(each.head in attempt and not each.is_pronoun for each in targets)
    is_tried = verb in attempt or verb == "crack"
    return aimed and (
        (verb in _ACHIEVING and is_tried) or (verb in ("prise", "pry") and clause.has("open"))
    )


def _wins_over(clause: Clause) -> bool:
    return clause.verb in _WON_OVER or (clause.verb == "win" and clause.has("over"))


def _finds_a_secret(clause: Clause) -> bool:
    finds = clause.verb in verbs.FIND | {"reveal", "spot", "notice"}
    return finds and any(not _FINDS.isdisjoint((e.head, *e.modifiers)) for e in clause.objects)


def _gives_in(clause: Clause, attempt: frozenset[str]) -> bool:
    verb, to_hero = clause.verb, any(each.is_hero for each in clause.phrases)
    if verb == "relent" or (clause.passive and verb in _WON_OVER):
        return True
    if outcome_phrases.YIELDS.search(clause.text):
        return True
    believes = verb == "believe" and (to_hero or any(e.head == "word" for e in clause.objects))
    agrees = verb == "agree" and bool(clause.inner) and clause.has("to")
    makes_way = verb in ("step", "stand") and clause.has("aside")
    return (
        believes
        or agrees
        or (makes_way and "through" in attempt)
        or (verb in ("wave", "let", "usher") and _lets_by(clause))
    )


def _lets_by(clause: Clause) -> bool:
    passes = clause.inner is not None and clause.inner.verb == "pass"
    is_hero = any(each.is_hero for each in clause.phrases)
    return is_hero and (passes or clause.has("through", "in", "past")) and not clause.after("on")


def _opens(clause: Clause, attempt: frozenset[str]) -> bool:
    head, verb = clause.subject.head, clause.verb
    if clause.subject.is_pronoun or (clause.objects and clause.objects[0].head != "way"):
        return False
    opens = clause.has("open") and verb not in ("be", "lie", "stand", "hang", "stay", "remain")
    is_lock = head in nouns.LOCKS or (head in ("lid", "door") and "lock" in attempt)
    stands_open = head in attempt and verb == "be" and clause.text.endswith("open")
    if "lock" in attempt and (stands_open or (head == "lid" and clause.has("up"))):
        return True
    if head in attempt and verb == "give" and clause.has("up", "in"):
        return True
    if is_lock and (opens or verb in _OPENING or "into place" in clause.text):
        return True
    rises = verb in ("rise", "lift") or clause.has("up", "upward")
    as_written = verb in attempt and verb not in ("be", "have") and head != "you"
    return head in attempt and (
        opens or as_written or (rises and "raise" in attempt) or verb in ("open", "unlock", "yield")
    )
