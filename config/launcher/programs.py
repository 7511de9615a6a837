"""Installs programs from conda-forge into a cache that homes share."""

import asyncio
import hashlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from config import environment
from config.errors import SetupError
from config.launcher.console import one_line, say

# A major version of PostgreSQL is a storage format: changing it needs a migration of the data.
POSTGRES_MAJOR = "18"
PACKAGES = (f"postgresql {POSTGRES_MAJOR}.*", "pgvector >=0.8", "redis-server >=7")


@dataclass(frozen=True)
class Bundle:
    name: str
    packages: tuple[str, ...]
    # What does without it.
    settings: str


SERVICES = Bundle("PostgreSQL and Redis", PACKAGES, "DATABASE_URL and REDIS_URL")
# The solver picks the build for this machine's graphics card, if it has one.
LLAMA_CPP = Bundle("llama.cpp", ("llama.cpp",), "OPENAI_BASE_URL")


def install(bundle: Bundle = SERVICES) -> Path:
    """The folder that holds the programs, which are downloaded the first time."""
    digest = hashlib.sha256(repr(bundle.packages).encode()).hexdigest()[:8]
    prefix = environment.cache_folder() / f"programs-{digest}"
    if not (prefix / "complete").exists():
        previous_umask = os.umask(0o022)
        try:
            _install_once(bundle, prefix)
        except OSError as error:
            raise SetupError(
                f"Cannot set up {prefix}: {error.strerror}. Set STORYHOLD_CACHE to another folder."
            ) from error
        finally:
            os.umask(previous_umask)
    return prefix / "bin"


def _install_once(bundle: Bundle, prefix: Path) -> None:
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.with_suffix(".lock")):
        if (prefix / "complete").exists():
            return
        channel = _channel()
        shutil.rmtree(prefix, ignore_errors=True)
        say(f"Fetching {bundle.name} into {prefix.parent} (first start only)")
        from config.launcher.conda import download  # only a first start needs it

        try:
            asyncio.run(download(bundle.packages, prefix, channel))
        except Exception as error:  # rattler's errors share no narrower base
            raise SetupError(
                f"Could not download {bundle.name}. Check the connection and try again, "
                f"or set {bundle.settings}. ({one_line(error)})"
            ) from error
        (prefix / "complete").touch()


def _channel() -> str:
    """A mirror's address, or the name of a channel or folder."""
    name = "STORYHOLD_CONDA_CHANNEL"
    if environment.text(name).startswith(("http://", "https://")):
        return environment.url(name, ("http", "https"), example="https://example.org/conda-forge")
    return environment.text(name) or "conda-forge"
