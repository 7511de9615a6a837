"""The first half of docs/tutorial.md: a world written in the forms alone, published and played."""

import re

from playwright.sync_api import expect

from config.home import Home
from tests.browser.tab import Tab


class Studio:
    def __init__(self, page):
        self.page = page

    def sign_in(self, name, password):
        self.page.goto("/admin/")
        self.fill(Username=name, Password=password)
        self.page.keyboard.press("Enter")

    def field(self, label):
        whole = re.compile(rf"^\s*{label}\W*$")
        return self.page.get_by_label(whole).locator("visible=true").last

    def completion(self, name):
        return self.page.get_by_role("listbox", name="Completions").get_by_role("option", name=name)

    def fill(self, **values):
        for label, value in values.items():
            self.field(label.replace("_", " ")).fill(value)

    def follow(self, name):
        self.page.get_by_role("link", name=name).last.click()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def add(self, section):
        """By the overview's own link, without a visit to it each time."""
        self.page.goto(self.add_links[section])

    def read_overview(self):
        links = self.page.get_by_role("link", name="Add to")
        expect(links.first).to_be_visible()
        pairs = links.evaluate_all("links => links.map(link => [link.ariaLabel, link.href])")
        self.add_links = {label.removeprefix("Add to "): href for label, href in pairs}

    def save(self):
        self.press("Save")
        expect(self.page.get_by_text("successfully")).to_be_visible()

    def shows(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()


def test_a_world_is_written_in_the_forms_mended_published_and_played(new_browser, server):
    context = new_browser()
    studio = Studio(context.new_page())
    studio.sign_in("admin", Home(server.home).admin_password.read_text().strip())
    studio.follow("New world")
    studio.fill(Title="The Last Ferry")
    studio.field("An empty world").check()
    studio.save()
    studio.read_overview()

    studio.follow("Write the opening")
    studio.fill(Opening="The last ferry left an hour ago, with nobody at the oars.")
    studio.save()
    studio.add("Heroes")
    studio.fill(Name="The Latecomer", Hit_points="8")
    studio.save()
    studio.add("Places")
    studio.fill(Name="The Landing", Description="Fog, black water, and a bell on a post.")
    studio.save()

    studio.add("Secrets")
    studio.fill(Id="ferryman", Truth="The ferryman drowned last winter.", Tokens="drowned")
    studio.fill(Try_a_sentence="They say he DROWNED.")
    studio.shows("Caught by “drowned”")
    studio.save()

    studio.add("Beats")
    studio.fill(Label="Ring the bell", Text="A boat slides out of the fog, dripping.")
    studio.fill(Effects="rev")
    expect(studio.completion("reveal(secret)")).to_be_visible()
    studio.page.keyboard.press("Enter")
    expect(studio.completion("ferryman")).to_have_attribute("aria-selected", "true")
    studio.page.keyboard.press("Enter")
    studio.shows("The player learns the secret “ferryman”.")
    studio.save()

    studio.add("Acts")
    studio.fill(Title="The Crossing")
    studio.page.wait_for_load_state()
    studio.page.get_by_role("link", name="Add another Milestone").press("Enter")
    expect(studio.page.locator("[name^=milestones-0-]:focus")).to_have_count(1)
    studio.fill(Title="Called the boat", When="revealed(ferryman)")
    studio.save()

    studio.add("Endings")
    studio.fill(Title="The Far Bank", When="reached(called_the_baot)", Text="You step aboard.")
    studio.shows("There is no milestone “called_the_baot” yet.")
    studio.save()

    studio.follow("Check and publish")
    studio.shows("1 error to fix")
    expect(studio.page.get_by_role("button", name="Publish")).to_have_count(0)
    studio.follow("Ending “The Far Bank” › When")
    studio.shows('Did you mean "called_the_boat"?')
    expect(studio.field("When")).to_be_focused()
    studio.press("Use called_the_boat")
    studio.shows("When “Called the boat” is reached.")
    studio.save()
    studio.follow("Check and publish")
    studio.press("Publish the draft")
    studio.shows("Players are now offered version 1")

    tab = Tab(context, "/").begin("The Latecomer")
    expect(tab.prose(0)).to_contain_text("nobody at the oars")
    tab.choice("Ring the bell").click()
    expect(tab.prose(1)).to_contain_text("The ferryman drowned last winter.")
    expect(tab.turn(1)).to_contain_text("The Far Bank")
    expect(tab.page.locator("#ending")).to_be_visible()


def test_the_map_places_every_box_apart_and_joins_them(new_browser, server):
    page = new_browser().new_page()
    studio = Studio(page)
    studio.sign_in("admin", Home(server.home).admin_password.read_text().strip())
    studio.follow("Keep in a Cold Place")
    studio.read_overview()
    page.goto(f"{page.url}map/")
    expect(page.locator(".box[transform]").first).to_be_visible()
    places = page.locator(".box").evaluate_all("all => all.map(x => x.getAttribute('transform'))")
    assert len(set(places)) == len(places) > 10
    paths = page.locator(".ink").evaluate_all("all => all.map(x => x.getTotalLength())")
    assert paths and min(paths) > 0
