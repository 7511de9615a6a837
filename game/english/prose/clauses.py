"""Parses one clause into its subject, its verb and what follows."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from game.english import grammar
from game.english.prose.phrases import Phrase, is_verb_after, read_phrase, starts_phrase
from game.english.prose.words import Kind, Word
from game.english.verb_forms import KNOWN, UNCHANGING, Form, as_verb


class When(Enum):
    NOW = auto()
    UNSURE = auto()  # a past tense, in a narration whose own tense is not yet known
    EARLIER = auto()


@dataclass(slots=True)
class Clause:
    openers: frozenset[str]  # the pauses and conjunctions before it
    words: list[Word]
    subject: Phrase = field(default_factory=Phrase)
    verb: str = ""  # in its plain form; empty for a fragment
    form: Form | None = None  # of the first verb, which carries the tense
    auxiliaries: list[str] = field(default_factory=list)
    passive: bool = False
    phrases: list[Phrase] = field(default_factory=list)
    particles: set[str] = field(default_factory=set)  # prepositions and adverbs
    inner: "Clause | None" = None  # what it goes on to: "tries to run", "sees Tam wave"
    asserted: bool = True
    when: When = When.NOW

    @property
    def objects(self) -> list[Phrase]:
        return [each for each in self.phrases if not each.preposition]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def has_subject(self) -> bool:
        return bool(self.subject.head) or self.subject.number is not None

    def after(self, *prepositions: str) -> list[Phrase]:
        return [each for each in self.phrases if each.preposition in prepositions]

    def has(self, *particles: str) -> bool:
        return not self.particles.isdisjoint(particles)


_MAX_DEPTH = 3
_TAKE_A_CLAUSE = frozenset(("see", "hear", "watch", "feel", "let", "make", "help"))
_LINKING = frozenset(("stand", "sit", "go", "come", "lie"))  # "stands dripping", "goes limp"
_ALSO_PREPOSITIONS = frozenset(("without", "after", "before", "like"))
_SAME_AS = {"inside": "in", "within": "in", "upon": "on", "towards": "toward", "beneath": "under"}


def read_clause(openers: frozenset[str], words: list[Word], depth: int = 0) -> Clause:
    clause = Clause(openers, words)
    at = _read_front(clause, words)
    if at < len(words):
        at = _read_verb(clause, words, at)
        _read_rest(clause, words, at, depth)
        if words[at - 1].text == "lay" and clause.has_subject and clause.objects:
            clause.verb, clause.form = "lay", Form.PLAIN  # and not the past of "lie"
    return clause


def _read_front(clause: Clause, words: list[Word]) -> int:
    """Read everything before the verb. The subject is the first phrase with no preposition."""
    at, preposition = 0, ""
    while at < len(words) and not _is_main_verb(clause, words, at):
        word = words[at]
        if not starts_phrase(word):
            clause.particles.add(word.text)
            preposition = _preposition(preposition, word)
            at += 1
            continue
        if clause.has_subject and not preposition and _subject_was_adverbial(clause):
            clause.subject, clause.openers = Phrase(), clause.openers - _ALSO_PREPOSITIONS
        phrase, at = read_phrase(words, at)
        if clause.has_subject and not preposition and not clause.phrases and phrase.is_pronoun:
            return _skip_relative_clause(clause, words, at)
        if not clause.has_subject and (not preposition or _must_be_subject(phrase, words, at)):
            clause.subject = phrase
        else:
            phrase.preposition = preposition
            clause.phrases.append(phrase)
        preposition = ""
    return at


def _subject_was_adverbial(clause: Clause) -> bool:
    """Return whether the supposed subject is an opener: "days later you", "without a word Tam"."""
    is_purpose = clause.words[0].text == "to"
    return not clause.subject.ref and (
        is_purpose or clause.has("later") or bool(clause.openers & _ALSO_PREPOSITIONS)
    )


def _skip_relative_clause(clause: Clause, words: list[Word], at: int) -> int:
    """Return the main verb's index in "the key you lost lies here", or the end if it has none."""
    later = (n for n in range(at + 2, len(words)) if _is_finite(words[n]))
    return next(later, len(words)) if clause.subject.ref else len(words)


def _is_finite(word: Word) -> bool:
    verb = KNOWN.get(word.text)
    return verb is not None and not word.ref and verb.form in (Form.THIRD, Form.PAST)


def _must_be_subject(phrase: Phrase, words: list[Word], end: int) -> bool:
    """Return whether the phrase is the subject in spite of a preposition: "once inside you go"."""
    if phrase.head in grammar.SUBJECT_PRONOUNS:
        return True
    verb = KNOWN.get(words[end].text) if end < len(words) else None
    return phrase.head == "you" and verb is not None and verb.form is Form.PLAIN


def _is_main_verb(clause: Clause, words: list[Word], at: int) -> bool:
    word = words[at]
    if clause.has_subject:
        head = next((each for each in reversed(words[:at]) if not each.is_adverb), word)
        if word.text == "down" and head.text in grammar.SUBJECT_PRONOUNS | {"you"}:
            return True
        governed = head.text in grammar.PREPOSITIONS
        return not governed and is_verb_after(head, words, at)
    if word.named or word.text in grammar.AUXILIARIES:
        return not word.named
    following = words[at + 1] if at + 1 < len(words) else None
    has_object = following is not None and following.text in grammar.DETERMINERS | {"it"}
    if not word.is_content:
        return word.text in grammar.ALSO_VERBS and has_object and bool(clause.openers)
    if at and words[at - 1].text in grammar.PREPOSITIONS:
        return words[at - 1].text in ("in", "out", "up") and _is_finite(word)
    if word.text not in KNOWN:
        return has_object and (bool(clause.openers) or word.text.endswith("ing")) and not at
    return not following or (following.text != "of" and not _is_subject_of(word, words, at + 1))


