"""What callers hand to the client, and what it reports back."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

_OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str
    cacheable: bool = False  # later prompts will begin with everything up to its end


@dataclass(frozen=True)
class Call:
    """One HTTP request. Token counts are the server's own, or estimates if it was cut short."""

    role: str
    model: str
    seconds: float
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int
    error: str


@dataclass(frozen=True)
class Withdrawal:
    """In a stream: all that came before this has proved not to be the answer."""


@dataclass(frozen=True)
class Sampling:
    temperature: float | None = None  # None leaves it to the server.
    reasoning_effort: str = ""  # "" is the least that works, and "default" is the server's own.


class Budget(Protocol):
    def check(self) -> None:
        """Raises ModelError if no more may be spent."""

    def charge(self, tokens: int) -> None: ...


@dataclass(frozen=True)
class Server:
    base_url: str | None
    api_key: str = field(repr=False)
    limit_parameter: str = ""  # Empty chooses between max_tokens and max_completion_tokens.

    @property
    def url(self) -> str:
        return self.base_url or _OPENAI_URL

    @property
    def is_openai(self) -> bool:
        return self.url.lower().startswith(_OPENAI_URL.removesuffix("v1"))
