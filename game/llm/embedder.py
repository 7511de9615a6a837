"""Turns text into vectors, with whichever embedder the settings name."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from game.llm.embedder_local import LocalEmbedder, local_embedder
from game.llm.embedder_server import server_embedder
from game.llm.records import Server

Vector = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Stored with each vector. Vectors under different names are never compared."""

    def embed(self, texts: Sequence[str], *, urgent: bool = False) -> Vector:
        """A row of length 1 for each text, or ModelError. `urgent`: a player is waiting."""


def configured_embedder() -> Embedder | None:
    if settings.EMBEDDER == "none":
        return None
    if settings.EMBEDDER == "built-in":
        return local_embedder(settings.EMBEDDER_FOLDER)
    server = Server(
        settings.MODEL_SERVER_URL, settings.MODEL_SERVER_KEY, settings.MODEL_LIMIT_PARAMETER
    )
    return server_embedder(server, settings.EMBEDDER)


def ready_embedder(say: Callable[[str], None]) -> Embedder | None:
    """For a command, never a turn: it downloads the built-in one if need be, or raises."""
    embedder = configured_embedder()
    if isinstance(embedder, LocalEmbedder):
        embedder.download_if_missing(say)
    return embedder
