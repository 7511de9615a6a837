"""One real instance and one Chromium for the package; a new campaign for each test.

Package scope ends Playwright's event loop before other tests need Django's database.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from config.launcher.scratch import ScratchServer
from game.playtest.client import Client
from tests.browser.narrator import Narrator
from tests.browser.tab import DESK, PATIENCE_MS, Tab, post
from tests.support.browser import chromium
from tests.support.model_server import ScriptedServer

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def model_server():
    with ScriptedServer(None) as server:
        yield server


@pytest.fixture(scope="package")
def server(browser, model_server):
    env = {
        "OPENAI_BASE_URL": model_server.url,
        "OPENAI_API_KEY": "none",
        "STORYHOLD_MODEL_NARRATOR": "scripted",
        "STORYHOLD_TURN_DEADLINE": "240",
        "STORYHOLD_TURNS_PER_MINUTE": "0",
    }
    with ScratchServer(env) as server:
        world = Path(__file__).with_name("markup.yaml")
        imported = server.command("world", "import", world, "--publish")
        assert imported.returncode == 0, imported.stdout + imported.stderr
        # A new model's first reply is held back, and these tests watch replies arrive.
        model_server.script = Narrator()
        with Client(server.url) as api:
            api.sign_up()
            api.start("salt_ledger").type("wait")
        yield server


@pytest.fixture
def narrator(model_server):
    model_server.script = narrator = Narrator()
    yield narrator
    narrator.go_on()


@pytest.fixture(scope="package")
def faults():
    return []


@pytest.fixture(scope="package")
def new_browser(browser, server, faults):
    def new_browser(device=DESK):
        context = browser.new_context(base_url=server.url, reduced_motion="reduce", **device)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        return context

    return new_browser


@pytest.fixture(scope="package")
def kept_pages():
    return set()


@pytest.fixture(autouse=True)
def _no_page_throws_or_breaks_its_policy(browser, faults, narrator, kept_pages):
    faults.clear()
    yield
    for context in browser.contexts:
        for page in set(context.pages) - kept_pages:
            page.close()
    assert not faults


@pytest.fixture
def visit(new_browser):
    """Opens the printed address as a stranger."""
    return lambda device=DESK: Tab(new_browser(device), "/")


@pytest.fixture(scope="package")
def regular(new_browser, kept_pages):
    """A signed-in browser, shared since signing up costs more than most tests do."""
    context = new_browser()
    page = Tab(context, "/").sign_up().page
    page.wait_for_url("/")
    kept_pages.add(page)
    return context


@pytest.fixture
def go_to(regular):
    """Always in the regular's first tab, since a new one doubles the cost of loading a page."""
    page = regular.pages[0]
    yield lambda url: Tab(regular, url, page)
    page.unroute_all()
    page.set_viewport_size(DESK["viewport"])
    page.emulate_media(color_scheme="light")


@pytest.fixture
def begin(regular, go_to):
    def begin(world):
        campaign = post(regular, "/api/v1/campaigns/", world=world)
        tab = go_to(f"/play/{campaign['id']}/")
        tab.wait_for(0)
        return tab

    return begin


@pytest.fixture
def tab(begin):
    return begin("salt_ledger")
