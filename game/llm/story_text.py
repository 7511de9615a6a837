"""The stage that turns a model's streamed reply into the sentences of a story.

`markup` has already removed marked reasoning and template marks. This removes what the model
says as itself. What is plainly story is passed on at once. What is in doubt is held, with all
that follows it, until the reply has ended whole.
"""

from collections.abc import Callable, Iterable, Iterator

from game.llm import asides, lists
from game.llm.asides import Aside, Place, Voice
from game.llm.errors import ModelError
from game.llm.records import Withdrawal
from game.llm.runs import OpenRun, Run, runs
from worlds.spec.marks import outside_marks
from worlds.spec.sentences import KeepWhole, Sentence, join_sentences
from worlds.spec.tokens import words


def story_text(
    pieces: Iterable[str | Withdrawal],
    voice: Voice,
    keep_whole: KeepWhole | None = None,
    tells_a_secret: Callable[[str], bool] = lambda text: False,
) -> Iterator[Run | OpenRun | Withdrawal]:
    """Raises ModelError for a refusal, and passes on the one that ends an unfinished reply."""
    sorter = _Sorter(voice, tells_a_secret)
    try:
        for run in runs(pieces, keep_whole):
            if isinstance(run, Withdrawal):
                sorter = _Sorter(voice, tells_a_secret)
                yield run
            elif isinstance(run, OpenRun):
                yield from sorter.preview(run)
            else:
                yield from sorter.read(run)
    except ModelError as error:
        # A filter that stops a reply has judged all of it. Reasoning that is cut off has no tag.
        if error.kind == "refused" or sorter.may_be_reasoning:
            yield Withdrawal()
        raise
    yield from sorter.finish()


