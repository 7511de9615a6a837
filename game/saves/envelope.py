"""The file: a plain heading, and contents that only a holder of the world can read or alter."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from hashlib import sha256
from secrets import token_bytes
from typing import TYPE_CHECKING, Any

from django.utils.crypto import constant_time_compare, salted_hmac
from pydantic import BaseModel, ConfigDict, ValidationError

from worlds.models import WorldVersion

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

FORMAT = "storyhold-save"
VERSION = 1
MAX_BYTES = 8_000_000
MAX_UNPACKED_BYTES = 40_000_000
_NONCE_BYTES = 12

NOT_A_SAVE = "This is not a Storyhold save, or it was cut short."
ALTERED = "This save has been edited or damaged since it was made."
TOO_LARGE = f"A save holds at most {MAX_BYTES // 1_000_000} MB."
NEWER = "This save was made by a newer release of Storyhold. The server needs upgrading."


class BadSave(Exception):
    """Its message is for the player, and so never quotes the contents."""


class Heading(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    format: str = FORMAT
    version: int = VERSION
    world: str
    edition: str
    title: str
    turn: int


@dataclass(frozen=True)
class Envelope:
    heading: Heading
    sealed: bytes
    signature: str

    @classmethod
    def seal(cls, contents: bytes, version: WorldVersion, heading: Heading) -> "Envelope":
        if len(contents) > MAX_UNPACKED_BYTES:
            raise BadSave(TOO_LARGE)
        nonce = token_bytes(_NONCE_BYTES)
        sealed = nonce + _cipher(version).encrypt(nonce, zlib.compress(contents), _bytes(heading))
        return cls(heading, sealed, _signature(sealed))

    @classmethod
    def read(cls, file: bytes) -> "Envelope":
        fields = _fields(file)
        try:
            sealed, signature = b64decode(fields.pop("sealed")), str(fields.pop("signature"))
            return cls(Heading.model_validate(fields), sealed, signature)
        except (KeyError, TypeError, ValueError, ValidationError):
            raise BadSave(ALTERED) from None

    def write(self) -> bytes:
        inside = {"signature": self.signature, "sealed": b64encode(self.sealed).decode()}
        text = json.dumps({**self.heading.model_dump(), **inside}, ensure_ascii=False, indent=2)
        if len(file := f"{text}\n".encode()) > MAX_BYTES:
            raise BadSave(TOO_LARGE)
        return file

    @property
    def is_ours(self) -> bool:
        """Whether this server signed it."""
        return self.signature.isascii() and constant_time_compare(
            self.signature, _signature(self.sealed)
        )

    def open(self, version: WorldVersion) -> bytes:
        from cryptography.exceptions import InvalidTag

        nonce, secret = self.sealed[:_NONCE_BYTES], self.sealed[_NONCE_BYTES:]
        unpacker = zlib.decompressobj()
        try:
            packed = _cipher(version).decrypt(nonce, secret, _bytes(self.heading))
            contents = unpacker.decompress(packed, MAX_UNPACKED_BYTES)
        except (InvalidTag, ValueError, zlib.error):
            raise BadSave(ALTERED) from None
        if not unpacker.eof:
            raise BadSave(TOO_LARGE)
        return contents


def edition_of(version: WorldVersion) -> str:
    """Return an id that is the same on every server with the same text of the world."""
    return sha256(f"{FORMAT} edition {version.content_hash}".encode()).hexdigest()[:16]


def _fields(file: bytes) -> dict[str, Any]:
    if len(file) > MAX_BYTES:
        raise BadSave(TOO_LARGE)
    try:
        fields = json.loads(file)  # from bytes, it sees for itself a BOM or UTF-16
    except (ValueError, RecursionError):
        raise BadSave(NOT_A_SAVE) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadSave(NOT_A_SAVE)
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise BadSave(NEWER)
    return fields


def _cipher(version: WorldVersion) -> "AESGCM":
    """Make the key from the world's text: whoever has that has its secrets already."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM  # 6 MB, and seldom needed

    return AESGCM(sha256(f"{FORMAT} key {version.document}".encode()).digest())


def _signature(sealed: bytes) -> str:
    return salted_hmac(FORMAT, sealed, algorithm="sha256").hexdigest()


def _bytes(heading: Heading) -> bytes:
    return heading.model_dump_json().encode()
