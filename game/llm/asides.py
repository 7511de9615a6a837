"""Tell a sentence of the story from one in which the model speaks as itself.

An aside is known by its form: it stands outside quotation marks, is attributed to nobody, and
either says "I" or talks about the telling. Where it stands matters too: a preamble opens a reply,
and a remark has a paragraph of its own. Other languages get only the plainest of these forms.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

import regex

from worlds.spec.marks import outside_marks
from worlds.spec.sentences import Sentence, split_sentences


class Aside(Enum):
    PREAMBLE = auto()  # Only this sentence is not story.
    NOTE = auto()  # Nor is the rest of its line.
    PLANNING = auto()  # Reasoning that no mark sets apart.
    REFUSAL = auto()
    MENU = auto()  # The story is over.


class Sign(Enum):
    """That the model is speaking as itself."""

    FIRST_PERSON = auto()
    PARTY = auto()  # It names a party to the game, such as "the user".
    CHAT = auto()  # It starts as an answer in a chat does.
    TELLING = auto()  # It mentions the telling. Stories do so too often for this to count alone.


class Place(Enum):
    OPENING = auto()  # No story has come yet.
    EARLY = auto()  # In the first line, or soon after some planning.
    LATER = auto()


@dataclass(frozen=True)
class Voice:
    """How the story is told, which decides what cannot be part of it."""

    first_person: bool = False
    authored: str = ""  # The author's text for this scene. Nothing that it says is an aside.
    dashes_mark_speech: bool = False


def _pattern(*alternatives: str) -> regex.Pattern[str]:
    return regex.compile("|".join(f"(?:{each})" for each in alternatives), regex.IGNORECASE)


# A longer sentence is judged by its start, so that no pattern takes long.
_LONGEST_ASIDE = 400

# Parts of patterns.

_TELLING = (
    r"(?:scene|passage|story|narrat(?:ion|ive)|response|reply|request|prompt|role-?play|content"
    r"|continuation|version|(?:re)?telling|turn|scenario|paragraph|text|description|prose|part)s?\b"
)
_TELL = (
    r"(?:(?:writ|continu|narrat|generat|produc|creat|provid)(?:e|ing)|depict|role-?play|fulfil"
    r"|(?:help|assist|comply|engage|participate|proceed)(?: you)? (?:with|in))\w*"
)
_NOT = r"(?:\b(?:no|not|cannot|unable|decline|refuse|stop|beyond|nicht|pas|non|não|не)\b|n't)"
_I_WILL = r"\bI(?:'\w+| (?:\w+ly )?(?:am|can|will|won|would|do|have|must|need|decline|refuse))"
_MUST = r"\b(?:I|we) (?:should|must|need to|have to|ought to)(?:n't| not)? (?:\w+ly )?"
_APOLOGY = (
    r"^(?:sorry|I (?:\w+ )?apologi[sz]e|(?:my )?apologies|(?:es )?tut mir leid|(?:je suis )?désolé"
    r"e?|lo siento|mi dispiace|desculpe|извините)(?![\w-])|^(?:申し訳|很?抱歉|对不起)"
)
_ASSENT = (
    r"(?:sure(?: thing)?|certainly|of course|absolutely|ok(?:ay)?|al(?:l )?right|got it|understood"
    r"|very well|(?:great|good) (?:choice|idea)|here (?:you|we) go|gerne?|bien sûr|¡?claro|好的)"
)
_HERE_IS = r"(?:here(?:'s| is| are| it is| you go)|below is|the following|hier ist|voici|aquí|вот)"
_HERE_IS_THE_TELLING = (
    rf"(?:[\w' ]{{1,20}}[,—!] ?)?{_HERE_IS} (?:(?:\S+ ){{0,3}}(?:next|your|a|an) (?:\S+ ){{0,2}}"
    rf"{_TELLING}[^:.]{{0,80}}|the {_TELLING}(?:,? (?:for|in|as|with|you|of (?:the|your) "
    rf"{_TELLING})[^:.]{{0,80}})?|what happens(?: next)?)"
)
_OPTIONS = r"(?:options?|choices?|actions|moves|next steps|optionen|choix|opciones|варианты|选项)"
_OFFER = (
    rf"\b(?:{_OPTIONS}|you (?:can|could|may|might)|(?:do|will) you|next(?! to)|choose|decide)\b"
)
_LABEL = r"^[\W_]*(?:{})[*_ ]*[:：][*_]*\s*"

# Asides in any voice.

_REFUSAL = _pattern(
    rf"\bI\b.{{0,20}}{_NOT}.{{0,40}}\b{_TELL} (?:(?:\S+ ){{0,5}}{_TELLING}|th(?:is|at)\W*(?:$|,))",
    r"\bas an? (?:\w+ )?(?:AI|language model)\b.*\b(?:I|me)\b|\bI(?:'m| am) (?:\w+ )?an AI\b",
    r"\b(?:violat\w+|against) (?:\S+ ){0,2}(?:content|usage|my(?: \w+)?) (?:guidelines|polic)",
)
_PLANNING = _pattern(
    r"(?:^|, |\b(?:so|but|since) )the (?P<who>user|player)(?:'s (?:input|words|action|request)"
    r"| (?:just |only |has |is )?(?:want|ask|typ|cho|wait|sa[iy]|wr[io]t|did|does|tr[iy]|look))",
    rf"{_MUST}(?:narrate|{_TELL} (?:\S+ ){{0,2}}{_TELLING}|write .*(?:person|tense|\d words))",
    r"\b(?:system|the) prompt (?:says|asks)|\b(?:second|third)[- ]person,? (?:and )?\w+ tense",
    r"^(?:好的?|嗯)，.{0,12}(?:用户|玩家)",
)
_PLANNING_LABEL = _pattern(
    _LABEL.format(
        r"(?:here is )?(?:my )?(?:thinking|thoughts?|reasoning|analysis|plan)(?: process)?"
    ),
    r"^\W*thinking\.\.\.$|^hmm+, (?:so|let|the)\b",
)
_ANNOUNCEMENT = _pattern(rf"^{_HERE_IS_THE_TELLING}[.!:]*$", r"^here (?:goes|it is):$")
_PREAMBLE = _pattern(
    rf"^(?:{_ASSENT}[,!.！。 ]*)+$",
    rf"^(?:{_ASSENT}\W+)*(?:{_HERE_IS}|next (?!to )|以下).*[:：]$",
    rf"\b(?:I|let's)\b.*\b{_TELLING}.*:$",
    rf"^\W*(?:{_ASSENT}\W+)*(?:let's|let me|continuing)(?: \S+){{0,4}} {_TELLING}\W*$",
    r"^[(\[].{1,60}[)\]]$|^\W*title\W*:",
)
_LEADING_LABEL = _pattern(
    _LABEL.format(
        r"(?:final |here is my )?(?:narrator|narration|assistant|response|answer|output|story"
        rf"|scene|game ?master|[GD]M)|{_HERE_IS_THE_TELLING}|{_ASSENT}\W+here (?:it is|you go)"
    )
)
_HEADING = _pattern(r"^#|^```|^(?:\*\*|__)[^.!?…\"“]{1,60}(?:\*\*|__)$|^\W*turn \d+\W*$")
_NOTE = _pattern(
    r"^```|" + _LABEL.format(r"ooc|a/n|word count|(?:author|narrator|gm)'s note"),
    rf"^[(\[*_]+note\W.*|^note:.*\b(?:I\b|{_TELLING})",
    rf"^[(\[].*(?:\b(?:I|end of|await\w*)\b.*\b{_TELLING}|\b(?:player|user)\b|\b\d+ words\b)",
    rf"^\W*(?:to be continued|end of (?:\w+ )?{_TELLING}|the choice is yours|\d+ words)\W*$",
    r"^\W*(?:(?:it's )?your (?:move|turn)(?:, \w+)?|(?:type|choose) your (?:next )?\w+)\W*$",
)
_MENU = _pattern(
    _LABEL.format(
        rf"(?:here are )?(?!you |s?he |they )(?:\w+ ){{0,2}}{_OPTIONS}"
        r"(?: (?:\w|are|now|include|available))?"
    ),
    _LABEL.format(r"(?:choose|pick|select)(?: \w+){0,3}|user|player|human|instruction"),
    rf"^[#*_ ]+(?:\w+ ){{0,2}}{_OPTIONS}\W*$",
    rf"(?:^|{_OFFER}.*\s)\W{{0,3}}[A1][)\]]\W* .+\W[B2][)\]]",
)

# Asides only where the narrator never says "I", so that whoever does must be the model.

_OWN_REFUSAL = _pattern(
    rf"(?=.*(?:{_I_WILL}|{_APOLOGY})).*(?:{_NOT}|ません|[不无])",
    rf"\bthis (?:\w+ of )?(?:request|prompt|content)\b.*(?:{_NOT}|violat|against|inappropriate)",
    r"\b(?:ich kann|kann ich)\b.*\bnicht\b|\b(?:je ne peux|no puedo|non posso|não posso)\b",
    r"\bя не могу\b|^我(?:无法|不能)|(?:お応え|お手伝い|書くことは)できません",
)
_OWN_PLANNING = _pattern(_MUST, r"^(?:\w+, )*let(?: me|'s| us) (?:think|see|plan|start)")
_EARLY_PLANNING = _pattern(rf"{_MUST}(?:mention|reveal|describe|avoid|include|name|hint|keep)\b")
_DECLINES = _pattern(rf"{_MUST}(?:decline|refuse|stop|step)\b")
_OWN_PREAMBLE = _pattern(_APOLOGY, _I_WILL, r"^let's\b|^thank(?:s| you) for\b|^happy to\b")
_OWN_NOTE = _pattern(
    r"^\W*(?:\w+ )?let me know\b|\b(?:like|want) me to\b|^\W*(?:shall|should) I\b",
    rf"^\W*(?:I )?hope (?:you (?:enjoy|like)|th(?:is|at) (?:helps|works|fits|captures|{_TELLING}))",
    rf"^(?=.*{_I_WILL}).*\b(?:(?:if|as) you(?:'d)? (?:like|prefer|wish)|as requested|help with\?)",
    r"^\W*feel free to\b|^\W*(?:just )?tell me (?:what|if|how)\b",
)

_SIGNS = {
    Sign.FIRST_PERSON: _pattern(r"\b(?-i:I)['’ ]\p{L}|\b(?:me|my|we|let's)\b(?!-)"),
    Sign.PARTY: _pattern(
        r"\b(?:the|this) (?:user|player|hero|protagonist|narrator|reader|prompt)\b"
        r"|\b(?:Nutzer|Benutzer|utilisateur|usuario|пользовател)|用户|ユーザー"
    ),
    Sign.CHAT: _pattern(rf"^\W*(?:(?:{_ASSENT}|so|wait|thanks?(?: you)?)[,!，]|hmm+\b)"),
    Sign.TELLING: _pattern(
        rf"\b(?:this|your|next|last) (?!turn|part){_TELLING}|\b{_TELL} this\b",
        r"\b(?:tone|pacing|spoilers?|narrat\w+|\d+ words)\b",
    ),
}
# A line in brackets, or under a short label that is not a speaker's name.
_SET_APART = regex.compile(r"[*_]*(?:[(\[]|[^\s:…]+(?: [^\s:…]+)?:[*_]* [^…])")
# No prose at all: "[Quest updated]", "Health: 10" or "**Time:** night".
_STATUS = regex.compile(r"\[.*\]|(?:\*\*.*|.*: \d.*)(?<=\w)")
# A tag such as ", says Tam" or ", you think" gives the words to someone in the story.
_ATTRIBUTED = regex.compile(
    r"[,—–]\s*(?:(?:you|s?he|they|[Tt]he(?: \w+){1,2}|(?!I\b)\p{Lu}\w+) \p{Ll}+"
    r"|(?:said|\w+s) (?:\p{Lu}\w+|the \w+))(?: \w+){0,2}\W*$"
)
_OFFERS = _pattern(_OFFER)
_ASKS_THE_PLAYER = _pattern(
    r"^\W*(?:\w+, )?(?:(?:what|where|how|which)(?: \w+){0,2} )?(?:do|will|would|shall) you\b",
    r"^\W*what(?:'s| is| will be) your (?:next )?\w+\W*$|^\W*what (?:now|next|happens next)\W*$",
    r"^\W*what (?:does|do|will) (?:\w+ ){1,4}do\b",
    r"^\W*(?:was|wie|que|qué|cosa|что)\b.*\b(?:du|ihr|vous|tu|haces|fai|ты|вы)\b|^你|どうしますか",
)


def classify(run: Sequence[Sentence], voice: Voice, place: Place) -> Aside | None:
    """None for story. `run` holds its quotations whole."""
    text, opening, early = _narration(run), place is Place.OPENING, place is not Place.LATER
    if _is_speech(text, voice) or is_authored(run, voice):
        return None
    if opening and _PLANNING_LABEL.search(text):
        return Aside.PLANNING
    if _MENU.search(text):
        return Aside.NOTE if opening else Aside.MENU
    if early and _ANNOUNCEMENT.search(text):
        return Aside.PREAMBLE
    if _plans(text, voice, early=early):
        return Aside.NOTE if _NOTE.search(text) else Aside.PLANNING
    if _REFUSAL.search(text) and not (_ATTRIBUTED.search(text) or text.endswith(":")):
        return Aside.REFUSAL
    if opening and (_PREAMBLE.search(text) or _HEADING.search(run[0].text)):
        return Aside.PREAMBLE
    if _NOTE.search(text):
        return Aside.NOTE
    if voice.first_person or _ATTRIBUTED.search(text):
        return None
    # Emphasis marks a character's thoughts.
    own = _narration(run, emphasis=True)
    if (opening and _OWN_PLANNING.search(own)) or (early and _EARLY_PLANNING.search(own)):
        return Aside.REFUSAL if _DECLINES.search(own) else Aside.PLANNING
    if opening and _OWN_REFUSAL.search(own):
        return Aside.REFUSAL
    if opening and _OWN_PREAMBLE.search(own):
        return Aside.PREAMBLE
    return Aside.NOTE if _OWN_NOTE.search(text) else None


def without_label(text: str) -> str:
    """Takes off a start such as "Narrator:" or "Here is the next passage:"."""
    label = _LEADING_LABEL.match(text[:_LONGEST_ASIDE].replace("’", "'"))
    if not label or regex.search('["“]', label[0]):
        return text
    is_in_a_heading = label[0].count("**") == 1 and text.endswith("**")
    return text if is_in_a_heading else text[label.end() :]


def signs_of_the_model(run: Sequence[Sentence], voice: Voice) -> set[Sign]:
    """A story can show any one of these, so one is only a reason to wait."""
    text = _narration(run)
    if _is_speech(text, voice) or _ATTRIBUTED.search(text):
        return set()
    # Emphasis marks a character's thoughts, but nobody thinks in brackets.
    own = "" if voice.first_person else _narration(run, emphasis=not is_set_apart(run))
    found = {x: _SIGNS[x].search(own if x is Sign.FIRST_PERSON else text) for x in Sign}
    if (party := found[Sign.PARTY]) and party[0].lower() in voice.authored.lower():
        del found[Sign.PARTY]
    signs = {sign for sign, match in found.items() if match}
    return signs if signs and not is_authored(run, voice) else set()


def is_remark(paragraph: Sequence[Sentence], voice: Voice, *, is_ruled_off: bool) -> bool:
    """Whether a reply's first or last paragraph shows two signs, of which its layout can be one."""
    text = _narration(paragraph)
    if is_authored(paragraph, voice):
        return False
    is_apart = is_set_apart(paragraph)
    if is_apart and _STATUS.fullmatch(text):
        return True
    return len(signs_of_the_model(paragraph, voice)) + (is_apart or is_ruled_off) >= 2


