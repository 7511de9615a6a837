"""The job that runs a playtest."""

from datetime import timedelta

from django.db.models import QuerySet
from django.db.models.functions import Now

from game.jobs.lease import Lease, run_job
from game.playtest.report import playtest
from game.studio.models import Playtest
from game.studio.playtests.request_playtest import publish_if_passed
from game.studio.playtests.results import dump_report
from worlds.models import World

# Longer than a turn's, since this worker yields the processor to everything else.
LEASE = timedelta(seconds=30)
MAX_ATTEMPTS = 4


class _Stopped(Exception):
    """The author stopped the playtest, or asked for another, which deletes its row."""


def run_playtest(job_id: int) -> None:
    run_job(job_id, _run, give_up=_give_up, length=LEASE)


def _run(lease: Lease) -> None:
    if lease.job.attempt > MAX_ATTEMPTS:
        raise RuntimeError(f"{MAX_ATTEMPTS} tries have failed, perhaps for lack of memory.")
    row = _row_of(lease)

    def note_progress(done: int, total: int, doing: str) -> None:
        with lease.fenced():
            if not row.update(percent=100 * done // total, doing=doing):
                raise _Stopped

    try:
        test = row.select_related("version").get()
        result = dump_report(playtest(test.version.spec, note_progress))
    except (Playtest.DoesNotExist, _Stopped):
        lease.finish()
        return
    with lease.fenced():
        World.objects.select_for_update().filter(pk=test.world_id).first()
        if row.update(result=result, finished=Now()):
            publish_if_passed(Playtest.objects.get(pk=test.pk))
        lease.finish()


def _give_up(lease: Lease) -> None:
    with lease.fenced():
        _row_of(lease).update(finished=Now())
        lease.finish()


def _row_of(lease: Lease) -> QuerySet[Playtest]:
    return Playtest.objects.filter(pk=lease.job.arguments["playtest"], result__isnull=True)
