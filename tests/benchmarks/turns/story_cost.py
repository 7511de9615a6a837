"""What one story costs in prompt text and on disk."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.distance import Prefix

from tests.benchmarks.turns.instance import Instance
from tests.benchmarks.turns.script import Heard

TURNS = 200


@dataclass(frozen=True)
class StoryCost:
    calls: Counter[str]  # by role, like the next two
    characters: Counter[str]
    uncached: Counter[str]
    stored: float  # bytes for a turn

    def __str__(self) -> str:
        return "\n".join(
            f"  {role}: {calls} calls, {self.characters[role]:,} characters, "
            f"{self.uncached[role]:,} uncached"
            for role, calls in self.calls.most_common()
        )


def measure(instance: Instance) -> StoryCost:
    """Prompts over the story's first 200 turns, and the database's growth over the next 200."""
    instance.model.paced = False
    player = instance.new_player()
    instance.forget_requests()
    for _ in range(TURNS):
        player.play(player.anything())
        player.settle()
    before, heard = instance.database_bytes(), list(instance.model.heard)
    for _ in range(TURNS):
        player.play(player.anything())
        player.settle()
    characters = Counter[str]()
    for each in heard:
        characters[each.role] += len(each.prompt)
    stored = (instance.database_bytes() - before) / TURNS
    return StoryCost(Counter(each.role for each in heard), characters, uncached(heard), stored)


def uncached(requests: Iterable[Heard]) -> Counter[str]:
    """For each role, the characters after a prompt's longest shared prefix with an earlier one."""
    total = Counter[str]()
    earlier: dict[str, list[str]] = defaultdict(list)
    for each in requests:
        prompts = earlier[each.role]
        at = bisect(prompts, each.prompt)  # In sorted order, the closest is a neighbour.
        shared = [Prefix.similarity(each.prompt, x) for x in prompts[max(0, at - 1) : at + 1]]
        total[each.role] += len(each.prompt) - max(shared, default=0)
        prompts.insert(at, each.prompt)
    return total
