"""Stores and publishes a model's sentences as they come, with one statement for each batch."""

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
        UPDATE game_telling SET sentences = sentences || %(sentences)s::jsonb
        FROM held WHERE id = %(telling)s
    ), added (id, previous) AS (
        INSERT INTO game_notice (campaign_id, kind, data)
        SELECT %(campaign)s, 'sentence', notice
        FROM held, jsonb_array_elements(%(notices)s::jsonb) WITH ORDINALITY each (notice, place)
        ORDER BY place {feed.RETURNING_IDS}
    )
    SELECT array_agg(id ORDER BY id), previous FROM added GROUP BY previous
"""
_ID_BEFORE = "SELECT coalesce(max(id), 0) FROM game_notice WHERE campaign_id = %s AND id < %s"


class SentenceWriter:
    """Adds sentences to a telling. While the lease holds, nothing else adds any."""

    def __init__(self, lease: Lease, log: TurnLog, scrub: Scrub) -> None:
        self._lease, self._log, self._scrub = lease, log, scrub

    def show(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            self._log.add_sentence(sentence, self._scrub)

    def withdraw(self) -> None:
        self._log.withdraw()
        with self._lease.fenced():
            self._log.save()

    def flush(self) -> None:
        """Store and publish the sentences that were shown since the last flush."""
        turn, first = self._log.turn, self._log.saved_sentences
        if not (sentences := self._log.sentences[first:]):
            return
        notices = [
            {"turn": turn.number, "index": index, **asdict(each)}
            for index, each in enumerate(sentences, first)
        ]
        values = {
            "campaign": turn.campaign_id,
            "telling": turn.telling_id,
            "sentences": json.dumps([[each.text, each.opens_paragraph] for each in sentences]),
            "notices": json.dumps(notices),
        }
        ids, previous_id = self._lease.write_at_once(_SHOW, values)
        self._log.note_streamed()
        if turn.campaign.is_party or turn.campaign.invitation:
            # The statement cannot see a party's notice that was written while it awaited the lock.
            [(previous_id,)] = sql.select(_ID_BEFORE, [turn.campaign_id, ids[0]])
            sql.release_connection()
        events = [feed.StreamEvent(x, "sentence", y) for x, y in zip(ids, notices, strict=True)]
        feed.publish(turn.campaign_id, previous_id, events)
        self._lease.watch.sentence_shown()
        # The sheet follows the outcome, but sending it any sooner would delay the first sentence.
        if not first and any(line["kind"] != "understood" for line in turn.outcome):
            feed.push_state(turn.campaign_id)
            sql.release_connection()
