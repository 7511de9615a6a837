"""What a draft needs before it is published: no errors, and a known route to each ending."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from worlds.drafts.to_document import canonical
from worlds.files import LoadResult, content_hash
from worlds.spec.checks.likely_mistakes import COMMA_IN_TOKEN
from worlds.spec.shapes import Document


@dataclass(frozen=True)
class Proof:
    """The endings that were reached by playing this document."""

    document: Document
    endings: Collection[str]


class Waiver(Enum):
    """A reason to publish without a proof."""

    BUNDLED = auto()  # the test suite plays each bundled world to its endings
    FORCED = auto()  # the operator asked for it


class NotPublishable(Exception):
    """The message is a clause that gives the reason, such as "it has 2 errors"."""


def require_publishable(loaded: LoadResult, proof: Proof | Waiver) -> None:
    errors = loaded.errors
    if any(each.code == COMMA_IN_TOKEN for each in errors):
        raise NotPublishable("a token with a comma would let its secret out")
    if loaded.world is None or (errors and proof is not Waiver.FORCED):
        raise NotPublishable(f"it has {len(errors)} error{'s' * (len(errors) != 1)}")
    if isinstance(proof, Waiver):
        return
    if content_hash(canonical(proof.document)) != content_hash(canonical(loaded.document)):
        raise NotPublishable("it has changed since it was playtested")
    if unreached := [key for key in loaded.world.endings if key not in proof.endings]:
        raise NotPublishable(f"there is no route to {', '.join(unreached)}")
