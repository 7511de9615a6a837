"""The layout of an instance's home: the folder that holds its data and keys."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs
from filelock import FileLock

from config import environment
from config.errors import SetupError


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        return cls(environment.folder("STORYHOLD_HOME", platformdirs.user_data_path("storyhold")))

    @property
    def database(self) -> Path:
        return self.path / "postgres"

    @property
    def logs(self) -> Path:
        return self.path / "logs"

    @property
    def locks(self) -> Path:
        return self.path / "run"

    @property
    def key_file(self) -> Path:
        return self.path / "secret-key"

    @property
    def admin_password(self) -> Path:
        return self.path / "admin-password"

    @property
    def sockets(self) -> Path:
        """The folder for sockets. The home and TMPDIR may exceed a socket path's 100 bytes."""
        digest = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:16]
        return Path(f"/tmp/storyhold-{os.geteuid()}-{digest}")

    @property
    def database_url(self) -> str:
        return f"postgresql:///postgres?user=storyhold&host={self.sockets}&port=5432"

    @property
    def redis_socket(self) -> Path:
        return self.sockets / "redis.sock"

    @property
    def redis_url(self) -> str:
        return f"unix://{self.redis_socket}"

    def create(self) -> None:
        try:
            for folder in (self.path, self.logs, self.locks):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise SetupError(
                f"Cannot keep data in {self.path}: {error.strerror}. "
                "Set STORYHOLD_HOME to another folder."
            ) from error

    def secret_key(self) -> str:
        """The key that signs sessions, generated on first use."""
        self.create()
        file = self.key_file
        with FileLock(self.locks / "secret-key.lock"):
            if not file.exists() or not file.stat().st_size:
                write_private(file, secrets.token_urlsafe(48))
            return file.read_text().strip()


def write_private(file: Path, line: str) -> None:
    file.touch(mode=0o600)
    file.write_text(line + "\n")
