"""Serves static files under /static/<version>/, so that browsers can keep them for good.

Unlike Django's manifest storage, this needs no `collectstatic` and rewrites no file: a relative
import in a script or stylesheet stays within the same version.
"""

import hashlib
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from django.templatetags.static import static
from whitenoise.middleware import WhiteNoiseMiddleware


@cache
def version() -> str:
    """A digest of every static file, which is the same on every machine that runs a release."""
    found = (each for finder in finders.get_finders() for each in finder.list([]))
    digest = hashlib.sha256()
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()[:10]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class VersionedWhiteNoise(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        prefix = f"{self.static_prefix}{version()}/"
        if is_versioned := request.path_info.startswith(prefix):
            request.path_info = self.static_prefix + request.path_info.removeprefix(prefix)
        response: HttpResponseBase = super().__call__(request)
        if is_versioned and response.status_code < 400:
            response["Cache-Control"] = f"max-age={self.FOREVER}, public, immutable"
        return response


def admin_stylesheet(request: HttpRequest) -> str:
    return static("worlds/admin.css")
