"""Runs waiting playtests where their worker would."""

from game.studio.playtests.running import run_playtest
from tests.support.player import open_jobs


def run_playtests():
    for key in open_jobs("playtests").values_list("pk", flat=True):
        run_playtest(key)
