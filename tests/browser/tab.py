"""A browser tab, driven as a player would drive it."""

import secrets
from contextlib import contextmanager
from functools import cached_property

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PATIENCE_MS = 60_000
PASSWORD = "a long enough password"
DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
MOST_TABS = 60


def post(context, path, **body):
    token = next(each["value"] for each in context.cookies() if each["name"] == "csrftoken")
    reply = context.request.post(path, data=body, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json()


class Tab:
    def __init__(self, context, url, page=None):
        self.page = page or context.new_page()
        self.page.goto(url)
        self.box = self.page.get_by_role("textbox", name="What do you")
        self.sheet = self.page.get_by_role("complementary", name="Your sheet")
        self.alert = self.page.get_by_role("alert")
        self.turns = self.page.locator("article.turn")

    def sign_up(self):
        self.username = f"player-{secrets.token_hex(4)}"
        return self.enter("Create account")

    def enter(self, button):
        self.page.get_by_label("Username").fill(self.username)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.button(button).click()
        return self

    def begin(self, hero):
        self.button(f"Play as {hero}").click()
        self.wait_for(0)
        return self

    def duplicate(self):
        other = Tab(self.page.context, self.page.url)
        other.wait_for(self.latest)
        return other

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tool(self, name):
        return self.page.locator(".input-bar").get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def choice(self, label):
        return self.page.get_by_role("list", name="Choices").get_by_role("button", name=label)

    def turn(self, number):
        return self.page.locator(f'[data-turn="{number}"]')

    def prose(self, number):
        return self.turn(number).locator(".prose")

    @property
    def latest(self):
        return int(self.turns.last.get_attribute("data-turn"))

    def wait_for(self, number):
        """Until that turn is told, and the page is ready for the next."""
        expect(self.turn(number)).to_have_attribute("data-status", "done")
        expect(self.page.locator("#next")).to_have_attribute("aria-busy", "false")
        return self.turn(number)

    def choose(self, label):
        number = self.latest + 1
        self.choice(label).click()
        return self.wait_for(number)

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def type(self, text):
        number = self.latest + 1
        self.send(text)
        return self.wait_for(number)

    def tab_to(self, control):
        control.wait_for()
        for _ in range(MOST_TABS):
            if control.evaluate("node => node === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def key_in(self, keys):
        number = self.latest + 1
        self.page.keyboard.type(keys)
        return self.wait_for(number)

    def key_of(self, label):
        return self.choice(label).get_attribute("aria-keyshortcuts")

    def panel(self, name):
        if not self.sheet.is_visible():
            self.button("Sheet").click()
        self.sheet.get_by_role("button", name=name, exact=True).click()
        return self.sheet.get_by_role("region", name=name)

    def from_menu(self, number, action):
        self.turn(number).get_by_role("button").click()
        self.page.get_by_role("dialog").get_by_role("button", name=action).click()

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab by itself."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @contextmanager
    def offline(self):
        self.page.context.set_offline(True)
        try:
            # Going offline spares a stream that is already open.
            self.page.evaluate("stop()")
            yield
        finally:
            self.page.context.set_offline(False)

    @cached_property
    def _api(self):
        return self.page.locator("#play").get_attribute("data-api")

    def wait_on_server(self, number):
        turn = self.page.request.get(f"{self._api}turns/{number}/?wait=50").json()
        assert turn["status"] == "done"

    def play_elsewhere(self, number, text):
        post(self.page.context, f"{self._api}turns/", number=number, text=text)
        self.wait_on_server(number)

    def download(self, name):
        with self.page.expect_download() as download:
            self.link(name).click()
        return download.value.path()

    def audit(self):
        """The page fits its screen, and axe-core finds no serious fault in what is shown."""
        widest = self.page.evaluate("document.documentElement.scrollWidth")
        assert widest <= self.page.viewport_size["width"]
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        # Preloading fetches the style sheets again, for rules that no page here could break.
        found = self.page.evaluate(
            """async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations
                .map(({id, impact, nodes}) => [impact, id, nodes.map(({html}) => html)])"""
        )
        serious = [fault for fault in found if fault[0] in ("serious", "critical")]
        assert not serious, serious
