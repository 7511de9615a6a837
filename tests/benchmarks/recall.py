"""`bench recall`: how often what is needed is handed over, beside two baselines."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.new_game import begin
from game.llm.embedder import ready_embedder
from game.memory.cues import Cues, cues_for
from game.memory.recall import recall
from game.models import Campaign
from game.turns.history import recent_rounds
from tests.benchmarks import recall_timing
from tests.benchmarks.recall_baselines import Bm25, recent_window
from tests.benchmarks.recall_cases import Probe, Story, conversations, game_stories
from tests.benchmarks.recall_stage import stage, world_version

TARGETS = {"Single": 91, "All": 76, "Direct": 90, "Implied": 70, "Unasked": 70}
METHODS = ("recent window", "BM25", "Storyhold")

Outcome = tuple[Probe, dict[str, bool]]


def run(say: Callable[[str], None], locomo: Path | None, turns: int) -> Iterator[str]:
    """The report, a part at a time. It needs a scratch database."""
    if embedder := ready_embedder(say):
        embedder.embed(["Are you there?"])  # Or keyword figures would go out under its name.
    yield f"Embedder: {embedder.name if embedder else 'none'}. Relevance judge: built-in."
    sets = {"Game campaigns": game_stories()} | (
        {"LoCoMo": conversations(locomo)} if locomo else {}
    )
    for title, stories in sets.items():
        say(f"{title}: playing {len(stories)} stories")
        yield table(title, [outcome for story in stories for outcome in play(story)])
    say(f"Storing a campaign of {turns:,} turns")
    yield recall_timing.run(turns)


def play(story: Story) -> Iterator[Outcome]:
    campaign = stage(story.rounds)
    recent = recent_rounds(campaign, campaign.latest.number + 1)
    whole = [text for each in recent for text in (each.input, each.narration)]
    bm25, window = Bm25(story.rounds), recent_window(story.rounds)
    scene = _opening_scene()
    for probe in story.probes:
        # Real play always has a scene, so a probe with none gets one that is beside the point.
        cues = probe.cues if probe.cues.leads else replace(scene, action=probe.cues.action)
        handed = window, bm25.search(cues), [*whole, *_recalled(campaign, cues, recent[0].number)]
        yield probe, {name: _holds(x, probe) for name, x in zip(METHODS, handed, strict=True)}


def table(title: str, outcomes: Sequence[Outcome]) -> str:
    kinds: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        for kind in outcome[0].kinds:
            kinds[kind].append(outcome)
    lines = [f"\n{title}, percent handed over", _row("", "n", *METHODS)]
    for kind in (kind for kind in TARGETS if kind in kinds):
        aside = [outcome for outcome in kinds[kind] if outcome[0].kept_aside]
        met = _percent(kinds[kind], METHODS[-1]) >= TARGETS[kind]
        verdict = f"   target {TARGETS[kind]}: {'met' if met else 'missed'}"
        lines.append(_figures(kind, kinds[kind]) + verdict)
        if aside:
            lines.append(_figures("  kept aside", aside))
    return "\n".join(lines)


def _opening_scene() -> Cues:
    world = world_version().spec
    return cues_for(world, begin(world, next(iter(world.heroes)), 0).state, "")


def _recalled(campaign: Campaign, cues: Cues, before: int) -> list[str]:
    return [each.text for each in recall(campaign, cues, before=before)]


def _holds(texts: Sequence[str], probe: Probe) -> bool:
    handed = " ".join("\0".join(texts).split())
    return all(" ".join(evidence.split()) in handed for evidence in probe.evidence)


def _percent(outcomes: Sequence[Outcome], method: str) -> float:
    return 100 * sum(results[method] for _, results in outcomes) / len(outcomes)


def _figures(name: str, outcomes: Sequence[Outcome]) -> str:
    return _row(name, str(len(outcomes)), *(f"{_percent(outcomes, m):.1f}" for m in METHODS))


def _row(name: str, *cells: str) -> str:
    return f"{name:<13}" + "".join(f"{cell:>15}" for cell in cells)
