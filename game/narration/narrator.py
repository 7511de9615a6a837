"""Has a model tell the scene, and checks each sentence before it is shown."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, lru_cache
from typing import Protocol

import regex

from game.engine.catalogue import catalogue_of
from game.engine.conditions import pick_text
from game.engine.gate import releasable
from game.llm import Deadline, Message, Model, ModelError, Withdrawal, prompt_source, render_prompt
from game.llm.asides import Voice, says_i
from game.llm.runs import OpenRun, Run
from game.llm.story_text import story_text
from game.narration.build_prompt import reply_tokens
from game.narration.builtin_narrator import retell
from game.narration.guard import Guard, is_english
from game.narration.narration import DroppedSentence, Narration
from game.narration.scene import Scene
from worlds.spec.marks import keep_sentences
from worlds.spec.sentences import Sentence, join_sentences
from worlds.spec.tokens import words

MAX_SENTENCES = 60
MAX_REPEATS = 3
MAX_SENTENCE_LENGTH = 1200
ENOUGH_CHARACTERS = 80
# A run of this many words from the author's direction or our instructions is a quotation of them.
QUOTED_RUN = 6

_FIRST_PERSON = regex.compile(
    r"(?i)(?:first|1st)[- ]person|\bich-|premi\w+ personne|prim\w+ persona"
)
# These objections are to the speaker, and so to all of the speech.
_SPEAKER_OBJECTIONS = ("guard:absent", "guard:dead", "guard:speech")

logger = logging.getLogger(__name__)


class SentenceSink(Protocol):
    def show(self, sentences: list[Sentence]) -> None: ...

    def withdraw(self) -> None:
        """Take back every sentence that was shown."""


def needs_narrator_model(scene: Scene) -> bool:
    return not scene.told_by_engine and not all(each.verbatim for each in retell(scene))


def narrate(
    scene: Scene,
    brief: list[Message],
    model: Model,
    deadline: Deadline,
    sink: SentenceSink,
    *,
    before_waiting: Callable[[], None] = lambda: None,
) -> Narration:
    """`before_waiting` is called whenever all that the model has sent so far has been handled."""
    checker, voice = _SentenceChecker(scene, sink), _voice_of(scene)
    keep_whole, tells_a_secret = scene.world.matcher.splits_token, _secret_finder(scene)
    failure, max_tokens = "", reply_tokens(model.context_tokens())
    for messages in _attempts(brief, checker):
        before_waiting()
        checker.start()
        reply = model.stream(
            messages, deadline=deadline, max_tokens=max_tokens, is_urgent=lambda: not checker.shown
        )
        try:
            with closing(reply):
                pieces = _calling_between(reply, before_waiting)
                for run in story_text(pieces, voice, keep_whole, tells_a_secret):
                    if isinstance(run, Withdrawal):
                        checker.withdraw()
                    elif isinstance(run, OpenRun):
                        checker.preview(run.sentences)
                    else:
                        checker.admit(run)
                    if checker.should_stop:
                        break
        except ModelError as error:
            logger.warning("The narrator failed (%s): %s", error.kind, error)
            # It may be reasoning whose closing tag never came, so it must release nothing.
            if error.reached_limit and checker.would_release:
                checker.withdraw()
            return Narration(failure=error.kind, struck=checker.struck)
        if checker.enough_survived:
            return Narration(complete=True, struck=checker.struck)
        failure = "too_little"
    return Narration(failure=failure, struck=checker.struck)


def _calling_between(
    pieces: Iterator[str | Withdrawal], callback: Callable[[], None]
) -> Iterator[str | Withdrawal]:
    for piece in pieces:
        yield piece
        callback()


def _secret_finder(scene: Scene) -> Callable[[str], bool]:
    """Says whether text releases a secret that the author's passages for this turn do not."""
    find, tokens = scene.world.matcher.find, set(releasable(scene.world, scene.after))
    if tokens:
        tokens.difference_update(*(find(each.text) for each in scene.passages))
    return lambda text: bool(tokens) and not tokens.isdisjoint(find(text))


def _voice_of(scene: Scene) -> Voice:
    world, state = scene.world, scene.after
    catalogue = catalogue_of(world, state)
    setting = [catalogue.places[state.place], *(catalogue.cast[key] for key in state.present)]
    told = [pick_text(world, state, each.description) for each in setting]
    told += [each.text for each in scene.passages if each.role != "speech"]
    authored = [*told, *(each.text for each in scene.passages if each.role == "speech")]
    return Voice(
        first_person=bool(_FIRST_PERSON.search(world.voice)) or any(map(says_i, told)),
        authored="\n".join(authored),
        dashes_mark_speech=not is_english(world.language),
    )


def _attempts(brief: list[Message], checker: "_SentenceChecker") -> Iterator[list[Message]]:
    yield brief
    # What was dropped is not quoted back: it may hold a secret that the model only guessed.
    again = render_prompt(__package__, "narrator_again", shown=join_sentences(checker.shown))
    yield [*brief, Message("user", again)]


