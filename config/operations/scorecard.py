"""Plays the scorecard on a throw-away server."""

from django.conf import settings
from django.core.management import CommandError

from config.launcher.console import say
from config.launcher.scratch import ScratchServer
from game.playtest.client import ApiError, Client
from game.playtest.scorecard.session import SEED, WORLD_FILE, WORLD_ID, Scorecard, run_trials


def play_scorecard(gap: int) -> Scorecard:
    say("Starting a throw-away server")
    # A turn and its verdicts may each take a deadline; the rest is slack for a busy machine.
    wait_limit = settings.TURN_DEADLINE * 3 + 120
    with (
        ScratchServer({"STORYHOLD_TURNS_PER_MINUTE": "0"}) as server,
        Client(server.url, wait_limit=wait_limit) as client,
    ):
        imported = server.command("world", "import", WORLD_FILE, "--publish")
        if imported.returncode:
            raise CommandError(f"Cannot import the world:\n{imported.stdout}{imported.stderr}")
        try:
            client.sign_up()
            return run_trials(client.start(WORLD_ID, seed=SEED), gap, server.restart, say)
        except ApiError as error:
            log = server.log.read_text(errors="replace")
            raise CommandError(f"{error}\nThe server's log ends:\n{log[-2000:]}") from error
