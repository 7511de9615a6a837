"""Builds the frozen summary that stands for the turns before the prompt's rounds."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game.engine.play import Play
from game.engine.state import State
from game.engine.view import observe
from game.llm import estimate_tokens
from game.memory.recollection import Layer, Recollection
from game.narration.facts import person_facts, record_facts, topics, with_secrets_numbered
from game.narration.party import heroes_of, without_locked_names
from worlds.spec.tokens import words
from worlds.spec.world import World

SUMMARY_SHARE = 0.26  # of the context
# For each layer, and whether its vital lines are meant, how many lines it gets in each pass over
# them all. So no layer can crowd out another, and the last to be named is the first to be cut.
_LINES_A_PASS = {
    (Layer.SECRET, False): 8,
    (Layer.FACT, True): 1,
    (Layer.JOURNAL, True): 4,
    (Layer.TRUTH, False): 4,
    (Layer.PERSON, True): 3,
    (Layer.FACT, False): 3,
    (Layer.EPISODE, False): 3,
    (Layer.WITNESSED, False): 3,
    (Layer.NOTE, False): 2,
    (Layer.JOURNAL, False): 2,
    (Layer.TOPIC, False): 1,
    (Layer.PERSON, False): 1,
}
_KINDS = list(_LINES_A_PASS)
_LABEL_TOKENS = 8


def build_summary(
    world: World, state: State, memories: Sequence[Recollection], context_tokens: int
) -> list[Recollection]:
    """As much as fits its share of the context. It holds no token that the player has not seen."""
    play = Play(world, without_locked_names(world, state))
    state, gate = play.state, play.gate.broad
    lines = []
    for key in state.met:
        lines += [*person_facts(play, gate, key, state), *topics(play, gate, key)]
    view = observe(world, state)
    lines += record_facts(view, heroes_of(world, state))
    events = sorted(
        with_secrets_numbered(memories, view), key=lambda each: (_kind(each), -len(each.text))
    )
    lines += sorted(without_repeats(events, lines), key=lambda each: each.turn or 0)
    room, kept = context_tokens * SUMMARY_SHARE, set()
    for each in by_priority(lines):
        if (size := estimate_tokens(each.text) + _LABEL_TOKENS) <= room:
            room -= size
            kept.add(each)
    return [each for each in lines if each in kept]


def by_priority(summary: Iterable[Recollection]) -> list[Recollection]:
    """The most needed first."""
    taken = Counter[int]()
    ranked = []
    for each in sorted(summary, key=lambda each: -each.worth):
        kind = _kind(each)
        ranked.append((taken[kind] // _LINES_A_PASS[_KINDS[kind]], kind, each))
        taken[kind] += 1
    return [each for *_, each in sorted(ranked, key=lambda row: row[:2])]


def without_repeats(
    memories: Iterable[Recollection], said: Iterable[Recollection]
) -> Iterator[Recollection]:
    """Leaves out each memory whose words are all in one line of `said`, or in an earlier memory."""
    lines = [_word_set(each.text) for each in said]
    for memory in memories:
        own = _word_set(memory.text)
        if not any(map(own.issubset, lines)):
            lines.append(own)
            yield memory


def _kind(line: Recollection) -> int:
    return _KINDS.index((line.layer, line.vital))


@lru_cache(maxsize=4096)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(map(sys.intern, words(text)))
