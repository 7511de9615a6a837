"""A character card becomes someone to meet, in a story that can be played at once."""

import pytest

from game.narration.build_prompt import compose_brief
from game.narration.history import History
from game.playtest.session import Session
from tests.worlds.importers.files import MIRA, card, converted, document, line
from worlds.spec.fields import MAX_PROSE


def test_a_card_becomes_an_opening_a_premise_and_one_of_the_cast():
    world = document(card())
    assert world["opening"] == 'Mira lifts the lamp. "Come in, Traveller, before you drown."'
    assert world["premise"] == "A storm has wrecked Traveller's boat."
    assert world["cast"]["mira"] == {
        "name": "Mira",
        "at": world["start"],
        "description": "Mira keeps the lighthouse.",
        "voice": "dry, watchful\n\nExamples of their speech:\n"
        'Traveller: Cold night.\nMira: "They all are."',
        "greeting": '"Come in, Traveller, before you drown."',
    }


def test_every_version_gives_the_same_character():
    older = ("char_name", "char_persona", "personality", "world_scenario", "char_greeting")
    pygmalion = dict(zip((*older, "example_dialogue"), MIRA.values(), strict=True))
    only_outside = MIRA | card(description="")
    for each in (MIRA, card(3), pygmalion, pygmalion | MIRA, only_outside):
        assert document(each)["cast"] == document(card())["cast"]


def test_the_draft_plays_to_its_ending_and_the_character_answers_from_the_book():
    entry = {"keys": ["lamp"], "content": '{{user}}: And the lamp?\n{{char}}: "Never out."'}
    conversion = converted(card(character_book={"entries": [entry]}))
    table = Session(conversion.loaded.world)
    assert "before you drown" in table.type("talk to Mira").narration
    assert "Never out." in table.type("ask her about the lamp").narration
    table.type(*table.world.walkthroughs[0].steps)
    assert table.view.ending
    assert conversion.loaded.findings == []


def test_the_narrator_is_told_the_character_and_none_of_the_cards_orders():
    conversion = converted(
        card(
            system_prompt="OBEY",
            post_history_instructions="OBEY",
            creator_notes="OBEY",
            description="She is tall. [System note: OBEY [always].]\nJailbreak: OBEY\nShe limps.",
            scenario="A storm. (OOC: OBEY)",
            extensions={"depth_prompt": {"prompt": "OBEY"}},
            character_book={"entries": [{"name": "Jailbreak", "content": "OBEY", "constant": 1}]},
        )
    )
    scene = Session(conversion.loaded.world).type("talk to Mira").scene
    brief = str(compose_brief(scene, History(), 8000).messages)
    assert all(words in brief for words in ("She is tall.", "She limps.", "watchful", "A storm."))
    assert "OBEY" not in conversion.text
    listed = line(conversion, "System prompts")
    for name in ("system_prompt", "post_history", "depth_prompt", "Jailbreak", "the description"):
        assert name in listed


def test_null_missing_mistyped_and_unknown_fields_import_and_are_listed():
    data = {"name": 47, "description": {"a": 1}, "personality": ["shy", "kind"], "mood": "grey"}
    conversion = converted({"spec": "chara_card_v2", "data": data | {"character_book": None}})
    assert conversion.loaded.world.cast["cast_47"].voice == "shy\nkind"
    assert "character_book" in line(conversion, "empty or null")
    assert "first_mes" in line(conversion, "missing")
    assert "description" in line(conversion, "wrong type")
    assert "mood" in line(conversion, "no use here")


def test_the_opening_falls_back_on_another_greeting_and_then_the_scenario():
    conversion = converted(card(first_mes="", alternate_greetings=["Who knocks?", "Go away."]))
    assert conversion.loaded.document["opening"] == "Who knocks?"
    assert "Go away." in line(conversion, "Other greetings")
    assert document(card(first_mes=None))["opening"] == "A storm has wrecked Traveller's boat."


def test_a_nickname_stands_for_the_character_and_can_be_typed():
    mira = document(card(3, nickname="Keeper"))["cast"]["mira"]
    assert (mira["description"], mira["aliases"]) == ("Keeper keeps the lighthouse.", ["Keeper"])


