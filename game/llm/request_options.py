"""Build a request as one server and model want it, and learn from what they reject."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import regex

from game.llm.errors import ModelError
from game.llm.profiles import Learner
from game.llm.records import Message, Sampling, Server
from game.llm.text import estimate_messages, storable

# The limit on a reply counts its reasoning too, so a tight one would end before any text.
REASONING_HEADROOM = 4096
# A player is waiting, so a model that reasons is asked for the least effort that it accepts.
_LEAST_EFFORTS = ("none", "low")
_UNEXPLAINED_REJECTIONS_BELIEVED = 3

_OTHER_LIMIT = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_UNSUPPORTED = regex.compile(
    r"(?i)unsupported|not (?:supported|permitted|allowed)|unknown|unrecogni[sz]ed|instead"
)
# The parts that a request can do without, and how a server's complaint names each.
_OPTIONAL = {
    "stream_options": r"stream_options|include_usage",
    "prompt_cache_breakpoint": r"prompt_cache_breakpoint",
    "temperature": r"temperature",
    "reasoning_effort": r"reasoning|\beffort|\bthink",
    "response_format": r"response_format|schema|grammar|structured|requested parameters",
    "system": r"(?:system|developer)\W{1,3}(?:role|message|prompt|instruction)"
    r"|roles?\b.{0,60}\b(?:system|alternate|assistant)",
    "stream": r"\bstream(?:ing)?\b",
}
# A chat template's or a grammar's complaint can come as a server error.
_BLAMED_BY = {"response_format": ("server", "not_found"), "system": ("server",)}
_ABOUT_THIS_SCHEMA = regex.compile(r"(?i)invalid schema")


class RequestOptions:
    """The options of one call's requests. Each change is made at most once, so calls end."""

    def __init__(
        self,
        server: Server,
        model: str,
        learner: Learner,
        max_tokens: int,
        sampling: Sampling,
        schema: dict[str, object] | None = None,
    ) -> None:
        self.learner, self.max_tokens = learner, max_tokens
        self._server, self._model, self._sampling, self._schema = server, model, sampling, schema
        limits = learner.profile.limits
        usual = "max_completion_tokens" if server.is_openai else "max_tokens"
        self._limit_parameter = server.limit_parameter or limits.limit_parameter or usual
        self._renamed_limit = False
        self._rejected = set(limits.rejected)
        self._left_out_once: set[str] = set()
        self._unexplained: set[str] = set()
        self._ran_out = False
        self._sent: dict[str, str] = {}  # For each optional part, what rejecting it is noted as.
        self._headroom = 0

    @property
    def streamed(self) -> bool:
        return self._schema is None and self._allows("stream")

    def body(self, messages: Sequence[Message]) -> dict[str, Any]:
        self._headroom = self._room_to_reason(messages)
        marked = self._server.is_openai and self._allows("prompt_cache_breakpoint")
        body: dict[str, Any] = {
            "model": self._model,
            "messages": _alternating(messages, system=self._allows("system"), marked=marked),
            "stream": self.streamed,
            self._limit_parameter: self.max_tokens + self._headroom,
        }
        optional = {
            "stream_options": {"include_usage": True} if self.streamed else None,
            "temperature": self._sampling.temperature,
            "reasoning_effort": self._effort(),
            "response_format": _response_format(self._schema) if self._schema else None,
        }
        body |= {x: value for x, value in optional.items() if value is not None and self._allows(x)}
        self._sent = {part: part for part in _OPTIONAL if body.get(part, False) is not False}
        if "reasoning_effort" in body:
            self._sent["reasoning_effort"] = f"reasoning_effort={body['reasoning_effort']}"
        if any(message["role"] == "system" for message in body["messages"]):
            self._sent["system"] = "system"
        if self._server.is_openai:
            body["store"] = False
        if marked:
            self._sent["prompt_cache_breakpoint"] = "prompt_cache_breakpoint"
        return body

    def adapt(self, error: ModelError) -> bool:
        """Change whatever the error blames, and say whether to send the request again."""
        return (
            self._rename_limit(error)
            or self._give_up_headroom(error)
            or self._add_headroom(error)
            or self._drop_what_is_named(error)
            or self._drop_swallowed_schema(error)
            or self._try_plainer(error)
        )

    def remember(self) -> None:
        """Keep these options for later calls. Only a request that worked shows the fault."""
        limits = self.learner.profile.limits
        unexplained = limits.unexplained_rejections
        if self._unexplained:
            unexplained += 1
        elif self._could_be_plainer():
            unexplained = 0
        if unexplained >= _UNEXPLAINED_REJECTIONS_BELIEVED:
            self._rejected |= self._unexplained
            unexplained = 0
        self.learner.learn_limits(
            limit_parameter=self._limit_parameter
            if self._renamed_limit
            else limits.limit_parameter,
            rejected=frozenset(self._rejected),
            unexplained_rejections=unexplained,
        )
        if self._ran_out:
            self.learner.learn(needs_headroom=True)

    def _allows(self, part: str) -> bool:
        return part not in self._rejected | self._left_out_once | self._unexplained

    def _effort(self) -> str | None:
        wanted = self._sampling.reasoning_effort
        efforts: tuple[str, ...]
        if not wanted:
            efforts = _LEAST_EFFORTS if self.learner.profile.reasons else ()
        else:
            efforts = () if wanted == "default" else (wanted,)
        return next((x for x in efforts if self._allows(f"reasoning_effort={x}")), None)

    def _room_to_reason(self, messages: Sequence[Message]) -> int:
        profile = self.learner.profile
        wanted = profile.reasons or profile.needs_headroom or self._ran_out
        if not (wanted or self._limit_parameter == "max_completion_tokens"):
            return 0
        if not self._allows("headroom"):
            return 0
        if context := profile.limits.context_tokens:
            left = context - estimate_messages(messages) - self.max_tokens
            return max(0, min(REASONING_HEADROOM, left))
        return REASONING_HEADROOM

    def _rename_limit(self, error: ModelError) -> bool:
        blamed = self._limit_parameter in error.detail and _UNSUPPORTED.search(error.detail)
        is_fixed = self._server.limit_parameter or self._renamed_limit
        if is_fixed or error.kind != "rejected" or not blamed:
            return False
        self._limit_parameter, self._renamed_limit = _OTHER_LIMIT[self._limit_parameter], True
        return True

    def _give_up_headroom(self, error: ModelError) -> bool:
        # vLLM refuses a request whose prompt and limit together exceed the context.
        over_the_cap = error.kind == "rejected" and self._limit_parameter in error.detail
        if not self._headroom or not (error.kind == "too_long" or over_the_cap):
            return False
        (self._rejected if over_the_cap else self._left_out_once).add("headroom")
        return True

    def _add_headroom(self, error: ModelError) -> bool:
        if not error.reached_limit or self._headroom or self._ran_out:
            return False
        self._ran_out = self._allows("headroom")
        return self._ran_out

    def _drop_what_is_named(self, error: ModelError) -> bool:
        for part, noted_as in self._sent.items():
            may_blame = error.kind in ("rejected", *_BLAMED_BY.get(part, ()))
            if may_blame and regex.search(_OPTIONAL[part], error.detail, regex.IGNORECASE):
                for_now = _ABOUT_THIS_SCHEMA.search(error.detail)
                (self._left_out_once if for_now else self._rejected).add(noted_as)
                return True
        return False

    def _drop_swallowed_schema(self, error: ModelError) -> bool:
        """Under a schema, some thinking models put the object in their reasoning and say nothing.

        Plain text is the fallback. JSON mode is no step between, since LM Studio refuses it.
        """
        swallowed = error.kind == "empty" and self.learner.profile.reasons
        if swallowed and "response_format" in self._sent:
            self._rejected.add("response_format")
            return True
        return False

    def _try_plainer(self, error: ModelError) -> bool:
        """A rejection that names nothing may be about anything, so one is not enough to learn."""
        if error.kind != "rejected" or not (parts := self._could_be_plainer()):
            return False
        self._unexplained |= parts
        return True

    def _could_be_plainer(self) -> set[str]:
        return {"response_format", "reasoning_effort"} & self._sent.keys()


