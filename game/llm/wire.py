"""The parts of a chat completion that are read, the same for a whole reply and for a chunk."""

from enum import Enum, auto
from typing import Annotated, Any

import regex
from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, Field


class Ending(Enum):
    WHOLE = auto()
    LIMIT = auto()
    FILTERED = auto()
    BROKEN = auto()


# Servers have their own names for finish reasons, and some add details to them.
_ENDINGS = {
    None: regex.compile(r"(?i)^(?:null|none|nil|)$"),
    Ending.FILTERED: regex.compile(r"(?i)filter|safety|prohibit|block|refus|recit|guard|sensitiv"),
    Ending.LIMIT: regex.compile(r"(?i)length|max_?(?:\w+_)?tokens|limit"),
    Ending.WHOLE: regex.compile(r"(?i)^(?:stop|eo[stg]|end|complete|finish|done|normal)"),
}


def _count_or_zero(value: object) -> int:
    """A null or absurd count must neither spoil a good reply nor overflow a database column."""
    return value if isinstance(value, int) and 0 <= value < 2**31 else 0


Count = Annotated[int, BeforeValidator(_count_or_zero)]


def _in_message(name: str) -> AliasChoices:
    return AliasChoices(*(AliasPath("choices", 0, part, name) for part in ("delta", "message")))


class Usage(BaseModel):
    prompt_tokens: Count = 0
    completion_tokens: Count = 0
    total_tokens: Count = 0
    cached_tokens: Count = Field(
        0, validation_alias=AliasPath("prompt_tokens_details", "cached_tokens")
    )
    reasoning_tokens: Count = Field(
        0, validation_alias=AliasPath("completion_tokens_details", "reasoning_tokens")
    )

    @property
    def written_tokens(self) -> int:
        """Gemini counts its reasoning only in the total, and bills it as output."""
        beyond_prompt = self.total_tokens - self.prompt_tokens if self.prompt_tokens else 0
        return max(self.completion_tokens, beyond_prompt)


class Chunk(BaseModel):
    # Mistral's reasoning models send a list of typed parts.
    content: str | list[Any] | None = Field(None, validation_alias=_in_message("content"))
    refusal: str | None = Field(None, validation_alias=_in_message("refusal"))
    reasoning: object = Field(None, validation_alias=_in_message("reasoning"))
    reasoning_content: object = Field(None, validation_alias=_in_message("reasoning_content"))
    finish_reason: str | None = Field(
        None, validation_alias=AliasPath("choices", 0, "finish_reason")
    )
    usage: Usage | None = None

    @classmethod
    def of_text(cls, text: str) -> "Chunk":
        return cls.model_validate({"choices": [{"delta": {"content": text}}]})

    @property
    def plain_text(self) -> str:
        """Its text, if it holds nothing else."""
        rest = self.refusal or self.reasoning or self.reasoning_content or self.usage or self.ending
        return self.content if isinstance(self.content, str) and not rest else ""

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        return "".join(_text_of(part) or "" for part in self.content)

    @property
    def thinking(self) -> str:
        """Reasoning that the server has set apart from the text."""
        parts = self.content if isinstance(self.content, list) else []
        apart = [part for part in parts if _text_of(part) is None]
        return str(self.reasoning or self.reasoning_content or apart or "")

    @property
    def ending(self) -> Ending | None:
        if self.finish_reason is None:
            return None
        named = (each for each, name in _ENDINGS.items() if name.search(self.finish_reason))
        return next(named, Ending.BROKEN)

    @property
    def shows_life(self) -> bool:
        """Some servers open a reply with an empty chunk before the model has done anything."""
        return bool(self.content or self.refusal or self.ending or self.thinking)


def _text_of(part: object) -> str | None:
    """None for a part that is not meant for the reader."""
    if not isinstance(part, dict):
        return part if isinstance(part, str) else None
    is_text = part.get("type", "text") in ("text", "output_text") and not part.get("thought")
    return str(part.get("text") or "") if is_text else None
