"""Cuts a round into passages."""

import textwrap
from collections.abc import Iterator

import regex

from game.memory.cues import setting_of
from game.memory.recall.terms import names, terms
from game.models import Passage, Turn
from game.models.rounds import PlayerAction
from worlds.spec.sentences import Sentence, join_sentences, split_sentences

# Short, because one vector for several matters is near to none of them.
USUAL_LENGTH = 130
LONGEST = 600

_INNER_QUOTES = str.maketrans("“”", "‘’")
_NUMBER = regex.compile(
    r"(?i)\d|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|\w+teen|twenty"
    r"|(thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|twice|third|fourth|fifth)\b"
)
_BINDING = regex.compile(
    r"(?i)\b(promis\w+|swears?|swor[en]|vow(s|ed)?|oath|owe[sd]?|debt|must|never|always|unless"
    r"|agree[sd]?|warn\w*|terms|price|password|secret\w*|named?|called|until|deadline|only|forbid\w*"
    r"|admit\w*|confess\w*|lends?|condition|will|cannot|whenever|kill(s|ed)|dies|died|spare[sd])\b"
)


def index(turn: Turn) -> None:
    """Store the turn's passages, without vectors, in place of any that it had."""
    Passage.objects.filter(turn=turn).delete()
    rows = [row for each in turn.story_actions for row in _of_a_hero(each)]
    rows += passages("" if turn.party else turn.story_input, _voice_of(turn), turn.narration)
    setting = " ".join(setting_of(turn.state))
    for position, row in enumerate(rows):
        row.campaign_id, row.turn, row.number = turn.campaign_id, turn, turn.number
        row.position, row.setting = position, setting
    Passage.objects.bulk_create(rows)


def passages(said: str, voice: str, narration: str) -> list[Passage]:
    parts = [(voice, said), (Passage.Voice.NARRATED, narration)]
    return [_passage(voice, text) for voice, whole in parts for text in _cut(whole)]


def run_on(texts: list[str]) -> str:
    return join_sentences(Sentence(text, opens_paragraph=False) for text in texts)


def _voice_of(sent: Turn | PlayerAction) -> str:
    return Passage.Voice.TYPED if sent.typed else Passage.Voice.CHOSEN


def _of_a_hero(sent: PlayerAction) -> list[Passage]:
    """Each piece says whose it is, and none can close its quotation to speak for another."""
    pieces = _cut(" ".join(sent.input.translate(_INNER_QUOTES).split()))
    return [_passage(_voice_of(sent), f"{sent.hero}: “{text}”") for text in pieces]


def _passage(voice: str, text: str) -> Passage:
    return Passage(
        voice=voice,
        text=text,
        words=" ".join(dict.fromkeys(terms(text))),
        names=" ".join(dict.fromkeys(names(text))),
        weight=bool(_NUMBER.search(text)) + min(2, len(_BINDING.findall(text))),
    )


def _cut(text: str) -> list[str]:
    pieces: list[str] = []
    for sentence in _sentences(text):
        if pieces and len(pieces[-1]) + len(sentence) < USUAL_LENGTH:
            pieces[-1] = run_on([pieces[-1], sentence])
        else:
            pieces.append(sentence)
    return pieces


def _sentences(text: str) -> Iterator[str]:
    """None holds a line break of any kind, so none can begin a line and pass for a label."""
    for sentence in split_sentences(text):
        line = " ".join(sentence.text.splitlines()).strip()
        yield from textwrap.wrap(line, LONGEST, break_on_hyphens=False)
