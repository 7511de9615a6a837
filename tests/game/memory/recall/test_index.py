"""The stored index, its cache, and the search of long stories."""

import random
from itertools import combinations, pairwise

import numpy as np
import pytest

from game.memory import packed_vectors
from game.memory.cues import Cues
from game.memory.recall import index_cache, recall, scoring
from game.memory.recall.formatting import HEADING_LENGTH
from game.memory.recall.passages import Speech, Voice, analyze, passage_texts
from game.memory.recall.spans import choose_spans
from game.memory.recall.story_index import IndexedRound, StoryIndex
from game.models import Campaign, Telling, TurnIndex
from tests.game.memory.recall.conftest import words

WELL = "The old well was poisoned with arsenic, and two mules died of it."


def load(story, before=10_000):
    return index_cache.load_index(Campaign.objects.get(pk=story.id).pk, Cues("").embedder, before)


def assert_same_as_fresh(story, before=10_000):
    cached = load(story, before)
    index_cache._entries.clear()
    fresh = load(story, before)
    assert cached.texts == fresh.texts
    for name in ("columns", "vectors", "signs"):
        assert np.array_equal(getattr(cached, name), getattr(fresh, name)), name
    for name in ("words", "names", "settings"):
        assert np.array_equal(getattr(cached, name).keys, getattr(fresh, name).keys), name


def test_a_cached_index_equals_a_fresh_one_after_every_kind_of_change(local_embedder, marsh, go_on):
    load(marsh)
    for change in (
        lambda: marsh.type("I sing about a porcupine"),
        marsh.retell,
        marsh.finish_batch,
        lambda: go_on(80),
        lambda: marsh.rewind(70),
        lambda: go_on(80, {71: WELL}),
        lambda: marsh.rewind(3),
        lambda: marsh.post("redo/"),
    ):
        change()
        assert_same_as_fresh(marsh)
    assert_same_as_fresh(marsh, before=2)


def test_a_turn_that_awaits_its_batch_is_searched(marsh):
    marsh.type("I sing about a porcupine")
    assert not TurnIndex.objects.filter(number=1)
    assert marsh.get("search/", q="porcupines").json()["passages"][0]["turn"] == 1


def test_offsets_are_never_applied_to_another_text(marsh, go_on):
    go_on(3)
    Telling.objects.filter(turn__number=2).update(sentences=[[WELL, False]])
    assert WELL in load(marsh).texts


def test_a_turn_takes_two_queries_and_under_2_kb(
    local_embedder, marsh, go_on, django_assert_num_queries
):
    go_on(30)
    campaign = Campaign.objects.get(pk=marsh.id)
    recall(campaign, Cues("I wait."), before=24)
    with django_assert_num_queries(2):
        recall(campaign, Cues("I look for the bell."), before=24)
    rows = TurnIndex.objects.values_list("passages", "words", "names", "vectors")
    assert 500 < np.mean([sum(map(len, row)) for row in rows]) < 2000


def test_the_cache_drops_the_story_used_longest_ago(marsh, go_on, monkeypatch):
    go_on(10)
    monkeypatch.setattr(index_cache, "MOST_BYTES", 1.5 * load(marsh).memory_bytes)
    fork = type(marsh)(marsh.player, marsh.post("fork/", to=10).json()["id"])
    load(fork)
    assert [str(campaign) for campaign, _ in index_cache._entries] == [fork.id]


def test_a_long_story_is_searched_by_a_shortlist(local_embedder, marsh, go_on, monkeypatch):
    monkeypatch.setattr(scoring, "SHORTLIST", 240)
    go_on(200, {50: WELL})
    index = load(marsh)
    assert len(scoring.ActionSearch(index, Cues("I wait.")).passages) < len(index) / 2
    for action in ("I ask after the mules", "I test the water for toxins"):
        assert WELL in words(marsh, action)


@pytest.mark.parametrize(("size", "outlier"), [(384, 0), (1536, 30), (385, 0)])
def test_packed_vectors_keep_their_angles(size, outlier):
    vectors = np.random.default_rng(0).normal(size=(50, size)).astype(np.float32)
    vectors[:, 7] += outlier
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    packed = packed_vectors.pack(vectors)
    similarity = packed_vectors.similarity(packed_vectors.unpack(packed), vectors[0])
    assert similarity == pytest.approx(vectors @ vectors[0], abs=0.04)
    assert packed_vectors.restore(packed[3].tobytes(), size) @ vectors[3] > 0.95


@pytest.mark.parametrize("text", ["", "a" * 1500, "word " * 400, "One.\n\nTwo\x0bthree. 四。五。"])
def test_passages_hold_all_of_a_text_on_one_line_each(text):
    speeches = [Speech(Voice.NARRATED, text)]
    texts = passage_texts(speeches, analyze(speeches).passages)
    assert "".join("".join(texts).split()) == "".join(text.split())
    assert all(len(each) <= 600 and len(each.splitlines()) == 1 for each in texts)


@pytest.mark.parametrize("seed", range(5))
def test_the_spans_chosen_are_the_best_two_at_their_price(seed):
    dice, price = random.Random(seed), 0.002
    told = [[Speech(Voice.NARRATED, "x" * dice.randint(20, 400))] for _ in range(9)]
    index = StoryIndex.of([IndexedRound(n, x, analyze(x)) for n, x in enumerate(told)])
    worth, offsets = np.array([dice.random() for _ in told]), index.block_offsets

    def gain(spans):
        return sum(
            worth[a:b].sum() - price * (offsets[b] - offsets[a] + HEADING_LENGTH) for a, b in spans
        )

    edges = (each for count in (0, 2, 4) for each in combinations(range(10), count))
    best = max(gain([*pairwise(each)][::2]) for each in edges)
    chosen = choose_spans(index, worth, most=2, room=10_000, price=price)
    assert gain(chosen) == pytest.approx(best)
