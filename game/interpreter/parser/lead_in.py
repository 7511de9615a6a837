"""The words before a clause's verb, which say only that the hero is the one who acts."""

from game.english import word_set
from game.english.grammar import ARTICLES
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import (
    PREPOSITIONS,
    is_adverb,
)
from game.interpreter.parser.lexicon import head, is_verb
from game.interpreter.parser.words import (
    Words,
    has,
    joined,
    leading,
    phrase,
    split_name,
    texts,
)

_LEAD_IN = phrase(
    r"(?:i |we )?(?:think|guess|reckon|figure|believe|"
    r"(?<=i )suppose) (?:that )?"
    r"(?:i|we) (?:will|would better|had better)|if (?:i may|you "
    r"please|you do not mind|possible)|(?:i |we )?would (?:like|love|prefer) to|"
    r"(?:am |are |is )?(?:going|about) to(?= \S)|"
    r"(?:want|wants|decide|decides|choose|chooses|opt|elect|need|have|resolve|proceed|proceeds|"
    r"begin|begins|start|starts|try|tries|trying|attempt|attempts|hurry|stop|pause|move|reach out|"
    r"bend down|stoop|kneel|take a moment|do my best|make sure|have decided|go over|walk over) "
    r"(?:to|and)|(?:it is )?time to|go ahead and|go|keep|"
    r"tr(?:y|ies)(?= \w+ing )|"
    r"(?:start|begin|continue)s?(?: by)?|let (?:me|us)|allow me to|(?:had |would )?better|"
    r"(?:might|may) as well|(?:once|when|as soon as) (?:i am |we are )?(?:inside|there|in|done)|"
    r"(?:once|when|as soon as) (?:i|we) (?:arrive|get there|get in|get inside)|after that|"
    r"on second thoughts?|for now|right now|at once|at last|first of all|of course|all right|"
    r"(?:i )?(?:do|does) not hesitate to|can not help but|why not(?= ,)|^me(?= \w+s )|"
    r"my (?:character|hero|pc|char|guy)|the (?:hero|player)|(?:have|make) my character|"
    r"^got(?= to the )|next stop|(?:i|we|you) (?:am|are|will be|will|shall|do)|i|we|you|will|ill|"
    r"id like to|do|am|is|"
    r"(?:as|while)(?= i )|"
    r"[,:]|ok|okay|k|alright|right|well|so|now|please|yes|yeah|yep|sure|"
    r"fine|oh|ah|um|uh|hm+|ugh|hey|"
    r"just|also|first|next|then|and|afterwards?|instead|anyway|still|again|quick|meanwhile|after"
)
_BEFORE_A_VERB = phrase(
    r".* (?:to|and)|go|keep|tr(?:y|ies)|(?:start|begin|continue)s?(?: by)?|"
    r"(?:\w+ )?do|will|ill|am|is|after"
)
_ALWAYS_LEADS = phrase(
    r".*(?:like|love|prefer|time|me|wants?|tr(?:y|ies)|attempts?|hesitate) to|.*ahead and"
)
UNREAL_ADVERBS = word_set(
    "nearly hardly barely scarcely supposedly hypothetically theoretically previously recently "
    "usually normally rarely possibly probably eventually mentally occasionally formerly ideally "
    "allegedly apparently hopefully typically generally originally initially potentially"
)


def skip_lead_in(words: Words, context: Context) -> Words:
    """Return the words from the verb on, past a lead-in like "ok, I'd like to carefully"."""
    while words and (length := _lead_in(words, context)):
        words = words[length:]
    return words


def _lead_in(words: Words, context: Context) -> int:
    if length := leading(_LEAD_IN, words):
        lead, after = joined(words[:length]), words[length:]
        if not _BEFORE_A_VERB.fullmatch(lead) or _ALWAYS_LEADS.fullmatch(lead):
            return length
        if _starts_with_a_verb(after, context) or joined(after[:1]) in ("i", "not"):
            return length
        return int(words[0].text in ("i", "we", "you"))
    first = words[0].text
    if is_adverb(first) and first not in UNREAL_ADVERBS and not context.nouns.knows(first):
        return int(first != "once" and not head(words))
    return _hero_named(words, context) or _hero_in_the_third_person(words, context)


def _hero_in_the_third_person(words: Words, context: Context) -> int:
    """Return 1 if "he" or "she" must be the hero, since everyone else here is named."""
    if words[0].text not in ("he", "she") or context.view.foes or has(words, {"me", "my"}):
        return 0
    named = {each.handle for each in context.nouns.mentions(words, context.view.present)}
    return int(bool(named) and len(named) == len(context.view.present))


def _starts_with_a_verb(words: Words, context: Context) -> bool:
    words = words[1:] if words and is_adverb(words[0].text) else words
    found = head(words)
    if not found or not is_verb(words[0].text) or words[0].text in PREPOSITIONS:
        return False
    # "Going to camp" and "go to market" name places.
    return not context.nouns.starting(words, 0, context.places)


def _hero_named(words: Words, context: Context) -> int:
    name = {*texts(split_name(context.view.sheet.name))}
    length = next((n for n, word in enumerate(words) if word.text not in name | ARTICLES), 0)
    named = any(w.text not in ARTICLES and not context.nouns.knows(w.text) for w in words[:length])
    return length if named and not words[length - 1].owns else 0
