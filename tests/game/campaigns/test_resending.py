from django.db.models.functions import Now

from game.jobs import outbox
from game.models import Job


def test_with_no_worker_copies_of_a_job_stop_piling_up(story, redis_client, monkeypatch):
    def sweep():
        Job.objects.update(resend_at=Now())
        outbox.sweep()
        return redis_client.llen("turns")

    monkeypatch.setattr(outbox, "MOST_SPARE_COPIES", 2)
    story.send(text="wait")
    redis_client.flushall()
    assert [sweep() for _ in range(6)] == [1, 2, 3, 4, 4, 4]
    redis_client.flushall()
    assert sweep() == 1
