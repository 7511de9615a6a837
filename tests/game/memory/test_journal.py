from game.memory.journal.for_prompt import choose_entries
from game.memory.rows import Past
from game.models import Campaign, Entry


def journal(story):
    return story.get("journal/").json()


def test_a_decision_is_listed_with_its_consequences(story):
    story.choose("Customs", "Search", "Read", "Wait")
    search, read = journal(story)["decisions"]
    assert (search["turn"], search["text"]) == (2, "Search the clerk's desk")
    assert search["consequences"] == ["Gained 1 Salt Ledger"]
    assert "Heron" in read["consequences"][0]


def test_a_relationship_has_its_first_meeting_history_and_standing(story):
    story.choose("Customs", "Search", "Read", "Confront", "Promise", "Quay")
    story.type("tell Tam that Odile forged the ledger")
    story.type("yes")
    _, odile = journal(story)["relationships"]
    assert odile["first_meeting"]["turn"] == 1
    assert "Customs House" in odile["first_meeting"]["text"]
    assert "broken" in str(odile["history"])
    assert (odile["regard"], odile["standing"]) == (-3, "cold")


def test_discoveries_come_by_significance_and_threads_open_first(story):
    story.choose("Customs", "Search", "Read", "Confront", "Promise", "Quay", "Pay", "Island")
    read = journal(story)
    assert [each["significance"] for each in read["discoveries"]] == [9, 9, 6, 6, 3, 3]
    assert [(each["status"], each["open"]) for each in read["threads"]] == [
        ("owed", True),
        ("completed", False),
    ]


def test_skill_use_has_its_success_rate(story):
    unlucky = story.player.begin(seed=1)
    unlucky.choose("Customs", "Search")
    while "Ledger" not in str(unlucky.campaign["sheet"]):
        tries = unlucky.choose("Search")["number"] - 1
    read = journal(unlucky)
    assert read["skills"] == [
        {"name": "Wits", "tries": tries, "successes": 1, "success_rate": round(1 / tries, 2)}
    ]
    assert read["decisions"][0]["failed"]


def test_items_places_and_growth(marsh):
    marsh.choose("Chapel", "Take", "Landing", "Causeway")
    marsh.type("attack Dunstan")
    marsh.choose("Spare")
    read = journal(marsh)
    [lantern] = read["items"]
    assert (lantern["text"], lantern["place"]) == ("Gained 1 Lantern", "The Chapel")
    here, _, chapel = read["places"]
    assert here["name"] == "The Causeway"
    assert (chapel["people"], chapel["items"]) == (["the veiled woman"], [])
    assert read["growth"][-1]["text"] == "New rank: Warden"


def test_prose_never_reaches_the_journal(story, roles):
    silent = story.player.begin()
    silent.choose("Talk", "Customs", "Search")
    roles.play(narrator="A duchess promises you a castle, and you discover a comet.")
    story.choose("Talk", "Customs", "Search")
    assert journal(story) == journal(silent)


def test_a_rewind_takes_entries_off_the_page_but_not_out_of_storage(story):
    story.choose("Customs", "Search", "Read")
    story.finish_batch()
    story.rewind(1)
    assert "Heron" not in str(journal(story))
    assert Entry.objects.filter(text__contains="Heron").exists()


def test_the_brief_has_the_last_twenty_decisions_and_every_critical_one(marsh):
    marsh.choose("Causeway")
    marsh.type("attack Dunstan")
    marsh.choose("Spare", "Landing", "Chapel", *["Climb"] * 22)
    marsh.finish_batch()
    campaign = Campaign.objects.get()
    chosen = [each.text for each in choose_entries(Past.whole(campaign))]
    assert sum("Climb the tower" in text for text in chosen) == 20
    assert any("is spared" in text for text in chosen)
