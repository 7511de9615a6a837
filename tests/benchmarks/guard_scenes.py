"""The scenes of the guard's labelled set, played afresh through the real engine."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

import worlds
from game.engine.catalogue import catalogue_of
from game.engine.events import Rolled
from game.engine.intents import Intent, Verb
from game.engine.state import State
from game.narration.scene import Scene
from game.playtest.session import Session
from worlds.files import load_world
from worlds.spec.world import World

DATA = Path(__file__).parent / "data" / "guard"
_BUNDLED = Path(worlds.__file__).parent / "bundled"
_SEEDS = 200


@cache
def scenes() -> dict[str, Scene]:
    staged: dict[str, Scene] = {}
    for name, scripts in yaml.safe_load((DATA / "scenes.yaml").read_text("utf-8")).items():
        own = DATA / f"{name}.yaml"
        world = load_world(own if own.exists() else _BUNDLED / own.name)
        walked = _walk(world, {each["step"] for each in scripts.values() if "step" in each})
        for key, script in scripts.items():
            staged[key] = walked[script["step"]] if "step" in script else _stage(world, script)
    return staged


def _walk(world: World, wanted: set[str]) -> dict[str, Scene]:
    """The scene of each wanted step, where the world's first walkthrough first takes it."""
    if not wanted:
        return {}
    route = world.walkthroughs[0]
    table = Session(world, route.hero, route.seed)
    last = max(route.steps.index(step) for step in wanted)
    played = [table.type(step).scene for step in route.steps[: last + 1]]
    return {step: played[route.steps.index(step)] for step in wanted}


def _stage(world: World, script: dict[str, Any]) -> Scene:
    """Looks for a seed, so that a change to the dice cannot make a label wrong."""
    for seed in range(_SEEDS):
        table = Session(world, seed=seed)
        turns = ([_intent(world, step) for step in turn.split("+")] for turn in script["turns"])
        if not any(table.do(*turn).refused for turn in turns) and _fits(table, script):
            return table.rounds[-1].scene
    raise ValueError(f"No seed plays {script}.")


def _fits(table: Session, script: dict[str, Any]) -> bool:
    rolls = {
        each.purpose: each.success
        for each in table.rounds[-1].scene.events
        if isinstance(each, Rolled) and each.against is not None
    }
    revealed = "revealed" not in script or script["revealed"] in table.state.revealed
    return revealed and rolls == script.get("rolls", {})


def _intent(world: World, step: str) -> Intent:
    handle = catalogue_of(world, State()).handle
    verb, *keys = step.split()
    things = [
        handle(section, key)
        for key in keys
        for section in ("beats", "places", "items", "abilities")
        if key in getattr(world, section)
    ]
    people = [handle("cast", key) for key in keys if key in world.cast]
    return Intent(Verb(verb), "".join(things), "".join(people))
