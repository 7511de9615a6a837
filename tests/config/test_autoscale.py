import pytest

from config.launcher import autoscale
from config.launcher.autoscale import QUIET_SECONDS, Load, wanted_extra

CROWD, ALONE, CALM = Load(0.7, 40), Load(0.9, 1), Load(0.1, 5)


@pytest.mark.parametrize(
    ("extra", "loads", "wanted"),
    [
        (0, [CROWD] * 4, 1),
        (0, [CROWD] * 3, 0),  # a moment's burst
        (0, [ALONE] * 60, 0),
        (0, [Load(0.2, 200)] * 60, 0),  # all waiting for a slow model
        (2, [CROWD] * 60, 2),
        (1, [CALM] * (QUIET_SECONDS - 1), 1),
        (1, [CALM] * QUIET_SECONDS, 0),
        (1, [Load(0.3, 20)] * QUIET_SECONDS, 1),  # one worker alone would be busy again
        (0, [CALM] * QUIET_SECONDS, 0),
    ],
)
def test_workers_come_with_a_crowd_and_go_well_after_it(monkeypatch, extra, loads, wanted):
    monkeypatch.setattr(autoscale, "MAX_EXTRA", 2)
    assert wanted_extra(extra, loads) == wanted
