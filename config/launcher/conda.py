"""Downloads and installs conda packages."""

from collections.abc import Sequence
from pathlib import Path

import rattler
from rattler.install import InstallerReporter

from config.launcher.console import say

DOWNLOAD_SECONDS = 900


async def download(packages: Sequence[str], prefix: Path, channel: str) -> None:
    downloads = prefix.parent / "downloads"
    client = rattler.Client.default_client(max_retries=1, timeout=DOWNLOAD_SECONDS)
    records = await rattler.solve(
        [channel],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    say(f"Downloading {len(records)} packages, {megabytes:.0f} MB")
    progress = _Progress()  # type: ignore[abstract]  # the other callbacks are optional
    await rattler.install(
        records, prefix, cache_dir=downloads / "packages", client=client, reporter=progress
    )


class _Progress(InstallerReporter):
    """Prints a line for each package, which reads the same in a terminal and in a log."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        self._names[operation] = package_name
        return operation

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        say(f"  fetched {self._names[cache_entry]}")
