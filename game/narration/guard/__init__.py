"""The continuity guard: it objects to prose that contradicts the turn's record."""

import logging

from game.narration.guard.authored_claims import Licence
from game.narration.guard.claims import Fault
from game.narration.guard.claims.silence import Silence
from game.narration.guard.claims.speech import Speakers
from game.narration.guard.evaluation import contradictions
from game.narration.guard.parsing.reader import Reader
from game.narration.guard.record import Record
from game.narration.scene import Scene

logger = logging.getLogger(__name__)


def is_english(language: str) -> bool:
    return language.lower().partition("-")[0] in ("en", "eng")


class Guard:
    """Hears the sentences of one telling in order. It reads only English in depth."""

    def __init__(self, scene: Scene) -> None:
        self._is_english = is_english(scene.world.language)
        self._record = Record(scene)
        self._reader = Reader(self._record)
        self._speakers = Speakers(self._record)
        self._silence = Silence(self._record)
        self._licence = Licence(self._record)

    def objection(self, sentence: str, *, opens_paragraph: bool = False) -> str | None:
        """The kind of contradiction in the sentence, if it holds one."""
        if not self._is_english:
            return next(
                (each.kind for each in self._silence.faults_in_any_language(sentence)), None
            )
        try:
            fault = self._fault(sentence, opens_paragraph)
        except Exception:
            # The engine's account stands beside the prose, so a turn is worth more than a check.
            logger.exception("The guard could not read a sentence, and passed it.")
            return None
        return fault.kind if fault else None

    def _fault(self, sentence: str, opens_paragraph: bool) -> Fault | None:
        reading = self._reader.read(sentence)
        found = contradictions(reading, self._record)
        faults = [fault for fault, clause in found if not self._licence.covers(fault, clause)]
        faults += self._speakers.faults(reading)
        faults += self._silence.faults(sentence, reading, opens_paragraph=opens_paragraph)
        fault = faults[0] if faults and not self._licence.quotes(sentence) else None
        self._speakers.note(reading, fault)
        return fault
