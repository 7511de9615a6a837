"""One story at turn 50 and far later, in the same scene, so that only its length differs."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from game import tasks
from game.campaigns import lifecycle
from game.models import Campaign, Mode
from game.playtest.client import Campaign as Remote
from game.playtest.client import Json
from tests.benchmarks.turns.players import Player
from tests.benchmarks.turns.report import against, ms
from tests.benchmarks.turns.script import SteadyModel

YOUNG = 50
_PROGRESS_EVERY = 100
_COUNTED_TURNS = 3


def measure(
    player: Player, model: SteadyModel, turns: int, tries: int, say: Callable[[str], None]
) -> Iterator[str]:
    model.paced = False
    _play_to(YOUNG, player, player.choice)
    old, young = player.campaign, player.client.post(f"{player.campaign.path}fork/", {"to": YOUNG})
    marks, sizes = (YOUNG, (YOUNG + turns) // 2, turns), [_database_bytes()]
    for start, end in pairwise(marks):
        for step in (*range(start + _PROGRESS_EVERY, end, _PROGRESS_EVERY), end):
            _play_to(step, player, player.speech)
            model.heard.clear()
            say(f"Played {step:,} of {turns:,} turns")
        sizes.append(_database_bytes())
    stories = {YOUNG: Remote(player.client, young["id"]), turns: old}
    queries = [count_queries(story.id) for story in stories.values()]
    model.paced = True
    firsts, wholes = _timed(player, model, list(stories.values()), tries)
    label = f"Turn {turns:,} against turn {YOUNG}"
    for name, (early, late) in (("first sentence", firsts), ("whole turn", wholes)):
        yield f"{label}, {name}: {ms(late)} against {ms(early)}, {against(late / early, 1.1)}"
    yield f"{label}, SQL queries from submit to done: {queries[1]} against {queries[0]}"
    first, second = ((sizes[n + 1] - sizes[n]) / (marks[n + 1] - marks[n]) for n in (0, 1))
    yield f"Storage a turn: {first / 1000:.0f} kB in the first half, {second / 1000:.0f} kB after"


def _play_to(number: int, player: Player, action: Callable[[], Json]) -> None:
    """Memory is let catch up, so that the scribe writes as it would for a person."""
    for _ in range(2 * number):
        if player.standing["turn"] >= number:
            return
        player.play(action())
        player.settle()
    raise RuntimeError(f"The story keeps ending before turn {number}.")


def _timed(
    player: Player, model: SteadyModel, stories: list[Remote], tries: int
) -> tuple[list[float], list[float]]:
    """Medians for each story, of the same words told in the same way."""
    rounds = []
    for _ in range(tries + 1):
        action, scene, timings = player.speech(), model.scene(), []
        for story in stories:
            player.open(story)
            model.next_scene = scene
            timings.append(player.play(action))
            player.settle()
        rounds.append(timings)
    each_story = list(zip(*rounds[1:], strict=True))
    return (
        [median(x.first_sentence for x in timings) for timings in each_story],
        [median(x.done for x in timings) for timings in each_story],
    )


def count_queries(campaign_id: str) -> int:
    """Played here and rolled back, so that no worker hears of it. The first try fills caches."""
    counts = []
    for _ in range(_COUNTED_TURNS):
        with transaction.atomic():
            campaign = Campaign.objects.get(pk=campaign_id)
            user, number = campaign.members.get().user, campaign.latest.number + 1
            assert user
            action = lifecycle.Action("What a day.", mode=Mode.SAY)
            with CaptureQueriesContext(connection) as queries:
                turn = lifecycle.submit(campaign, user, number, action)
                tasks.play_turn(turn.jobs.get().pk)
            counts.append(len([x for x in queries if "SAVEPOINT" not in x["sql"]]))
            transaction.set_rollback(True)
    return round(median(counts))


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])
