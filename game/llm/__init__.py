"""The one client for language models, on any server that speaks OpenAI's chat protocol."""

from game.llm.deadline import Deadline
from game.llm.errors import ModelError
from game.llm.fitting import blank_values, drop_items, fit_prompt
from game.llm.model import Model
from game.llm.records import Call, Message, Server, Withdrawal
from game.llm.roles import model_for
from game.llm.templates import prompt_macros, prompt_source, render_prompt
from game.llm.text import estimate_tokens

__all__ = [
    "Call",
    "Deadline",
    "Message",
    "Model",
    "ModelError",
    "Server",
    "Withdrawal",
    "blank_values",
    "drop_items",
    "estimate_tokens",
    "fit_prompt",
    "model_for",
    "prompt_macros",
    "prompt_source",
    "render_prompt",
]
