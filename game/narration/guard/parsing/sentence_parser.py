"""Parses one narration, a sentence at a time."""

from dataclasses import dataclass, replace

from game.english.prose.clauses import Clause
from game.english.prose.idioms import replace_idioms
from game.english.prose.mood import mark_mood, with_inner
from game.english.prose.phrases import Phrase
from game.english.prose.quotations import Quotations, SplitSpeech
from game.english.prose.sentences import read_clauses
from game.english.prose.words import Word, plain, split
from game.narration.guard.parsing.discourse import Discourse
from game.narration.guard.parsing.mentions import Mentions
from game.narration.guard.record import Record


@dataclass(frozen=True, slots=True)
class ParsedSentence:
    voices: SplitSpeech
    words: list[Word]  # of the narration
    clauses: list[Clause]
    has_arrived: bool  # an earlier sentence told of where the turn ends, or of someone there

    def says(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words)


class SentenceParser:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._has_arrived = False
        self._quotations = Quotations()
        self._mentions = Mentions(record)
        self._discourse = Discourse(record)

    def read(self, sentence: str) -> ParsedSentence:
        voices = self._quotations.split_speech(plain(sentence))
        voices = replace(voices, narration=replace_idioms(voices.narration))
        words = self._mentions.marked(split(voices.narration))
        outer = read_clauses(words)
        mark_mood(outer, voices.narration)
        clauses = [each for clause in outer for each in with_inner(clause)]
        self._discourse.follow(clauses)
        for clause in clauses:
            if clause.passive and clause.verb != "go":
                _make_active(clause)
        parsed = ParsedSentence(voices, words, clauses, self._has_arrived)
        self._has_arrived = self._has_arrived or any(map(self._is_at_the_end, clauses))
        return parsed

    def _is_at_the_end(self, clause: Clause) -> bool:
        before, after = self._record.before, self._record.after
        if any(after.is_here(key) and not before.is_here(key) for key in self._people(clause)):
            return clause.asserted
        return clause.asserted and any(after.place in e.keys for e in clause.after("in", "into"))

    def _people(self, clause: Clause) -> frozenset[str]:
        return clause.subject.keys & self._record.company


def _make_active(clause: Clause) -> None:
    """Rewrite "you are handed the key by Tam" as "Tam hands you the key"."""
    agents = clause.after("by")
    clause.phrases = [clause.subject, *(each for each in clause.phrases if each not in agents)]
    clause.subject = agents[0] if agents else Phrase()
