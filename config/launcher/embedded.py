"""The embedded PostgreSQL and Redis, each on a private Unix socket."""

import shutil
import signal
from abc import ABC, abstractmethod
from pathlib import Path

from config.errors import SetupError
from config.home import Home
from config.launcher import account, probes, programs
from config.launcher.process import Process, stop_all, wait_until

# Recovery after a crash can take a while on a slow disk.
START_SECONDS = 120
# How long a service that is already running may stay silent before it is replaced.
PATIENCE_SECONDS = 15


class Service(ABC):
    def __init__(self, home: Home, process: Process) -> None:
        self.home = home
        self.process = process
        self.log = home.logs / f"{process.name}.log"

    @abstractmethod
    def answers(self) -> bool: ...

    @abstractmethod
    def launch(self) -> None: ...

    def ensure_running(self) -> None:
        if self._comes_to_answer(PATIENCE_SECONDS):
            return
        self.stop()
        account.make_private_folder(self.home.sockets)
        self.launch()
        if not self._comes_to_answer(START_SECONDS):
            raise self.failure()

    def _comes_to_answer(self, seconds: float) -> bool:
        settled = wait_until(lambda: not self.process.is_running() or self.answers(), seconds)
        return settled and self.process.is_running()

    def stop(self) -> None:
        stop_all([self.process], grace=10)

    def spawn(self, program: str, *arguments: str, inside: Path) -> None:
        path = programs.install() / program
        with self.log.open("a") as log:
            try:
                self.process.start(
                    [path, *arguments],
                    cwd=inside,
                    stdout=log,
                    stderr=log,
                    **account.spawn_options(),
                )
            except PermissionError as error:
                raise SetupError(
                    f"Cannot run {path}. Set STORYHOLD_CACHE to a folder "
                    "from which every user may run programs."
                ) from error

    def failure(self) -> SetupError:
        return SetupError(f"The embedded {self.process.name} did not start; see {self.log}.")


class Postgres(Service):
    def __init__(self, home: Home) -> None:
        # SIGINT is the "fast" shutdown, which does not wait for clients to leave.
        super().__init__(home, Process(home.locks, "postgres", signal.SIGINT))

    def answers(self) -> bool:
        return probes.postgres_problem(self.home.database_url) is None

    def launch(self) -> None:
        data = self.home.database
        if not data.exists():
            self._create(data)
        account.make_private_folder(data)
        # Nothing is running, but PostgreSQL would believe any pid left in these files.
        for stale in (data / "postmaster.pid", self.home.sockets / ".s.PGSQL.5432.lock"):
            stale.unlink(missing_ok=True)
        self.spawn(
            "postgres",
            *("-D", str(account.name_from_inside(data)), "-k", str(self.home.sockets)),
            *("--listen_addresses=", "--log_checkpoints=off", "--jit=off"),
            inside=data,
        )

    def _create(self, data: Path) -> None:
        """Create the database aside and rename it, so that an interrupted start leaves none."""
        draft = data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        account.make_private_folder(draft)
        self.spawn(
            "initdb",
            *("-D", str(account.name_from_inside(draft)), "--username=storyhold", "--auth=trust"),
            *("--encoding=UTF8", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"),
            inside=draft,
        )
        if not self.process.succeeds():
            raise self.failure()
        draft.rename(data)


class Redis(Service):
    """The embedded Redis. It saves nothing, since PostgreSQL can send everything again."""

    def __init__(self, home: Home) -> None:
        super().__init__(home, Process(home.locks, "redis"))

    def answers(self) -> bool:
        return probes.redis_problem(self.home.redis_url) is None

    def launch(self) -> None:
        self.spawn(
            "redis-server",
            *("--port", "0", "--unixsocket", str(self.home.redis_socket), "--save", ""),
            *("--loglevel", "warning"),
            inside=self.home.sockets,
        )
