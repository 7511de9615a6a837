"""An author plays a draft, with the debug tabs keeping step beside the real play page."""

from playwright.sync_api import expect

PLAY_SCRIPT = "**/js/play*.js"


def test_the_debug_tabs_and_the_play_page_follow_each_other(new_browser, server):
    page = new_browser().new_page()
    page.goto("/admin/worlds/world/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", (server.home / "admin-password").read_text().strip())
    page.press("[name=password]", "Enter")
    page.get_by_role("link", name="The Salt Ledger").first.click()
    held = []
    page.route(PLAY_SCRIPT, lambda route: held.append(route), times=1)
    with page.expect_request(PLAY_SCRIPT):
        page.get_by_role("link", name="Play the draft").first.click()
    stage = page.frame_locator("#play-frame")
    ship = page.locator(".card", has_text="a ship called the Heron")
    expect(ship).to_contain_text("Sealed")

    effects = page.get_by_label("Apply an effect by hand")
    effects.fill("gain(leger)")
    # The play page loads late, and must leave the keyboard where the author is typing.
    held[0].continue_()
    expect(stage.get_by_role("button", name="Talk to Old Tam")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#refusal")).to_contain_text('Did you mean "ledger"?')
    effects.fill("gain(ledger)")
    effects.press("Enter")
    expect(stage.get_by_role("button", name="Read the ledger")).to_be_visible()
    expect(ship).to_contain_text("Tellable")

    stage.locator("#undo").click()
    expect(ship).to_contain_text("Sealed")
