"""What the built-in embedder spares itself."""

import numpy as np

from game.llm.embedder import configured_embedder


def test_an_action_is_not_embedded_again_when_its_turn_is_indexed(local_embedder):
    embedder, action = configured_embedder(), "I ring the bell."
    [asked] = embedder.embed([action], urgent=True)
    before, indexed, after = embedder.embed(["Rain falls.", action, "Rain falls."])
    # In a batch its vector would differ slightly.
    assert np.array_equal(indexed, asked)
    assert np.array_equal(before, after)
    assert before @ asked < 0.5
