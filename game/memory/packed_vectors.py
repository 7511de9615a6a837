"""Unit vectors at four bits a number: an eighth of the size, with about 1% of squared error."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from game.llm import ModelError
from game.llm.embedder import Embedder, Vector
from game.models.sql import release_connection

Packed = NDArray[np.uint8]

# The step between 16 even levels that loses least of a normal distribution, in its deviations.
_STEP = 0.335
_MIDDLE = 7.5
BATCH = 32

logger = logging.getLogger(__name__)


def embed_packed(embedder: Embedder, texts: Sequence[str]) -> list[bytes]:
    """Raises ModelError."""
    release_connection()
    batches = (embedder.embed(texts[at : at + BATCH]) for at in range(0, len(texts), BATCH))
    return [row.tobytes() for vectors in batches for row in pack(vectors)]


@contextmanager
def tolerating_failure(embedder: Embedder) -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        logger.warning("The embedder, %s, failed, and will catch up. %s", embedder.name, error)


def pack(vectors: Vector) -> Packed:
    """Pack each row: its first half into the bytes' high bits, its second into their low bits."""
    levels = np.rint(_rotated(vectors) / _STEP + _MIDDLE).clip(0, 15).astype(np.uint8)
    high, low = np.split(levels, 2, axis=-1)
    return np.asarray(high << 4 | low, np.uint8)


def packed_size(vector: Vector) -> int:
    return (len(vector) + 1) // 2


def unpack(packed: Packed) -> Vector:
    """Rows that can be compared with each other, but not with an embedder's own vectors."""
    levels = np.concatenate([packed >> 4, packed & 15], axis=-1).astype(np.float32)
    levels -= _MIDDLE
    return levels


def similarity(unpacked: Vector, vector: Vector) -> Vector:
    """The cosine between each unpacked row and an embedder's unit vector."""
    return unpacked @ (_rotated(vector) * np.float32(_STEP / unpacked.shape[-1]))


def restore(packed: bytes, size: int) -> Vector:
    """Nearly the vector that was packed. The transform is its own inverse."""
    unpacked = unpack(np.frombuffer(packed, np.uint8))
    return _rotated(unpacked)[:size] * np.float32(_STEP / len(unpacked))


def sign_bits(packed: Packed) -> NDArray[np.uint64]:
    """One bit for each number, for a rough and very quick comparison. A column for each row."""
    bits = np.packbits(np.concatenate([packed & 128, packed & 8], axis=1), axis=1)
    return np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8))).view(np.uint64).T.copy()


def _rotated(vectors: Vector) -> Vector:
    """Apply a Hartley transform. It keeps angles, and spreads out the few huge numbers that some
    embedders make, so that one scale suits all. A unit vector comes out with a deviation of 1."""
    spectrum = np.fft.fft(vectors, vectors.shape[-1] + vectors.shape[-1] % 2)
    return np.asarray(spectrum.real - spectrum.imag, np.float32)
