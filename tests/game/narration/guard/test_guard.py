import random
from dataclasses import replace

import pytest

from game.engine.events import Told
from game.narration.guard import Guard
from tests.benchmarks.guard_scenes import scenes


@pytest.fixture(autouse=True)
def nothing_is_swallowed(caplog):
    yield
    assert not caplog.get_records("call")


def hear(scene, *sentences):
    guard = Guard(scenes()[scene] if isinstance(scene, str) else scene)
    return [guard.check_sentence(each) for each in sentences]


def with_passage(scene, text):
    scene = scenes()[scene]
    return replace(scene, events=[*scene.events, Told(text, "beat")])


@pytest.mark.parametrize(
    ("scene", "sentence", "kind"),
    [
        ("quay_talk", "You pocket the ledger.", "gain"),
        ("quay_talk", "You hand Tam your cane.", "loss"),
        ("quay_talk", "You drink a tonic.", "use"),
        ("fare", "You pay Tam four coins.", "money"),
        ("quay_talk", "You step into the Customs House.", "arrival"),
        ("quay_talk", "Odile nods at you.", "absent"),
        ("okoro_dead", "Okoro nodded.", "dead"),
        ("wolf_burned", "You kill the wolf.", "death"),
        ("lock_fails", "The lock clicks open.", "success"),
        ("wolf_missed", "You stab the wolf.", "success"),
        ("gate_opens", "You fail.", "failure"),
        ("wolf_missed", "You cast Fire Bolt.", "ability"),
        ("tam_ignorant", '"It was the Heron," Tam says.', "knowledge"),
    ],
)
def test_each_contradiction_has_its_own_kind(scene, sentence, kind):
    assert hear(scene, sentence) == [kind]


@pytest.mark.parametrize(
    "sentence",
    [
        "You do not pocket the ledger.",
        "You could pocket the ledger and run.",
        "You try to pocket the ledger.",
        "You imagine that you pocket the ledger.",
        "If you pocket the ledger, Odile comes running.",
        "Do you pocket the ledger?",
        "You feel as if you pocket the ledger.",
        '"You pocket the ledger," Tam says.',
        "‘You pocket the ledger, don’t you,’ Tam says.",
        "Tam says you pocket the ledger.",
    ],
)
def test_what_is_not_asserted_passes(sentence):
    assert hear("quay_talk", sentence) == [None]


@pytest.mark.parametrize(
    "sentence",
    ["You take the ledger.", "I took the Salt Ledger.", "The Auditor takes the *ledger*."],
)
def test_only_the_record_decides_whatever_the_person_and_tense(sentence):
    assert hear("desk_fails", sentence) == ["gain"]
    assert hear("desk_opens", sentence) == [None]


def test_a_quotation_is_followed_until_it_closes():
    told = ('"Listen.', "You take the ledger.", 'That is all."', "You take the ledger.")
    assert hear("quay_talk", *told) == [None, None, None, "gain"]


def test_a_quotation_that_is_never_closed_does_not_switch_the_guard_off():
    assert hear("quay_talk", '"Listen.', *["You take the ledger."] * 12)[-1] == "gain"


def test_the_whole_speech_of_an_absent_person_is_dropped():
    told = ('Odile says, "Wait.', 'I can explain."', "Rain falls.")
    assert hear("quay_talk", *told) == ["absent", "absent", None]


def test_a_pronoun_reaches_back_to_the_last_sentence():
    assert hear("rope_then_gate", "The brass key hangs on a nail.", "You take it.")[1] == "gain"
    assert hear("rope_then_gate", "A leaf hangs on a nail.", "You take it.")[1] is None


def test_the_past_tense_is_a_memory_in_a_telling_that_is_in_the_present():
    assert hear("quay_talk", "The rain falls.", "Odile laughed at you.") == [None, None]
    assert hear("quay_talk", "The rain fell.", "Odile laughed at you.") == [None, "absent"]


def test_what_the_author_wrote_for_this_turn_may_be_retold():
    retold = ("You flip a copper to the boy.", "Odile waves to you.")
    scene = with_passage("quay_talk", "You give a boy a penny. Odile passes, and salutes you.")
    assert hear("quay_talk", *retold) == ["money", "absent"]
    assert hear(scene, *retold, "Abney waves to you.") == [None, None, "absent"]


def test_someone_who_is_only_talked_about_may_not_walk_in():
    assert hear("inn_talk", "Captain Dray drinks here.", "Dray walks in.") == [None, "absent"]


def test_someone_passed_on_the_way_may_speak_but_not_come_along():
    told = ("Bram shouts a farewell.", "Bram follows you.")
    assert hear("rope_then_gate", *told) == [None, "absent"]


def test_someone_asked_about_a_secret_may_say_its_name_back_and_no_more():
    scene = replace(scenes()["tam_ignorant"], input="ask Tam about the Heron", typed=True)
    told = ('"The Heron?" says Tam.', '"The Heron took the salt," says Tam.')
    assert hear(scene, *told) == [None, "knowledge"]


def test_a_world_in_another_language_is_left_alone():
    scene = scenes()["quay_talk"]
    german = replace(scene, world=scene.world.model_copy(update={"language": "de"}))
    assert hear(german, "Odile nickt.") == [None]
    assert hear(scene, "Odile nickt.") == ["absent"]


@pytest.mark.parametrize("unit", ["the key of ", "to take ", "you see Tam ", '"', "9", ", and "])
def test_a_long_and_senseless_sentence_is_read_to_its_end(unit):
    assert hear("quay_talk", f"You pocket the ledger; {unit * (1200 // len(unit))}") == ["gain"]


PIECES = """you I he her it Tam Odile Imre the a your of to into with and but if as that who , ; : —
    " ' “ ” ( ? 's n't is had will take gives dies seeing paid lay before once ledger sword wolf
    coins three ² ٣ Flare island dead open says about more 灯 _ * -"""


@pytest.mark.parametrize("scene", ["tam_ignorant", "wolf_missed", "desk_fails", "okoro_dead"])
def test_any_jumble_of_words_is_read_without_an_error(scene, caplog):
    dice, pieces = random.Random(scene), PIECES.split()
    for _ in range(80):
        hear(scene, *(" ".join(dice.choices(pieces, k=dice.randrange(12))) for _ in range(3)))
    assert not caplog.records
