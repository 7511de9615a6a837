import pytest

from game.narration.guard import Guard
from tests.support.party import make_party

SHOP = """
hero: {gold: 9, items: {tonic: 1}}
items:
  tonic: {name: Tonic, consumable: true, do: heal(2)}
  lamp: {name: Brass Lamp}
  rope: {name: Rope}
places:
  hall: {name: The Hall, items: {lamp: 1, rope: 1}}
"""


@pytest.fixture(scope="module")
def scene():
    party = make_party(SHOP, 3, names=("Ash", "Bea Lark", ""))
    return party.round(
        "take the lamp", "give Ash 2 gold and give Ash the tonic", "drink the tonic"
    ).scene


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("Ash picks up the Brass Lamp.", None),
        ("Bea Lark picks up the Brass Lamp.", "gain"),
        ("Bea picks up the Brass Lamp.", "gain"),
        ("Ash picks up the rope.", "gain"),
        ("Bea Lark hands Ash two gold coins.", None),
        ("Ash takes two gold coins from Bea.", None),
        ("Ash hands Bea Lark two gold coins.", "money"),
        ("Bea gives the tonic to Ash.", None),
        ("She hands him the tonic.", None),
        ("The Wanderer III drinks the tonic.", None),
        ("Ash drinks the tonic.", "use"),
        ("Ash and Bea watch as the Wanderer III drinks the tonic.", None),
        ("Bea admires the Brass Lamp in Ash's hand.", None),
    ],
)
def test_a_named_hero_must_be_the_one_who_did_it(scene, sentence, fault):
    assert Guard(scene).check_sentence(sentence) == fault


def test_only_a_hero_whose_player_spoke_is_given_words():
    party = make_party(SHOP, 2, names=("Ash", "Bea"))
    scene = party.round('"Nice lamp," I say', "wait").scene
    assert Guard(scene).check_sentence('"Nice lamp," says Ash.') is None
    assert Guard(scene).check_sentence('"I hate it," says Bea.') == "speech"