class _Sorter:
    """Sorts runs into story and asides.

    After a refusal or a menu it reads on to the end, since a late closing tag can still show
    that they were only part of the model's reasoning.
    """

    def __init__(self, voice: Voice, tells_a_secret: Callable[[str], bool]) -> None:
        self._voice, self._tells_a_secret = voice, tells_a_secret
        self._story: list[Run] = []
        self._passed_on = 0  # The rest of the story so far is held back.
        self._entries: list[list[Run]] = []  # Of a list, which is judged when it ends.
        self._rule_at: int | None = None  # How much story came before the last line of dashes.
        self.may_be_reasoning = self._may_be_a_note = self._previewed = False
        self._has_planned = self._refused = self._is_over = False
        self._starts_line, self._skips_line = True, False

    def preview(self, start: OpenRun) -> Iterator[OpenRun]:
        """A story that opens with a long quotation must not keep its reader waiting."""
        run = start.sentences
        is_waiting = self._story or self._entries or self._has_planned
        if is_waiting or self._is_over or self._skips_line or lists.is_entry(run[0], self._voice):
            return
        is_aside = asides.classify(run, self._voice, Place.OPENING) or self._is_doubted(run)
        if not is_aside and asides.without_label(run[0].text) == run[0].text:
            self._previewed = True
            yield OpenRun([Sentence(run[0].text, opens_paragraph=False), *run[1:]])

    def read(self, run: Run) -> Iterator[Run | Withdrawal]:
        previewed, self._previewed = self._previewed, False
        yield from self._sort(run)
        if previewed and not self._passed_on:
            yield Withdrawal()

    def finish(self) -> Iterator[Run]:
        """Only for a reply that has ended whole."""
        self._end_list()
        self._drop_remarks_at_the_edges()
        left = [] if self._passed_on else [each for run in self._story for each in run]
        if self._refused or asides.is_about_the_telling(left, self._voice):
            raise ModelError("refused", "The model wrote a refusal.")
        while self._is_last_held and asides.asks_the_player(self._story[-1], self._voice):
            self._story.pop()
        yield from self._pass_on()

    def _sort(self, run: Run) -> Iterator[Run | Withdrawal]:
        if run[0].opens_paragraph:
            self._starts_line, self._skips_line = True, False
        text = asides.without_label(run[0].text) if self._starts_line else run[0].text
        if text != run[0].text and self._has_planned:  # "Response:" says where planning ends.
            self._story, self._entries, self._skips_line, self._is_over = [], [], False, False
        run = [Sentence(text, self._starts_line and bool(self._story or self._entries)), *run[1:]]
        if self._skips_line or self._is_over:
            return
        if not any(words(each.text) for each in run):
            if self._starts_line and asides.is_a_rule(text):
                self._end_list()
                self._rule_at = len(self._story)
            return
        is_entry = self._is_entry(run)
        if self._starts_line and not is_entry:
            self._end_list(run)
        if self._is_over:
            return
        # The hero may be reading an apology, which is no refusal.
        place = Place.LATER if self._entries else self._place()
        if aside := asides.classify(run, self._voice, place) or self._as_more_planning(run):
            yield from self._set_aside(aside)
            return
        self.may_be_reasoning = self.may_be_reasoning or self._is_doubted(run)
        if is_entry:
            self._entries.append([run])
        elif self._entries:
            self._entries[-1].append(run)
        else:
            yield from self._add(run)
        self._starts_line = False

    def _add(self, run: Run) -> Iterator[Run]:
        if run[0].opens_paragraph:
            is_apart = self._rule_at == len(self._story) or asides.is_set_apart(run)
            self._may_be_a_note = is_apart or self._may_be_a_note
        self._story.append(run)
        # Only what follows some story can begin a menu, so the first sentence never waits for one.
        may_begin_a_menu = self._story[1:] and asides.may_introduce_a_list(run)
        in_doubt = self._has_planned or self.may_be_reasoning or self._may_be_a_note
        if not (in_doubt or may_begin_a_menu):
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

    def _sounds_like_the_model(self, run: Run) -> bool:
        return bool(asides.signs_of_the_model(run, self._voice) - {asides.Sign.TELLING})

    def _is_doubted(self, run: Run) -> bool:
        """A secret that has been shown cannot be taken back, so it waits like any other doubt."""
        return self._sounds_like_the_model(run) or self._tells_a_secret(join_sentences(run))

    def _as_more_planning(self, run: Run) -> Aside | None:
        """Once a model has begun to plan aloud, a doubt is enough."""
        if not self._has_planned:
            return None
        muses = self._tells_a_secret(" ".join(outside_marks(run)))
        return Aside.PLANNING if muses or self._sounds_like_the_model(run) else None

    def _is_entry(self, run: Run) -> bool:
        lead = self._story[-1] if self._story else []
        if not (self._starts_line or (lead and asides.may_introduce_a_list(lead))):
            return False
        # After a question to the player, a line with no full stop needs no bullet.
        is_bare = self._starts_line and lead and run[0].text[-1].isalnum()
        is_asked = bool(is_bare and asides.asks_the_player(lead, self._voice))
        return is_asked or lists.is_entry(run[0], self._voice)

    def _end_list(self, sequel: Run | None = None) -> None:
        entries, self._entries = self._entries, []
        if not entries or (self._has_planned and not self._story):
            return
        lead = self._story[-1] if self._story else []
        lines = [[each for run in entry for each in run] for entry in entries]
        if not lists.is_menu(lead, lines, sequel or [], self._voice):
            self._story += [run for entry in entries for run in entry]
        elif lead:
            self._is_over = True
            if self._is_last_held and asides.may_introduce_a_list(lead):
                self._story.pop()

    def _drop_remarks_at_the_edges(self) -> None:
        """A model speaks as itself before the story or after it, in paragraphs of their own."""
        story = self._story
        starts = [at for at, run in enumerate(story) if at and run[0].opens_paragraph]
        while starts and starts[-1] >= self._passed_on:
            is_quoted = any(run[-1].text.endswith(":") for run in story[: starts[-1]])
            is_ruled_off = self._rule_at is not None and self._rule_at <= starts[-1]
            if is_quoted or not self._is_remark(story[starts[-1] :], is_ruled_off):
                break
            del story[starts.pop() :]
        if not starts or self._passed_on:
            return
        if self._is_remark(story[: starts[0]], self._rule_at == starts[0]):
            # The model has begun by speaking as itself, so one sign shows that it still is.
            end = next((x for x in starts if not self._sounds_like_the_model(story[x])), starts[-1])
            first, *rest = story[end]
            story[: end + 1] = [[Sentence(first.text, opens_paragraph=False), *rest]]

    def _is_remark(self, paragraph: list[Run], is_ruled_off: bool) -> bool:
        sentences = [each for run in paragraph for each in run]
        return asides.is_remark(sentences, self._voice, is_ruled_off=is_ruled_off)

    def _set_aside(self, aside: Aside) -> Iterator[Withdrawal]:
        # What came before a preamble, planning or a refusal was part of it.
        if aside not in (Aside.NOTE, Aside.MENU):
            self._story, self._entries, self._passed_on, self._rule_at = [], [], 0, None
            self.may_be_reasoning = self._may_be_a_note = False
            yield Withdrawal()
        self._has_planned = self._has_planned or aside is Aside.PLANNING
        self._refused = aside is Aside.REFUSAL and not self._has_planned
        self._is_over = self._refused or aside is Aside.MENU
        self._skips_line = aside is not Aside.PREAMBLE
