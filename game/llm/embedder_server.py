"""An embedding model on the model server."""

import time
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from game import tracing
from game.llm.deadline import Deadline
from game.llm.errors import ModelError
from game.llm.records import Call, Server
from game.llm.text import storable
from game.llm.wire import Usage

URGENT_SECONDS = 1.5
PATIENT_SECONDS = 15.0
# After one turn has waited in vain, those that follow do not ask for this long.
REST_SECONDS = 20.0
# Small models refuse more than 512 tokens, and one refused text would hold up its whole batch.
_MOST_BYTES = 1200
_MOST_DIMENSIONS = 16_000  # pgvector's limit


class _Embedding(BaseModel):
    index: int = 0
    embedding: list[float]


class _Reply(BaseModel):
    data: list[_Embedding]


class ServerEmbedder:
    def __init__(self, server: Server, name: str) -> None:
        self.name = name
        self._server = server
        self._resting = Deadline(0)

    def embed(self, texts: Sequence[str], *, urgent: bool = False) -> NDArray[np.float32]:
        from game.llm import transport  # slow to load

        if self._server.is_openai and not self._server.api_key:
            raise ModelError("unconfigured", "Set OPENAI_BASE_URL, or OPENAI_API_KEY for OpenAI.")
        if urgent and self._resting.remaining:
            raise ModelError("timeout", "It was too slow a moment ago.")
        body = {"model": self.name, "input": [*map(_fitted, texts)], "encoding_format": "float"}
        seconds = URGENT_SECONDS if urgent else PATIENT_SECONDS
        started, reply, failure = time.monotonic(), None, ""
        try:
            reply = transport.post(self._server, "/embeddings", body, seconds)
        except ModelError as error:
            failure = str(error)
            if error.kind == "timeout":
                self._resting = Deadline(REST_SECONDS)
            raise
        finally:
            took, tokens = time.monotonic() - started, _tokens_read(reply)
            tracing.report(Call("embedder", self.name, took, tokens, 0, 0, failure))
        return _unit_vectors(reply, len(texts))


def _tokens_read(reply: object) -> int:
    usage = reply.get("usage") if isinstance(reply, dict) else None
    return Usage.model_validate(usage).prompt_tokens if isinstance(usage, dict) else 0


def _fitted(text: str) -> str:
    """Servers refuse an empty text too."""
    return storable(text).encode()[:_MOST_BYTES].decode(errors="ignore").strip() or "-"


def _unit_vectors(reply: object, count: int) -> NDArray[np.float32]:
    unusable = ModelError("invalid", "The reply did not hold one usable vector for each text.")
    try:
        rows = sorted(_Reply.model_validate(reply).data, key=lambda row: row.index)
        vectors = np.array([row.embedding for row in rows])
    except ValueError:
        raise unusable from None
    if len(vectors) != count or vectors.shape[-1] > _MOST_DIMENSIONS:
        raise unusable
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    if not (np.isfinite(lengths).all() and lengths.all()):
        raise unusable
    return np.asarray(vectors / lengths, dtype=np.float32)


@cache
def server_embedder(server: Server, name: str) -> ServerEmbedder:
    return ServerEmbedder(server, name)
