"""The built-in embedder: MiniLM in 8-bit ONNX."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.llm.local_model import LocalModel


class LocalEmbedder(LocalModel):
    repository = "Xenova/all-MiniLM-L6-v2"
    # Pinned, since other weights under the same name would spoil every stored vector.
    revision = "751bff37182d3f1213fa05d7196b954e230abad9"
    weights = "onnx/model_quantized.onnx"
    description = "the embedding model, 24 MB"
    name = f"{repository} (built-in)"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        # A scene's leads, choices and authored text come again and again, and an action is
        # embedded for its own turn and again when that is indexed.
        self._embed_cached = lru_cache(maxsize=2048)(self._embed)

    def embed(self, texts: Sequence[str], *, urgent: bool = False) -> NDArray[np.float32]:
        return np.array([*map(self._embed_cached, texts)], dtype=np.float32)

    def _embed(self, text: str) -> NDArray[np.float32]:
        network = self._loaded()
        ids = network.tokens(text)
        tokens = network.run(
            input_ids=ids, attention_mask=[1] * len(ids), token_type_ids=[0] * len(ids)
        )
        mean: NDArray[np.float32] = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def local_embedder(folder: Path) -> LocalEmbedder:
    return LocalEmbedder(folder)
