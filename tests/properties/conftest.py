import pytest


@pytest.fixture(autouse=True)
def _unthrottled(db, settings):
    settings.TURNS_PER_MINUTE = 0
