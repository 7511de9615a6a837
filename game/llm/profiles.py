"""What has been learned about a model, and where it is kept."""

import hashlib
import time
from typing import Any, Protocol

from pydantic import BaseModel

from game.llm.records import Server

# After this long, what a server rejected is tried again, in case the server has changed.
RELEARN_SECONDS = 24 * 60 * 60


class Limits(BaseModel, frozen=True):
    """What a server cannot do. The profile forgets these after `RELEARN_SECONDS`."""

    limit_parameter: str = ""
    rejected: frozenset[str] = frozenset()
    # How many calls in a row were rejected for no stated reason, and worked once made plainer.
    unexplained_rejections: int = 0
    context_tokens: int = 0
    # A prompt's reported size that looked like the size of a context.
    suspected_context: int = 0


class Profile(BaseModel, frozen=True):
    """Of one model on one server. The defaults describe a model that has not been heard yet."""

    reasons: bool = False
    needs_headroom: bool = False
    # How many more narrations must end whole, with no reasoning, before they are streamed.
    replies_to_hold: int = 1
    unfinished_replies: int = 0
    limits: Limits = Limits()
    limits_learned_at: float = 0


class Store(Protocol):
    def load(self, key: str) -> dict[str, Any]: ...

    def save(self, key: str, name: str, changes: dict[str, Any]) -> None:
        """Change only these fields, since other processes may have learned others."""


class MemoryStore:
    """For commands that try a model out and need no database, such as `doctor`."""

    def __init__(self) -> None:
        self._profiles: dict[str, dict[str, Any]] = {}

    def load(self, key: str) -> dict[str, Any]:
        return self._profiles.get(key, {})

    def save(self, key: str, name: str, changes: dict[str, Any]) -> None:
        self._profiles[key] = self.load(key) | changes


class Learner:
    """One call's view of a model's profile. It is read once, and written only when it changes."""

    def __init__(self, store: Store, server: Server, name: str) -> None:
        self._store, self._name = store, name
        # Hashed, since an address can hold a password.
        self._key = hashlib.sha256(f"{server.url.rstrip('/')} {name}".encode()).hexdigest()
        self.profile = Profile.model_validate(store.load(self._key))
        if time.time() - self.profile.limits_learned_at > RELEARN_SECONDS:
            self.profile = self.profile.model_copy(update={"limits": Limits()})

    def learn(self, **facts: object) -> None:
        changed = {name for name in facts if getattr(self.profile, name) != facts[name]}
        if changed:
            self.profile = self.profile.model_copy(update=facts)
            changes = self.profile.model_dump(mode="json", include=changed)
            self._store.save(self._key, self._name, changes)

    def learn_limits(self, **facts: object) -> None:
        known = self.profile.limits
        if (limits := known.model_copy(update=facts)) != known:
            since = time.time() if known == Limits() else self.profile.limits_learned_at
            self.learn(limits=limits, limits_learned_at=since)
