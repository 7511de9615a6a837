import pytest

from game.english.numbers import FIGURE, first_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("pay you fifteen gold", 15),
        ("twenty five coins and three more", 25),
        ("two hundred and six marks", 206),
        ("half a dozen", 6),
        ("1.5 coins", 0),
        ("minus two", 0),
        ("some coins", None),
    ],
)
def test_the_first_number_is_read_whole(text, number):
    assert first_number(text.split()) == number


def test_a_figure_is_a_whole_word_or_a_digit():
    found = [bool(FIGURE.search(x)) for x in ("Nineteen bells", "room 4", "often", "the old one")]
    assert found == [True, True, False, False]
