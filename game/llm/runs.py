"""Group a streamed reply's sentences into runs.

A run never ends inside a quotation or an emphasis, so its reader can drop any sentence and still
pair the marks before showing the rest.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.llm.errors import ModelError
from game.llm.records import Withdrawal
from worlds.spec.marks import leaves_a_mark_open
from worlds.spec.sentences import KeepWhole, Sentence, SentenceStream

Run = list[Sentence]

# A mark that is never closed must not hold up the rest of a long paragraph.
_LONGEST_RUN = 24


@dataclass(frozen=True)
class OpenRun:
    """The start of a run whose mark has not closed yet. The whole run follows."""

    sentences: Run


def runs(
    pieces: Iterable[str | Withdrawal], keep_whole: KeepWhole | None
) -> Iterator[Run | OpenRun | Withdrawal]:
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
            run = [*run, sentence]
            if len(run) < _LONGEST_RUN and leaves_a_mark_open(run):
                yield OpenRun(run)
            else:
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
