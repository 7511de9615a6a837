"""Finds tokens that text unrelated to their secret would match."""

from collections.abc import Iterator

from worlds.spec.checks.analysis import Analysis
from worlds.spec.findings import Finding, short, warning
from worlds.spec.reach.locks import secrets_with
from worlds.spec.shapes import Location
from worlds.spec.tokens import parse_token, words
from worlds.spec.world import World

# Words that a narrator needs in almost any story.
_COMMON = frozenset(
    """
    a about after again air all alone always an and answer any are arm as ask at away back bad be
    because bed been before behind big black blood blue body book both box boy bread brother but by
    call came can child city close cold come could dark daughter day dead death did die do dog door
    down dream drink each earth eat end enough evening ever every eye face fall family far father
    fear feel few find fire first five floor food foot for found four friend from get girl give go
    gold good great green grey ground guard had hair half hand hard has have he head hear heart help
    her here hide high him his hold home hope hour house how husband i if in into iron is it just
    keep key kill king knife know lady land last late leave left letter lie life light like little
    live long look lord lost love made make man many master may me men might money moon more morning
    most mother mouth much must my name near never new next night no not nothing now of off old on
    once one only open or other our out over own paper part past people place queen rain read red
    rest right ring river road room run said same say sea second secret see she ship side silver
    sister sky sleep small so some something son sound stand still stone stop story street sun sword
    table take talk tell than that the their them then there they thing think this three through
    time to too town tree true truth turn two under up us very voice wait walk wall want war was
    watch water way we well went were what when where white who why wife will wind window with woman
    wood word work world would year yes yet you young your
    """.split()  # noqa: SIM905
)


def common_tokens(world: World) -> Iterator[Finding]:
    for _, at, token in _tokens(world) if world.language.lower().startswith("en") else ():
        for spelling in filter(_is_common, _spellings(token)):
            message = f'"{short(spelling)}" is so common that harmless sentences will be left out.'
            fix = "Use a rarer word or a phrase, join it to another with +, or write =Name."
            yield warning("common-token", at, message, fix)


def shared_tokens(analysis: Analysis) -> Iterator[Finding]:
    world, order = analysis.world, list(analysis.world.secrets)
    for key, at, token in _tokens(world):
        found = {token}.union(*map(world.matcher.find_in_unit, _spellings(token)))
        for caught in sorted(found):
            for other in secrets_with(world, caught):
                alike = caught == token or token in _found_in(world, caught)
                later = order.index(key) > order.index(other)
                if other != key and (later if alike else other not in _earlier_secrets(world, key)):
                    message = (
                        f'This also spells "{short(caught)}", a token of the secret "{other}".'
                    )
                    yield warning("shared-token", at, message, "Give each secret its own words.")


def _tokens(world: World) -> Iterator[tuple[str, Location, str]]:
    for key, secret in world.secrets.items():
        for number, token in enumerate(secret.tokens):
            yield key, ("secrets", key, "tokens", number), token


def _spellings(token: str) -> tuple[str, ...]:
    """Return the spellings that match on their own. A token joined with + has none."""
    parsed = parse_token(token)
    return () if parsed.joined else parsed.parts[0]


def _found_in(world: World, token: str) -> set[str]:
    return {each for text in _spellings(token) for each in world.matcher.find_in_unit(text)}


def _earlier_secrets(world: World, key: str) -> set[str]:
    found: set[str] = set()
    pending = [key]
    for secret in pending:
        earlier = set(world.secrets[secret].after) - found
        found |= earlier
        pending += earlier
    return found


def _is_common(spelling: str) -> bool:
    said = words(spelling)
    said = said[1:] if said[1:] and said[0] in ("the", "a", "an") else said
    if spelling.startswith("=") or said[1:]:
        return False
    word = said[0]
    return word in _COMMON or word.removesuffix("s") in _COMMON or (word.isdigit() and not word[2:])
