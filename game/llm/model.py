"""A model in one role: stream prose from it, or ask it for an object."""

import copy
import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from game import tracing, work_slot
from game.llm import context
from game.llm.breaker import Attempt, Breaker
from game.llm.deadline import Deadline
from game.llm.errors import STOPPED, ModelError
from game.llm.fitting import fit_prompt
from game.llm.profiles import Learner, MemoryStore, Store
from game.llm.records import Budget, Call, Message, Sampling, Server, Withdrawal
from game.llm.reply import ReplyReader
from game.llm.request_options import RequestOptions
from game.llm.structured import (
    SHAPES_CACHED,
    T,
    describe_problem,
    parse_reply,
    strict_schema,
    with_enums,
)
from game.llm.templates import render_prompt
from game.llm.text import estimate_messages, estimate_tokens

logger = logging.getLogger(__name__)

_TEMPORARY = ("unreachable", "rate_limit", "server")
_CORRECTABLE = ("invalid", "cut_off", "empty")
_USUAL_PAUSE = 0.25
_LONGEST_PAUSE = 5.0
_LONGEST_ECHO = 2000
# For the chat template, and the request for a correction.
_SPARE_TOKENS = 100


class Model:
    """Safe to share between threads. `on_call` is told of each request, on the caller's thread."""

    def __init__(
        self,
        server: Server,
        name: str,
        role: str,
        on_call: Callable[[Call], None] | None = None,
        *,
        context_tokens: int = 8192,
        sampling: Sampling | None = None,
        store: Store | None = None,
        breaker: Breaker | None = None,
        budget: Budget | None = None,
        called_off: threading.Event | None = None,
    ) -> None:
        self.server = server
        self.name = name
        self.role = role
        self._on_call, self._configured_context = on_call, context_tokens
        self._sampling, self._store = sampling or Sampling(), store or MemoryStore()
        self._breaker, self._budget, self._called_off = breaker, budget, called_off
        self._next_learner: Learner | None = None

    def reporting_to(self, on_call: Callable[[Call], None]) -> "Model":
        """The same model, which reports its calls to another listener."""
        model = copy.copy(self)
        model._on_call = on_call
        return model

    def context_tokens(self) -> int:
        """What a prompt and its reply must fit: the setting, unless the server holds less."""
        learned = self._learner().profile.limits.context_tokens
        return min(self._configured_context, learned or self._configured_context)

    def fit(
        self,
        render: Callable[[], list[Message]],
        cuts: Iterable[str] = (),
        *,
        max_tokens: int,
        shape: type[BaseModel] | None = None,
    ) -> list[Message]:
        """`fit_prompt`, leaving room for the reply and for the schema that `ask` adds."""
        schema = estimate_tokens(_describe(shape).content) if shape else 0
        room = self.context_tokens() - max_tokens - schema - _SPARE_TOKENS
        return fit_prompt(render, cuts, room, role=self.role)

    def request_options(
        self, max_tokens: int, schema: dict[str, object] | None = None
    ) -> RequestOptions:
        learner, self._next_learner = self._learner(), None
        return RequestOptions(self.server, self.name, learner, max_tokens, self._sampling, schema)

    def stream(
        self,
        messages: Sequence[Message],
        *,
        deadline: Deadline,
        max_tokens: int,
        may_hold: bool = True,
        is_urgent: Callable[[], bool] | None = None,
    ) -> Generator[str | Withdrawal, None, None]:
        """Visible text as it comes. Raises ModelError unless the reply ends whole.

        Text that may be reasoning is held back, unless `may_hold` says that no player reads it.
        A caller that reads whole sentences passes `is_urgent`, and gets larger pieces, which cost
        less. They are let pile up once it says no.
        """
        options = self.request_options(max_tokens)
        retry = _OneRetry(deadline, self._breaker)
        while True:
            attempt = self._admit(deadline, streamed=options.streamed)
            reply = ReplyReader(options.learner, prose=True, may_hold=may_hold)
            try:
                with self._recorded(options, messages, reply):
                    yield from self._read(options, messages, deadline, reply, attempt, is_urgent)
                return
            except ModelError as error:
                # A second reply could not follow on from text that the caller has kept.
                if reply.text or not (options.adapt(error) or retry.wait(error)):
                    raise

    def ask(
        self,
        messages: Sequence[Message],
        shape: type[T],
        *,
        deadline: Deadline,
        max_tokens: int,
        enums: Mapping[str, list[Any]] | None = None,
        check: Callable[[T], None] | None = None,
    ) -> T:
        """A valid object, which `check` has passed too. A bad reply gets one second chance.

        `enums` limits fields to some values, on servers that enforce a schema. They are left out of
        the prompt, where they would spoil its cached start.
        """
        options = self.request_options(max_tokens, with_enums(strict_schema(shape), enums or {}))
        messages = _with_schema(messages, shape)
        retry = _OneRetry(deadline, self._breaker)
        corrected = False
        while True:
            attempt = self._admit(deadline, streamed=False)
            reply = ReplyReader(options.learner, prose=False)
            try:
                with self._recorded(options, messages, reply):
                    deque(self._read(options, messages, deadline, reply, attempt), maxlen=0)
                    return _checked(reply.text, shape, check)
            except ModelError as error:
                adapted = options.adapt(error)
                if error.kind not in _CORRECTABLE:
                    if not (adapted or retry.wait(error)):
                        raise
                elif corrected:
                    raise
                else:
                    corrected = True
                    # If the request was at fault, the model has nothing to correct.
                    messages = messages if adapted else [*messages, *_correction(reply.text, error)]

    def _learner(self) -> Learner:
        """The profile is read once for each call, which fitting its prompt is part of."""
        self._next_learner = learner = self._next_learner or Learner(
            self._store, self.server, self.name
        )
        return learner

    def _admit(self, deadline: Deadline, *, streamed: bool) -> Attempt | None:
        """Raises ModelError if no request is to be made."""
        if self.server.is_openai and not self.server.api_key:
            raise ModelError("unconfigured", "Set OPENAI_BASE_URL, or OPENAI_API_KEY for OpenAI.")
        if not deadline.remaining:
            raise ModelError("timeout", "No time was left to call the model.")
        if self._called_off and self._called_off.is_set():
            raise ModelError(STOPPED, "Nobody wants the reply any more.")
        try:
            if self._budget:
                self._budget.check()
        except ModelError:
            tracing.report_skipped(self.role, "budget")
            raise
        attempt = self._breaker.admit(self.role, streamed=streamed) if self._breaker else None
        if self._breaker and not attempt:
            tracing.report_skipped(self.role, "breaker")
            raise ModelError("unreachable", "It was not asked, since its circuit breaker is open.")
        return attempt

    def _read(
        self,
        options: RequestOptions,
        messages: Sequence[Message],
        deadline: Deadline,
        reply: ReplyReader,
        attempt: Attempt | None,
        is_urgent: Callable[[], bool] | None = None,
    ) -> Generator[str | Withdrawal, None, None]:
        # The SDK takes a second to load, and most processes never call a model.
        from game.llm import transport

        body = options.body(messages)
        chunks = transport.request(
            self.server, body, deadline, attempt, self._called_off, is_urgent
        )
        with closing(chunks):
            for chunk in chunks:
                yield from reply.read(chunk)
        options.remember()
        yield from reply.finish()

    @contextmanager
    def _recorded(
        self, options: RequestOptions, messages: Sequence[Message], reply: ReplyReader
    ) -> Iterator[None]:
        started, failure, was_billed = time.monotonic(), "", True
        try:
            yield
        except ModelError as error:
            was_billed = bool(reply.received) or error.kind in ("timeout", STOPPED)
            context.learn_from_error(options.learner, error)
            if error.kind != STOPPED:
                failure = str(error)
                logger.warning("The %s model, %s, failed. %s", self.role, self.name, failure)
            raise
        finally:
            seconds, usage = time.monotonic() - started, reply.usage
            estimate = estimate_messages(messages)
            reply.learn()
            context.learn_from_usage(options.learner, self.name, estimate, usage.prompt_tokens)
            reported = spent = (usage.prompt_tokens, usage.written_tokens)
            if was_billed and not any(reported):
                # A call that is cut short reports no usage, and yet is billed. One that is not
                # streamed is billed to its end, which nobody sees.
                unseen = 0 if options.streamed or reply.ending else options.max_tokens
                spent = (estimate, estimate_tokens(reply.received) + unseen)
            if self._on_call:
                tokens = reported if reply.ending else spent
                self._on_call(
                    Call(self.role, self.name, seconds, *tokens, usage.cached_tokens, failure)
                )
            if self._budget and any(spent):
                self._budget.charge(sum(spent))


