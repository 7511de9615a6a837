"""A llama.cpp server on loopback, and the settings that point every role at it."""

import json
import logging
import os
import secrets
from pathlib import Path

from django.conf import settings

from config import environment
from config.errors import SetupError
from config.home import Home, write_private
from config.launcher import programs, weights
from config.launcher.address import free_loopback_address
from config.launcher.console import say
from config.launcher.process import Process, stop_all, wait_until

LOAD_SECONDS = 900
# Without a graphics card, reading one prompt can take most of the usual minute.
TURN_DEADLINE = 180
# Each has a whole context to itself. With two, the work after one turn leaves room for the next.
SLOTS = 2
_DEFAULTS = {"LLAMA_ARG_REASONING": "off", "LLAMA_ARG_CACHE_RAM": "2048"}

logger = logging.getLogger(__name__)


class LocalModel:
    def __init__(self, home: Home) -> None:
        self._process = Process(home.locks, "llama-server")
        self._log = home.logs / "llama-server.log"
        self._settings_file = home.locks / "llama-server.json"
        self._command: list[str | Path] = []
        self._key = secrets.token_urlsafe()

    def start(self, name: str) -> None:
        """Fetch what is missing, wait for the model to load, and set this process to use it."""
        _require_no_other_server()
        file = weights.find(name)
        model = weights.model_name(file)
        program = programs.install(programs.LLAMA_CPP) / "llama-server"
        address = free_loopback_address()
        slots = environment.whole_number("LLAMA_ARG_N_PARALLEL", SLOTS, minimum=1)
        self._command = [
            *(program, "--model", file, "--host", address.host, "--port", str(address.port)),
            *("--parallel", str(slots), "--ctx-size", str(slots * settings.MODEL_CONTEXT_TOKENS)),
        ]
        say(f"Loading {model}")
        self._launch()
        context = self._context_once_loaded(address.url, file)
        if context < settings.MODEL_CONTEXT_TOKENS:
            say(f"The model reads only {context:,} tokens, so prompts are fitted to that.")
        self._point_roles(model, address.url, min(context, settings.MODEL_CONTEXT_TOKENS))

    def revive(self) -> None:
        if self._command and not self._process.is_running():
            logger.warning("llama.cpp stopped; starting it again. Its output is in %s", self._log)
            self._launch()

    def stop(self) -> None:
        """Stop the model server, even one that a killed launcher left behind."""
        stop_all([self._process], grace=3)
        self._settings_file.unlink(missing_ok=True)

    def borrow(self) -> None:
        """Use a running `up`'s model unless the settings name a server. Call before they load."""
        named = environment.text("OPENAI_BASE_URL") or environment.text("OPENAI_API_KEY")
        if not named and self._settings_file.exists() and self._process.is_running():
            os.environ.update(json.loads(self._settings_file.read_text()))

    def _launch(self) -> None:
        # With a key, no other user of this machine, and no web page, can use it or read prompts.
        env = {**_DEFAULTS, **os.environ, "LLAMA_API_KEY": self._key}
        with self._log.open("a") as log:
            self._process.start(self._command, env=env, stdout=log, stderr=log)

    def _context_once_loaded(self, url: str, file: Path) -> int:
        import httpx2  # most launchers run no model

        def is_loaded() -> bool:
            try:
                return server.get("/health").is_success
            except httpx2.TransportError:
                return False

        headers = {"Authorization": f"Bearer {self._key}"}
        with httpx2.Client(base_url=url, headers=headers, trust_env=False) as server:
            wait_until(lambda: not self._process.is_running() or is_loaded(), LOAD_SECONDS)
            if not is_loaded():
                raise SetupError(
                    f"llama.cpp could not load {file}. It may be cut short, or too big for this "
                    f"machine's memory; see {self._log}."
                )
            return int(server.get("/props").json()["default_generation_settings"]["n_ctx"])

    def _point_roles(self, model: str, url: str, context: int) -> None:
        """Point every role at the local model, except those that are set to built-in."""
        named = {f"STORYHOLD_MODEL_{role.upper()}" for role in settings.MODELS}
        values = {
            "OPENAI_BASE_URL": f"{url}/v1",
            "OPENAI_API_KEY": self._key,
            "STORYHOLD_MODEL": model,
            **{each: model for each in named if _names_a_model(each)},
            "STORYHOLD_CONTEXT_TOKENS": str(context),
            "STORYHOLD_TURN_DEADLINE": str(
                environment.seconds("STORYHOLD_TURN_DEADLINE", TURN_DEADLINE)
            ),
            "no_proxy": f"127.0.0.1,{os.environ.get('no_proxy') or environment.text('NO_PROXY')}",
        }
        os.environ.update(values)
        write_private(self._settings_file, json.dumps(values))
        settings.MODEL_SERVER_URL = values["OPENAI_BASE_URL"]
        settings.MODELS = {**environment.model_names(), "relevance": environment.relevance_model()}


def _names_a_model(setting: str) -> bool:
    return environment.text(setting).lower() not in ("", "built-in")


def _require_no_other_server() -> None:
    if settings.EMBEDDER not in ("built-in", "none"):
        raise SetupError(
            "--local-model replaces the model server, and makes no embeddings. "
            "Unset STORYHOLD_MODEL_EMBEDDER to use the built-in embedder."
        )
