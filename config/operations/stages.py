"""What a turn's timings and checks are called, and what each means."""

from game.jobs.stopwatch import FIRST_SENTENCE, QUEUE

WHOLE_TURN = "whole"
STAGES = {
    FIRST_SENTENCE: "To the first sentence",
    QUEUE: "Waiting for a worker",
    "interpret": "Interpret",
    "resolve": "Resolve",
    "brief": "Recall and brief",
    "narrate": "Narrate",
    "choices": "Choices",
    WHOLE_TURN: "The whole turn",
}
CHECKS = {
    "gate": "named a sealed secret",
    "scrub": "named one and passed the gate; this should stay at 0",
    "guard": "contradicted the record",
}
OTHER_CHECKS = {
    "direction": "quoted the author's direction",
    "echo": "read the instructions back",
    "repeat": "had been said already",
    "form": "was not a sentence of prose",
}
