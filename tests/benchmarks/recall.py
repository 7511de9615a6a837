"""`bench recall`: how often what is needed is handed over, beside two baselines."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from game.llm.embedder import ready_embedder
from game.llm.reranker import configured_reranker
from game.memory.cues import Cues, cues_for
from game.memory.recall import recall
from game.memory.recall.index_cache import load_index
from tests.benchmarks import recall_fitting, recall_timing
from tests.benchmarks.recall_baselines import Bm25, recent_window
from tests.benchmarks.recall_cases import Probe, Story, conversations, game_stories
from tests.benchmarks.recall_stage import opening_state, stage

TARGETS = {"Single": 94, "All": 76, "Direct": 100, "Implied": 81.4, "Unasked": 82}
METHODS = ("recent window", "BM25", "Storyhold")
RECENT_ROUNDS = 6  # These are in the prompt whole.


@dataclass(frozen=True)
class Outcome:
    probe: Probe
    found: dict[str, bool]  # by method
    characters: int


class StoredStory:
    def __init__(self, story: Story) -> None:
        self._story, self._campaign = story, stage(story.rounds)
        self._before = len(story.rounds) - RECENT_ROUNDS + 1

    def play(self) -> list[Outcome]:
        rounds, outcomes = self._story.rounds, []
        recent = [text for each in rounds[-RECENT_ROUNDS:] for text in (each.typed, each.narrated)]
        bm25, window = Bm25(rounds), recent_window(rounds)
        scene = cues_for(self._campaign.world, opening_state(), "")
        for probe in self._story.probes:
            # Real play always has a scene, so a probe with none gets one that is beside the point.
            cues = probe.cues if probe.cues.leads else replace(scene, action=probe.cues.action)
            recalled = [each.text for each in recall(self._campaign, cues, before=self._before)]
            handed = window, bm25.search(cues), [*recent, *recalled]
            found = {name: _holds(x, probe) for name, x in zip(METHODS, handed, strict=True)}
            outcomes.append(Outcome(probe, found, sum(map(len, recalled))))
        return outcomes

    @cached_property
    def questions(self) -> list[recall_fitting.Question]:
        index = load_index(self._campaign.pk, Cues("").embedder, self._before)
        asked = [probe for probe in self._story.probes if {"Direct", "All"} & {*probe.kinds}]
        return [*recall_fitting.questions_of(index, asked)]


def run(say: Callable[[str], None], locomo: Path | None, turns: int) -> Iterator[str]:
    """The report, a part at a time. It needs a scratch database."""
    if embedder := ready_embedder(say):
        embedder.embed(["Are you there?"])  # Or keyword figures would go out under its name.
    if reranker := configured_reranker():
        reranker.download_if_missing(say)
        reranker.score("Are you there?", ["Yes."])
    yield f"Embedder: {embedder.name if embedder else 'none'}. Relevance judge: built-in."
    with _reranking_each_text_once():
        say("Playing the game campaigns")
        games = [*map(StoredStory, game_stories())]
        yield table("Game campaigns", [outcome for each in games for outcome in each.play()])
        if locomo:
            yield from _locomo(say, [*map(StoredStory, conversations(locomo))], games)
    say(f"Storing a campaign of {turns:,} turns")
    yield recall_timing.run(turns)


def table(title: str, outcomes: Sequence[Outcome]) -> str:
    kinds: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        for kind in outcome.probe.kinds:
            kinds[kind].append(outcome)
    lines = [f"\n{title}: percent handed over", _row("", "n", *METHODS, "characters")]
    for kind in (kind for kind in TARGETS if kind in kinds):
        percents = [f"{100 * mean(x.found[name] for x in kinds[kind]):.1f}" for name in METHODS]
        characters = f"{mean(x.characters for x in kinds[kind]):.0f}"
        verdict = "met" if float(percents[-1]) >= TARGETS[kind] else "missed"
        figures = _row(kind, str(len(kinds[kind])), *percents, characters)
        lines.append(f"{figures}   target {TARGETS[kind]}: {verdict}")
    return "\n".join(lines)


def _locomo(
    say: Callable[[str], None], talks: list[StoredStory], games: list[StoredStory]
) -> Iterator[str]:
    say("Fitting the weights to everything")
    first, reranking = recall_fitting.fit([x for each in (*games, *talks) for x in each.questions])
    yield f"\nFitted to all:\nQUESTION_WEIGHTS = {first}\nRERANK_WEIGHTS = {reranking}"
    say("Playing LoCoMo")
    yield table("LoCoMo, with the shipped weights", [x for talk in talks for x in talk.play()])
    with patch("game.memory.recall.reranking.configured_reranker", lambda: None):
        yield table("LoCoMo, with no reranker", [x for talk in talks for x in talk.play()])
    outcomes = []
    for number, left_out in enumerate(talks, 1):
        say(f"Fitting the weights without conversation {number} of {len(talks)}")
        others = [x for each in (*games, *talks) if each is not left_out for x in each.questions]
        with recall_fitting.using(*recall_fitting.fit(others)):
            outcomes += left_out.play()
    yield table("LoCoMo, each conversation with weights fitted without it", outcomes)


@contextmanager
def _reranking_each_text_once() -> Iterator[None]:
    """Every fit asks again about much the same texts."""
    if not (reranker := configured_reranker()):
        yield
        return
    score = reranker.score
    one = cache(lambda question, text: score(question, [text])[0])
    with patch.object(reranker, "score", lambda asked, texts: [one(asked, x) for x in texts]):
        yield


def _holds(texts: Sequence[str], probe: Probe) -> bool:
    handed = " ".join("\0".join(texts).split())
    return all(" ".join(evidence.split()) in handed for evidence in probe.evidence)


def _row(name: str, *cells: str) -> str:
    return f"{name:<9}" + "".join(f"{cell:>14}" for cell in cells)
