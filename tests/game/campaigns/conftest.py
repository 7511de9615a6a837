import pytest

from game.campaigns import pruning
from game.turns import feed
from tests.support.player import run_jobs


@pytest.fixture
def quick_judge(monkeypatch):
    """The judge's worker gets its chance while a turn waits for a verdict that is certain."""
    waiting = feed.wait_until

    def wait_until(campaign_id, ready, seconds):
        if seconds:
            run_jobs("milestones")
        waiting(campaign_id, ready, 0)

    monkeypatch.setattr(feed, "wait_until", wait_until)


@pytest.fixture
def eager_pruning(monkeypatch):
    """Prunes so soon that a few turns show it."""
    for name, value in (("KEPT_SNAPSHOTS", 1), ("SNAPSHOT_INTERVAL", 4), ("KEPT_NOTICES", 10)):
        monkeypatch.setattr(pruning, name, value)