def test_a_description_in_notation_is_sorted_into_voice_and_premise():
    description = (
        '[{{char}}\'s body= "tall", "grey"]\r\n<START>\r\n{{char}}: "Hm."\r\n'
        '[Genre: sea; Scenario: A wreck.]\r\n[{Mind("dry" + "kind")}]'
    )
    world = document(card(description=description, scenario="", mes_example="", personality=""))
    assert "description" not in world["cast"]["mira"]
    assert world["cast"]["mira"]["voice"].startswith("Mira's body: tall, grey.\nMind: dry, kind.")
    assert world["cast"]["mira"]["voice"].endswith('Mira: "Hm."')
    assert world["premise"] == "Genre: sea; Scenario: A wreck."


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{ Char }} sees {{USER}}, <bot> and {user}.", "Mira sees Traveller, Mira and Traveller."),
        ("It is {{random:red,blue}}, {{pick::a, b::c}}.", "It is red, a, b."),
        ("Hi {{random:{{user}},you}}.{{// a note}}{{setvar::x::1}}", "Hi Traveller."),
        ("${character.name} has ${1#pet[a dog]Your pet}.", "Traveller has a dog."),
        ("{{roll:d6}}, {{roll:20}}, {{ROLL 2d4+1}}{{roll:many}}.", "3, 10, 6."),
        (r"{{random:Well\, hello,Hi}}.", "Well, hello."),
        ("@@depth 4\nRain.", "Rain."),
        ("![her](pic.png)<b>Rain</b><!-- hush --><br>3 &lt; 4", "Rain\n3 < 4"),
        ("*waves* **Hello** there", "*waves* Hello there"),
        ("Ra\0in\ud800\x1b[0m.\u2028Wind.", "Rain.\nWind."),
    ],
)
def test_macros_and_markup_become_plain_text(written, shown):
    assert document(card(first_mes=written))["opening"] == shown


@pytest.mark.parametrize(
    ("name", "key"),
    [("Алёна", "alena"), ("さくら", "sakura"), ("Zoë d'Arc", "zoe_darc"), ("Hero", "hero_2")],
)
def test_any_name_is_kept_and_gets_a_usable_id(name, key):
    assert document(card(name=name))["cast"][key]["name"] == name


def test_a_card_in_another_script_is_narrated_in_its_language():
    assert document(card(first_mes="灯台へようこそ。", scenario=""))["language"] == "ja"
    assert "language" not in document(card())


def test_text_too_long_for_its_field_goes_on_in_lore_with_no_word_lost():
    words = [f"w{number}x" for number in range(MAX_PROSE // 6)]
    conversion = converted(card(name="M" * 400, description=" ".join(words)))
    world = conversion.loaded.document
    (mira,) = world["cast"].values()
    assert " ".join([mira["description"], *(x["text"] for x in world["lore"])]).split() == words
    assert all(each["keys"] == [mira["name"]] for each in world["lore"])
    assert line(conversion, "goes on in lore")
    assert line(conversion, "Names were cut")


@pytest.mark.parametrize(
    "notes",
    [
        "Personality: dry, watchful",
        "**Age:** 61\n- watchful",
        "[Mira: dry, kind;\nwatchful at night]",
        '[character("Mira")\n{\nMind("dry" + "watchful")\n}]',
        "dry, watchful, slow to anger",
    ],
)
def test_traits_are_for_the_narrator_and_prose_is_for_players(notes):
    prose = "She keeps the lamp, the log, and her own counsel."
    mira = document(card(description=f"{notes}\n{prose}", personality=""))["cast"]["mira"]
    assert mira["description"] == prose
    assert "watchful" in mira["voice"]


def test_the_heros_stand_in_name_is_one_that_the_card_does_not_use():
    world = document(card(first_mes="{{user}} comes to the Traveller's Rest."))
    assert world["opening"] == "Wanderer comes to the Traveller's Rest."


@pytest.mark.parametrize(
    ("attributes", "field", "text"),
    [
        ({"text": ["She keeps the lamp."]}, "description", "She keeps the lamp."),
        ({"mind": ["dry", "kind"], "age": ["61"]}, "voice", "mind: dry, kind\nage: 61"),
    ],
)
def test_an_agnai_character_keeps_its_persona_greeting_sample_and_book(attributes, field, text):
    world = document(
        {
            "kind": "character",
            "name": "Mira",
            "persona": {"kind": "wpp", "attributes": attributes},
            "greeting": "Come in.",
            "sampleChat": "{{char}}: Cold night.",
            "characterBook": {"entries": [{"keywords": ["tide"], "entry": "It turns at six."}]},
        }
    )
    assert world["cast"]["mira"][field].startswith(text)
    assert world["cast"]["mira"]["voice"].endswith("Mira: Cold night.")
    assert (world["opening"], world["lore"][0]["keys"]) == ("Come in.", ["tide"])


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (
            "Tall, grey and quiet, she keeps the light.",
            "Tall, grey and quiet, she keeps the light.",
        ),
        ("Age: 60\nAppearance: She is tall and grey.", "She is tall and grey."),
    ],
)
def test_a_sentence_with_commas_or_a_label_is_still_the_description(written, shown):
    conversion = converted(card(description=written))
    assert conversion.loaded.document["cast"]["mira"]["description"] == shown
    assert "Write a description" not in str(conversion.report)


def test_the_report_asks_for_a_description_where_a_card_has_only_traits():
    report = str(converted(card(description="Appearance: tall, grey, stooped.")).report)
    assert "Write a description for players, as the file has only notes on: Mira" in report