class _OneRetry:
    """The only retry of a temporary failure that a call gets."""

    def __init__(self, deadline: Deadline, breaker: Breaker | None) -> None:
        self._deadline, self._breaker = deadline, breaker
        self._used = False

    def wait(self, error: ModelError) -> bool:
        """Pause and say yes, if trying again could help and there is time."""
        pause = _USUAL_PAUSE if error.retry_after is None else error.retry_after
        too_slow = pause > _LONGEST_PAUSE or pause >= self._deadline.remaining
        is_down = self._breaker and self._breaker.is_open
        if self._used or too_slow or is_down or error.kind not in _TEMPORARY:
            return False
        self._used = True
        with work_slot.released():
            time.sleep(pause)
        return True


@lru_cache(SHAPES_CACHED)
def _describe(shape: type[BaseModel]) -> Message:
    compact = json.dumps(strict_schema(shape), ensure_ascii=False, separators=(",", ":"))
    return Message("system", render_prompt("game.llm", "shape", schema=compact))


def _with_schema(messages: Sequence[Message], shape: type[BaseModel]) -> list[Message]:
    """Servers may enforce a schema without showing it to the model, or ignore it altogether."""
    instructions = list(takewhile(lambda message: message.role == "system", messages))
    return [*instructions, _describe(shape), *messages[len(instructions) :]]


def _checked(text: str, shape: type[T], check: Callable[[T], None] | None) -> T:
    try:
        answer = parse_reply(text, shape)
        if check:
            check(answer)
    except ValueError as error:
        raise ModelError("invalid", describe_problem(error)) from None
    return answer


def _correction(text: str, error: ModelError) -> list[Message]:
    return [
        Message("assistant", text[:_LONGEST_ECHO]),
        Message("user", render_prompt("game.llm", "correction", problem=error.detail)),
    ]
