"""The kinds of line in the benchmark's table. `{name}` in one is filled from `Instance.values`."""

from dataclasses import dataclass, field, replace
from typing import Any, Self


@dataclass(frozen=True)
class Upload:
    """A file in the instance's folder, sent as a form's field or as the whole body."""

    name: str


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    data: dict[str, Any] | Upload = field(default_factory=dict)
    user: str = "host"
    before: tuple["Route", ...] = ()
    grows: bool = False

    @property
    def name(self) -> str:
        return f"{self.method} {self.path}"

    def by(self, user: str) -> Self:
        """Send it as `host`, `guest`, `outsider`, `admin` or `nobody`."""
        return replace(self, user=user)

    def after(self, *routes: "Route") -> Self:
        """Send these first, untimed."""
        return replace(self, before=routes)

    def growing(self) -> Self:
        """Its job is larger on the larger instance: it copies a story, say, or fills a page."""
        return replace(self, grows=True)


@dataclass(frozen=True)
class Command:
    line: str
    grows: bool = False
    empty_home: bool = False

    @property
    def name(self) -> str:
        return f"storyhold {self.line}"


def _method(name: str) -> Any:
    def route(path: str, body: Upload | None = None, /, **data: Any) -> Route:
        return Route(name, path, body or data, "admin" if path.startswith("/admin/") else "host")

    return route


get, post, patch, delete = map(_method, ("GET", "POST", "PATCH", "DELETE"))