class _SentenceChecker:
    """Passes each sentence through the gate and the guard, and shows those that pass."""

    def __init__(self, scene: Scene, sink: SentenceSink) -> None:
        self._scene, self._sink = scene, sink
        self._gate = scene.gate
        directions = (scene.world.premise, *(act.direction for act in scene.world.acts))
        self._public = {run for passage in scene.passages for run in _word_runs(passage.text)}
        self._private = _private_runs(directions)
        self.shown: list[Sentence] = []
        self._on_screen: list[Sentence] = []  # Those, and the start of a run that is still open.
        self.struck: list[DroppedSentence] = []

    def start(self) -> None:
        """Reset for a new reply."""
        self._guard = Guard(self._scene)
        self._paragraph = False
        self._received: list[str] = []
        self._objections: list[str | None] = []  # To each sentence of the current run.
        self._shown_before, self._struck_before = len(self.shown), len(self.struck)

    def preview(self, start: Run) -> None:
        """Show the start of a run, but for its last sentence, which may have to close the mark."""
        start = self._check(start)
        if not any(self._objections):
            self._put_on_screen([*self.shown, *start[:-1]])

    def admit(self, run: Run) -> None:
        """Show what passes of these sentences, with their marks paired."""
        run = self._check(run)
        objections, self._objections = self._objections, []
        self._received += [each.text for each in run]
        if of_all := next((each for each in objections if each in _SPEAKER_OBJECTIONS), None):
            objections = [each or of_all for each in objections]
        for sentence, objection in zip(run, objections, strict=True):
            if objection:
                self.struck.append(DroppedSentence(sentence.text[:MAX_SENTENCE_LENGTH], objection))
        if kept := keep_sentences(run, [not each for each in objections]):
            self._paragraph = False
            self.shown += kept
        self._put_on_screen(self.shown)

    def withdraw(self) -> None:
        """Take back what this reply has said. What an earlier reply said is shown again."""
        del self.shown[self._shown_before :]
        self._put_on_screen(self.shown)
        del self.struck[self._struck_before :]
        self.start()

    @property
    def would_release(self) -> bool:
        world, text = self._scene.world, join_sentences(self.shown[self._shown_before :])
        return not world.matcher.find(text).isdisjoint(releasable(world, self._scene.after))

    @property
    def should_stop(self) -> bool:
        """Whether the model is repeating itself or has written too much."""
        repeats = len(self._received) - len(set(self._received))
        return repeats >= MAX_REPEATS or len(self._received) >= MAX_SENTENCES

    @property
    def enough_survived(self) -> bool:
        mostly_kept = len(self.shown) >= max(1, len(self.struck))
        return mostly_kept or len(join_sentences(self.shown)) >= ENOUGH_CHARACTERS

    def _check(self, run: Run) -> Run:
        """Judge each sentence once. Returns the run, with a paragraph break that is still owed."""
        self._paragraph = self._paragraph or run[0].opens_paragraph
        run = [Sentence(run[0].text, self._paragraph), *run[1:]]
        for sentence in run[len(self._objections) :]:
            passed = (
                x for x, objection in zip(run, self._objections, strict=False) if not objection
            )
            self._objections.append(self._objection(sentence, [*self.shown, *passed]))
        return run

    def _put_on_screen(self, sentences: list[Sentence]) -> None:
        if sentences[: len(self._on_screen)] != self._on_screen:
            self._sink.withdraw()
            self._on_screen = []
        self._sink.show(sentences[len(self._on_screen) :])
        self._on_screen = list(sentences)

    def _objection(self, sentence: Sentence, earlier: list[Sentence]) -> str | None:
        text = sentence.text
        if len(text) > MAX_SENTENCE_LENGTH or not words(text) or text.startswith("#"):
            return "form"
        # The guard hears every sentence, since it follows speech from one to the next.
        contradiction = self._guard.check_sentence(text, opens_paragraph=sentence.opens_paragraph)
        if self._gate.blocks_next(earlier, sentence):
            return "gate"
        if contradiction:
            return f"guard:{contradiction}"
        runs = _word_runs(text) - self._public
        if not self._private.isdisjoint(runs):
            return "direction"
        if not _instructions().isdisjoint(runs):
            return "echo"
        return "repeat" if any(text == each.text for each in earlier) else None


@cache
def _instructions() -> set[tuple[str, ...]]:
    """Return the word runs of our templates, which a weak model may copy into its reply."""
    names = ("narrator_system", "narrator_lines", "narrator_turn", "narrator_again")
    return {run for name in names for run in _word_runs(prompt_source(__package__, name))}


def _word_runs(text: str) -> set[tuple[str, ...]]:
    said = words(text)
    return {tuple(said[at : at + QUOTED_RUN]) for at in range(len(said) - QUOTED_RUN + 1)}


@lru_cache(maxsize=64)
def _private_runs(directions: tuple[str, ...]) -> set[tuple[str, ...]]:
    return {run for text in directions for run in _word_runs(text)}
