"""Lets a scripted judge, in a benchmark or a test, sit the control questions and pass."""

from typing import Any

from milestones.confirming import BLANK_SCENE
from milestones.controls import controls


def answer_to_control(request: dict[str, Any]) -> dict[str, Any] | None:
    """The right reply to a chat request, or None if it holds no control question."""
    prompt = "\n".join(message["content"] for message in request["messages"])
    if BLANK_SCENE in prompt:
        return {"reason": "The scene shows nothing.", "quote": "", "happened": False}
    for each in controls():
        if each.narration in prompt:
            reason = "The scene shows it." if each.shown_in else "The scene does not show it."
            return {"reason": reason, "quote": each.shown_in, "happened": bool(each.shown_in)}
    return None
