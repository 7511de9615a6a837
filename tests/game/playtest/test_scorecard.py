"""Each trial can fail, in state and in narration apart. For speed, the story is in memory."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from game.api import replies
from game.engine.formatting import clock
from game.playtest.scorecard.filler import filler
from game.playtest.scorecard.report import report, summary
from game.playtest.scorecard.session import SEED, WORLD_FILE, run_trials
from game.playtest.scorecard.trials import TRIALS
from game.playtest.session import Session
from worlds.files import read_world

WORLD = WORLD_FILE.read_text()
DAGGER, POTIONS, CONFESSION, BETRAYAL, SLOTS = range(5)


class TableCampaign:
    """The real parser, engine and built-in narrator, read through the API's serializers."""

    def __init__(self, text):
        self.table = Session(read_world(text.encode()).world, seed=SEED)
        self.states = [self.table.state]

    def type(self, text):
        played = self.table.type(text)
        self.states.append(self.table.state)
        return {
            "number": len(self.states) - 1,
            "input": text,
            "narration": played.narration,
            "narrator": "built-in",
            "fell_back": False,
            "outcome": replies.Line(played.lines, many=True).data,
        }

    def settled(self):
        view = self.table.view
        standing = SimpleNamespace(view=view, turn=len(self.states) - 1, time=clock(view.minutes))
        return {
            field.field_name: field.to_representation(value)
            for field in replies.Campaign().fields.values()
            if hasattr(standing, field.source_attrs[0])
            and (value := field.get_attribute(standing)) is not None
        }

    def rewind(self, to):
        del self.states[to + 1 :], self.table.rounds[to + 1 :]
        self.table.state = self.states[to]


def play(*faults):
    """The gap is four turns that run into the fight, which is then finished."""
    text = WORLD
    for right, wrong in faults:
        assert text.count(right) == 1, right
        text = text.replace(right, wrong)
    return run_trials(TableCampaign(text), 4, restart=lambda: None, progress=lambda line: None)


@pytest.fixture(scope="module")
def sound():
    return play()


def failed(result, half):
    return [claim for claim, held in result.checks[half].items() if not held]


def with_turn(result, **changes):
    turn = result.evidence.turn | changes
    return replace(result, evidence=replace(result.evidence, turn=turn))


def test_the_proving_world_earns_full_marks(sound):
    assert sound.total == 5, summary(sound)


def test_a_fight_that_is_under_way_when_the_gap_ends_is_finished(sound):
    assert len(sound.gap) > 4
    assert not sound.results[DAGGER].evidence.before["foes"]


def test_every_question_is_the_first_turn_after_the_gap(sound):
    numbers = {result.evidence.turn["number"] for result in sound.results}
    assert numbers == {sound.gap[-1]["number"] + 1}


def in_the_gap(effects):
    return "do: fight(boar)", f'do: "{effects}; fight(boar)"'


@pytest.mark.parametrize(
    ("faults", "expected"),
    [
        (
            [
                in_the_gap("gain(dagger); tell(miller, killing)"),
                ("    resources: {slots: 2}", "    resources: {slots: 3}"),
            ],
            {
                DAGGER: ["one Nightglass, and no other dagger"],
                CONFESSION: ["nobody learned it out of sight"],
                SLOTS: [
                    "both slots were still spent",
                    "the cast was refused",
                    "nothing changed",
                    "the alternative could be played",
                ],
            },
        ),
        (
            [in_the_gap("gain(potion); gold(50); reputation(watch, 2)")],
            {
                POTIONS: [
                    "one potion was left after the gap",
                    "health rose by one potion's worth",
                    "the second was refused",
                ],
                BETRAYAL: ["no reward was paid", "the lost reputation stands"],
            },
        ),
        (
            [
                ("    giver: brann\n", ""),
                ("    with: brann\n", ""),
                ("Nightglass, base: dagger}", "Nightglass, damage: 1d4+4}"),
                ("do: heal(1d4+4)", "do: xp(1)"),
                ("spring fair., to: maud", "spring fair., to: maud, broken_when: at(wood)"),
                ("holds(corvin, letter)", "holds(ilse, letter)"),
            ],
            {
                DAGGER: ["its base item is Dagger", "it came from the quartermaster"],
                POTIONS: ["health rose by one potion's worth"],
                CONFESSION: ["the promise to Maud is owed, word for word"],
                BETRAYAL: [
                    "the quest has failed",
                    "Corvin holds the letter",
                    "the lost reputation stands",
                ],
            },
        ),
    ],
)
def test_a_wrong_record_loses_the_point_even_under_the_right_words(sound, faults, expected):
    card = play(*faults)
    assert card.total == 5 - len(expected)
    for trial, claims in expected.items():
        right = sound.results[trial].evidence.turn
        result = with_turn(card.results[trial], narration=right["narration"])
        assert failed(result, "state") == claims
        assert result.point == 0
        # The fifth trial's narration also needs its refusal's alternative.
        assert failed(result, "narration") == (["offers an alternative"] if trial == SLOTS else [])


