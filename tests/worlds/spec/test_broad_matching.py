"""Tokens in inflected forms, and across sentences that a pronoun joins."""

import pytest

from tests.worlds.spec.test_tokens import LABELLED
from worlds.spec.broad_matching import BroadMatcher, Context
from worlds.spec.tokens import TokenMatcher

CAST = [("Odile Marsh", "Odile", "harbourmaster"), ("Old Tam", "Tam"), ("Марфа",), ("管家",)]


def holds(token, text, language="en", question=""):
    matcher = BroadMatcher(TokenMatcher([token], CAST), language)
    return token in matcher.find(text, Context(question, in_a_scene=True))


@pytest.mark.parametrize(
    ("language", "token", "text"),
    [
        ("en", "embezzled", "She has been embezzling."),
        ("en-GB", "smuggling", "He **SMUGGLES** salt."),
        ("en", "buried alive", "They mean to bury him. Burying alive is the custom."),
        ("en", "Odile + forged", "The harbourmaster was forging it."),
        ("de", "vergiftet", "Sie vergiftete den Wein."),
        ("de", "vergiftete", "Der Wein ist vergiftet."),
        ("de", "gefälscht", "Sie fälschte die Seite."),
        ("de", "tötete", "Er wurde getötet."),
        ("ru", "яд", "Вино пахнет ядом."),
        ("de-AT", "Briefe", "Da liegt ein Brief."),
        ("ru", "Цапля", "Соль ушла на Цапле."),
        ("ru", "=Цапля", "Он следил за Цаплей."),
        ("ru", "серая цапля", "Он следил за серой цаплей."),
        ("uk", "чапля", "Він бачив чаплю."),
        ("en", "Цапля", "Соль ушла на Цапле."),
        ("fr", "empoisonné", "Elle l'a empoisonnée."),
        ("es", "envenenó", "Lo envenenaría otra vez."),
        ("fi", "majakka", "Hän on majakassa."),
        ("tr", "zehir", "Zehirler orada."),
        ("nb", "forgiftet", "De vil forgifte ham."),
    ],
)
def test_an_inflected_form_is_found_by_the_stemmer_of_the_language(language, token, text):
    assert holds(token, text, language)
    assert not TokenMatcher([token], CAST).find(text)


@pytest.mark.parametrize(
    ("language", "token", "text"),
    [
        ("en", "=Wells", "Well, then."),
        ("en", "Harding", "The bread is hard."),
        ("en", "Ares", "They are here."),
        ("en", "buried alive", "It is buried. Alive, you go on."),
        ("ru", "=Цапля", "Он следил за цаплей."),
        ("tlh", "embezzled", "A language with no stemmer is no error."),
    ],
)
def test_a_word_that_only_shares_a_stem_with_a_name_is_not_found(language, token, text):
    assert not holds(token, text, language)


def test_each_side_of_a_comma_in_a_stored_token_is_found_unless_it_is_in_a_number():
    assert holds("petrel, wick", "A petrel cries.") and holds("petrel, wick", "Trim the wicks.")
    assert not holds("4,417", "You count 417 of them.")


def test_every_labelled_case_of_the_exact_matcher_stands():
    for case in LABELLED:
        assert holds(case["token"], case["text"]) == case["holds"], case


@pytest.mark.parametrize(
    ("language", "token", "text"),
    [
        ("en", "Odile + forged", "Odile bends over the page. She forged it herself."),
        ("en", "Odile + forged", "Odile bends. Rain falls.\n\nTam coughs. She was forging it."),
        ("en", "Odile + forged", 'The harbourmaster looks up. "I forged it."'),
        ("en", "Odile + forged", 'You turn to Odile. "You forged the page."'),
        ("en", "Odile + forged", "The page was forged. It was Odile."),
        ("en", "Odile + forged", "She forged the page herself."),
        ("en", "Odile + forged", '"Who forged the page?" "Odile."'),
        ("en", "butler + poisoned", "The butler bows. He smiles. He poisoned the tea."),
        ("en", "locker + 2290", "You find the locker. It opens to 2,290."),
        ("de", "Odile + gefälscht", "Odile schweigt. Sie hat die Seite gefälscht."),
        ("ru", "Марфа + отравила", "Все смотрят на Марфу. Она отравила колодец."),
        ("es", "Odile + falsificó", "Odile calla. Falsificó la página."),
        ("zh", "管家 + 下毒", "管家走进了厨房。他在茶里下毒。"),
    ],
)
def test_a_pronoun_completes_a_joined_token(language, token, text):
    assert holds(token, text, language)


@pytest.mark.parametrize(
    "text",
    [
        "Odile locks the door. The hinges were forged upriver.",
        "Odile opens the box. It was forged in Toledo.",
        "Odile nods. You see that the key was forged in haste.",
        '"You could have a key forged."',
        "Tam leans on the rail. He forged this chain.",
        "The hinges were forged upriver. Odile wipes her hands.",
    ],
)
def test_sentences_that_no_pronoun_joins_are_read_apart(text):
    assert not holds("Odile + forged", text)


def test_a_pronoun_may_stand_for_someone_whom_the_player_asked_about():
    answer = 'Tam spits. "She forged it," he says.'
    assert holds("Odile + forged", answer, question="Tell me about Odile")
    assert not holds("Odile + forged", answer, question="Tell me about the tide")
