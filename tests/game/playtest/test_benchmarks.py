"""The benchmarks of check and playtest, on small inputs."""

from dataclasses import replace

from game.playtest.survey import Survey
from tests.benchmarks.breakage import HARMFUL, SOUND, Subject, report
from tests.benchmarks.districts import generate
from tests.worlds.samples import EXAMPLE
from worlds.files import read_document

TRUTHS = {
    "grant ledger at beats.search_desk.do": HARMFUL,
    "grant tonic at heroes.auditor.items": SOUND,
    "exit customs_house/quay at places.customs_house.exits": HARMFUL,
    "exit salt_island/quay at places.salt_island.exits": SOUND,
    "reveal forger at beats.confront_odile.do": HARMFUL,
    "token ship at places.quay.description": HARMFUL,
    "token ship at places.salt_island.description": SOUND,
}


def test_play_tells_harmful_breaks_from_harmless_ones_and_a_miss_is_counted():
    subject = Subject(EXAMPLE)
    trials = [subject.try_out(fault) for fault in subject.breaks if str(fault) in TRUTHS]
    assert {str(trial.fault): trial.truth for trial in trials} == TRUTHS
    assert [*report(trials)][-1].startswith("100.0% named")
    assert [*report([replace(trial, named=False) for trial in trials])][-1].endswith("missed.")
    assert "False error" in [*report([replace(trial, error=True) for trial in trials])][-2]


def test_a_generated_world_is_sound():
    reading = read_document(generate(1))
    assert reading.findings == []
    assert Survey(reading.world).ending("end4").route


def test_a_hopeless_generated_world_passes_the_check_and_the_search_says_what_it_lacked(
    monkeypatch,
):
    monkeypatch.setattr("game.solver.route_finder._RETRY_BUDGET", 0)
    reading = read_document(generate(1, hopeless=True))
    result = Survey(reading.world).ending("end0")
    assert (reading.errors, result.verdict) == ([], "unknown")
    assert "toll" in result.why
