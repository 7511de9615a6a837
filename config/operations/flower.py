"""Flower, behind the admin's login. It listens on a private socket, and only this reaches it."""

from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from config.home import Home
from config.operations.access import for_operators

_SECONDS = 15
# The one thing that Flower's pages POST merely to read. It answers the same to a GET.
_TASK_LIST = "tasks/datatable"


def socket_path() -> Path:
    return Home.from_environment().sockets / "flower.sock"


@for_operators
@csrf_exempt  # nothing but a GET is ever passed on
def relay(request: HttpRequest, rest: str) -> HttpResponse:
    import httpx2  # Most servers run no Flower.

    if not settings.FLOWER:
        raise Http404
    if request.method not in ("GET", "HEAD") and rest != _TASK_LIST:
        return _plain("Flower is read-only here.", 405)
    query = (request.POST or request.GET).urlencode()
    address = f"http://flower{request.get_full_path().partition('?')[0]}?{query}"
    try:
        with httpx2.Client(transport=httpx2.HTTPTransport(uds=str(socket_path()))) as client:
            reply = client.get(address, timeout=_SECONDS)
    except (httpx2.HTTPError, httpx2.InvalidURL):
        return _plain("Flower is not answering. `storyhold flower` starts it on this machine.", 503)
    return HttpResponse(reply.content, reply.headers.get("content-type"), reply.status_code)


def _plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status)
