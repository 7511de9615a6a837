"""Going back and forth on the play page, and how it draws what it is given."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.support.model_server import Reply


def test_a_left_line_is_listed_and_gone_back_to(tab):
    tab.type("drop the iron cane")
    tab.type("give Tam 1 gold")
    for number, words in [(1, "give Tam 1 gold"), (0, "drop the iron cane")]:
        tab.tool("Undo").click()
        tab.wait_for(number)
        expect(tab.box).to_have_value(words)
    tab.type("inventory")
    expect(tab.tool("Redo")).to_be_enabled()
    tab.choose("Go to The Customs House")
    expect(tab.tool("Redo")).to_be_disabled()

    tab.page.set_viewport_size(PHONE["viewport"])
    tab.button("1 other line").click()
    lines = tab.page.get_by_role("dialog", name="Other lines")
    for words in ("after the opening", "drop the iron cane", "give Tam 1 gold", "The Quay"):
        expect(lines).to_contain_text(words)
    tab.audit()
    lines.get_by_role("button", name="Go back to this line").click()
    expect(tab.turn(2)).to_contain_text("give Tam 1 gold")
    expect(tab.page.locator("#next")).to_be_focused()
    tab.button("Menu").click()
    tab.button("Other lines").click()
    expect(lines).to_contain_text("Go to The Customs House")


def test_a_number_in_edit_takes_that_choice_of_the_turn_before(tab):
    key = tab.key_of("Go to The Customs House")
    tab.type("drop the iron cane")
    tab.tool("Edit").click()
    expect(tab.choice("Take")).to_have_count(0)
    tab.send(key)
    expect(tab.turn(1).locator(".input")).to_have_text("Go to The Customs House")
    tab.wait_for(1)

    # Safari confirms a composition with an Enter that comes after the composition has ended.
    tab.box.fill("こんにちは")
    sent = tab.box.evaluate(
        """box => !box.dispatchEvent(new KeyboardEvent(
            "keydown", {key: "Enter", keyCode: 229, bubbles: true, cancelable: true}))"""
    )
    assert not sent and tab.latest == 1


def test_a_number_answers_the_engines_question(tab):
    tab.type("give Tam some gold")
    expect(tab.type("2")).to_contain_text("-2 gold")
    tab.type("I promise Tam I will be back by 9:30")
    tab.choose("Go to The Customs House")
    expect(tab.type("wait for two hours")).to_contain_text("Not done yet")
    expect(tab.type("1").locator(".input")).to_have_text("Yes: Wait 2 hours")


def test_emphasis_is_drawn_and_search_and_pins_follow_the_chosen_telling(tab, narrator):
    narrator.reply = Reply("*A grey mist lifts. It thins.* A **bell** rings <b>2 * 3</b> times.")
    tab.choose("Go to The Customs House")
    expect(tab.prose(1).locator("em")).to_have_text(["A grey mist lifts.", "It thins."])
    expect(tab.prose(1).locator("strong")).to_have_text("bell")
    expect(tab.prose(1)).to_contain_text("rings <b>2 * 3</b> times.")

    tab.from_menu(1, "Pin")
    tab.prose(1).locator("span", has_text="rings").select_text()
    tab.from_menu(1, "Pin")
    search = tab.panel("Search")
    search.get_by_role("searchbox").press_sequentially("bell\n")
    expect(search.locator("strong")).to_have_text("bell")
    narrator.reply = Reply("Doors creak. Far off, one bell tolls.")
    tab.tool("Retell").click()
    expect(search.get_by_text("one bell tolls")).to_have_count(2)
    expect(search).not_to_contain_text("rings")

    tab.button("Unpin").first.press("Enter")
    expect(tab.button("Unpin")).to_have_count(1)
    expect(tab.button("Unpin")).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(tab.sheet.get_by_role("button", name="Search", exact=True)).to_be_focused()


def test_marks_pair_while_a_turn_streams_and_in_cut_passages(tab):
    drawn = tab.page.evaluate(
        """async () => {
            const script = document.querySelector("script[src*=play]").src;
            const {drawSentences, emphasised} = await import(new URL("emphasis.js", script));
            const html = (nodes) => {
                const holder = document.createElement("p");
                holder.append(...nodes);
                return holder.innerHTML;
            };
            const whole = ["f*ck snake_case *open", "***a*** _b_ __c__", "彼は*静かに*言った"];
            return [
                ...whole.map((text) => html(drawSentences([text])[0])),
                html(drawSentences(["*It rains."], {cutAfter: true})[0]),
                html(emphasised("It pours.* You wait. *Why")),
            ];
        }"""
    )
    assert drawn == [
        "f*ck snake_case *open",
        "<em><strong>a</strong></em> <em>b</em> <strong>c</strong>",
        "彼は<em>静かに</em>言った",
        "<em>It rains.</em>",
        "<em>It pours.</em> You wait. <em>Why</em>",
    ]


def test_a_phone_with_large_text_keeps_its_header_and_choices_clear(tab):
    tab.page.set_viewport_size(PHONE["viewport"])
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    head = tab.page.locator(".top-bar").bounding_box()
    for part in ("#place", "#time", "#open-sheet"):
        box = tab.page.locator(part).bounding_box()
        assert 0 <= box["y"] <= head["height"] - box["height"], part
        assert box["x"] + box["width"] <= head["width"], part
    expect(tab.button("Read on")).to_be_visible()
    more, desk = tab.button("Read on").bounding_box(), tab.page.locator(".input-bar").bounding_box()
    assert (
        desk["y"] <= more["y"] <= tab.page.locator("#notices").bounding_box()["y"] - more["height"]
    )


def test_a_fall_with_an_ending_of_its_own_offers_to_go_back(begin):
    tab = begin("markup")
    expect(tab.choose("Drain")).to_contain_text("The cup rolls away.")
    expect(tab.page.get_by_text("The dice will fall the same way")).to_be_visible()
    tab.button("Rewind one turn").click()
    expect(tab.choice("Drain")).to_be_visible()
