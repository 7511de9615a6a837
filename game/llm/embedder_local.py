"""The built-in embedder: MiniLM in 8-bit ONNX."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.llm.onnx_model import OnnxModel

_BATCH = 8
_CUES_CACHED = 1024


class LocalEmbedder(OnnxModel):
    repository = "Xenova/all-MiniLM-L6-v2"
    # Pinned, since other weights under the same name would spoil every stored vector.
    revision = "751bff37182d3f1213fa05d7196b954e230abad9"
    weights = "onnx/model_quantized.onnx"
    description = "the embedding model, 24 MB"
    name = f"{repository} (built-in)"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        # A scene's leads stay the same for turns on end, and an action is later indexed too.
        self._cues: dict[str, NDArray[np.float32]] = {}

    def embed(self, texts: Sequence[str], *, urgent: bool = False) -> NDArray[np.float32]:
        cues = self._cues
        vectors = {text: cues[text] for text in texts if text in cues}
        missing = [text for text in texts if text not in vectors]
        if urgent:
            for text in missing:
                cues[text] = vectors[text] = self._embed([text])[text]
            if len(cues) > _CUES_CACHED:
                self._cues = {}  # Not cleared, since another thread may be reading it.
        elif missing:
            vectors |= self._embed(missing)
        return np.array([vectors[text] for text in texts], np.float32)

    def _embed(self, texts: Sequence[str]) -> dict[str, NDArray[np.float32]]:
        """Texts of like length go in together, which takes a third less time than one by one.

        8-bit values are scaled by batch, so a vector varies slightly with the texts beside it.
        """
        network = self._loaded()
        tokens = {text: network.tokens(text) for text in texts}
        by_length = sorted(tokens, key=lambda text: len(tokens[text]))
        vectors = {}
        for batch in (by_length[at : at + _BATCH] for at in range(0, len(by_length), _BATCH)):
            ids = np.zeros((len(batch), len(tokens[batch[-1]])), np.int64)
            for row, text in zip(ids, batch, strict=True):
                row[: len(tokens[text])] = tokens[text]
            outputs = network.run(input_ids=ids, attention_mask=ids > 0, token_type_ids=0 * ids)
            for text, output in zip(batch, outputs, strict=True):
                total = output[: len(tokens[text])].sum(axis=0)
                vectors[text] = total / np.linalg.norm(total)
        return vectors


@cache
def local_embedder(folder: Path) -> LocalEmbedder:
    return LocalEmbedder(folder)
