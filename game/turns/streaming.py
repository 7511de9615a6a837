"""Shows a model's sentences as they come, each with one statement, since there are many."""

import json
from dataclasses import asdict

from game.jobs.lease import Lease
from game.models import Turn
from game.narration.scrub import Scrub
from game.turns import feed, log
from game.turns.withdraw_sentences import withdraw_sentences
from worlds.spec.sentences import Sentence, join_sentences

_SHOW = """
    , told AS (
        UPDATE game_telling SET sentences = sentences || %(sentence)s::jsonb
        FROM held WHERE id = %(telling)s
    )
    INSERT INTO game_notice (campaign_id, kind, data)
    SELECT %(campaign)s, 'sentence', %(notice)s::jsonb FROM held
"""


class Stream:
    """Of a telling that is still empty. While the lease holds, nothing else adds to it."""

    def __init__(self, lease: Lease, turn: Turn, scrub: Scrub) -> None:
        self._lease, self._turn, self._scrub = lease, turn, scrub
        self._shown: list[Sentence] = []

    def show(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            self._show(sentence)

    def withdraw(self) -> None:
        with self._lease.write() as turn:
            withdraw_sentences(turn)
        self._shown = []

    def _show(self, sentence: Sentence) -> None:
        """Scrub, store, then publish."""
        turn, data = self._turn, {"index": len(self._shown), **asdict(sentence)}
        if not self._scrub.passes(join_sentences([*self._shown[-1:], sentence])):
            self._scrub.take_count()  # The ledger catches it again, and counts it.
            with self._lease.write() as fresh:
                log.show(fresh, [sentence], self._scrub)
            return
        notice = json.dumps({"turn": turn.number, **data})
        pair = json.dumps([[sentence.text, sentence.opens_paragraph]])
        place = {"campaign": turn.campaign_id, "telling": turn.telling_id}
        self._lease.write_at_once(_SHOW, {**place, "sentence": pair, "notice": notice})
        self._shown.append(sentence)
        feed.wake(turn.campaign_id)
        self._lease.watch.sentence_shown()
