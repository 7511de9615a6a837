from tests.support.roles import prompt_of


def codex(story):
    return {each["title"]: each for each in story.get("codex/").json()["articles"]}


def test_there_is_an_article_for_everything_met_and_nothing_else(story):
    story.choose("Customs")
    kinds = {title: article["kind"] for title, article in codex(story).items()}
    assert kinds == {
        **dict.fromkeys(["Old Tam", "Odile Marsh"], "person"),
        **dict.fromkeys(["The Quay", "The Customs House"], "place"),
        **dict.fromkeys(["The Books", "Find the clerk"], "thread"),
    }


def test_an_article_cites_the_turns_that_it_comes_from(marsh):
    marsh.choose("Wait")
    marsh.type("ask Oswin about terms")
    oswin = codex(marsh)["Ferryman Oswin"]
    assert oswin["text"].startswith("He has one oar and no opinions.")
    assert oswin["turns"] == [0, 2]
    assert "Two herring" in oswin["statements"][-1]["text"]


def test_a_masked_name_stays_masked_until_it_is_told_and_again_after_a_rewind(marsh):
    marsh.choose("Chapel")
    assert "Quill" not in str(codex(marsh))
    marsh.choose("veil")
    assert "sank the bell" in codex(marsh)["Sister Quill"]["text"]
    marsh.rewind(1)
    assert "the veiled woman" in codex(marsh)
    assert "Quill" not in str(codex(marsh))


def test_the_narrator_gets_the_articles_for_the_scene_only(marsh, brief_for):
    marsh.type("ask Oswin about terms")
    marsh.choose("Chapel")
    marsh.finish_batch()
    marsh.choose("Landing")
    memories = brief_for(marsh, "go to the chapel").partition("# MEMORIES")[2].partition("\n#")[0]
    articles = "".join(line for line in memories.splitlines() if not line.startswith("- (day"))
    assert "Chapel" in articles
    assert "Oswin" not in articles


def test_the_scribe_rewrites_in_batches_and_only_what_its_citations_bear_out(marsh, roles):
    statements = [
        {"text": "Oswin asks two herring a crossing.", "turns": [1, 99]},
        {"text": "Oswin asks two herring, says Quill.", "turns": [1]},
        {"text": "He murdered a bishop in Antwerp.", "turns": [1]},
        {"text": "Oswin forbids you to whistle aboard.", "turns": []},
    ]

    def scribe(request):
        about_oswin = "(person): Ferryman Oswin" in prompt_of(request)
        return {"notes": [], "keep": [], "statements": statements if about_oswin else []}

    roles.play(scribe=scribe)
    marsh.type("ask Oswin about terms")
    marsh.choose(*["Wait"] * 6)
    assert not roles.requests("scribe")
    roles.play(narrator="Ferryman Oswin coils his rope and studies the reeds.")
    marsh.choose("Wait")
    assert codex(marsh)["Ferryman Oswin"]["statements"] == [
        {"text": "Oswin asks two herring a crossing.", "turns": [1]}
    ]
    assert codex(marsh)["Wading"]["text"] == "Get across."


def test_lore_joins_by_key_and_by_meaning_when_its_condition_holds(
    local_embedder, marsh, brief_for
):
    assert "BACKGROUND" not in brief_for(marsh, "hum a tune")
    assert "belong to the bishop" in brief_for(marsh, "I think about EELS")
    assert "Storms come up" in brief_for(marsh, "I worry about bad weather, rain and lightning")
