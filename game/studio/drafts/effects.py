"""Effects that an author types during a draft's play."""

from collections.abc import Collection, Iterator

from game.studio.sources import Sources
from worlds.spec import vocabulary as words
from worlds.spec.expressions import Call, parse_effects
from worlds.spec.findings import closest, short
from worlds.spec.world import World

_MOST_SUGGESTED = 1500
_SAMPLES = {words.NUMBER: "1", words.COUNT: "1", words.DICE: "1d6"}


def read_effects(world: World, source: str) -> tuple[Call, ...]:
    """Parse and check typed effects. Raises ValueError with a message for the author."""
    if not (effects := parse_effects(source)):
        raise ValueError("Write an effect, such as gold(10) or set(door_open).")
    for effect in effects:
        for argument, kind in zip(effect.args, effect.kinds, strict=True):
            ids = _ids(world, kind)
            if ids is not None and argument not in ids:
                meant = closest(str(argument), ids)
                fix = f'Did you mean "{meant}"?' if meant else "If it is new, start again."
                section = "places" if kind == words.DESTINATION else kind
                raise ValueError(f'There is no "{short(argument)}" in {section}. {fix}')
    return effects


def suggestions(world: World) -> list[str]:
    """List complete effects for the browser's autocompletion."""
    sources = Sources(world)
    names = {words.FLAG: sources.subjects("set"), words.COUNTER: sources.subjects("add")}

    def samples(kind: str) -> list[str]:
        return (
            [_SAMPLES[kind]] if kind in _SAMPLES else list(_ids(world, kind) or names.get(kind, ()))
        )

    found = []
    for name, signature in words.EFFECTS.items():
        first, *rest = map(samples, signature.kinds[: len(signature.kinds) - signature.optional])
        if all(rest):
            found += [f"{name}({', '.join([key, *(each[0] for each in rest)])})" for key in first]
    return found[:_MOST_SUGGESTED]


def secrets_up_to(world: World, key: str) -> Iterator[str]:
    """Yield the secrets that must be revealed before this one, and then this one."""
    seen: set[str] = set()

    def visit(secret: str) -> Iterator[str]:
        if secret not in seen:
            seen.add(secret)
            for earlier in world.secrets[secret].after:
                yield from visit(earlier)
            yield secret

    return visit(key)


def _ids(world: World, kind: str) -> Collection[str] | None:
    if kind == words.DESTINATION:
        return [*world.places, words.NOWHERE]
    section: Collection[str] | None = getattr(world, kind) if kind in World.model_fields else None
    return section
