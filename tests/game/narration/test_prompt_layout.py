"""Whole prompts, as they reach the model server: what they share, and that they fit."""

from itertools import count, pairwise

import pytest

from game.llm import estimate_tokens
from game.narration.history import PastTurn, earliest_round, rounds_that_fit
from tests.support.party import invite, play_round
from tests.support.roles import prompt_of

TAIL = ("# MEMORIES", "# BACKGROUND", "# THE VERBATIM RECORD", "# THE RECORD")
RAMBLE = "I lean on the wall and think of " + "rope, tar and the long way home, " * 58


@pytest.fixture
def prompts(roles, settings):
    settings.TURNS_PER_MINUTE = 0
    numbers = count(100)
    scenery = "The light changes a little, and the wind worries at the {} slates of the roof."
    roles.play(narrator=lambda request: scenery.format(next(numbers)))
    return lambda: roles.prompts("narrator")


def before_the_tail(prompt):
    return prompt[: min(prompt.index(f"\n{each}") for each in TAIL if f"\n{each}" in prompt)]


def rewritten(prompts):
    """The turns whose prompt does not begin with all but the tail of the one before."""
    pairs = enumerate(pairwise(prompts), 2)
    return [n for n, (last, this) in pairs if not this.startswith(before_the_tail(last))]


def test_a_prompt_is_only_added_to_between_compactions_whatever_is_taken_back(story, prompts):
    story.choose(*["Customs", "Wait", "Quay"] * 8)
    played = prompts()
    assert rewritten(played) == [21]
    assert "115 slates" not in before_the_tail(played[-1]).partition("# THE LATEST ROUNDS")[2]
    assert "116 slates" in played[-1].partition("# THE LATEST ROUNDS")[2]
    assert "- (day 1, " in played[-1].partition("# SUMMARY: earlier in the story")[2]

    story.retell()
    assert before_the_tail(prompts()[-1]) == before_the_tail(played[-1])
    story.choose("Wait")
    assert prompts()[-1].startswith(before_the_tail(played[-1]))
    assert "124 slates" in prompts()[-1]
    assert "123 slates" not in prompts()[-1]

    for to in (22, 18):
        story.rewind(to)
        story.choose("Wait")
        assert before_the_tail(prompts()[-1]) == before_the_tail(played[to])


def test_a_partys_prompt_is_only_added_to(story, prompts):
    ally = invite(story, "Bea")
    for text in ("go to the customs house", "search the desk", "go to the quay", "wait"):
        play_round({story: text, ally: '"Mind the step."'})
    assert len(prompts()) == 4
    assert rewritten(prompts()) == []


def test_the_summary_and_rounds_hold_no_secret_that_the_player_has_not_seen(story, prompts):
    story.choose("Customs", "Search", *["Wait"] * 20)
    assert "Heron" in prompts()[-1]
    assert not any("Heron" in before_the_tail(each) for each in prompts())


def test_each_thing_is_said_once(story, prompts):
    story.type("give Tam a tonic")
    story.choose("Customs", "Search", "Read", "Quay", *["Wait"] * 16)
    prompt = prompts()[-1].partition("# THE VERBATIM RECORD")
    prompt = prompt[0] + prompt[2][prompt[2].find("# THE RECORD") :]
    lines = [line.lstrip("- ") for line in prompt.splitlines() if line.startswith("- ")]
    assert len(lines) == len(set(lines))
    assert prompt.count("The hero chose: Give") == 1
    assert prompt.count(story.campaign["secrets"][0]["truth"]) == 1


@pytest.mark.parametrize("size", [20, 150, 300, 700, 5000])
def test_compactions_are_rare_and_never_bring_a_round_back(size):
    rounds = [PastTurn(number, "", "word " * size) for number in range(200)]
    held = [rounds_that_fit(rounds[earliest_round(n) : n], n, 8192) for n in range(1, 200)]
    assert [each[-1].number for each in held] == list(range(199))
    firsts = [each[0].number for each in held]
    assert firsts == sorted(firsts)
    if size <= 150:
        assert len(set(firsts)) <= 200 // 8


@pytest.mark.parametrize("context", [2048, 8192])
def test_every_roles_prompt_fits_the_context(story, roles, settings, prompts, caplog, context):
    settings.MODEL_CONTEXT_TOKENS = context
    roles.play(
        narrator=lambda request: " ".join(
            f"The wind worries at slate {n} of the long roof, as it has all winter."
            for n in range(12)
        ),
        choices={"moves": [], "sayings": []},
        interpreter={"steps": []},
        judge={"reason": "It is not told.", "quote": "", "happened": False},
        scribe={"notes": []},
    )
    story.choose("Customs", "Search", "Read", "Confront")
    for _ in range(6):
        story.type(RAMBLE)
    for role in ("narrator", "choices", "interpreter", "judge", "scribe"):
        assert roles.requests(role), role
        for request in roles.requests(role):
            assert estimate_tokens(prompt_of(request)) + request["max_tokens"] <= context, role
    assert "too long for the context" not in caplog.text
    assert "Carries: " in prompts()[-1]
    assert "rope, tar" in prompts()[-1].partition("# THIS TURN")[2]
    if context == 8192:  # long inputs push out rounds, and not memory
        assert "Confront" in prompts()[-1].partition("# THE LATEST ROUNDS")[0]


def test_a_prompt_that_cannot_fit_is_logged(story, settings, prompts, caplog):
    settings.MODEL_CONTEXT_TOKENS = 1024
    story.choose("Customs", "Search", "Read", "Confront")
    assert "The narrator's prompt is about" in caplog.text


def test_the_interpreters_prompt_begins_alike_in_different_places(story, roles):
    roles.play(interpreter={"steps": []})
    for place in ("Customs", "Quay"):
        story.choose(place)
        story.type("I lean on the wall and make my meaning plain")
    first, second = roles.requests("interpreter")
    assert first["messages"][0] == second["messages"][0]
    assert first["response_format"] != second["response_format"]
    assert prompt_of(second).startswith(prompt_of(first).partition("\nplace")[0])
