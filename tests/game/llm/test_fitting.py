from game.llm import Message, drop_items, estimate_tokens, fit_prompt


def fitted(lines, room, keep=0):
    def render():
        return [Message("user", "\n".join(lines))]

    [message] = fit_prompt(render, drop_items(lines, keep=keep), room, role="scribe")
    return message.content


def test_a_prompt_that_fits_is_left_whole(caplog):
    assert fitted(["one", "two"], room=100) == "one\ntwo"
    assert not caplog.records


def test_no_more_is_cut_than_is_needed():
    lines = [f"{word} " * 20 for word in ("first", "second", "third", "fourth")]
    text = fitted(lines, room=estimate_tokens("\n".join(lines[2:])))
    assert set(text.split()) == {"third", "fourth"}


def test_a_prompt_that_cannot_fit_is_logged(caplog):
    assert fitted(["old", "new " * 50], room=10, keep=1) == "new " * 50
    assert "The scribe's prompt is about" in caplog.text
