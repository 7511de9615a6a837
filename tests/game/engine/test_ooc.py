import pytest

from game.engine.out_of_character import in_character


@pytest.mark.parametrize(
    "text",
    [
        "ooc: go to the customs house after I get back",
        "OOC - go north",
        "Ooc go north",
        "O.O.C. go north",
        "**OOC:** go north",
        "*ooc: go north*",
        "Out of character: go north",
        "Out-of-character - go north",
        "(out of character) go north",
        "OOC:\ngo north",
        "/ooc go north",
        "[OOC] go north",
        "((OOC)) go north",
        "go north (ooc)",
        "go north /ooc",
        "(OOC: go north (or south) later)",
        "(OOC: sorry :) go north later)",
        "[ooc go north]",
        "[ooc]go north\nor south[/ooc]",
        "<ooc>go north</ooc>",
        "((brb))",
        "((brb)).",
        "((sorry :) go north later))",
        "(( go north",
        "((go north\nor south))",
        "go north later ))",
        "[[go north]]",
        "{{go north}}",
        "（（北へ行く））",
        "// go north, see https://example.org/map",
        "||go north||",
        "(afk, go north without me)",
        "[back in five]",
    ],
)
def test_text_that_is_all_out_of_character_leaves_nothing(text):
    assert in_character(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "I open the door. ((then attack him))",
        "((sorry, late)) I open the door.",
        "I open ((finally)) the door.",
        "I open the door. ((attack him next",
        "I open the door. // attack him next",
        "//late again// I open the door.",
        "I open the door. OOC: attack him next",
        "I open the door. (attack him next, ooc)",
        "(OOC: late) I open the door. [ooc: attack]",
        "ooc: attack him next\r\nI open the door.",
        "OOC: attack him next. IC: I open the door.",
        "IC: I open the door.\n\n{{attack him next}}",
    ],
)
def test_the_move_beside_an_aside_is_kept(text):
    assert in_character(text) == "I open the door."


@pytest.mark.parametrize(
    "text",
    [
        "take the key (the brass one)",
        "I  pocket the brooch,\nand pet the pooch.",
        '"That is out of character, Tam," I say.',
        "read https://example.org/map",
        "[Persuade] Let us pass",
        "I wave :))",
        "*waves* and/or bows <3",
        "?",
        "",
    ],
)
def test_unmarked_text_is_unchanged(text):
    assert in_character(text) == text
