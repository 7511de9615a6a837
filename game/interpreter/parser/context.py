"""What a clause is read against: the view, the typed text, and what pronouns would mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.engine.intents import UNKNOWN, Intent, Verb
from game.engine.view.shapes import Item, PlayerView, Thing
from game.english.grammar import DOUBLE_QUOTES
from game.interpreter.parser.exact_labels import Labels, authored_labels
from game.interpreter.parser.nouns import Nouns
from game.interpreter.parser.spelling import stem
from game.interpreter.parser.words import QUOTE, Words, split_name

_QUOTATION_MARKS = f"{DOUBLE_QUOTES}'`‘’ ,"


@dataclass
class Focus:
    """Handles of what was last spoken of, latest first."""

    handles: list[str] = field(default_factory=list)
    quantity: int = 1
    sum: int = 0  # money that the clause before counted out
    moved: bool = False
    missed: bool = False  # an earlier clause was a command that came to nothing
    group: list[Intent] = field(default_factory=list)  # one verb's run of items, which is "them"
    latest: Intent | None = None  # the last thing done in this input that could be done again

    def note(self, handles: Iterable[str]) -> None:
        self.handles[:0] = [each for each in handles if each]

    def follow(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            self.note((intent.thing, intent.target))
            if intent.thing.startswith("item"):
                self.quantity = intent.quantity
                alike = (x for x in self.group if x.verb == intent.verb and x.thing != intent.thing)
                self.group = [*alike, intent]


@dataclass
class Context:
    text: str
    view: PlayerView
    focus: Focus
    recent: Sequence[Intent]
    ahead: Words = ()  # what was typed after this clause

    @cached_property
    def nouns(self) -> Nouns:
        return Nouns(self.view)

    @cached_property
    def labels(self) -> Labels:
        return authored_labels(self.view)

    @cached_property
    def things(self) -> list[Thing]:
        return list(self.view.things())

    @cached_property
    def people(self) -> list[Thing]:
        view = self.view
        return [*view.present, *(who for who in view.people if not who.present), *view.allies]

    @cached_property
    def items(self) -> list[Thing]:
        return [thing for thing in self.things if thing.handle.startswith("item")]

    @cached_property
    def places(self) -> list[Thing]:
        return [thing for thing in self.things if thing.handle.startswith("place")]

    @cached_property
    def prose(self) -> set[str]:
        """Return the stems of the words in the scene's descriptions and choices."""
        view = self.view
        shown = [view.description, *(who.description for who in view.present)]
        shown += [item.description for item in self.carried]
        shown += [beat.label for beat in view.beats if not beat.hidden]
        return {stem(word.text) for text in shown for word in split_name(text)}

    @property
    def carried(self) -> tuple[Item, ...]:
        return self.view.sheet.inventory

    def in_focus(self, among: Iterable[Thing]) -> Thing | None:
        """Return what "it" or "him" means, or None if the last thing named was unknown."""
        pool = {thing.handle: thing for thing in reversed(list(among))}
        latest = next((h for h in self.focus.handles if h in pool or h == UNKNOWN), "")
        return pool.get(latest)

    def typed(self, words: Words) -> str:
        """Return these words as the player typed them."""
        if not words:
            return ""
        return self.text[min(w.start for w in words) : max(w.end for w in words)].strip(" ,:")

    def word_before(self, words: Words) -> str:
        """Return the word before these as typed, with any mark after it, or "" at the start."""
        return "".join(self.text[: words[0].start].casefold().replace("’", "'").split()[-1:])

    def quoted(self, words: Words) -> str:
        quotes = (self.text[w.start : w.end] for w in words if w.text == QUOTE)
        return " ".join(quote.strip(_QUOTATION_MARKS) for quote in quotes)

    def story(self, target: str = "") -> list[Intent]:
        """Return a STORY intent, for words that are understood and need no rule."""
        return [Intent(Verb.STORY, target=target, words=self.text)]


def which(meant: Intent, options: Iterable[Thing]) -> Intent:
    """Ask which thing was meant, keeping the rest of the intent so that one word can answer."""
    handles = tuple(dict.fromkeys(thing.handle for thing in options))
    return replace(meant, verb=Verb.UNCLEAR, words=meant.verb.value, options=handles)


def confirming(meant: Intent, handle: str) -> Intent:
    """Ask for confirmation of the whole action, so that "yes" can play it."""
    return replace(meant, verb=Verb.UNCLEAR, words=meant.verb.value, options=(handle,))