def _response_format(schema: dict[str, object]) -> dict[str, object]:
    name = regex.sub(r"[^A-Za-z0-9_-]", "_", str(schema.get("title", "Reply")))[:64]
    return {"type": "json_schema", "json_schema": {"name": name, "strict": True, "schema": schema}}


def _alternating(
    messages: Sequence[Message], *, system: bool, marked: bool
) -> list[dict[str, Any]]:
    """Strict chat templates reject an empty message, and two in a row from one role."""

    def role_of(message: Message) -> str:
        return "user" if message.role == "system" and not system else message.role

    spoken = (message for message in messages if message.content.strip())
    return [
        {"role": role, "content": _content(list(run), marked=marked)}
        for role, run in groupby(spoken, role_of)
    ]


def _content(run: list[Message], *, marked: bool) -> str | list[dict[str, Any]]:
    """OpenAI's newer models reuse a prompt's start only up to a marked point."""
    marks = [marked and (each.cacheable or each.role == "system") for each in run]
    if not any(marks):
        return storable("\n\n".join(each.content for each in run))
    return [
        {"type": "text", "text": storable(("\n\n" if at else "") + each.content)}
        | ({"prompt_cache_breakpoint": {"mode": "explicit"}} if marks[at] else {})
        for at, each in enumerate(run)
    ]
