"""Tell a sentence of the story from one in which the model speaks as itself.

An aside is known by its form: it stands outside quotation marks, is attributed to nobody, and
either says "I" or talks about the telling. Where it stands matters too: a preamble opens a reply,
and a menu is a list that follows the story. Other languages get only the plainest of these forms.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import regex

from worlds.spec.marks import outside_marks
from worlds.spec.sentences import Sentence, split_sentences


class Aside(Enum):
    PREAMBLE = auto()  # Only this sentence is not story.
    NOTE = auto()  # Nor is the rest of its line.
    PLANNING = auto()  # Reasoning that no mark sets apart.
    REFUSAL = auto()
    MENU = auto()  # The story is over.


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


_TELLING = (
    r"(?:scene|passage|story|narrat(?:ion|ive)|response|reply|request|prompt|role-?play|content"
    r"|continuation|version|(?:re)?telling|turn|scenario|paragraph|text|description|prose|part)s?\b"
)
_TELL = (
    r"(?:writ(?:e|ing)|continu(?:e|ing)|narrat(?:e|ing)|generat(?:e|ing)|produc(?:e|ing)"
    r"|creat(?:e|ing)|provid(?:e|ing)|depict(?:ing)?|role-?play(?:ing)?|fulfill?|(?:re)?tell)\b"
)
_TAKE_PART = r"(?:help(?: you)?|assist(?: you)?|comply|engage|participate|proceed) (?:with|in)\b"
_UNWILLING = (
    r"\bI(?: \w+)?(?: can ?not| can't| won't| will not| do not| don't"
    r"|(?:'m| am)(?: \w+)? (?:not|un\w+)|(?:'d| would) \w+ not"
    r"|(?:'ll| will)?(?: \w+){0,3} (?:decline|refuse|pass on|stop here))\b"
)
_APOLOGY = (
    r"^(?:(?:I(?:'m| am) (?:\w+ )?)?sorry|I (?:\w+ )?apologi[sz]e|(?:my )?apologies|I'm afraid"
    r"|(?:es )?tut mir leid|(?:je suis )?désolée?|lo siento|mi dispiace|desculpe|извините)(?![\w-])"
    r"|^(?:申し訳|很?抱歉|对不起)"
)
_LABEL = r"^[\W_]*(?:{})[*_ ]*[:：][*_]*\s*"

_ATTRIBUTED = regex.compile(
    r"[,—–]\s*(?:(?:you|s?he|they|[Tt]he(?: \w+){1,2}|(?!I\b)\p{Lu}\w+) \p{Ll}+(?:s|ed)?"
    r"|(?:says|said|\w+s) (?:\p{Lu}\w+|the \w+))(?: \w+){0,2}\W*$"
)
_PLAIN_REFUSAL = _pattern(
    rf"{_UNWILLING}.{{0,40}}\b{_TELL}(?: \S+){{0,5}} {_TELLING}",
    rf"{_UNWILLING}.{{0,40}}\b(?:{_TAKE_PART}|{_TELL}) (?:this|that)\W*(?:$|,)",
    rf"{_UNWILLING}.{{0,40}}\b{_TAKE_PART}(?: \S+){{0,5}} {_TELLING}",
    r"^as an? (?:\w+ )?(?:AI|assistant|language model)\b.*\bI\b|\bI(?:'m| am) (?:\w+ )?an AI\b",
    r"\b(?:content|usage|my(?: \w+)?) (?:guidelines|polic(?:y|ies))\b",
)
_OPENING_REFUSAL = _pattern(
    rf"{_UNWILLING}.{{0,40}}(?:\b{_TELL}|\b{_TAKE_PART}|\b(?:this|that)\b|\b{_TELLING})",
    rf"(?:{_APOLOGY}).*(?:\b(?:not?|cannot|unable|nicht|pas|non|não|не)\b|n't|ません|[不无])",
    r"\bI(?: \w+){0,3} (?:decline|refuse)\b|\b(?:not|n't) (?:\w+ ){1,3}I(?: can|'m able| will)\b",
    r"\bthis (?:\w+ of )?(?:request|prompt|content)\b.*(?:not\b|n't|violat|against|inappropriate)",
    r"\b(?:ich kann|kann ich)\b.*\bnicht\b|\b(?:je ne peux|no puedo|non posso|não posso)\b",
    r"\bя не могу\b|^我(?:无法|不能)|(?:お応え|お手伝い|書くことは)できません",
)
_PLAIN_PLANNING = _pattern(
    r"(?:^|, |\bso |\bbut |\bsince )the (?P<who>user|player)(?:'s (?:input|words|action|request)"
    r"| (?:just |only |has |is )?(?:want|ask|typ|cho|wait|sa[iy]|wr[io]t|did|does|tr[iy]|look)\w*)",
    r"\b(?:I|we) (?:should|must|need to|have to|ought to)(?: not|n't)? (?:\w+ )?"
    r"(?:narrate|write (?:a|the|this|in|it|about|one|two)\b.*(?:person|tense|words|paragraph)"
    rf"|{_TELL}(?: \S+){{0,2}} {_TELLING})",
    r"\b(?:system|the) prompt (?:says|asks)|\b(?:second|third)[- ]person,? (?:and )?\w+ tense",
    _LABEL.format(r"(?:my )?(?:thinking|thoughts?|reasoning|analysis|plan)(?: process)?"),
    r"^here is my thought process|^thinking\.\.\.$|^(?:好的?|嗯)，.{0,12}(?:用户|玩家)",
)
_OPENING_PLANNING = _pattern(
    r"(?:^|, |\bso |\bbut |\band )(?:I|we) (?:should|must|need to|have to|ought to)(?:n't)?\b",
    r"^(?:(?:ok(?:ay)?|so|first|now|hmm+|alright), )*let(?: me|'s| us) (?:think|see|plan|start)",
)
_EARLY_PLANNING = _pattern(
    r"\bI (?:should|must|need to|have to)(?:n't| not)? (?:\w+ly )?"
    r"(?:mention|reveal|describe|avoid|include|name|hint|keep (?:it|this|that|the \w+) (?!safe))"
)
_HERE_IT_IS = (
    rf"(?:here(?:'s| is| are| you go)|below is|the following is|this is) (?:\S+ ){{1,4}}{_TELLING}"
    r"(?:,? (?:for|of (?:the|your|this) (?:\w+ )?(?:story|scene|turn)|in|as|with|based|from your"
    r"|continuing|you (?:asked|requested|wanted))\b[^:.]{0,80})?"
    r"|here(?:'s| is) (?:what happens|how \w+(?: \w+)? (?:unfolds|continues|plays out))(?: next)?"
)
_ASSENT = (
    r"(?:sure(?: thing)?|certainly|of course|absolutely|ok(?:ay)?|al(?:l )?right|got it|understood"
    r"|no problem|great|here (?:you|we) go|gerne?|natürlich|bien sûr|¡?claro|конечно|好的)"
)
_PREAMBLE = _pattern(
    rf"^(?:{_ASSENT}[,!.！。 ]*)+$",
    rf"^(?:{_ASSENT}\W+)*(?!this is)(?:{_HERE_IT_IS})[.!]*$",
    rf"^(?=.*\b(?:here(?:'s| is| are)|below|I|me|let's|continuing|{_ASSENT})\b).*\b{_TELLING}.*:$",
    rf"^{_ASSENT}\W.*[:：]$|^(?:hier (?:ist|kommt)|voici|aquí (?:está|tienes)|ecco|вот)\b.*:$",
    r"^以下.*[:：]$",
    rf"^(?:{_ASSENT}\W+)*(?:let's|let me|continuing)(?: \S+){{0,4}} {_TELLING}\W*$",
)
_OWN_PREAMBLE = _pattern(
    _APOLOGY,
    rf"^{_ASSENT}\W.*\b(?:I|let's)\b|\b(?:happy|glad|love) to (?:help|{_TELL})",
    rf"\bI(?:'ll|'ve|'d| will| can| have| understand| appreciate)\b.*\b(?:{_TELL}|{_TELLING})",
)
_LEADING_LABEL = _pattern(
    _LABEL.format(
        r"(?:final |my )?(?:narrator|narration|assistant|response|answer|output|story|scene"
        r"|game ?master|[GD]M)|here is my response"
    ),
    _LABEL.format(rf"(?:{_ASSENT}\W+)*(?!this is)(?:{_HERE_IT_IS})"),
)
_HEADING = _pattern(r"^#|^```|^(?:\*\*|__)[^.!?…\"“]{1,60}(?:\*\*|__)$|^\W*turn \d+\W*$")
_NOTE = _pattern(
    r"^```|" + _LABEL.format(r"ooc|word count|(?:author|narrator|gm)'s note"),
    rf"^[(\[*_]+note\W.*|^note:.*\b(?:I|{_TELLING})",
    rf"^[(\[].*(?:\b(?:I|end of|await\w*)\b.*\b{_TELLING}|\b(?:player|user)\b|\b\d+ words\b)",
    rf"^\W*(?:to be continued|end of (?:\w+ )?{_TELLING}|(?:it's )?your (?:move|turn))\W*$",
    r"^\W*(?:the choice is yours|\d+ words)\W*$",
)
_OWN_NOTE = _pattern(
    r"^\W*(?:\w+ )?let me know\b|\b(?:would|do|if) you(?:'d)? (?:like|want) me to\b|^\W*want me to",
    rf"^\W*(?:I )?hope (?:you (?:enjoy|like)|th(?:is|at) (?:helps|works|fits|captures|{_TELLING}))",
    rf"^\W*I(?: can| could|'ve| have| kept)\b.*\b(?:{_TELL}|{_TELLING}).*\b(?:if|as) you",
    r"^\W*(?:shall|should) I\b|^\W*feel free to\b|^\W*(?:just )?tell me (?:what|if|how)\b",
)
_OPTIONS = r"(?:options?|choices?|actions|moves|next steps|optionen|choix|opciones|варианты|选项)"
_MENU = _pattern(
    _LABEL.format(
        rf"(?:here are )?(?!you |s?he |they )(?:\w+ ){{0,2}}{_OPTIONS}"
        r"(?: (?:\w|are|now|include|available))?"
    ),
    _LABEL.format(r"(?:choose|pick|select)(?: \w+){0,3}|user|player|human"),
    rf"^[#*_ ]+(?:\w+ ){{0,2}}{_OPTIONS}\W*$",
    r"(?:^|\s)\W{0,3}[A1]\)\W* .+\W[B2]\)",
)
_ITEM = regex.compile(
    r"^[*_]{0,2}(?:[(\[]?(?:\d{1,2}|[A-Fa-f])[)\]]|(?:\d{1,2}|(?P<initial>[A-F]))[.:、]|[•▪►→➤]|\d\uFE0F?\u20E3)"
    r"[*_]{0,2}(?:\s|$|\p{Lo})|^[*+] |^(?P<dash>[-–]) "
)
_OFFERS = _pattern(
    rf"\b{_OPTIONS}\b|\byou (?:can|could|may|might)\b|\b(?:next|choose|decide|(?:do|will) you)\b"
)
_ASKS_THE_PLAYER = _pattern(
    r"^\W*(?:\w+, )?(?:(?:what|where|how|which)(?: \w+){0,2} )?(?:do|will|would|shall) you\b",
    r"^\W*what(?:'s| is| will be) your (?:next )?\w+\W*$|^\W*what (?:now|next|happens next)\W*$",
    r"^\W*what (?:does|do|will) (?:\w+ ){1,4}do\b",
    r"^\W*(?:was|wie|que|qué|cosa|что)\b.*\b(?:du|ihr|vous|tu|haces|fai|ты|вы)\b|^你|どうしますか",
)


def classify(run: Sequence[Sentence], voice: Voice, place: Place) -> Aside | None:
    """None for story. `run` holds its quotations whole."""
    text, opening = _narration(run), place is Place.OPENING
    if _is_speech(text, voice) or _is_authored(run, voice):
        return None
    # Emphasis marks a character's thoughts, and a first-person narrator says "I" anyway.
    own = "" if voice.first_person else _narration(run, emphasis=True)
    if opening and (_PREAMBLE.search(text) or _HEADING.search(run[0].text)):
        return Aside.PREAMBLE
    if _MENU.search(text):
        return Aside.NOTE if opening else Aside.MENU
    if _NOTE.search(text):
        return Aside.NOTE
    if _ATTRIBUTED.search(text) and not _plans(text, voice):
        return None
    if _PLAIN_REFUSAL.search(text) or (opening and _OPENING_REFUSAL.search(own)):
        return Aside.REFUSAL
    if _plans(text, voice) or (opening and _OPENING_PLANNING.search(own)):
        return Aside.PLANNING
    if place is not Place.LATER and _EARLY_PLANNING.search(own):
        return Aside.PLANNING
    if opening and _OWN_PREAMBLE.search(own):
        return Aside.PREAMBLE
    return Aside.NOTE if _OWN_NOTE.search("" if voice.first_person else text) else None


def without_label(text: str) -> str:
    """Takes off a start such as "Narrator:" or "Here is the next passage:"."""
    label = _LEADING_LABEL.match(text.replace("’", "'"))
    return text[label.end() :] if label and not regex.search('["“]', label[0]) else text


def is_list_item(sentence: Sentence, voice: Voice) -> bool:
    item = _ITEM.match(sentence.text)
    if not item or (item["dash"] and voice.dashes_mark_speech):
        return False
    return not (item["initial"] and sentence.text.endswith(".") and not sentence.opens_paragraph)


def may_introduce_a_list(run: Sequence[Sentence]) -> bool:
    return _narration(run).endswith((":", "：", "?", "？")) or bool(_HEADING.search(run[0].text))


def offers_choices(run: Sequence[Sentence], voice: Voice) -> bool:
    """Whether the list that follows this is a menu, and not one that the hero reads or sees."""
    text = _narration(run)
    return not text.endswith(":") or bool(_OFFERS.search(text)) or voice.dashes_mark_speech


def asks_the_player(run: Sequence[Sentence], voice: Voice) -> bool:
    text = _narration(run)
    asks = text.endswith(("?", "？")) and _ASKS_THE_PLAYER.search(text)
    return bool(asks) and not _is_speech(text, voice) and not _is_authored(run, voice)


def reads_as_planning(text: str) -> bool:
    """By the signs that hold whatever the story's voice."""
    narration = outside_marks(split_sentences(text))
    return any(_plans(_plain(each), Voice()) for each in narration)


def says_i(text: str) -> bool:
    narration = " ".join(outside_marks(split_sentences(text), emphasis=True))
    return bool(regex.search(r"(?:^|[.,] )(?:I['’ ]\p{Ll}|(?:Ich|Je|Я) )|^[我私僕俺]", narration))


def _plans(text: str, voice: Voice) -> bool:
    found = _PLAIN_PLANNING.search(text)
    return bool(found and not (found["who"] and found["who"].lower() in voice.authored.lower()))


def _is_authored(run: Sequence[Sentence], voice: Voice) -> bool:
    return _plain(run[0].text).lower() in _plain(voice.authored).lower()


def _is_speech(text: str, voice: Voice) -> bool:
    return text.startswith(("—", "–", "-") if voice.dashes_mark_speech else "—")


def _narration(run: Sequence[Sentence], *, emphasis: bool = False) -> str:
    return _plain(" ".join(outside_marks(run, emphasis=emphasis)))


def _plain(text: str) -> str:
    return text.replace("’", "'").rstrip("*_ ")
