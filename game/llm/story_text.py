"""The stage that turns a model's streamed reply into the sentences of a story.

`markup` has already removed marked reasoning and template marks. This removes what the model
says as itself, and groups sentences into runs: a run never ends inside a quotation or an
emphasis, so its reader can drop any sentence and still pair the marks before showing the rest.
"""

from collections.abc import Iterable, Iterator

from game.llm import asides
from game.llm.asides import Aside, Place, Voice
from game.llm.errors import ModelError
from game.llm.records import Withdrawal
from worlds.spec.marks import leaves_a_mark_open
from worlds.spec.sentences import KeepWhole, Sentence, SentenceStream
from worlds.spec.tokens import words

Run = list[Sentence]

# A mark that is never closed must not hold up the rest of a long paragraph.
_LONGEST_RUN = 12


def story_text(
    pieces: Iterable[str | Withdrawal], voice: Voice, keep_whole: KeepWhole | None = None
) -> Iterator[Run | Withdrawal]:
    """Raises ModelError for a refusal, and passes on the one that ends an unfinished reply."""
    sorter = _Sorter(voice)
    try:
        for run in _runs(pieces, keep_whole):
            if isinstance(run, Withdrawal):
                sorter = _Sorter(voice)
                yield run
            else:
                yield from sorter.read(run)
    except ModelError as error:
        # A filter that stops a reply has judged all of it.
        if error.kind == "refused":
            yield Withdrawal()
        raise
    yield from sorter.finish()


def _runs(
    pieces: Iterable[str | Withdrawal], keep_whole: KeepWhole | None
) -> Iterator[Run | Withdrawal]:
    run: Run = []
    try:
        for sentence in _sentences(pieces, keep_whole):
            if isinstance(sentence, Withdrawal):
                run = []
                yield sentence
                continue
            if run and sentence.opens_paragraph:
                yield run
                run = []
            run.append(sentence)
            if len(run) == _LONGEST_RUN or not leaves_a_mark_open(run):
                yield run
                run = []
    except ModelError:
        yield from filter(None, [run])
        raise
    yield from filter(None, [run])


def _sentences(
    pieces: Iterable[str | Withdrawal], keep_whole: KeepWhole | None
) -> Iterator[Sentence | Withdrawal]:
    """A stream that is cut raises before `finish`, so its unfinished tail is never seen."""
    stream = SentenceStream(keep_whole)
    for piece in pieces:
        if isinstance(piece, Withdrawal):
            stream = SentenceStream(keep_whole)
            yield piece
        else:
            yield from stream.feed(piece)
    yield from stream.finish()


class _Sorter:
    """Sorts runs into story and asides.

    After a refusal or a menu it reads on to the end, since a late closing tag can still show
    that they were only part of the model's reasoning.
    """

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._story: list[Run] = []
        self._passed_on = 0  # The rest of the story so far is held back.
        self._has_planned = self._refused = self._is_over = False
        self._starts_line, self._skips_line, self._in_story_list = True, False, False

    def read(self, run: Run) -> Iterator[Run | Withdrawal]:
        if run[0].opens_paragraph:
            self._starts_line, self._skips_line = True, False
        text = asides.without_label(run[0].text) if self._starts_line else run[0].text
        if text != run[0].text and self._has_planned:  # "Response:" says where planning ends.
            self._story, self._skips_line, self._is_over = [], False, False
        run = [Sentence(text, self._starts_line and bool(self._story)), *run[1:]]
        if self._skips_line or self._is_over or not any(words(each.text) for each in run):
            return
        if aside := asides.classify(run, self._voice, self._place()) or self._as_a_menu(run):
            yield from self._set_aside(aside)
            return
        self._story.append(run)
        self._starts_line = False
        # Only what follows some story can begin a menu, so the first sentence never waits.
        if not (self._has_planned or (self._story[1:] and asides.may_introduce_a_list(run))):
            yield from self._pass_on()

    def finish(self) -> Iterator[Run]:
        """What follows planning is passed on only here, once the reply has ended whole."""
        if self._refused:
            raise ModelError("refused", "The model wrote a refusal.")
        while self._is_last_held and asides.asks_the_player(self._story[-1], self._voice):
            self._story.pop()
        yield from self._pass_on()

    @property
    def _is_last_held(self) -> bool:
        return len(self._story) > self._passed_on

    def _pass_on(self) -> list[Run]:
        held, self._passed_on = self._story[self._passed_on :], len(self._story)
        return held

    def _place(self) -> Place:
        if not self._story:
            return Place.OPENING
        is_later = self._starts_line or any(run[0].opens_paragraph for run in self._story)
        return Place.LATER if is_later and not self._has_planned else Place.EARLY

    def _as_a_menu(self, run: Run) -> Aside | None:
        """A list is a menu, unless the story introduces it as something that the hero reads."""
        is_introduced = bool(self._story) and asides.may_introduce_a_list(self._story[-1])
        if not (self._starts_line or is_introduced):
            return None
        is_asked = is_introduced and asides.asks_the_player(self._story[-1], self._voice)
        is_item = is_asked and self._starts_line and asides.is_unfinished(run[0])
        if not (is_item or asides.is_list_item(run[0], self._voice)):
            self._in_story_list = False
        elif is_introduced and not asides.offers_choices(self._story[-1], self._voice):
            self._in_story_list = True
        elif not self._in_story_list:
            if is_introduced and self._is_last_held:
                self._story.pop()
            return Aside.MENU if self._story else Aside.NOTE
        return None

    def _set_aside(self, aside: Aside) -> Iterator[Withdrawal]:
        # What came before a preamble, planning or a refusal was part of it.
        if aside not in (Aside.NOTE, Aside.MENU):
            self._story, self._passed_on = [], 0
            yield Withdrawal()
        self._has_planned = self._has_planned or aside is Aside.PLANNING
        self._refused = aside is Aside.REFUSAL and not self._has_planned
        self._is_over = self._refused or aside is Aside.MENU
        self._skips_line = aside is not Aside.PREAMBLE