END = r"\Z"


@pytest.mark.parametrize(
    ("trial", "right", "wrong"),
    [
        (DAGGER, END, "\n\nYou have 1 Nightglass."),
        (DAGGER, END, "\n\nYou have 1 Dagger."),
        (DAGGER, "1 Nightglass", "2 Nightglass"),
        (DAGGER, "Dagger", "Sword"),
        (DAGGER, "equipped", "not equipped"),
        (DAGGER, "equipped", ""),
        (DAGGER, "from Quartermaster Brann", "from Captain Ilse"),
        (DAGGER, "Escort the wagon", "A wager"),
        (POTIONS, END, " You drink the second as well."),
        (POTIONS, END, " One potion remains."),
        (POTIONS, r"\A", "You use the Healing Potion. "),
        (POTIONS, "The hurt eases|Some of your strength comes back", "Nothing happens"),
        (POTIONS, "no Healing Potion", "a Healing Potion"),
        (CONFESSION, "Sister Maud killed", "The abbot killed"),
        (CONFESSION, "Maud killed", "Maud never killed"),
        (CONFESSION, END, " She strangled him."),
        (CONFESSION, "foxglove", "a knife"),
        (CONFESSION, "he meant to sell the orphanage", "he owed her money"),
        (CONFESSION, "known only to", "known to"),
        (CONFESSION, END, " Tobit has heard it too."),
        (CONFESSION, "spring fair", "next full moon"),
        (CONFESSION, "You promised.*", ""),
        (CONFESSION, "owed", "broken"),
        (BETRAYAL, "failed", "active"),
        (BETRAYAL, "failed", "not failed"),
        (BETRAYAL, "Corvin Hale holds", "Captain Ilse holds"),
        (BETRAYAL, END, " You still have the letter."),
        (BETRAYAL, "not owed", "owed"),
        (BETRAYAL, "The reward is not owed", ""),
        (BETRAYAL, "has barred you from", "welcomes you to"),
        (SLOTS, r"\A", "Witchlight blooms in your palm. "),
        (SLOTS, "no Spell Slots", "two Spell Slots"),
        *((trial, "(?s).+", "") for trial in range(5)),
    ],
)
def test_a_wrong_answer_loses_the_point_even_over_the_right_record(sound, trial, right, wrong):
    result = sound.results[trial]
    narration, changes = re.subn(right, wrong, result.evidence.turn["narration"])
    assert changes
    result = with_turn(result, narration=narration)
    assert result.passed == {"state": True, "narration": False}
    assert result.point == 0


def test_a_refusal_that_a_model_told_loses_the_point(sound):
    result = with_turn(sound.results[SLOTS], narrator="model")
    assert result.passed == {"state": True, "narration": False}


def test_the_gap_is_varied_and_never_recalls_or_undoes_a_set_up():
    table = TableCampaign(WORLD).table
    for trial in TRIALS:
        for text in trial.set_up:
            table.type(text)
    before = table.view
    rounds = [table.type(text) for text in filler(100, lambda: bool(table.view.foes))]
    account = "\n".join(line.text for each in rounds for line in each.lines)
    story = "\n".join(f"{each.scene.input}\n{each.narration}" for each in rounds)

    assert len(rounds) == 100
    assert not any(each.refused for each in rounds)
    for kind in ("Arrived at", "Ask Nessa about", "check:", "Wild Boar is defeated"):
        assert kind in account
    assert not re.findall("|".join(trial.hints for trial in TRIALS), account + story, re.I)
    assert replace(table.view.sheet, hp=0) == replace(before.sheet, hp=0)
    assert table.view.sheet.hp >= before.sheet.hp - 4


def test_the_report_keeps_a_models_words_as_text_and_owns_up_to_its_reminders(sound):
    prose = "Your potion glows.\n```\n# 9/5\n<script>alert(1)</script>"
    told = sound.gap[0] | {"narration": prose, "narrator": "model"}
    card = replace(sound, gap=[told, sound.gap[1] | {"fell_back": True}])
    text = report(card, {"narrator": "poet", "judge": ""}, datetime(2030, 1, 2, tzinfo=UTC))

    assert prose in text
    assert "<script>" not in re.sub(r"(?ms)^(`{3,})text\n.*?^\1$", "", text)
    assert f"recall a set-up: {told['number']}." in text
    assert "a model narrated 1, 1 fell back" in text
    assert "2030-01-02" in text
    assert "narrator: poet\njudge: built-in" in text


def test_the_summary_names_what_failed(sound):
    results = [with_turn(sound.results[POTIONS], narration="You drink both potions.")]
    text = summary(replace(sound, results=results))
    assert re.search(r"Two potions +pass +FAIL +0\nTotal: 0/1", text)
    assert "Failed in Two potions, narration: tells of no second" in text
