"""Two plain ways to spend the narrator's 4,000 characters, to measure recall against."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from game.memory.cues import Cues
from game.memory.recall.terms import terms
from tests.benchmarks.recall_cases import Round

PASSAGES, PASSAGE_LENGTH = 4, 1000
K1, B = 1.2, 0.75
LEADS_WEIGHT = 0.3


def recent_window(rounds: Sequence[Round]) -> list[str]:
    return ["\n".join(map(_text, rounds))[-PASSAGES * PASSAGE_LENGTH :]]


class Bm25:
    """Over whole rounds, from the action and the leads. Each hit grows into its neighbours."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self._texts = [*map(_text, rounds)]
        counts = [Counter(terms(text)) for text in self._texts]
        usual = sum(each.total() for each in counts) / len(counts)
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for at, each in enumerate(counts):
            damping = K1 * (1 - B + B * each.total() / usual)
            for term, count in each.items():
                self._postings[term][at] = count * (K1 + 1) / (count + damping)

    def search(self, cues: Cues) -> list[str]:
        scores: dict[int, float] = defaultdict(float)
        for query, weight in ((cues.action, 1), (" ".join(cues.leads), LEADS_WEIGHT)):
            for term in sorted(set(terms(query))):
                found = self._postings[term]
                idf = math.log(1 + (len(self._texts) - len(found) + 0.5) / (len(found) + 0.5))
                for at, frequency in found.items():
                    scores[at] += weight * idf * frequency
        passages: list[str] = []
        used: set[int] = set()
        for at in sorted(scores, key=lambda at: -scores[at]):
            if at not in used and len(passages) < PASSAGES:
                passages.append(self._grown(at, used))
        return passages

    def _grown(self, hit: int, used: set[int]) -> str:
        kept = {hit}
        for at in (hit + side * step for step in range(1, PASSAGES + 1) for side in (1, -1)):
            free = 0 <= at < len(self._texts) and at not in used and kept & {at - 1, at + 1}
            if free and sum(len(self._texts[each]) + 1 for each in {*kept, at}) <= PASSAGE_LENGTH:
                kept.add(at)
        used |= kept
        return "\n".join(self._texts[at] for at in sorted(kept))


def _text(each: Round) -> str:
    return f"{each.typed}\n{each.narrated}"
