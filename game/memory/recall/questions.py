"""Tells which actions ask for something from the story so far. The words are English."""

import regex

from game.english.grammar import DOUBLE_QUOTES, MODALS
from game.memory.recall.story_index import StoryIndex
from game.memory.recall.terms import term_ids, terms

_NAME = regex.compile(r" (\p{Lu}\w+)(['’]s)?")
_COMMON_IDF = 0.5
_REMEMBERING = regex.compile(r"(?i)\b(remember|recall|remind|think back)\b")
_REPORTED = regex.compile(
    r"(?i)\b(said|told|promised|agreed|mentioned|earlier|did you (say|tell))\b"
)
# Speech, a question to someone in the scene, or one about what might be done next.
_OF_THE_PRESENT = regex.compile(
    rf"(?i)\?[{DOUBLE_QUOTES}]|\*|\b(your?|here|if)\b|\b({'|'.join(sorted(MODALS))}) (I|we)\b"
)


def is_question(action: str) -> bool:
    return action.rstrip().endswith(("?", "？")) or asks_about_the_past(action)


def asks_about_the_past(action: str) -> bool:
    if _REMEMBERING.search(action):
        return True
    return "?" in action and bool(_REPORTED.search(action) or not _OF_THE_PRESENT.search(action))


def without_common_names(index: StoryIndex, question: str) -> str:
    """A name that the story is full of makes every mention of it seem to be an answer."""

    def unless_common(name: regex.Match[str]) -> str:
        return "" if (index.idf(term_ids(terms(name[1]))) < _COMMON_IDF).any() else name[0]

    return _NAME.sub(unless_common, question)
