"""Makes a request that came through a proxy look as it did when the player sent it."""

import logging
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin

_SCHEME = "HTTP_X_FORWARDED_PROTO"
_CLIENT = "HTTP_X_FORWARDED_FOR"
_ASSUMED = "storyhold.scheme_assumed"

logger = logging.getLogger(__name__)


class AssumeTls(MiddlewareMixin):
    """Treats a request as HTTPS unless its proxy says otherwise, to avoid a redirect loop."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.SECURE_SSL_REDIRECT:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> None:
        if _SCHEME not in request.META:
            request.META.update({_SCHEME: "https", _ASSUMED: True})

    def process_view(self, request: HttpRequest, *view_and_arguments: object) -> None:
        """Drop the prefix for a health check or script that came straight to the port."""
        host, _ = split_domain_port(request.get_host())
        if _ASSUMED in request.META and host != urlsplit(settings.PUBLIC_URL).hostname:
            del request.META[_SCHEME]


class PublicHost(MiddlewareMixin):
    """Sets Host to the public one, since a proxy often replaces it or drops its port."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.PUBLIC_URL:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> None:
        public = urlsplit(settings.PUBLIC_URL)
        host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
        is_forwarded = _SCHEME in request.META or _CLIENT in request.META
        if is_forwarded and host in (public.hostname, "localhost", "127.0.0.1", "[::1]"):
            request.META["HTTP_HOST"] = public.netloc


class PathPrefix(MiddlewareMixin):
    """Serves the site under the public URL's path, whether or not the proxy strips that path."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.FORCE_SCRIPT_NAME:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        prefix = str(settings.FORCE_SCRIPT_NAME)
        sent = request.path
        if sent == prefix:
            request.path = f"{prefix}/"
            return HttpResponseRedirect(request.get_full_path())
        request.path_info = request.META["PATH_INFO"] = _without(prefix, sent)
        request.path = prefix + request.path_info
        # The site above may have a sessionid or csrftoken too. Browsers send the cookie with the
        # longest path first, and Django would keep the last.
        cookies = request.META.get("HTTP_COOKIE", "").split(";")
        request.COOKIES = parse_cookie(";".join(reversed(cookies)))
        return None


def _without(prefix: str, path: str) -> str:
    if not path.startswith(f"{prefix}/"):
        return path
    rest = path.removeprefix(prefix)
    # Under /play, a proxy that strips it sends /play/ID/ for /play/play/ID/.
    return path if _is_ours(path) and not _is_ours(rest) else rest


def _is_ours(path: str) -> bool:
    return path.startswith("/static/") or bool(is_valid_path(path))


class ReportUntrustedProxy(MiddlewareMixin):
    """Logs once that an untrusted proxy makes players share one address, and so one limit."""

    _reported = False

    def process_request(self, request: HttpRequest) -> None:
        forwarded, peer = request.META.get(_CLIENT), request.META.get("REMOTE_ADDR", "")
        # The web server takes the address out of that header if it trusts the sender.
        if forwarded and peer not in forwarded and not self._reported:
            self._reported = True
            logger.warning(
                "Requests from %s say that they were forwarded. If that is your proxy, add it to "
                "STORYHOLD_TRUSTED_PROXIES and set STORYHOLD_PUBLIC_URL. Until then all of its "
                "players count as one address. Sign-up is %s.",
                *(peer, settings.REGISTRATION),
            )