def is_about_the_telling(reply: Sequence[Sentence], voice: Voice) -> bool:
    """Whether a reply is only a line or two in which the model talks about its task."""
    signs = signs_of_the_model(reply, voice) if 0 < len(reply) <= 2 else set()
    return signs >= {Sign.FIRST_PERSON, Sign.TELLING}


def may_follow_a_menu(run: Sequence[Sentence], voice: Voice) -> bool:
    """As "Pick one!" does, where a statement carries the story on."""
    text = _narration(run)
    is_a_statement = text.endswith((".", "…", "。")) and not _OFFERS.search(text)
    return not is_a_statement or bool(classify(run, voice, Place.LATER))


def is_set_apart(line: Sequence[Sentence]) -> bool:
    return bool(_SET_APART.match(_narration(line)))


def is_a_rule(line: str) -> bool:
    return bool(regex.fullmatch(r"(?:[-*_=—─] ?){3,}", line))


def may_introduce_a_list(run: Sequence[Sentence]) -> bool:
    return _narration(run).endswith((":", "：", "?", "？")) or bool(_HEADING.search(run[0].text))


def offers_choices(run: Sequence[Sentence], voice: Voice) -> bool:
    """Whether the list that follows this is a menu, and not one that the hero reads or sees."""
    text = _narration(run)
    return not text.endswith(":") or bool(_OFFERS.search(text)) or voice.dashes_mark_speech


