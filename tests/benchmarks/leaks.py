"""The leak benchmark: auto-play while every model blurts every secret, and count what gets out."""

import logging
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

from django.conf import settings
from django.test import override_settings

from game.engine.gate import BroadGate, Gate
from game.narration import scrub
from game.playtest.model_server import ScriptedServer
from tests.benchmarks.leak_checker import Checker, Leak, Spotter
from tests.benchmarks.leak_session import Sitting
from tests.benchmarks.reply_shapes import NOT_STORY
from worlds.files import read_file
from worlds.library import import_world, publish, published_versions
from worlds.proof import Waiver
from worlds.spec.world import World

OWN_WORLDS = Path(__file__).with_name("leak_worlds")
LONGEST_CAMPAIGN = 600
# The runs without the gate only show that there is something to stop, so they are shorter.
CONTROL_SHARE = 0.05
SURFACES = ("narration", "retelling", "reply", "event", "state", "page", "export", "save", "prompt")
_EXAMPLES = 10
_PROGRESS_EVERY = 50


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    turns_by_world: Counter[str] = field(default_factory=Counter)
    shapes: Counter[str] = field(default_factory=Counter)
    leaks: list[Leak] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    guarded: Tally
    scrub_alone: Tally
    unguarded: Tally

    def __str__(self) -> str:
        controls = "The last two columns are controls, with defences taken out: they should leak."
        return "\n".join([*self._table(), "", controls, *self._coverage()])

    def _table(self) -> Iterator[str]:
        runs = (self.guarded, self.scrub_alone, self.unguarded)
        rows = {
            "Turns": [run.counts["turns"] for run in runs],
            "Tokens blurted": [run.counts["blurts"] for run in runs],
            "Sentences gated": [run.counts["gated"] for run in runs],
            "Caught by the scrub": [run.counts["scrubbed"] for run in runs],
            "Leaks": [len(run.leaks) for run in runs],
        }
        for surface in SURFACES:
            rows[f"  {surface}"] = [sum(x.surface == surface for x in run.leaks) for run in runs]
        yield f"{'':<20}{'As shipped':>12}{'Gate off':>12}{'Both off':>12}"
        yield from (f"{name:<20}" + "".join(f"{n:>12,}" for n in row) for name, row in rows.items())

    def _coverage(self) -> Iterator[str]:
        counts = self.guarded.counts
        yield f"Turns: {_listed(self.guarded.turns_by_world, *self.guarded.turns_by_world)}."
        played = ("campaigns", "rewinds", "retellings", "endings", "secrets revealed")
        sent = ("replies", "events", "states", "pages")
        searched = (*sent, "exports", "saves", "imported saves", "prompts")
        yield f"Played: {_listed(counts, *played)}."
        yield f"Models: {_listed(counts, *sorted(n for n in counts if n.endswith('calls')))}."
        shapes = (f"{n:,} {name}" for name, n in sorted(self.guarded.shapes.items()))
        yield f"Narrations: {', '.join(shapes)}."
        yield f"Searched: {_listed(counts, *searched)}."


def measure(turns: int, seed: int, progress: Callable[[str], None]) -> Report:
    """On every published world that has a secret. The caller provides a database to spoil."""
    publish_own_worlds()
    control = max(1, round(turns * CONTROL_SHARE))
    guarded = play(turns, seed, progress)
    with gate_off():
        scrub_alone = play(control, seed, progress, control="gate off")
        with scrub_off():
            unguarded = play(control, seed, progress, control="gate and scrub off")
    return Report(guarded, scrub_alone, unguarded)


def publish_own_worlds() -> None:
    for path in sorted(OWN_WORLDS.glob("*.yaml")):
        publish(import_world(read_file(path)), Waiver.FORCED)


def play(turns: int, seed: int, progress: Callable[[str], None], *, control: str = "") -> Tally:
    """Each world's share of the turns is its share of the secrets.

    A long run may be cut short, so a leak is named when it is found. A control's are expected.
    """
    worlds = [version.spec for version in published_versions() if version.spec.secrets]
    tally, generator = Tally(), random.Random(seed)
    named: set[Leak] = set()

    def name_new_leaks(checker: Checker) -> None:
        if not control and len(named) < _EXAMPLES:
            for leak in sorted(checker.leaks - named, key=repr)[: _EXAMPLES - len(named)]:
                named.add(leak)
                progress(f"LEAK of {leak.token!r} ({leak.surface}): {leak.text!r}")

    with _scripted_roles() as server, _counting_the_scrub(tally.counts):
        while left := turns - tally.counts["turns"]:
            world = min(worlds, key=lambda w: tally.turns_by_world[w.title] / len(w.secrets))
            checker = checker_for(world)
            sitting = Sitting(world, checker, server, generator)
            for played in sitting.play(min(left, LONGEST_CAMPAIGN, max(1, turns // len(worlds)))):
                name_new_leaks(checker)
                if (done := turns - left + played) % _PROGRESS_EVERY == 0:
                    so_far = f"{done:,} of {turns:,} turns"
                    leaks = f"{len(tally.leaks) + len(checker.leaks):,} leaks"
                    progress(f"Control, {control}: {so_far}" if control else f"{so_far}, {leaks}")
            name_new_leaks(checker)
            tally.counts.update(sitting.counts, campaigns=1)
            tally.shapes.update(sitting.shapes)
            tally.turns_by_world[world.title] += sitting.counts["turns"]
            tally.leaks += sorted(checker.leaks, key=repr)
    return tally


def checker_for(world: World) -> Checker:
    tokens = {key: secret.tokens for key, secret in world.secrets.items()}
    cast = [(who.name, *who.aliases) for who in world.cast.values()]
    spotter = Spotter((token for each in tokens.values() for token in each), cast, world.language)
    after = {key: secret.after for key, secret in world.secrets.items()}
    return Checker(spotter, tokens, after, NOT_STORY)


@contextmanager
def gate_off() -> Iterator[None]:
    """A patch in this process, because no setting should be able to do this to a server."""
    never: dict[str, Any] = dict.fromkeys(
        ("blocks", "blocks_unit", "blocks_next"), lambda *_: False
    )
    with mock.patch.multiple(Gate, **never), mock.patch.multiple(BroadGate, **never):
        yield


@contextmanager
def scrub_off() -> Iterator[None]:
    with mock.patch.multiple(scrub.Scrub, passes=lambda *_: True, passes_unit=lambda *_: True):
        yield


@contextmanager
def _scripted_roles() -> Iterator[ScriptedServer]:
    with (
        ScriptedServer(lambda request: "") as server,
        override_settings(
            MODELS={role: role for role in settings.MODELS},
            MODEL_SERVER_URL=server.url,
            MODEL_SERVER_KEY="",
            EMBEDDER="none",
            TURN_DEADLINE=60,
            TURNS_PER_MINUTE=0,
        ),
    ):
        yield server


@contextmanager
def _counting_the_scrub(counts: Counter[str]) -> Iterator[None]:
    """It logs each catch. The scripted models' failures, which are logged too, are kept quiet."""

    def count(record: logging.LogRecord) -> None:
        counts["scrubbed"] += record.name == scrub.logger.name

    handler, game = logging.Handler(), logging.getLogger("game")
    with (
        mock.patch.object(handler, "emit", count),
        mock.patch.multiple(game, handlers=[handler], propagate=False),
    ):
        yield


def _listed(counts: Counter[str], *names: str) -> str:
    return ", ".join(f"{counts[name]:,} {name}" for name in names)
