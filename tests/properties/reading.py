"""Reads every page and route that the URLconf has, so that a new one is covered unasked."""

import re
from io import BytesIO
from zipfile import ZipFile

from django.test import Client
from django.urls import URLResolver, get_resolver

from game.accounts.models import User
from game.models import Campaign

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# The event stream never ends. What it sends is stored first, as notices.
_ENDLESS = "/events/"
_READ_BY_POST = "/hint/"


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def routes_of_a_story():
    shelves = ["/", "/account/", "/api/v1/account/", "/api/v1/campaigns/"]
    return shelves + [x for x in routes() if "campaign_id>" in x and not x.endswith(_ENDLESS)]


def other_routes():
    """Those that players use and that name nothing."""
    plain = {x for x in routes() if not re.search(r"[<(^]|^/admin/|/schema/$|^/healthz", x)}
    return sorted(plain.difference(routes_of_a_story()))


class Reader:
    """One player's browser. A server error raises in the test that caused it."""

    def __init__(self, story):
        self._story, self._client = story, Client()
        self._client.force_login(User.objects.get(username=story.player.name))

    def read(self, wanted, query="harbour"):
        """Each route's status and text. A route's number is the latest turn's; other ids are 1."""
        latest = Campaign.objects.values_list("head__number", flat=True).get(pk=self._story.id)
        values = {"campaign_id": self._story.id, "number": str(latest)}
        replies = {}
        for route in wanted:
            url = _PARAMETER.sub(lambda name: values.get(name[1], "1"), route)
            send = self._client.post if url.endswith(_READ_BY_POST) else self._client.get
            replies[route] = _status_and_text(send(url, {"q": query, "wait": 0}))
            if url.endswith("/export/"):
                replies[f"{route}?format=epub"] = _status_and_text(send(url, {"format": "epub"}))
        return replies


def _status_and_text(reply):
    body = reply.getvalue()
    if "epub" in reply.get("Content-Type", ""):
        with ZipFile(BytesIO(body)) as book:
            body = b"".join(book.read(name) for name in book.namelist() if name.endswith(".xhtml"))
    return reply.status_code, reply.get("Content-Disposition", "") + body.decode()
