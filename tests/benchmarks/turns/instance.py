"""A throw-away instance of any checkout, and what its processes cost the machine.

It is reached only by HTTP, SQL and its own commands, so an earlier release can be measured too.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from config.home import Home
from config.launcher.process import wait_until
from config.launcher.scratch import ScratchServer
from game.playtest.model_server import ScriptedServer
from tests.benchmarks.turns.players import PATIENCE_SECONDS, Player
from tests.benchmarks.turns.script import SteadyModel

ROLES = ("narrator", "interpreter", "choices", "judge", "scribe")
BENCH = "the benchmark"
# Signed in directly, since hashing hundreds of passwords is not what is being timed.
_SIGN_IN = """
from django.conf import settings
from django.contrib.auth import get_user_model
from django.test import Client
for number in range({count}):
    client = Client()
    client.force_login(get_user_model().objects.create(username=f"player-{{number}}"))
    print("session", client.cookies[settings.SESSION_COOKIE_NAME].value)
"""


@contextmanager
def start(checkout: Path, players: int) -> Iterator["Instance"]:
    model = SteadyModel()
    with ExitStack() as stack:
        model_server = stack.enter_context(ScriptedServer(model))
        server = stack.enter_context(ScratchServer(_environment(model_server.url), code=checkout))
        signed_in = server.command("shell", "-c", _SIGN_IN.format(count=players))
        signed_in.check_returncode()
        lines = [line.split() for line in signed_in.stdout.splitlines()]
        sessions = [words[1] for words in lines if words[:1] == ["session"]]
        server.stop()
        began = time.perf_counter()
        server.start()
        yield Instance(server, model_server, model, sessions, time.perf_counter() - began, stack)


class Instance:
    def __init__(
        self,
        server: ScratchServer,
        model_server: ScriptedServer,
        model: SteadyModel,
        sessions: list[str],
        start_seconds: float,
        stack: ExitStack,
    ) -> None:
        assert server.process
        self.model, self.model_server, self.start_seconds = model, model_server, start_seconds
        self._address, self._sessions, self._stack = server.address, enumerate(sessions), stack
        self._home, self._launcher = Home(server.home.resolve()), psutil.Process(server.process.pid)
        self._database = stack.enter_context(
            psycopg.connect(self._home.database_url, autocommit=True)
        )

    def new_player(self) -> Player:
        seed, session = next(self._sessions)
        player = Player(self._address, session, seed)
        self._stack.callback(player.close)
        return player

    def forget_requests(self) -> None:
        self.model.heard.clear()
        self.model_server.requests.clear()

    def column(self, query: str, *arguments: object) -> list[Any]:
        return [row[0] for row in self._database.execute(query.encode(), arguments)]

    def finish_jobs(self) -> None:
        query = "SELECT id FROM game_job WHERE finished IS NULL LIMIT 1"
        wait_until(lambda: not self.column(query), PATIENCE_SECONDS)

    def database_bytes(self) -> int:
        self.finish_jobs()
        return int(self.column("SELECT pg_database_size(current_database())")[0])

    def cpu(self) -> dict[str, float]:
        """Seconds so far, by process. The benchmark's own are its players and its model server."""
        spent: dict[str, float] = defaultdict(float)
        for name, process in (*self._processes(), (BENCH, psutil.Process())):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                # Connections and extra workers come and go, and leave their time with their parent.
                spent[name] += sum(times[: 2 if name in ("launcher", BENCH) else 4])
        return spent

    def memory(self) -> dict[str, int]:
        """Bytes, by process. Where the system can tell, a shared page counts once."""
        used: dict[str, int] = defaultdict(int)
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                held = process.memory_full_info()
                used[name] += getattr(held, "pss", held.rss)
        return used

    def _processes(self) -> Iterator[tuple[str, psutil.Process]]:
        files = {file.read_text(): file.stem for file in self._home.locks.glob("*.pid")}
        yield "launcher", self._launcher
        for child in self._launcher.children():
            name = files.get(str(child.pid), "other")
            with suppress(psutil.NoSuchProcess):
                yield from [(name, each) for each in (child, *child.children(recursive=True))]


def _environment(model_url: str) -> dict[str, str]:
    return {
        "OPENAI_BASE_URL": model_url,
        "OPENAI_API_KEY": "",
        "STORYHOLD_TURNS_PER_MINUTE": "0",
        "STORYHOLD_PLAYER_DAILY_TOKENS": "0",
        "STORYHOLD_SERVER_DAILY_TOKENS": "0",
        "STORYHOLD_SESSION_COOKIE": "sessionid",
        "STORYHOLD_MODEL_RELEVANCE": "built-in",
        **{f"STORYHOLD_MODEL_{role.upper()}": role for role in ROLES},
    }
