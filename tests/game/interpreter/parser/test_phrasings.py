import pytest

from tests.benchmarks import typing


def test_the_labelled_actions_are_all_read_rightly():
    results = typing.labelled_results()
    assert len(results) == 60
    assert [each.text for each in results if not each.right] == []


@pytest.mark.parametrize("path", sorted(typing.DATA.glob("*.txt")), ids=lambda path: path.stem)
def test_phrasings_are_understood_and_none_changes_the_state_wrongly(path):
    results = typing.phrasing_results(path)
    missed = [each.text for each in results if not each.right]
    assert [each.text for each in results if each.changed_wrongly] == []
    assert len(missed) <= 0.07 * len(results), missed


def test_the_benchmark_tells_a_miss_from_a_wrong_change(tmp_path):
    path = tmp_path / "mislabelled.txt"
    path.write_text("@ salt-ledger:\n= drop cane\ndrop cane\nsmile\ndrop a tonic\n")
    verdicts = [(each.right, each.changed_wrongly) for each in typing.phrasing_results(path)]
    assert verdicts == [(True, False), (False, False), (False, True)]