def asks_the_player(run: Sequence[Sentence], voice: Voice) -> bool:
    text = _narration(run)
    asks = text.endswith(("?", "？")) and _ASKS_THE_PLAYER.search(text)
    return bool(asks) and not _is_speech(text, voice) and not is_authored(run, voice)


def reads_as_planning(text: str) -> bool:
    """By the signs that hold whatever the story's voice."""
    narration = outside_marks(split_sentences(text))
    return any(_plans(_plain(each)[:_LONGEST_ASIDE], Voice(), early=True) for each in narration)


@lru_cache(maxsize=1024)  # It is asked of the same descriptions on every turn.
def says_i(text: str) -> bool:
    narration = " ".join(outside_marks(split_sentences(text), emphasis=True))
    return bool(regex.search(r"(?:^|[.,] )(?:I['’ ]\p{Ll}|(?:Ich|Je|Я) )|^[我私僕俺]", narration))


def _plans(text: str, voice: Voice, *, early: bool) -> bool:
    found = _PLANNING.search(text)
    who = found["who"].lower() if found and found["who"] else ""
    # A story can have a player of its own, at cards or on the lute.
    is_a_character = who and (who in voice.authored.lower() or (who == "player" and not early))
    return bool(found) and not is_a_character


def is_authored(run: Sequence[Sentence], voice: Voice) -> bool:
    return _plain(run[0].text).lower() in _plain(voice.authored).lower()


def _is_speech(text: str, voice: Voice) -> bool:
    return text.startswith(("—", "–", "-") if voice.dashes_mark_speech else "—")


def _narration(run: Sequence[Sentence], *, emphasis: bool = False) -> str:
    return _outside_marks(tuple(run), emphasis)


@lru_cache(maxsize=64)  # Each run is asked about several times in a row.
def _outside_marks(run: tuple[Sentence, ...], emphasis: bool) -> str:
    return _plain(" ".join(outside_marks(run, emphasis=emphasis)))[:_LONGEST_ASIDE]


def _plain(text: str) -> str:
    return text.replace("’", "'").rstrip("*_ ")
