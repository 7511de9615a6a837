"""One account's whole life, on a phone, in a world whose every text is markup."""

import re

from playwright.sync_api import expect

from tests.browser.tab import PASSWORD, PHONE
from tests.support.model_server import Reply

NAME = "<img src=x onerror=alert(3)>"


def audit(tab):
    assert not tab.page.locator("body :is(i, img, script)").count()
    tab.audit()


def test_markup_stays_text_on_every_page_from_signing_up_to_leaving(visit, narrator):
    tab = visit(PHONE)
    audit(tab)
    expect(tab.sign_up().page.get_by_role("heading", name="<i>Markup</i> & Co")).to_be_visible()
    tab.page.get_by_label("A name for your hero in <i>Markup</i>").fill(NAME)
    tab.begin("<i>First</i>")
    play_in_markup(tab, narrator)
    sign_in_again(tab)
    keep_the_story(tab)
    leave(tab)


def play_in_markup(tab, narrator):
    expect(tab.page).to_have_title("<i>Markup</i> & Co · Storyhold")
    expect(tab.prose(0)).to_contain_text("<script>document.title='opening'</script>")
    expect(tab.prose(0)).to_have_attribute("lang", "ar")
    expect(tab.prose(0).locator("p").first).to_have_css("direction", "rtl")
    narrator.reply = Reply("A sign reads <img src=x onerror=alert(1)> in red paint.")
    typed = '"<img src=x onerror=alert(2)>' + "w" * 200 + '"'
    expect(tab.type(typed).locator(".input")).to_have_text(typed)
    expect(tab.choose("Light the <i>lamp</i>")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(tab.page.get_by_role("list", name="Foes")).to_contain_text("<i>Moth</i>")
    audit(tab)

    for name, text in {"Hero": NAME, "Story": "<i>Porter</i>", "Map": "<i>Hall</i>"}.items():
        expect(tab.panel(name)).to_contain_text(text)
        assert tab.sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    tab.button("Close").click()
    tab.button("Menu").click()
    tab.page.get_by_label("Dark").check()
    tab.button("The story so far").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("<i>Come back soon.</i>")
    audit(tab)
    tab.button("Close").click()


def sign_in_again(tab):
    tab.page.context.clear_cookies(name=re.compile("^(?!storyhold_theme)"))
    tab.send("flee")
    expect(tab.alert).to_contain_text("You have been signed out")
    tab.link("Sign in again").click()
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    audit(tab)
    tab.enter("Sign in")
    expect(tab.box).to_have_value("flee")


def keep_the_story(tab):
    tab.button("Menu").click()
    assert "A sign reads" in tab.download("Markdown").read_text()
    tab.link("Details").click()
    expect(tab.page.get_by_role("row", name="Narrator")).to_be_visible()
    save = tab.download("Save file")
    tab.page.get_by_text("Delete this story").click()
    audit(tab)
    tab.button("Delete it for good").click()
    expect(tab.page.get_by_role("status")).to_have_text("The story is deleted.")

    tab.link("Import a save").click()
    tab.page.get_by_label("Save file").set_input_files(save)
    audit(tab)
    tab.button("Import").click()
    expect(tab.wait_for(2)).to_contain_text("A sign reads")
    tab.link("Library").click()
    expect(tab.link(NAME)).to_be_visible()
    audit(tab)


def leave(tab):
    for address in ("/no-such-page/", "/account/password/", "/account/"):
        tab.page.goto(address)
        audit(tab)
    tab.page.get_by_text("Delete this account").click()
    tab.page.get_by_label("Your password").fill(PASSWORD)
    tab.button("Delete it for good").click()
    expect(tab.page.get_by_role("status")).to_contain_text("is deleted")
