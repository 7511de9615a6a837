"""A secret's tokens belong in its reveal, and in nothing that is shown before play."""

from collections.abc import Iterator

from worlds.spec.broad_matching import broad_matcher
from worlds.spec.findings import Finding, short, warning
from worlds.spec.shapes import Location
from worlds.spec.world import World


def reveals_without_tokens(world: World) -> Iterator[Finding]:
    for name, secret in world.secrets.items():
        key = "reveal" if secret.reveal else "truth"
        shown = world.matcher.find(secret.reveal or secret.truth)
        for token in secret.tokens:
            if token not in shown:
                message = f'The text that reveals this secret lacks its token "{short(token)}".'
                fix = "Work the token into the reveal, or remove it from tokens."
                yield warning("reveal-lacks-token", ("secrets", name, key), message, fix)


def tokens_before_play(world: World) -> Iterator[Finding]:
    for at, text in _shown_before_play(world):
        for token in sorted(broad_matcher(world).find(text)):
            message = f'This is shown before play, and holds the secret token "{short(token)}".'
            yield warning("token-before-play", at, message, "Reword it, or pick a rarer token.")


def _shown_before_play(world: World) -> Iterator[tuple[Location, str]]:
    yield ("title",), world.title
    yield ("blurb",), world.blurb
    yield from ((("opening",), variant.text) for variant in world.opening)
    for name, hero in world.heroes.items():
        yield ("heroes", name, "mask" if hero.mask else "name"), hero.mask or hero.name
        yield from ((("heroes", name, "description"), each.text) for each in hero.description)
