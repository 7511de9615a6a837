"""How long the matcher takes over one sentence, in a world with a thousand tokens."""

import random
import statistics
import time

from worlds.spec.tokens import TokenMatcher

TOKENS = 1000
SENTENCES = 2000
TARGET_MS = 1
_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]
# Every feature of the token syntax, in equal parts.
_TOKENS = (
    "{0}",
    "the {0} of {1}",
    "{0}|{1} {2}",
    "{0} + {1}|{2}",
    "={0}",
    "{number}",
    "{0}’s café",
    "{han}",
)
_SENTENCES = (
    "The rain comes in off the water, and for a long moment nobody on the quay says anything.",
    "“You ask too many questions,” she says, and she doesn't look up from the *ledger* at all.",
    "Under the lamp, in a hand that you almost know, someone has written {} and crossed it out.",
    "He counts 1,250 coins onto the table—slowly, twice—and then he mentions <b>{}</b> in passing.",
)


def run() -> str:
    generator = random.Random(0)
    tokens: dict[str, None] = {}
    while len(tokens) < TOKENS:
        tokens[_token(generator, _TOKENS[len(tokens) % len(_TOKENS)])] = None
    started = time.process_time()
    matcher = TokenMatcher(tokens)
    building = _milliseconds_since(started)
    times, found = [], 0
    for number in range(SENTENCES):
        spelling = generator.choice([*tokens]).split("|")[0].replace("+", "and").lstrip("=")
        # Numbered, so that no cache has seen it.
        sentence = f"{number}: {_SENTENCES[number % len(_SENTENCES)].format(spelling)}"
        started = time.process_time()
        found += bool(matcher.find(sentence))
        times.append(_milliseconds_since(started))
    mean, percentiles = statistics.mean(times), statistics.quantiles(times, n=100)
    return (
        f"{TOKENS:,} tokens, indexed in {building:.0f} ms. "
        f"{SENTENCES:,} sentences, of which {found:,} held a token.\n"
        f"CPU time a sentence: mean {mean:.3f} ms, median {percentiles[49]:.3f} ms, "
        f"99th percentile {percentiles[98]:.3f} ms.\n"
        f"The target, a mean under {TARGET_MS} ms, is {'met' if mean < TARGET_MS else 'missed'}."
    )


def _token(generator: random.Random, shape: str) -> str:
    names = ("".join(generator.choices(_SYLLABLES, k=3)).title() for _ in range(3))
    han = "".join(chr(generator.randrange(0x4E00, 0x9FA5)) for _ in range(3))
    return shape.format(*names, number=generator.randrange(10_000, 100_000), han=han)


def _milliseconds_since(started: float) -> float:
    return (time.process_time() - started) * 1000
