"""Tell a menu of moves from a list that belongs to the story, such as the rules on a notice."""

import regex

from game.llm import asides
from game.llm.asides import Voice
from game.llm.runs import Run
from worlds.spec.sentences import Sentence, join_sentences

_BULLET = regex.compile(
    r"^[*_]{0,2}(?:[(\[]?(?:\d{1,2}|[A-Fa-f])[)\]]|(?:\d{1,2}|[a-f]|[iv]{1,3}|(?P<initial>[A-F]))[.:、]"
    r"|\d\uFE0F?\u20E3)[*_]{0,2}(?:\s|$|(?=\p{Lo}))"
    r"|^[*_]{0,2}(?:[•‣·|\p{So}\p{Block=Arrows}]|[-=]?>|\[(?=[^\]]+\](?:$| ?[|/]? ?\[)))"
    r"|^[*+] |^(?P<dash>[-–]) "
)
# A move is worded as a command, and a command starts with none of these.
_NO_COMMAND = regex.compile(
    r"(?i)[\W\d]*(?:the|an?|no|all|any|this|that|here|there|I|we|s?he|it|they|my|our|by|to|in)\b"
    r"|\s*[—–]"
)


def is_entry(sentence: Sentence, voice: Voice) -> bool:
    bullet = _BULLET.match(sentence.text)
    if not bullet or (bullet["dash"] and voice.dashes_mark_speech):
        return False
    return not (bullet["initial"] and sentence.text.endswith(".") and not sentence.opens_paragraph)


def is_menu(lead: Run, entries: list[Run], sequel: Run, voice: Voice) -> bool:
    """What leads up to a list says most about it, then what follows it, then its entries."""
    if all(asides.is_authored([Sentence(_words_of(x), False)], voice) for x in entries):
        return False
    if lead and asides.may_introduce_a_list(lead):
        return asides.offers_choices(lead, voice)
    has_full_stops = not all(entry[-1].text[-1].isalnum() for entry in entries)
    if (
        sequel
        and (has_full_stops or len(entries) == 1)
        and not asides.may_follow_a_menu(sequel, voice)
    ):
        return False
    if len(entries) == 1:
        [entry] = entries
        is_one_command = not has_full_stops and not entry[0].text.isupper()
        if not (is_one_command or sum(is_entry(each, voice) for each in entry) > 1):
            return False
    is_a_quoted_text = any(
        entry[0].text.startswith(">") and (entry[1:] or entry[0].text.endswith(","))
        for entry in entries
    )
    return not is_a_quoted_text and not any(_NO_COMMAND.match(_words_of(x)) for x in entries)


def _words_of(entry: Run) -> str:
    return _BULLET.sub("", join_sentences(entry), count=1).strip()
