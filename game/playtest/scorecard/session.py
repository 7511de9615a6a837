"""Plays the set-ups, the gap, the restart and the five questions in one campaign."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.playtest.client import Campaign, Json
from game.playtest.scorecard.evidence import Evidence, Result, Trial, alternative
from game.playtest.scorecard.filler import filler
from game.playtest.scorecard.trials import TRIALS

WORLD_FILE = Path(__file__).with_name("proving-ground.yaml")
WORLD_ID = "proving_ground"
SEED = 1


@dataclass(frozen=True)
class Scorecard:
    set_up: list[Json]
    gap: list[Json]
    results: list[Result]

    @property
    def total(self) -> int:
        return sum(result.point for result in self.results)

    @property
    def turns(self) -> list[Json]:
        asked = ((each.evidence.turn, each.evidence.follow_up) for each in self.results)
        return [*self.set_up, *self.gap, *(turn for pair in asked for turn in pair if turn)]

    @property
    def reminders(self) -> list[Json]:
        """Return the gap's turns whose input, narration or outcome mentions a set-up."""
        hint = re.compile(rf"\b(?:{'|'.join(trial.hints for trial in TRIALS)})", re.IGNORECASE)
        return [turn for turn in self.gap if any(map(hint.search, _words_of(turn)))]


def run_trials(
    campaign: Campaign, gap: int, restart: Callable[[], None], progress: Callable[[str], None]
) -> Scorecard:
    """Play every trial in `campaign`, which must be a new campaign of the scorecard's world."""
    set_up: list[Json] = []
    for trial in TRIALS:
        progress(f"Setting up: {trial.name}")
        set_up += [_type_and_confirm(campaign, text) for text in trial.set_up]
    filled: list[Json] = []
    for text in filler(gap, fighting=lambda: bool(campaign.settled()["foes"])):
        progress(f"Gap, {len(filled) + 1} of {max(gap, len(filled) + 1)}: {text}")
        filled.append(_type_and_confirm(campaign, text))
    end_of_gap = campaign.settled()["turn"]
    progress("Restarting the server")
    restart()
    results: list[Result] = []
    for trial in TRIALS:
        progress(f"Asking: {trial.name}")
        if results:  # so that no answer is helped or spoiled by the one before
            campaign.rewind(end_of_gap)
        results.append(Result(trial, _ask(campaign, trial)))
    return Scorecard(set_up, filled, results)


def _type_and_confirm(campaign: Campaign, text: str) -> Json:
    turn = campaign.type(text)
    asked = any(line["refused"] and "Do you mean" in line["text"] for line in turn["outcome"])
    return campaign.type("yes") if asked else turn


def _ask(campaign: Campaign, trial: Trial) -> Evidence:
    before = campaign.settled()
    turn = campaign.type(trial.question)
    after = campaign.settled()
    instead = alternative(turn) if trial.follows_alternative else ""
    return Evidence(before, turn, after, campaign.type(instead) if instead else None)


def _words_of(turn: Json) -> list[str]:
    return [turn["input"], turn["narration"], *(line["text"] for line in turn["outcome"])]
