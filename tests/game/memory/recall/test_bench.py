"""The benchmark's labelled set, and its path through the product."""

from game.memory.recall.terms import terms
from tests.benchmarks import recall, recall_fitting, recall_timing
from tests.benchmarks.recall_cases import Story, game_stories


def test_the_set_has_150_facts_and_no_implied_probe_shares_a_word_with_its_fact():
    implied = [x for story in game_stories() for x in story.probes if x.kinds == ["Implied"]]
    assert len(implied) >= 150
    slight = set(terms("up out off down back over through into only just own one will"))
    for probe in implied:
        assert set(terms(probe.cues.action)) & set(terms(probe.evidence[0])) <= slight


def test_the_benchmark_scores_fits_and_times_real_rows(story, monkeypatch):
    first = game_stories()[0]
    stored = recall.StoredStory(Story(first.rounds[:30], first.probes[:18:3]))
    outcomes = stored.play()
    assert outcomes[0].found == {"recent window": False, "BM25": True, "Storyhold": True}
    assert "target 100" in recall.table("Game", outcomes)
    weights, _ = recall_fitting.fit(stored.questions)
    assert weights["rare words beside"] > 0
    monkeypatch.setattr(recall_timing, "BATCHES", 1)
    assert "an ordinary turn" in recall_timing.run(10)
