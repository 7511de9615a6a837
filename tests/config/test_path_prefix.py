"""A real instance whose public URL has a path. A proxy may send that path on, or strip it."""

import re
from types import SimpleNamespace

import httpx
import pytest
from django.test import AsyncRequestFactory, RequestFactory

from config.home import Home
from config.launcher.scratch import ScratchServer
from config.proxy import PathPrefix, PublicHost, ReportUntrustedProxy

PREFIX = "/our/stories"


class StrippingProxy(httpx.HTTPTransport):
    def handle_request(self, request):
        assert request.url.path.startswith(f"{PREFIX}/"), "This is the other site's address."
        url = request.url.copy_with(raw_path=request.url.raw_path.removeprefix(PREFIX.encode()))
        stripped = httpx.Request(
            request.method, url, headers=request.headers, stream=request.stream
        )
        return super().handle_request(stripped)


@pytest.fixture(scope="module")
def server():
    server = ScratchServer()
    server.env["STORYHOLD_PUBLIC_URL"] = f"{server.url}{PREFIX}/"
    with server:
        yield server


@pytest.fixture(scope="module", params=[httpx.HTTPTransport, StrippingProxy])
def site(server, request):
    """Signed in as the administrator, with a story begun."""
    options = {"transport": request.param(), "follow_redirects": True, "timeout": 60}
    with httpx.Client(base_url=server.url + PREFIX, **options) as browser:
        page = browser.get("/login/")
        form = {
            "username": "admin",
            "password": Home(server.home).admin_password.read_text().strip(),
            "csrfmiddlewaretoken": page.cookies["csrftoken"],
        }
        assert browser.post(page.url, data=form).url.path == f"{PREFIX}/"
        browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
        story = browser.post("/api/v1/campaigns/", json={"world": "salt_ledger"}).json()["id"]
        yield SimpleNamespace(browser=browser, story=story, api=f"/api/v1/campaigns/{story}")


def test_every_address_on_a_page_and_every_cookie_is_under_the_path(site):
    pages = ["/", f"/play/{site.story}/", "/account/", "/admin/", "/admin/operations/"]
    for page in pages:
        reply = site.browser.get(page).raise_for_status()
        addresses = re.findall(r'="(/[^"]*)"', reply.text)
        assert addresses
        assert [each for each in addresses if not each.startswith(f"{PREFIX}/")] == []
        style = next(each for each in addresses if each.endswith(".css"))
        assert site.browser.get(reply.url.join(style)).status_code == 200
    assert {cookie.path for cookie in site.browser.cookies.jar} == {f"{PREFIX}/"}


def test_the_stream_and_the_links_that_the_api_gives_work(site):
    browser = site.browser
    browser.post(f"{site.api}/turns/", json={"number": 1, "text": "wait"}).raise_for_status()
    with browser.stream("GET", f"{site.api}/events/") as stream:
        assert "event: done" in stream.iter_lines()
    following = browser.get(f"{site.api}/turns/?limit=1").json()["next"]
    assert browser.get(following).json()["results"][0]["number"] == 1
    invitation = browser.post(f"{site.api}/invitation/").json()
    assert invitation["url"] == f"{browser.base_url}join/{invitation['code']}/"
    assert browser.get(invitation["url"]).status_code == 200
    with browser.stream("GET", f"{site.api}/events/?state=true") as stream:
        assert invitation["url"] in next(x for x in stream.iter_lines() if '"campaign"' in x)


def test_a_public_url_closes_sign_up_and_the_start_says_how_to_invite(server):
    account = {"username": "stranger", "password": "a long password"}
    reply = httpx.post(f"{server.url}{PREFIX}/api/v1/accounts/", json=account, trust_env=False)
    assert (reply.status_code, reply.json()["code"]) == (403, "invitation_needed")
    assert f"{server.url}{PREFIX}/admin/accounts/invitation/" in server.log.read_text()


def through(middleware, **meta):
    return middleware(lambda request: request)(RequestFactory().get("/", **meta))


@pytest.mark.parametrize(
    ("prefix", "sent", "route"),
    [
        ("/account", "/account/", "/"),
        ("/account", "/account/password/", "/account/password/"),
        ("/account", "/account/account/password/", "/account/password/"),
        ("/sign", "/signup/", "/signup/"),
    ],
)
def test_a_path_that_looks_like_one_of_our_routes_is_told_from_it(settings, prefix, sent, route):
    settings.FORCE_SCRIPT_NAME = prefix
    request = PathPrefix(lambda request: request)(AsyncRequestFactory().get(sent))
    assert (request.path_info, request.path) == (route, prefix + route)


def test_the_cookies_of_the_site_above_do_not_hide_ours(settings):
    settings.FORCE_SCRIPT_NAME = PREFIX
    request = through(PathPrefix, HTTP_COOKIE="sessionid=ours; sessionid=theirs")
    assert request.COOKIES["sessionid"] == "ours"


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "example.org"])
def test_links_are_public_even_if_the_proxy_changes_the_host(settings, host):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "http://example.org:8080", ["*"]
    forwarded = through(PublicHost, HTTP_HOST=host, HTTP_X_FORWARDED_FOR="192.0.2.1")
    assert forwarded.build_absolute_uri() == "http://example.org:8080/"
    assert through(PublicHost, HTTP_HOST=host).get_host() == host


def test_a_proxy_that_is_not_trusted_is_reported_once(caplog):
    middleware = ReportUntrustedProxy(lambda request: request)
    for peer in ("192.0.2.1", "10.0.0.7", "10.0.0.7"):
        middleware(RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR="192.0.2.1"))
    [warning] = caplog.messages
    assert "10.0.0.7" in warning
    assert "STORYHOLD_TRUSTED_PROXIES" in warning
