"""Shows a model's sentences as they come, each with one statement, since there are many."""

import json
from dataclasses import asdict

from game.jobs.lease import Lease
from game.models import sql
from game.narration.scrub import Scrub
from game.turns import feed
from game.turns.log import TurnLog
from worlds.spec.sentences import Sentence

_SHOW = f"""
    , told AS (
        UPDATE game_telling SET sentences = sentences || %(sentence)s::jsonb
        FROM held WHERE id = %(telling)s
    )
    INSERT INTO game_notice (campaign_id, kind, data)
    SELECT %(campaign)s, 'sentence', %(notice)s::jsonb FROM held {feed.RETURNING_IDS}
"""
_ID_BEFORE = "SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = %s AND id < %s"


class Stream:
    """Stores and publishes a telling's sentences. While the lease holds, nothing else adds any."""

    def __init__(self, lease: Lease, log: TurnLog, scrub: Scrub) -> None:
        self._lease, self._log, self._scrub = lease, log, scrub

    def show(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            if self._log.add_sentence(sentence, self._scrub):
                self._store_and_publish(sentence)

    def withdraw(self) -> None:
        self._log.withdraw()
        with self._lease.fenced():
            self._log.save()

    def _store_and_publish(self, sentence: Sentence) -> None:
        turn, index = self._log.turn, self._log.saved_sentences
        data = {"turn": turn.number, "index": index, **asdict(sentence)}
        values = {
            "campaign": turn.campaign_id,
            "telling": turn.telling_id,
            "sentence": json.dumps([[sentence.text, sentence.opens_paragraph]]),
            "notice": json.dumps(data),
        }
        event_id, previous_id = self._lease.write_at_once(_SHOW, values)
        self._log.note_streamed()
        if turn.campaign.is_party or turn.campaign.invitation:
            # The statement cannot see a party's notice that was written while it awaited the lock.
            [(previous_id,)] = sql.select(_ID_BEFORE, [turn.campaign_id, event_id])
            sql.release_connection()
        feed.publish(turn.campaign_id, previous_id, [feed.StreamEvent(event_id, "sentence", data)])
        self._lease.watch.sentence_shown()
        # The sheet follows the outcome, but sending it any sooner would delay the first sentence.
        if not index and any(line["kind"] != "understood" for line in turn.outcome):
            feed.push_state(turn.campaign_id)
            sql.release_connection()
