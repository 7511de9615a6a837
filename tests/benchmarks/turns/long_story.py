"""One story at turn 50 and far later, in the same scene, so that only its length differs."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median

from tests.benchmarks.turns.instance import Instance
from tests.benchmarks.turns.players import Player
from tests.benchmarks.turns.report import against, ms
from tests.benchmarks.turns.script import SteadyModel

YOUNG = 50
_PROGRESS_EVERY = 500


def measure(
    instance: Instance, turns: int, tries: int, say: Callable[[str], None]
) -> Iterator[str]:
    instance.model.paced = False
    player = instance.new_player()
    player.play_to(YOUNG, player.choice)
    stories = [player.fork(), player.campaign["id"]]
    marks, sizes = (YOUNG, (YOUNG + turns) // 2, turns), [instance.database_bytes()]
    for start, end in pairwise(marks):
        for step in (*range(start + _PROGRESS_EVERY, end, _PROGRESS_EVERY), end):
            player.play_to(step, player.speech)
            instance.forget_requests()
            say(f"Played {step:,} of {turns:,} turns")
        sizes.append(instance.database_bytes())
    instance.model.paced = True
    firsts, wholes = _timed(player, instance.model, stories, tries)
    label = f"Turn {turns:,} against turn {YOUNG}"
    for name, (early, late) in (("first sentence", firsts), ("whole turn", wholes)):
        yield f"{label}, {name}: {ms(late)} against {ms(early)}, {against(late / early, 1.05)}"
    first, second = ((sizes[n + 1] - sizes[n]) / (marks[n + 1] - marks[n]) for n in (0, 1))
    yield f"Stored for a turn: {first / 1000:.1f} kB in its first half, {second / 1000:.1f} after"


def _timed(
    player: Player, model: SteadyModel, stories: list[str], tries: int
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
