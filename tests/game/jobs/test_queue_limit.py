import threading
from concurrent.futures import ThreadPoolExecutor

from config.launcher.process import wait_until
from game.jobs.queue_limit import QueueLimit
from game.llm import Deadline, Message, model_for
from game.memory.notes.write_notes import ScribeNotes
from tests.support.model_server import Reply


def test_a_few_jobs_wait_for_a_model_together_but_only_one_works_at_a_time(roles):
    answer, working, most_at_once, done, waited = threading.Event(), [], [], [], []
    roles.play(scribe=Reply([answer, '{"notes": []}']))

    def work(job_id):
        working.append(job_id)
        threading.Event().wait(0.005)  # Lets another thread run, if one may.
        most_at_once.append(len(working))
        working.remove(job_id)

    def run(job_id):
        work(job_id)
        messages = [Message("user", "Take notes.")]
        model_for("scribe").ask(messages, ScribeNotes, deadline=Deadline(60), max_tokens=10)
        work(job_id)
        done.append(job_id)

    limit = QueueLimit(run, threads=3, on_wait=waited.append)
    with ThreadPoolExecutor(4) as worker:
        for job_id in range(3):
            worker.submit(limit.submit, job_id)
        assert wait_until(lambda: len(roles.requests("scribe")) == 3, 30)
        # The fourth thread is free again after each, however long the backlog.
        for job_id in [*range(3, 20), 3]:
            worker.submit(limit.submit, job_id).result(30)
        assert (len(roles.requests("scribe")), waited) == (3, list(range(3, 20)))
        answer.set()
    assert sorted(done) == list(range(20))
    assert max(most_at_once) == 1
