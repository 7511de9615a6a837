"""Downloads the embedder and the reranker at start-up. A failure does not stop the start."""

import threading

from config import environment
from config.launcher.console import say
from game.llm import ModelError
from game.llm.embedder import configured_embedder, ready_embedder
from game.llm.reranker import configured_reranker
from game.memory.vectors import rows_by_embedder

# A slower download goes on beside play, and the workers take the model up when it is there.
DOWNLOAD_WAIT_SECONDS = 10


def prepare() -> threading.Thread | None:
    """Start the download, and return its thread if it is still running after a short wait."""
    if not environment.can_embed_locally() and not environment.text("STORYHOLD_MODEL_EMBEDDER"):
        say(
            "ONNX Runtime is not installed, so memory goes by keywords alone. On this Mac it needs "
            "Python 3.13 or older. Or name an embedding model in STORYHOLD_MODEL_EMBEDDER."
        )
    download = threading.Thread(target=_download, daemon=True)
    download.start()
    download.join(DOWNLOAD_WAIT_SECONDS)
    _warn_of_change()
    return download if download.is_alive() else None


def _download() -> None:
    try:
        ready_embedder(say)
    except ModelError as error:
        say(f"{error.detail} Memory goes by keywords alone until a later start fetches it.")
        return
    try:
        if reranker := configured_reranker():
            reranker.download_if_missing(say)
    except ModelError as error:
        say(f"{error.detail} Recall does without it until a later start fetches it.")


def _warn_of_change() -> None:
    embedder = configured_embedder()
    if embedder and (others := rows_by_embedder().keys() - {"", embedder.name}):
        say(
            f"The embedder has changed from {', '.join(sorted(others))} to {embedder.name}. Older "
            "memories are found by keyword until they are embedded again: run `storyhold reindex`."
        )
