"""The fix for each way in which a model server turns a request down."""

import re
from difflib import get_close_matches

import openai
from django.conf import settings

from config import environment
from config.operations.doctor.findings import Finding, Grade
from game.llm import Model, ModelError
from game.llm.context import LEAST_CONTEXT, stated_context

_LISTING_SECONDS = 5
_MODELS_NAMED = 8
_UNKNOWN_MODEL = re.compile(
    r"(?i)model.{0,200}(not[ _]found|not exist|not (loaded|available))"
    r"|(invalid|unknown|not a valid|no such)[ _]model|no models loaded"
)
_BAD_KEY = re.compile(r"(?i)(invalid|incorrect|valid|missing).{0,10}api[ _]key|key not valid")
_PLAIN_FIXES = {
    "quota": "Add credit or raise the spending limit on the account that owns OPENAI_API_KEY.",
    "rate_limit": "Wait a minute and try again, or raise the account's rate limit.",
    "timeout": "Try again once the model has loaded. If it is still slow, use a smaller model "
    "or raise STORYHOLD_TURN_DEADLINE.",
    "unconfigured": "Correct that setting, in the environment or in `.env`.",
    "refused": "Use another model: this one declined a harmless request.",
}


def failure(model: Model, error: ModelError) -> Finding:
    what, fix = _problem_and_fix(model, error)
    return Finding(Grade.FAIL, model.role, f"{what} ({error})", fix, error.kind == "timeout")


def context_fix(held: int | None) -> str:
    """`held` is how many tokens the server is known to take."""
    fix = (
        f"Raise the server's context to {settings.MODEL_CONTEXT_TOKENS} "
        "(OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, --max-model-len for vLLM)"
    )
    if held is None or held >= settings.MODEL_CONTEXT_TOKENS:
        return f"{fix}, or lower STORYHOLD_CONTEXT_TOKENS to the server's."
    if held < LEAST_CONTEXT:
        return f"{fix}. STORYHOLD_CONTEXT_TOKENS cannot go below {LEAST_CONTEXT}."
    return f"{fix}, or set STORYHOLD_CONTEXT_TOKENS={held}."


def model_setting(role: str) -> str:
    own = f"STORYHOLD_MODEL_{role.upper()}"
    return own if environment.text(own) or role == "embedder" else "STORYHOLD_MODEL"


def _problem_and_fix(model: Model, error: ModelError) -> tuple[str, str]:
    url = model.server.url
    if error.kind == "auth" or _BAD_KEY.search(error.detail):
        what = "refused the key" if model.server.api_key else "wants a key, and none is set"
        return f"The server {what}.", f"Set OPENAI_API_KEY to a valid key for {url}"
    if error.kind == "too_long":
        fix = context_fix(stated_context(error))
        return f"The context of {model.name} is too small.", fix
    if error.kind == "unreachable":
        return f"Nothing answers at {url}.", "Start the model server, or correct OPENAI_BASE_URL."
    if error.kind == "timeout":
        return f"{model.name} did not answer within a turn's deadline.", _PLAIN_FIXES["timeout"]
    if error.kind == "not_found" or _UNKNOWN_MODEL.search(error.detail):
        return _not_found(model, error)
    if model.role == "embedder" and error.kind not in _PLAIN_FIXES:
        fix = "Have the server make embeddings, or set STORYHOLD_MODEL_EMBEDDER=built-in."
        return f"{model.name} gave no embedding.", fix
    other = (
        "See the model server's own log, and check that OPENAI_BASE_URL is its OpenAI-compatible "
        f"address and that {model_setting(model.role)} names a model fit for this role."
    )
    return f"{model.name} gave nothing usable.", _PLAIN_FIXES.get(error.kind, other)


def _not_found(model: Model, error: ModelError) -> tuple[str, str]:
    offered = _available_models(model)
    blames_model = "model" in error.detail.lower() or model.name in error.detail
    if not (offered or blames_model):
        fix = "Correct OPENAI_BASE_URL, which usually ends in /v1, and check the model's name."
        return f"No such API is at {model.server.url}.", fix
    fix = f"Set {model_setting(model.role)} to a model that it has, or load this one there."
    if offered:
        nearest = get_close_matches(model.name, offered, _MODELS_NAMED, cutoff=0)
        fix += f" It offers {', '.join(nearest)}{'…' if len(offered) > len(nearest) else '.'}"
    return f"The server does not know the model {model.name}.", fix


def _available_models(model: Model) -> list[str]:
    url, key = model.server.url, model.server.api_key or "none"
    try:
        with openai.OpenAI(base_url=url, api_key=key, max_retries=0) as client:
            return [str(each.id) for each in client.models.list(timeout=_LISTING_SECONDS).data]
    except (openai.OpenAIError, AttributeError, TypeError, ValueError):  # it is not validated
        return []
