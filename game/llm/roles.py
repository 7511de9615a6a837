"""Which model plays each role, according to the settings."""

import threading
from collections.abc import Callable

from django.conf import settings

from game.llm.breaker import breaker_of
from game.llm.model import Model
from game.llm.profiles import MemoryStore, Store
from game.llm.records import Budget, Call, Sampling, Server

# Most servers default to 1.0, at which the same question gets different answers.
# The narrator is left to the server, whose default suits prose.
_TEMPERATURES = {"judge": 0, "interpreter": 0, "relevance": 0, "scribe": 0.3, "choices": 0.7}
_THIS_PROCESS = MemoryStore()


def model_for(
    role: str,
    on_call: Callable[[Call], None] | None = None,
    *,
    store: Store | None = None,
    budget: Budget | None = None,
    called_off: threading.Event | None = None,
) -> Model | None:
    """The role's model, or None when its built-in fallback is to play it."""
    name = settings.MODELS[role]
    if not name:
        return None
    server = configured_server()
    failures, rest = settings.BREAKER_FAILURES, settings.BREAKER_SECONDS
    return Model(
        server,
        name,
        role,
        on_call,
        context_tokens=settings.MODEL_CONTEXT_TOKENS,
        sampling=sampling_for(role),
        store=store or _THIS_PROCESS,
        breaker=breaker_of(server, name, failures, rest) if failures else None,
        budget=budget,
        called_off=called_off,
    )


def configured_server() -> Server:
    return Server(
        settings.MODEL_SERVER_URL, settings.MODEL_SERVER_KEY, settings.MODEL_LIMIT_PARAMETER
    )


def sampling_for(role: str) -> Sampling:
    temperature = settings.MODEL_TEMPERATURES.get(role, _TEMPERATURES.get(role))
    return Sampling(temperature, settings.MODEL_REASONING_EFFORTS.get(role, ""))
