"""The continuity guard, which finds narration that contradicts the turn's record."""

import logging

from game.narration.guard.authored_claims import AuthoredClaims
from game.narration.guard.claims import Violation
from game.narration.guard.claims.silence import SilentHeroes
from game.narration.guard.claims.speech import Speakers
from game.narration.guard.evaluation import violations_in
from game.narration.guard.parsing.sentence_parser import SentenceParser
from game.narration.guard.record import Record
from game.narration.scene import Scene

logger = logging.getLogger(__name__)


def is_english(language: str) -> bool:
    return language.lower().partition("-")[0] in ("en", "eng")


class Guard:
    """Checks the sentences of one narration, in order. Only English is checked in depth."""

    def __init__(self, scene: Scene) -> None:
        self._is_english = is_english(scene.world.language)
        self._record = Record(scene)
        self._parser = SentenceParser(self._record)
        self._speakers = Speakers(self._record)
        self._silence = SilentHeroes(self._record)
        self._authored = AuthoredClaims(self._record)

    def check_sentence(self, sentence: str, *, opens_paragraph: bool = False) -> str | None:
        """Return the kind of contradiction in the sentence, or None if it has none."""
        if not self._is_english:
            return next(
                (each.kind for each in self._silence.violations_in_any_language(sentence)),
                None,
            )
        try:
            violation = self._first_violation(sentence, opens_paragraph)
        except Exception:
            # The engine's outcome is shown beside the prose, so skip the check and keep the turn.
            logger.exception("The guard could not read a sentence, and passed it.")
            return None
        return violation.kind if violation else None

    def _first_violation(self, sentence: str, opens_paragraph: bool) -> Violation | None:
        parsed = self._parser.read(sentence)
        found = violations_in(parsed, self._record)
        violations = [
            violation for violation, clause in found if not self._authored.covers(violation, clause)
        ]
        violations += self._speakers.violations(parsed)
        violations += self._silence.violations(sentence, parsed, opens_paragraph=opens_paragraph)
        violation = violations[0] if violations and not self._authored.quotes(sentence) else None
        self._speakers.note(parsed, violation)
        return violation
