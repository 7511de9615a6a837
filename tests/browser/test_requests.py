"""The play page is pushed all that a turn changes, and asks for nothing more."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.narrator import FIRST
from tests.browser.tab import PHONE, Tab, post


@contextmanager
def requests_of(tab):
    made = []

    def note(request):
        made.append(f"{request.method} {request.url.split('/')[-2]}")

    tab.page.on("request", note)
    yield made
    tab.page.remove_listener("request", note)


def listening(tab):
    """Reloads the page, and returns once its stream is open."""
    url = tab.page.url
    tab.page.goto("about:blank")
    with tab.page.expect_response("**/events/*"):
        tab.page.goto(url)
    return tab


def assert_same_after_reload(tab):
    shown = tab.page.locator("#play").inner_text()
    expect(listening(tab).page.locator("#play")).to_have_text(shown, use_inner_text=True)


def test_a_turn_takes_one_request(tab, narrator):
    narrator.pause_after_first_sentence()
    with requests_of(listening(tab)) as made:
        tab.send("go to the customs house")
        expect(tab.prose(1)).to_contain_text(FIRST)
        expect(tab.page.locator("#place")).to_contain_text("Customs House")
        narrator.go_on()
        tab.wait_for(1)
        tab.type("wait")
    assert made == ["POST turns"] * 2
    assert_same_after_reload(tab)


def test_a_round_takes_one_request_from_each_player(tab, new_browser):
    api = tab.page.locator("#play").get_attribute("data-api")
    guest = Tab(new_browser(PHONE), post(tab.page.context, f"{api}invitation/")["url"]).sign_up()
    guest.button("Join as").first.click()
    guest.wait_for(0)

    with requests_of(listening(tab)) as by_host, requests_of(listening(guest)) as by_guest:
        guest.send("look around")
        expect(tab.page.locator("#declared")).to_contain_text("look around")
        tab.type("go to the customs house")
        guest.wait_for(1)
    assert by_host == by_guest == ["POST turns"]
    assert_same_after_reload(guest)
