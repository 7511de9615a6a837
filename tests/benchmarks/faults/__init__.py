"""The fault run: a throw-away instance is played over HTTP while its parts are made to fail."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from django.db import connection

from config.home import Home
from config.launcher import database
from config.launcher.scratch import ScratchServer
from config.setting_names import MODEL_ROLES
from game.models import Campaign, Telling
from game.party.presence import MIN_ROUND_SECONDS
from game.playtest.model_server import ScriptedServer
from milestones.models import Verdict
from tests.benchmarks.faults import checks, job_log, recovery
from tests.benchmarks.faults.injection import Injector
from tests.benchmarks.faults.model import UnreliableModel
from tests.benchmarks.faults.plan import Plan
from tests.benchmarks.faults.players import Habit, Player
from tests.benchmarks.faults.report import Report
from tests.benchmarks.faults.schedule import Schedule
from tests.benchmarks.services import pointed_at
from worlds import library
from worlds.files import read_file
from worlds.proof import Waiver

OWN_WORLD = Path(__file__).with_name("belfry.yaml")
_MOST_CALM_TURNS = 20


def run(plan: Plan, say: Callable[[str], None]) -> Report:
    model = UnreliableModel(plan.seed, one_in=plan.odds)
    with ExitStack() as stack:
        model_server = stack.enter_context(ScriptedServer(model))
        say("Starting a throw-away instance")
        server = stack.enter_context(ScratchServer(_environment(model_server.url, plan.deadline)))
        home = Home(server.home.resolve())
        stack.enter_context(pointed_at(home))
        stack.callback(database.disconnect)
        job_log.start()
        habits, called_off = cycle(_habits()), threading.Event()
        players = [
            stack.enter_context(Player(server.url, seed, next(habits), called_off))
            for seed in plan.players
        ]
        schedule = Schedule(players, stack.enter_context(ThreadPoolExecutor(len(players))))
        stack.callback(called_off.set)  # or Ctrl-C would wait for their patience to run out
        schedule.run(plan, Injector(home, server.address, model, plan.seed), say)
        model.calm = True
        say("Letting it settle")
        schedule.each(_play_until_nothing_is_owed)
        return _report(schedule, players, model)


def _habits() -> list[Habit]:
    """No party plays our own world, where a late verdict can end a story in mid-round."""
    bundled = list(library.published_versions().values_list("world__slug", flat=True))
    own = library.import_world(read_file(OWN_WORLD))
    library.publish(own, Waiver.FORCED)
    alone = [Habit([own.slug]), Habit(bundled), Habit([own.slug])]
    timed = Habit(bundled, guests=1, round_seconds=MIN_ROUND_SECONDS)
    return [*alone, Habit(bundled, guests=2), *alone, timed]


def _play_until_nothing_is_owed(player: Player) -> None:
    """A scene that the judge could not be asked about is asked about after a later turn."""
    if not player.witnesses:
        return
    for calm_turns in range(_MOST_CALM_TURNS + 1):
        player.read_back()
        owed = checks.owed_verdicts(Campaign.objects.get(pk=player.witnesses[-1].campaign_id))
        connection.close()
        if not owed or calm_turns == _MOST_CALM_TURNS:
            return
        player.play()


def _report(schedule: Schedule, players: list[Player], model: UnreliableModel) -> Report:
    witnesses = [witness for player in players for witness in player.witnesses]
    jobs = job_log.all_jobs()
    recoveries = recovery.recoveries(schedule.faults, jobs)
    totals = {
        "Turns accepted": sum(len(each.numbers) for each in witnesses),
        "Rounds of a party among them": sum(len(each.events("round")) for each in witnesses),
        "Campaigns": len(witnesses),
        "Sentences shown": sum(len(each.events("sentence")) for each in witnesses),
        "Turns that a model told to the end": Telling.objects.filter(narrator="model").count(),
        "Turns cut off between two sentences": Telling.objects.filter(
            fallback="interrupted"
        ).count(),
        "Jobs": len(jobs),
        "Jobs that took more than one attempt": sum(job.attempt > 1 for job in jobs),
        "Verdicts": Verdict.objects.count(),
        "Verdicts of yes": Verdict.objects.filter(happened=True).count(),
    }
    findings = {
        **checks.findings(witnesses),
        f"Killed turns that took over {recovery.LIMIT_SECONDS} s": recovery.late(recoveries),
        "Jobs that raised": [f"{x}: {x.last_error}" for x in jobs if x.failures],
        "Players who could not go on": schedule.complaints,
    }
    setbacks = sum((player.setbacks for player in players), Counter[str]())
    return Report(
        totals, schedule.faults, model.injected, setbacks, [*recoveries.values()], findings
    )


def _environment(model_url: str, deadline: float) -> dict[str, str]:
    return {
        "OPENAI_BASE_URL": model_url,
        "OPENAI_API_KEY": "",
        "STORYHOLD_TURN_DEADLINE": str(deadline),
        "STORYHOLD_TURNS_PER_MINUTE": "0",
        "STORYHOLD_PLAYER_DAILY_TOKENS": "0",
        "STORYHOLD_SERVER_DAILY_TOKENS": "0",
        "STORYHOLD_FLOWER": "off",
        "STORYHOLD_MODEL_RELEVANCE": "built-in",
        **{f"STORYHOLD_MODEL_{role.upper()}": role for role in MODEL_ROLES},
    }
