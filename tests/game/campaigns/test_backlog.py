from django.db.models.functions import Now

from game.jobs import outbox
from game.models import Job
from tests.support.player import open_jobs


def test_a_lost_turn_is_sent_again_ahead_of_any_backlog(story, redis_client, monkeypatch):
    monkeypatch.setattr(outbox, "SWEEP_BATCH", 2)
    story.send(text="wait")
    turn = open_jobs("turns").get().turn
    for _ in range(3):
        outbox.enqueue(outbox.REMEMBER, turn)
    Job.objects.update(resend_at=Now())
    Job.objects.filter(queue="memory").update(resend_at="2000-01-01T00:00Z")
    redis_client.flushall()
    outbox.sweep()
    assert redis_client.llen("turns") == 1
