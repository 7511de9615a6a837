"""The reranker, with its real weights, and which turns pay for it."""

import pytest

from game.llm import ModelError
from game.llm.reranker import Reranker, configured_reranker
from game.memory.recall import reranking
from game.memory.recall.questions import asks_about_the_past
from tests.game.memory.recall.conftest import words

SISTER = "Tansy's sister married a cooper and went to live in Aldermoor."
QUESTION = "Where does Tansy's sister live?"


@pytest.fixture
def reranker(local_embedder):
    configured_reranker().download_if_missing(print)
    return configured_reranker()


@pytest.fixture
def read(reranker, monkeypatch):
    """The texts that it has been given. Every question is in doubt."""
    texts, score = [], reranker.score
    monkeypatch.setattr(reranker, "score", lambda asked, x: texts.extend(x) or score(asked, x))
    monkeypatch.setattr(reranking, "_SURE", 2)
    return texts


def test_the_converted_model_tells_an_answer_from_a_mention(reranker):
    texts = [SISTER, "Tansy wonders where her sister has put the kettle.", "It rains. " * 500]
    answer, mention, rain = reranker.score(QUESTION, texts)
    assert answer > 0 > rain
    assert answer > mention + 3 > rain + 3


def test_only_a_question_about_the_past_is_reranked(read, marsh, go_on):
    go_on(60, {8: SISTER})
    words(marsh, "I ask Tansy about her sister.")
    words(marsh, "Tansy, do you have a sister?")
    assert not read
    assert SISTER in words(marsh, QUESTION)
    assert SISTER in read
    assert sum(map(len, read)) <= reranking.MOST_CHARACTERS


@pytest.mark.parametrize("files", [(), ("tokenizer.json", Reranker.weights)])
def test_recall_works_with_the_reranker_missing_or_broken(
    marsh, go_on, monkeypatch, tmp_path, files
):
    for name in files:
        (tmp_path / name).write_text("torn")
    monkeypatch.setattr(reranking, "configured_reranker", lambda: Reranker(tmp_path))
    monkeypatch.setattr(reranking, "_SURE", 2)
    go_on(20, {8: SISTER})
    assert SISTER in words(marsh, QUESTION)
    assert len([*tmp_path.iterdir()]) == len(files)


def test_weights_that_cannot_be_converted_are_reported_and_deleted(tmp_path, monkeypatch):
    (tmp_path / "model.safetensors").write_text("torn")
    monkeypatch.setattr(Reranker, "_fetch", lambda *files: None)
    with pytest.raises(ModelError, match="Could not convert"):
        Reranker(tmp_path).download()
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("What were the ferryman's terms?", True),
        ('"Oswin, what did you say the price was?"', True),
        ("I try to remember the password.", True),
        ('"Who goes there?"', False),
        ("Do you sell rope?", False),
        ("Can I climb the wall?", False),
        ("I open the door.", False),
    ],
)
def test_which_actions_ask_about_the_past(action, expected):
    assert asks_about_the_past(action) == expected
