"""The built-in reranker: a cross-encoder that reads a question and a passage together."""

import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from django.conf import settings

from game.llm.errors import ModelError
from game.llm.onnx_model import TOKENIZER, OnnxModel

_PUBLISHED = "model.safetensors"
_CONVERTER = Path(__file__).with_name("reranker_to_onnx.py")
_QUESTION_TOKENS = 48


class Reranker(OnnxModel):
    repository = "cross-encoder/ms-marco-MiniLM-L6-v2"
    revision = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
    weights = "model_8bit.onnx"
    description = "the reranking model, 91 MB"

    def download(self) -> None:
        self._fetch(TOKENIZER, _PUBLISHED)
        published = self.folder / _PUBLISHED
        # In a process of its own, which gives back the 300 MB that it needs.
        command: list[str | Path] = [
            sys.executable,
            "-P",
            _CONVERTER,
            published,
            self.folder / self.weights,
        ]
        converted = subprocess.run(command, capture_output=True, text=True, check=False)
        published.unlink(missing_ok=True)
        if not self.downloaded:
            cause = converted.stderr.strip().rpartition("\n")[2]
            raise ModelError("unconfigured", f"Could not convert {self.repository} ({cause}).")

    def score(self, question: str, texts: Sequence[str]) -> list[float]:
        """The log odds that each text answers the question. Raises ModelError."""
        network = self._loaded()
        opening, *words = network.tokens(question)
        asked = [opening, *words[-_QUESTION_TOKENS:]]
        scores = []
        for text in texts:
            ids = asked + network.tokens(text)[1:]
            segments = [int(at >= len(asked)) for at in range(len(ids))]
            output = network.run(ids=[ids], positions=[range(len(ids))], segments=[segments])
            scores.append(output.item())
        return scores


def configured_reranker() -> Reranker | None:
    """It goes with the built-in embedder, since both need ONNX Runtime and a download."""
    if settings.EMBEDDER != "built-in":
        return None
    return _reranker(settings.EMBEDDER_FOLDER.with_name("ms-marco-MiniLM-L6-v2"))


@cache
def _reranker(folder: Path) -> Reranker:
    return Reranker(folder)
