"""Whether a model can answer with an object, and whether its server holds it to the schema."""

import time
from contextlib import closing
from typing import Literal

from pydantic import BaseModel

from config.operations import formatting
from config.operations.doctor import remedies, trials
from config.operations.doctor.findings import Finding, Grade
from game.llm import Model, ModelError, transport
from game.llm.structured import parse_reply, strict_schema

_FIX = (
    "Use a server and model with structured output (`response_format` of type `json_schema`), "
    "as llama.cpp, vLLM, LM Studio and a local Ollama have"
)


class Weather(BaseModel):
    weather: Literal["rain", "snow", "sun"]
    door_is_open: bool


def check_answer(model: Model) -> Finding:
    started, question = time.monotonic(), trials.prompt("question")
    try:
        limit = trials.SHORT_REPLY_TOKENS
        model.ask(question, Weather, deadline=trials.deadline(), max_tokens=limit)
    except ModelError as error:
        if error.kind not in ("invalid", "cut_off", "empty"):
            return remedies.failure(model, error)
        what = f"No structured output: {model.name} gave no valid JSON object. ({error})"
        fix = f"{_FIX}, or set STORYHOLD_MODEL_{model.role.upper()}=built-in."
        return Finding(Grade.FAIL, model.role, what, fix)
    took = formatting.duration(time.monotonic() - started)
    return Finding(Grade.OK, model.role, f"{model.name} gave a valid object in {took}.")


def check_schema(model: Model) -> Finding:
    """Check that the server enforces a schema that the prompt does not describe."""
    wanted = model.request_options(trials.SHORT_REPLY_TOKENS, strict_schema(Weather))
    body = wanted.body(trials.prompt("question"))
    if "response_format" not in body:
        return _unenforced(model, "rejects")
    try:
        with closing(transport.request(model.server, body, trials.deadline())) as chunks:
            parse_reply("".join(chunk.text for chunk in chunks), Weather)
    except ModelError as error:
        return remedies.failure(model, error)
    except ValueError:
        return _unenforced(model, "ignores")
    return Finding(Grade.OK, "schemas", f"The server holds {model.name} to a JSON schema.")


def _unenforced(model: Model, verb: str) -> Finding:
    what = (
        f"No structured output: the server {verb} JSON schemas for {model.name}. "
        "The model wrote valid JSON when asked, so play works, with more retries and fallbacks."
    )
    return Finding(Grade.WARN, "schemas", what, f"{_FIX}.")
