"""Times the stages of a job, for the operator."""

import time

QUEUE = "queue"
FIRST_SENTENCE = "first_sentence"
_DIGITS = 4


class Stopwatch:
    """Costs no query: its timings are stored by the one that finishes the job."""

    def __init__(self, waited: float) -> None:
        self._last = time.monotonic()
        self._submitted = self._last - waited
        self.timings = {QUEUE: round(waited, _DIGITS)}

    def lap(self, stage: str) -> None:
        """The stage has just ended."""
        began, self._last = self._last, time.monotonic()
        self.timings[stage] = round(self.timings.get(stage, 0) + self._last - began, _DIGITS)

    def sentence_shown(self) -> None:
        self.timings.setdefault(FIRST_SENTENCE, round(time.monotonic() - self._submitted, _DIGITS))
