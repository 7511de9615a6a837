"""Vectors that an earlier release stored are still used, each for its own text."""

import pytest

from game.memory import packed_vectors
from game.memory.recall.index_cache import load_index
from game.models import Note
from tests.config.upgrades.test_earlier_releases import load_dump
from tests.support.kept import RELEASES, migrate, shown_by


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_passages_and_notes_keep_their_vectors(db, release, local_embedder):
    load_dump(release)
    migrate()
    campaign = shown_by(release)["campaigns"]["playing"]["campaign"]["id"]
    index = load_index(campaign, local_embedder.name, before=12)
    assert index.columns["embedded"].all()
    notes = Note.objects.exclude(vector=None).values_list("text", "vector")[:5]
    assert notes
    for text, packed in [*zip(index.texts, map(bytes, index.vectors), strict=True), *notes]:
        [vector] = local_embedder.embed([text])
        assert packed_vectors.restore(packed, len(vector)) @ vector > 0.9, text
