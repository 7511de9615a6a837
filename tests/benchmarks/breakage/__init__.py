"""Breaks the bundled worlds in seeded ways, and counts how many of the faults the check names."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.engine.gate import player_gate
from game.engine.state import State
from tests.benchmarks.breakage.breaks import EXIT, GRANT, REVEAL, TOKEN, Break, breaks
from tests.benchmarks.breakage.witness import Witness, reaches
from worlds.files import Finding, read_document, read_file
from worlds.spec.world import World

TARGET = 0.95
SAMPLES = {GRANT: 70, EXIT: 40, REVEAL: 25, TOKEN: 70}

HARMFUL, SOUND, UNDECIDED = "harmful", "sound", "undecided"


@dataclass(frozen=True)
class Trial:
    world: str
    fault: Break
    truth: str
    named: bool  # a finding gives the cause
    error: bool

    @property
    def is_wrong(self) -> bool:
        return not self.named if self.truth == HARMFUL else self.truth == SOUND and self.error


class Subject:
    def __init__(self, path: Path) -> None:
        reading = read_file(path)
        assert reading.world
        self._id, self._document = reading.world.id, reading.document
        self._witness = Witness(reading.world)
        self.breaks = list(breaks(reading.document, reading.world))

    def try_out(self, fault: Break) -> Trial:
        reading = read_document(fault.applied_to(self._document))
        assert reading.world, reading.findings
        named = any(_gives_the_cause(finding, fault) for finding in reading.findings)
        return Trial(
            self._id, fault, self._truth(reading.world, fault), named, bool(reading.errors)
        )

    def _truth(self, world: World, fault: Break) -> str:
        if fault.kind == TOKEN:  # no rule has changed, so every route still stands
            early = fault.names[0] in self._witness.sealed_when_told[fault.text]
            masked = (
                player_gate(world, State())
                .locking(world.secrets[fault.names[0]].tokens)
                .sentences(fault.planted)
            )
            return HARMFUL if early and not masked else SOUND
        verdicts = (reaches(world, script) for script in self._witness.scripts)
        failure = next((verdict for verdict in verdicts if not verdict), True)
        return {True: SOUND, False: HARMFUL, None: UNDECIDED}[failure]


def trials(paths: list[Path], kinds: Iterable[str], seed: int) -> Iterator[Trial]:
    subjects = [Subject(path) for path in paths]
    for kind in kinds:
        pool = [(each, fault) for each in subjects for fault in each.breaks if fault.kind == kind]
        for subject, fault in Random(seed).sample(pool, min(SAMPLES[kind], len(pool))):
            yield subject.try_out(fault)


def run(say: Callable[[str], None], paths: list[Path], kind: str | None, seed: int) -> str:
    started, done = time.process_time(), []
    for trial in trials(paths, [kind] if kind else SAMPLES, seed):
        done.append(trial)
        if len(done) % 25 == 0:
            say(f"{len(done)} broken worlds checked and played.")
    return "\n".join([*report(done), f"It took {time.process_time() - started:.0f} CPU seconds."])


def report(done: list[Trial]) -> Iterator[str]:
    yield "Break   Worlds  Harmful  Cause named  With an error  Sound  False errors  Undecided"
    for kind in (*SAMPLES, "all"):
        some = [trial for trial in done if kind in (trial.fault.kind, "all")]
        truths = Counter(trial.truth for trial in some)
        wrong = Counter(trial.truth for trial in some if trial.is_wrong)
        yield (
            f"{kind:6}{len(some):8}{truths[HARMFUL]:9}{truths[HARMFUL] - wrong[HARMFUL]:13}"
            f"{sum(trial.error and trial.truth == HARMFUL for trial in some):15}"
            f"{truths[SOUND]:7}{wrong[SOUND]:14}{truths[UNDECIDED]:11}"
        )
    for trial in done:
        if trial.is_wrong:
            what = "False error" if trial.truth == SOUND else "Cause not named"
            yield f"{what}: {trial.world}, {trial.fault}"
    share = 1 - wrong[HARMFUL] / max(1, truths[HARMFUL])
    met = "met" if share >= TARGET and not wrong[SOUND] else "missed"
    yield f"{share:.1%} named. The target, {TARGET:.0%} and no false error, is {met}."


def _gives_the_cause(finding: Finding, fault: Break) -> bool:
    """A token must be found where it was planted. Otherwise the message must name what is gone."""
    if fault.kind == TOKEN:
        placed = finding.location in (fault.at, fault.at[:-2])
        return placed and finding.code == "token-while-sealed"
    ids = re.findall(r'["(, ](\w+)(?=[",)])', finding.message)
    return not set(fault.names).isdisjoint(ids)
