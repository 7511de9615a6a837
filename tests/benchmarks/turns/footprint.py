"""What an instance's processes cost the machine."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import psutil

from config.home import Home


class Footprint:
    def __init__(self, home: Home, launcher_pid: int) -> None:
        self._home, self._launcher = home, psutil.Process(launcher_pid)

    def cpu(self) -> dict[str, float]:
        """Seconds so far, by part. The bench's own share is its players and its model server."""
        spent: dict[str, float] = defaultdict(float)
        for name, process in (*self._processes(), ("the bench", psutil.Process())):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                # PostgreSQL's connections come and go, and leave their time with their parent.
                spent[name] += sum(times[: 4 if name == "postgres" else 2])
        return spent

    def memory(self) -> int:
        """In bytes. Where the system can tell, a page that processes share counts once."""
        total = 0
        for _, process in (*self._processes(), ("launcher", self._launcher)):
            with suppress(psutil.NoSuchProcess):
                held = process.memory_full_info()
                total += getattr(held, "pss", held.rss)
        return total

    def _processes(self) -> Iterator[tuple[str, psutil.Process]]:
        files = {file.read_text(): file.stem for file in self._home.locks.glob("*.pid")}
        for child in self._launcher.children():
            name = files.get(str(child.pid), "other")
            yield from ((name, each) for each in (child, *child.children(recursive=True)))
