"""One evening of a party, at a desk and on two phones, in a world whose every text is markup."""

from playwright.sync_api import expect

from tests.browser.narrator import FIRST
from tests.browser.tab import PHONE, Tab

NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}
HOST, MARA, TOM = "<i>First</i>", "<img src=x onerror=alert(1)>", "Tom"
SPEECH = "<script>alert(2)</script> Stay close."


def audit(tab):
    assert not tab.page.locator("body :is(i, img, script)").count()
    tab.audit()


def roster(tab):
    return tab.page.get_by_role("list", name="Who is ready").get_by_role("listitem")


def told(number, *tabs):
    for tab in tabs:
        tab.wait_for(number)


def test_three_play_together_and_a_fourth_is_shut_out(begin, new_browser, narrator):
    host = begin("markup")
    link = invite(host)
    mara = join(Tab(new_browser(PHONE), link), "<i>First</i>", MARA)
    tom = join(Tab(new_browser(NARROW), link), "Second", TOM)
    play_a_round(host, mara, tom)
    assert narrator.calls == 1
    give_and_move_on(host, mara, tom)
    rewind(host, mara)
    sit_out_and_set_a_timer(host, mara, tom)
    remove(host, mara, tom)
    shut_out(new_browser(), link, host.page.url)


def invite(host):
    host.tab_to(host.button("Play with friends"))
    host.page.keyboard.press("Enter")
    host.tab_to(host.button("Make an invitation link"))
    host.page.keyboard.press("Enter")
    expect(host.button("Copy")).to_be_focused()
    host.page.keyboard.press("Enter")
    expect(host.page.get_by_text("Copied.")).to_be_visible()
    host.page.keyboard.press("Escape")
    host.box.press("Control+V")
    link = host.box.input_value()
    host.box.clear()
    return link


def join(tab, hero, name):
    expect(tab.page.get_by_role("status")).to_contain_text("invites you to <i>Markup</i> & Co")
    tab.sign_up().page.get_by_label("A name for your hero").fill(name)
    if name == TOM:
        expect(tab.page.get_by_role("region", name="The party")).to_contain_text(MARA)
        audit(tab)
    tab.button(f"Join as {hero}").click()
    tab.wait_for(0)
    return tab


def play_a_round(host, mara, tom):
    expect(host.page.get_by_text(f"{tom.username} has joined as Tom.")).to_be_visible()
    mara.send("look around")
    expect(roster(host)).to_have_text(["You: deciding", f"{MARA}: ready", "Tom: deciding"])
    mara.button("Take back my move").click()
    expect(mara.box).to_have_value("look around")
    expect(mara.tool("Send")).to_be_enabled()
    mara.page.get_by_label("Say").check()
    mara.send(SPEECH)
    tom.tool("Continue").click()
    expect(tom.tool("Take back my move")).to_be_enabled()
    tom.send("look around")
    expect(tom.page.get_by_text(f"Waiting for {HOST}.")).to_be_visible()
    moves = tom.page.get_by_role("list", name="Moves for this round").get_by_role("listitem")
    expect(moves).to_contain_text([SPEECH, "look around"])
    tom.wait_for(0)
    audit(tom)

    host.tool("Continue").click()
    told(1, host, mara, tom)
    for tab in (host, tom):
        expect(tab.turn(1).locator(".input")).to_contain_text(
            [f"{MARA} says: {SPEECH}", "Tom: look"]
        )
        expect(tab.prose(1)).to_contain_text(FIRST)


def give_and_move_on(host, mara, tom):
    tom.panel("Hero").get_by_role("button", name=f"Give something to {MARA}").click()
    tom.page.get_by_label("How many").fill("2")
    audit(tom)
    tom.page.keyboard.press("Enter")
    expect(roster(mara).last).to_have_text("Tom: ready")
    expect(mara.tool("Move on")).to_be_hidden()
    host.tool("Move on").click()
    told(2, host, mara, tom)
    others = host.sheet.get_by_role("list", name="The other heroes").get_by_role("listitem")
    expect(others).to_contain_text(["Carries <i>Key</i> and Rope ×2.", "Carries Rope."])
    expect(mara.page.locator("#inventory")).to_contain_text("Rope×2")
    audit(host)


def rewind(host, mara):
    expect(mara.page.locator("#tools").get_by_role("button")).to_have_text(["Continue"])
    mara.send(f"(({SPEECH}))")
    expect(host.page.get_by_role("list", name="Moves for this round")).to_contain_text(SPEECH)
    expect(mara.box).to_have_value("")
    mara.page.get_by_label("Do", exact=True).check()
    mara.send("inventory")
    expect(mara.page.get_by_role("list", name="About your last move")).to_contain_text("Rope")
    expect(mara.box).to_have_value("")
    mara.page.get_by_label("Say").check()
    mara.send(SPEECH)
    expect(roster(host).nth(1)).to_contain_text("ready")
    expect(mara.box).to_have_value("")
    host.tool("Undo").click()
    expect(mara.box).to_have_value(SPEECH)
    expect(mara.page.get_by_text("The story has been moved to turn 1.")).to_be_visible()
    expect(mara.turns).to_have_count(2)


def sit_out_and_set_a_timer(host, mara, tom):
    tom.tool("Party").click()
    expect(tom.page.get_by_role("dialog").get_by_role("button")).to_have_text(
        ["Close", "Sit out", "Leave for good"]
    )
    tom.button("Sit out").click()
    tom.button("Close").click()
    expect(roster(host).last).to_have_text("Tom: sitting out")
    host.tool("Party").click()
    host.page.get_by_label("Timer").select_option("1 hour")
    audit(host)
    host.button("Close").click()
    host.tool("Continue").click()
    expect(mara.page.get_by_role("timer")).to_contain_text("59:")
    mara.tool("Continue").click()
    told(2, host, mara, tom)
    expect(mara.page.get_by_role("timer")).to_be_hidden()
    tom.tool("Rejoin").click()
    expect(roster(host).last).to_have_text("Tom: deciding")


def remove(host, mara, tom):
    """By a new host, so that a phone has the host's controls too."""
    host.tool("Party").click()
    host.button(f"Make host: {MARA}").click()
    host.button("Hand over").click()
    expect(host.button("Remove")).to_have_count(0)
    mara.tool("Party").click()
    mara.button("Remove: Tom").click()
    audit(mara)
    mara.page.get_by_role("alertdialog").get_by_role("button", name="Remove").click()
    expect(tom.alert).to_contain_text("no longer in its party")
    tom.link("Go to the library").click()
    expect(tom.page.get_by_role("region", name="Your stories")).to_have_count(0)
    mara.page.goto("/")
    expect(mara.link("hosting a party of 2")).to_contain_text(MARA)


def shut_out(context, link, address):
    stranger = Tab(context, address)
    stranger.link("Create an account").click()
    stranger.sign_up()
    expect(stranger.page.get_by_role("heading")).to_have_text("There is no such page")
    api = address.replace("/play/", "/api/v1/campaigns/")
    assert {context.request.get(api + part).status for part in ("", "party/", "events/")} == {404}
    stranger.page.goto(link)
    expect(stranger.page.get_by_role("heading")).to_have_text("This invitation no longer works")
    audit(stranger)
