"""Allows claims that the author's text makes, even if the turn's record does not show them."""

import re
from collections.abc import Iterator
from functools import cached_property

from game.english import verbs
from game.english.prose.clauses import Clause, When
from game.english.prose.words import Kind, plain, split
from game.narration.guard.claims import Violation
from game.narration.guard.evaluation import violations_in
from game.narration.guard.parsing.mentions import Mentions
from game.narration.guard.parsing.sentence_parser import ParsedSentence, SentenceParser
from game.narration.guard.record import Record
from worlds.spec.sentences import split_sentences

_ABOUT_PEOPLE = ("absent", "dead", "death")
_NEED_NO_NAME = ("money", "success", "failure", "ability", "death", "wound", "healing", "resource")


class AuthoredClaims:
    """Excuses violations that the author wrote. Text is parsed only once there is a violation."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._passages = [each.text for each in record.scene.passages]
        self._mentions = Mentions(record)

    def covers(self, violation: Violation, clause: Clause) -> bool:
        if violation.kind in _ABOUT_PEOPLE and self._is_retold(violation.about, clause.verb):
            return True
        if violation.kind not in _NEED_NO_NAME and not any(
            self._names(text, violation.about) for text in self._passages
        ):
            return False
        allowed = [each.about for each in self._authored_violations if each.kind == violation.kind]
        if violation.kind == "money" and violation.about <= {"", "1"}:
            return bool(allowed)
        return any(about == violation.about or about & violation.about for about in allowed)

    def quotes(self, sentence: str) -> bool:
        said = _wording(sentence)
        return any(said in _wording(text) for text in self._passages)

    @cached_property
    def _authored_violations(self) -> list[Violation]:
        """Return the violations in this turn's authored passages, which the narrator may repeat."""
        sentences = self._read(self._passages)
        found = [
            violation for each in sentences for violation, _ in violations_in(each, self._record)
        ]
        clauses = [clause for each in sentences for clause in each.clauses if clause.asserted]
        return [*found, *(violation for clause in clauses for violation in self._implied(clause))]

    def _implied(self, clause: Clause) -> Iterator[Violation]:
        """Yield what an authored clause implies, as a retelling may use another verb."""
        subject = clause.subject
        active = clause.verb not in ("", "be", "have", "lie") and clause.when is not When.EARLIER
        if subject.is_a(Kind.PERSON) and active and clause.verb not in verbs.REPOSE:
            yield from (Violation(kind, subject.keys) for kind in ("absent", "dead"))
        if not subject.is_hero and not any(each.is_hero for each in clause.objects):
            return
        for each in clause.objects if clause.verb not in verbs.PERCEIVE else ():
            if each.is_a(Kind.ITEM) and each.keys.isdisjoint(self._record.carried):
                yield Violation("use", each.keys)

    def _is_retold(self, people: frozenset[str], verb: str) -> bool:
        """Return whether these people do this verb in the author's dialogue or background text."""
        world, state = self._record.world, self._record.after
        truths = [world.secrets[key].truth for key in (*state.revealed, *state.tellable)]
        unquoted = [re.sub('["“”]', "", text) for text in self._passages]
        texts = [
            text
            for text in (*unquoted, *self._record.setting, *truths)
            if self._names(text, people)
        ]
        return verb not in ("be", "say") and any(
            clause.verb == verb and clause.subject.keys & people
            for parsed in self._read(texts)
            for clause in parsed.clauses
        )

    def _names(self, text: str, keys: frozenset[str]) -> bool:
        words = self._mentions.marked(split(plain(text)))
        return any(word.ref and word.ref.keys & keys for word in words)

    def _read(self, texts: list[str]) -> list[ParsedSentence]:
        parsers = ((SentenceParser(self._record), plain(text)) for text in texts if text)
        return [
            parser.read(each.text) for parser, text in parsers for each in split_sentences(text)
        ]


def _wording(text: str) -> str:
    return re.sub(r"\W+", " ", f" {text.lower()} ")
