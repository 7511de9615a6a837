"""Who saw the hero do what, so that people can later be true to what they have seen."""

from game.engine import events
from game.engine.gate import player_gate
from game.engine.hero_names import prefix_hero_name
from game.engine.outcome_lines import describe_events
from game.narration.scene import Scene

_MEMORABLE = (
    events.ItemsMoved,
    events.FoeDefeated,
    events.PersonDied,
    events.PromiseMade,
    events.AbilityUsed,
)


def witnessed(scene: Scene) -> dict[str, list[str]]:
    seen: dict[str, list[str]] = {}
    state = scene.before.copy()
    gate = player_gate(scene.world, scene.after)
    for each in scene.events:
        lines, after = [], scene.after.seen_from(state.seat)
        if isinstance(each, _MEMORABLE):
            lines = [line.text for line in describe_events(scene.world, after, [each])]
        elif isinstance(each, events.BeatDone):
            deed = gate.label(scene.world.beats[each.beat].label or "")
            lines = [deed and prefix_hero_name(gate, after, deed)]
        for who in state.present if any(lines) else ():
            seen.setdefault(who, []).extend(lines)
        each.apply(state)
    return seen
