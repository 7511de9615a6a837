from playwright.sync_api import expect

from tests.browser.narrator import FIRST, SECOND
from tests.support.model_server import Reply

OTHER = "The wind drops."


def test_a_turn_is_stopped_retold_at_another_length_and_leafed_through(tab, narrator):
    narrator.pause_after_first_sentence()
    tab.choice("Go to The Customs House").click()
    expect(tab.prose(1)).to_have_text(FIRST)
    tab.tool("Stop").click()
    expect(tab.wait_for(1)).to_contain_text("You stopped the narrator")
    expect(tab.prose(1)).to_contain_text("One desk is tidy.")

    tab.button("Menu").click()
    with tab.page.expect_response(lambda reply: reply.request.method == "PATCH") as changed:
        tab.page.get_by_label("Long").check()
    assert changed.value.json()["scene_length"] == "long"
    tab.audit()
    tab.page.keyboard.press("Escape")

    narrator.reply = Reply(OTHER)
    tab.tool("Retell").click()
    expect(tab.prose(1)).to_have_text(OTHER)
    expect(tab.wait_for(1)).not_to_contain_text("You stopped")
    expect(tab.page.get_by_text("Telling 2 of 2")).to_be_visible()
    tab.button("Earlier telling").click()
    expect(tab.prose(1)).to_contain_text(FIRST)
    tab.wait_for(1)
    tab.page.keyboard.press("ArrowRight")
    expect(tab.prose(1)).to_have_text(OTHER)
    expect(tab.turn(1).locator(".outcome li")).to_have_text("Arrived at The Customs House")
    assert narrator.calls == 2


def test_a_move_is_undone_redone_edited_and_forked(tab):
    tab.type("drop the iron cane")
    expect(tab.sheet).not_to_contain_text("Iron Cane")
    tab.tool("Undo").click()
    expect(tab.sheet).to_contain_text("Iron Cane")
    expect(tab.box).to_have_value("drop the iron cane")
    tab.wait_for(0)
    tab.page.keyboard.press("Control+Shift+Z")
    expect(tab.wait_for(1)).to_contain_text(SECOND)
    expect(tab.box).to_have_value("")

    tab.box.fill("a thought for later")
    tab.tool("Edit").click()
    expect(tab.box).to_have_value("drop the iron cane")
    tab.page.get_by_label("Say", exact=True).check()
    tab.tool("Replace").click()
    expect(tab.turn(1).locator(".input")).to_have_attribute("data-mode", "say")
    expect(tab.wait_for(1)).not_to_contain_text("Dropped")
    expect(tab.sheet).to_contain_text("Iron Cane")
    expect(tab.box).to_have_value("a thought for later")

    tab.tool("Continue").click()
    expect(tab.wait_for(2)).to_contain_text(SECOND)
    original = tab.page.url
    tab.from_menu(1, "Fork")
    expect(tab.page).not_to_have_url(original)
    expect(tab.turns).to_have_count(2)
    tab.page.goto(original)
    expect(tab.turns).to_have_count(3)
