"""Every check of what a world means, beyond its shape. A new check joins one of these lists."""

from collections.abc import Callable, Iterator

from worlds.spec.checks import (
    flags,
    grants,
    leaks,
    likely_mistakes,
    losses,
    reachability,
    references,
    spoilers,
    structure,
    token_choice,
)
from worlds.spec.checks.analysis import Analysis
from worlds.spec.checks.outline import Outline
from worlds.spec.findings import Finding
from worlds.spec.shapes import Document
from worlds.spec.world import World

# These read the document as written, so they report alongside its errors of shape.
OUTLINE_ERRORS: tuple[Callable[[Outline], Iterator[Finding]], ...] = (
    references.unknown_ids,
    structure.duplicate_ids,
    structure.falling_ranks,
    structure.cycles,
    structure.promises_to_oneself,
    structure.untested_milestones,
)
OUTLINE_WARNINGS: tuple[Callable[[Outline], Iterator[Finding]], ...] = (
    structure.unshown_milestones,
    flags.never_set,
    likely_mistakes.commas_in_entries,
    likely_mistakes.hidden_variants,
    likely_mistakes.ignored_entries,
)

# These need a well-formed world, though one whose ids may still be unknown.
WORLD_CHECKS: tuple[Callable[[World], Iterator[Finding]], ...] = (
    spoilers.reveals_without_tokens,
    spoilers.tokens_before_play,
    token_choice.common_tokens,
    likely_mistakes.missing_labels,
)

# These need a world that could be played.
PLAY_CHECKS: tuple[Callable[[Analysis], Iterator[Finding]], ...] = (
    reachability.endings,
    reachability.milestones,
    reachability.heroes,
    reachability.acts,
    reachability.places,
    reachability.traps,
    reachability.beats,
    grants.never_granted,
    leaks.tokens_while_sealed,
    losses.needed_items_lost,
    token_choice.shared_tokens,
)


def check(document: Document, world: World | None) -> Iterator[Finding]:
    """Run every check. Errors come first, since the list of findings may be cut short."""
    outline, playable = Outline(document), True
    for outline_check in OUTLINE_ERRORS:
        for finding in outline_check(outline):
            playable = False
            yield finding
    yield from likely_mistakes.commas_in_tokens(outline)
    if world and playable:
        analysis = Analysis(world, outline)
        for play_check in PLAY_CHECKS:
            yield from play_check(analysis)
    for outline_check in OUTLINE_WARNINGS:
        yield from outline_check(outline)
    if world:
        for world_check in WORLD_CHECKS:
            yield from world_check(world)