def _is_subject_of(word: Word, words: list[Word], at: int) -> bool:
    """Return whether the word is a noun before a verb, as in "light spills" or "hands shaking"."""
    following = words[at]
    if following.text in grammar.AUXILIARIES or following.text == grammar.POSSESSIVE:
        return True
    verb = KNOWN.get(following.text) if following.is_content and not following.ref else None
    plain, form = KNOWN[word.text]
    may_be_noun = form in (Form.PLAIN, Form.THIRD) and plain not in _LINKING
    return verb is not None and may_be_noun and is_verb_after(word, words, at)


def _read_verb(clause: Clause, words: list[Word], at: int) -> int:
    clause.form = as_verb(words[at].text).form
    while words[at].text in grammar.AUXILIARIES and (after := _verb_after_auxiliary(words, at)):
        clause.auxiliaries.append(words[at].text)
        clause.particles.update(word.text for word in words[at + 1 : after])
        at = after
    text = words[at].text
    clause.verb, form = as_verb(text)
    if text in grammar.MODALS:
        clause.auxiliaries.append(text)
    is_participle = form in (Form.PAST, Form.PARTICIPLE) or text in UNCHANGING
    clause.passive = is_participle and not grammar.BE.isdisjoint(clause.auxiliaries[-1:])
    return at + 1


def _verb_after_auxiliary(words: list[Word], at: int) -> int | None:
    helper = words[at].text
    for later in range(at + 1, len(words)):
        word = words[later]
        if word.text in grammar.AUXILIARIES:
            return later
        if word.is_content:
            inflected = as_verb(word.text).form not in (Form.PLAIN, Form.THIRD)
            takes_plain = helper in grammar.MODALS or helper in grammar.DO
            fits = takes_plain or inflected or word.text in UNCHANGING | {"come", "run"}
            return later if fits and not word.named else None
        if not word.is_adverb:
            break
    return None


def _read_rest(clause: Clause, words: list[Word], at: int, depth: int) -> None:
    preposition, last_start = "", None
    while at < len(words):
        if (start := _inner_start(clause, words, at, last_start)) is not None:
            if depth < _MAX_DEPTH:
                clause.inner = read_clause(
                    frozenset([preposition or "that"]), words[at:], depth + 1
                )
            if clause.inner and start == last_start:
                clause.inner.subject = replace(clause.phrases[-1], preposition="")
                if words[at].text in grammar.AUXILIARIES:
                    clause.phrases.pop()  # "finds the ledger is gone" finds no ledger
            return
        if starts_phrase(words[at]):
            last_start = at
            phrase, at = read_phrase(
                words, at, before_verb=clause.verb in _TAKE_A_CLAUSE and not clause.phrases
            )
            phrase.preposition, preposition = preposition, ""
            clause.phrases.append(phrase)
        else:
            clause.particles.add(words[at].text)
            preposition, last_start = _preposition(preposition, words[at]), None
            at += 1


def _inner_start(clause: Clause, words: list[Word], at: int, last_start: int | None) -> int | None:
    """Return where a nested clause starts, if this word shows that there is one."""
    word, previous = words[at], words[at - 1]
    if word.named:
        return None
    if word.text in grammar.SUBJECT_PRONOUNS or _is_second_you(words, at, last_start):
        return at
    if word.text in grammar.AUXILIARIES:
        return at if last_start is None else last_start
    verb = KNOWN.get(word.text) if word.is_content or word.text in grammar.ALSO_VERBS else None
    if last_start is None:
        if previous.text == "to":
            is_verb = verb.form is Form.PLAIN if verb else _has_object(words, at)
            return at if is_verb else None
        return at if verb and verb.form is Form.ING and not word.ref else None
    if verb and word.is_content and not (word.ref and word.ref.kind is Kind.MONEY):
        seen = clause.verb in _TAKE_A_CLAUSE
        return last_start if seen or verb.form is not Form.PLAIN or previous.text == "you" else None
    return None


def _is_second_you(words: list[Word], at: int, last_start: int | None) -> bool:
    """Return whether "you" starts a relative clause, as in "the ledger you came for"."""
    return words[at].text == "you" and last_start is not None and at + 1 < len(words)


def _has_object(words: list[Word], at: int) -> bool:
    following = words[at + 1].text if at + 1 < len(words) else ""
    return words[at].is_content and following in grammar.DETERMINERS


def _preposition(so_far: str, word: Word) -> str:
    """Return the preposition that governs the next phrase. "Picks up the key" has none."""
    text = _SAME_AS.get(word.text, word.text)
    if text not in grammar.PREPOSITIONS:
        return "" if so_far == "at" else so_far
    if so_far == "from" or text == "of":  # any other "of" is inside a phrase
        return "from"
    return "" if text in ("up", "out", "away", "back", "down", "aside", "forth") else text
