"""Keeps secrets out of text: which tokens are locked, and the gate that removes them."""

from collections.abc import Iterable, Sequence

from game.engine.catalogue import Catalogue, catalogue_of
from game.engine.formatting import money, the
from game.engine.state import Foe, State
from game.engine.world_index import world_index
from worlds.spec.broad_matching import ALONE, Context, broad_matcher
from worlds.spec.marks import keep_sentences
from worlds.spec.sentences import Sentence, join_sentences
from worlds.spec.tokens import parse_token
from worlds.spec.world import Named, World


class Gate:
    """Removes or masks the text that holds a locked token.

    It matches tokens as the author wrote them, which is what a world's routes were proved with.
    What a model writes, or is told in private, goes through `broad`.
    """

    def __init__(self, world: World, catalogue: Catalogue, locked: Iterable[str]) -> None:
        self.world = world
        self.catalogue = catalogue
        self.locked = frozenset(locked)
        self._index = world_index(world)

    @property
    def broad(self) -> "BroadGate":
        return self.broad_in(ALONE)

    def broad_in(self, context: Context) -> "BroadGate":
        """Return the broad gate for text whose pronouns may point into `context`."""
        return BroadGate(self, context)

    def locking(self, tokens: Iterable[str]) -> "Gate":
        """Return a gate on the same campaign that locks exactly these tokens."""
        return Gate(self.world, self.catalogue, tokens)

    def blocks(self, text: str) -> bool:
        """Check story text for a locked token. The parts of a `+` token must share a sentence."""
        return bool(self.locked) and not self.locked.isdisjoint(self._index.find(text))

    def blocks_unit(self, text: str) -> bool:
        """Check a choice, a name or a title, which is read as one piece, for a locked token."""
        return bool(self.locked) and not self.locked.isdisjoint(self._index.find_in_unit(text))

    def blocks_next(self, shown: Sequence[Sentence], sentence: Sentence) -> bool:
        """Check whether a sentence would show a locked token if it followed those shown."""
        # Leaving one out makes neighbours of two that could spell a token between them.
        return self.blocks(join_sentences([*shown[-1:], sentence]))

    def sentences(self, text: str) -> list[Sentence]:
        """Apply masks, and silently leave out each sentence that still holds a locked token."""
        sentences = self._index.sentences(self._masked(text))
        kept: list[Sentence] = []
        keep = []
        paragraph = False
        for each in sentences:
            paragraph = paragraph or each.opens_paragraph
            candidate = Sentence(each.text, paragraph)
            keep.append(not self.blocks_next(kept, candidate))
            if keep[-1]:
                kept.append(candidate)
                paragraph = False
        return kept if all(keep) else keep_sentences(sentences, keep)

    def text(self, text: str) -> str:
        return join_sentences(self.sentences(text)) if self.blocks(text) else text

    def label(self, text: str, otherwise: str = "") -> str:
        """Return a label whole or masked, or else `otherwise`. It never has words cut out."""
        if not self.blocks_unit(text):
            return text
        masked = self._masked(text)
        return otherwise if self.blocks_unit(masked) else masked

    def name(self, thing: Named, otherwise: str = "something") -> str:
        if not self.blocks_unit(thing.name):
            return thing.name
        return thing.mask if thing.mask and not self.blocks_unit(thing.mask) else otherwise

    def aliases(self, thing: Named) -> tuple[str, ...]:
        names = (*thing.aliases, *([thing.mask] if thing.mask else []))
        return tuple(name for name in names if not self.blocks_unit(name))

    def person(self, key: str) -> str:
        return self.name(self.catalogue.cast[key], "someone")

    def item(self, key: str) -> str:
        return self.name(self.catalogue.items[key])

    def place(self, key: str) -> str:
        return self.name(self.catalogue.places[key], "somewhere")

    def money(self, amount: int, sign: str = "") -> str:
        return money(amount, self.label(self.world.currency, "coins"), sign)

    def foe(self, foe: Foe) -> str:
        if foe.person:
            return self.person(foe.person)
        name = self.name(self.world.bestiary[foe.beast])
        return f"{name} {foe.ordinal}" if foe.ordinal else the(name)

    def _masked(self, text: str) -> str:
        for mask in self._index.masks(self.locked):
            text = mask.cover(text, self.blocks_unit)
        return text


class BroadGate(Gate):
    """Also holds back inflected forms, and `+` tokens that a pronoun completes."""

    def __init__(self, gate: Gate, context: Context) -> None:
        super().__init__(gate.world, gate.catalogue, gate.locked)
        self._matcher, self._context = broad_matcher(gate.world), context

    def blocks(self, text: str) -> bool:
        return bool(self.locked and self.locked & self._matcher.find(text, self._context))

    def blocks_unit(self, text: str) -> bool:
        return bool(self.locked and self.locked & self._matcher.find_in_choice(text))

    def blocks_next(self, shown: Sequence[Sentence], sentence: Sentence) -> bool:
        if not self.locked:
            return False
        found = self._matcher.find_next([x.text for x in shown], sentence.text, self._context)
        spelled = self._matcher.find_inflected(join_sentences([*shown[-1:], sentence]))
        return not self.locked.isdisjoint(found | spelled)


def unreleased(world: World, state: State) -> frozenset[str]:
    return world_index(world).unreleased(tuple(state.released))


def releasable(world: World, state: State, guess: str = "") -> set[str]:
    """Return the tokens that story text may show now, and releases by showing."""
    guessed = broad_matcher(world).find_in_unit(guess) if guess else frozenset()
    return {
        token
        for key in state.tellable
        for token in world.secrets[key].tokens
        if key in state.must_tell or not (token in guessed or parse_token(token).joined)
    }.difference(state.released)


def player_gate(world: World, state: State) -> Gate:
    """Return the gate for everything but story text. It locks every unreleased token."""
    return Gate(world, catalogue_of(world, state), unreleased(world, state))


def story_gate(world: World, state: State, guess: str = "") -> Gate:
    """Return the gate for story text, which lets releasable tokens through.

    For a model's text, pass the player's words as `guess`, so that it cannot echo them.
    """
    return Gate(
        world,
        catalogue_of(world, state),
        unreleased(world, state) - releasable(world, state, guess),
    )


def narrator_gate(world: World, state: State) -> Gate:
    """Return the gate for the narrator's prompt, which may hold every tellable secret."""
    tellable = {token for key in state.tellable for token in world.secrets[key].tokens}
    return Gate(world, catalogue_of(world, state), unreleased(world, state) - tellable)
