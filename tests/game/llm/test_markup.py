import pytest

from game.llm.markup import MarkupFilter


def visible(chunks, hold=False):
    reasoning = MarkupFilter(hold=hold)
    return "".join(map(reasoning.feed, chunks)) + reasoning.finish()


@pytest.mark.parametrize(
    "text",
    [
        "<think>Heron</think>\n\nIt rains.",
        "<THINKING>Heron</Think>It rains.",
        'It <reasoning effort="low">Heron</reasoning>rains.',
        "It rains.<thought>Heron",
        "<think>a<reflection>b</reflection>Heron</think>It rains.",
        "<think>a<think>b</think>Heron</think>It rains.",
        "[THINK]Heron[/THINK]It rains.",
        "◁think▷Heron◁/think▷It rains.",
        "<seed:think>Heron</seed:think>It rains.",
        "<|begin_of_thought|>Heron<|end_of_thought|>It rains.",
        "<|channel>thought\nHeron<channel|>It rains.",
        "<|channel|>analysis<|message|>Heron<|end|><|channel|>final<|message|>It rains.",
    ],
)
def test_reasoning_is_removed_wherever_the_chunks_fall(text):
    assert visible(text) == "It rains."
    assert {visible([text[:cut], text[cut:]]) for cut in range(len(text))} == {"It rains."}


@pytest.mark.parametrize("text", ["I think 2 < 3.", "<em>Go</em> [thinks Bram]", "It ends <th"])
def test_text_that_only_resembles_a_tag_is_kept(text):
    assert visible(text) == visible([text]) == text


def test_holding_back_drops_what_comes_before_a_lone_closing_tag():
    assert visible("Heron</think> It rains.", hold=True) == "It rains."
    assert visible("It rains.", hold=True) == "It rains."
