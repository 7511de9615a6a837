"""The words of a typed command that name no thing and no action."""

from game.english import grammar, word_set
from game.interpreter.parser.words import MARKS

DETERMINERS = grammar.PLAIN_DETERMINERS | {"both", "all"}
PREPOSITIONS = grammar.EVERYDAY_PREPOSITIONS | word_set(
    "without via using regarding concerning next like"
)
PARTICLES = grammar.PARTICLES | word_set("here there over up down out off on in along")
# Whatever follows one of these explains an action, and is no part of it.
ASIDES = word_set(
    "because since so as while whilst hoping which who whom where though although instead rather "
    "than until cause cos"
)
MANNER = word_set(
    "now again too also first next please anyway already quick fast real right straight just then "
    "once twice thrice hard well good more very really still even ok okay thanks lol myself "
    "yourself himself herself ourselves asap forever today either each apiece free whole"
)
THING_PRONOUNS = grammar.DEMONSTRATIVES | word_set("it them one ones other others rest another")
PERSON_PRONOUNS = word_set("him her them")
SELF = word_set("me myself us ourselves self yourself")
SUBJECTS = grammar.SUBJECT_PRONOUNS | word_set("you it there")
AUXILIARIES = grammar.AUXILIARIES - {"being", "having", "ought"}
QUESTION_WORDS = word_set("what where who whom whose when why how which whether")
NEGATIONS = grammar.NOBODY | word_set("not never nor zero")
CONJUNCTIONS = word_set("and then but or nor")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | PARTICLES
    | ASIDES
    | MANNER
    | THING_PRONOUNS
    | PERSON_PRONOUNS
    | SELF
    | SUBJECTS
    | AUXILIARIES
    | QUESTION_WORDS
    | NEGATIONS
    | CONJUNCTIONS
    | MARKS
    | word_set("if before after someone somebody something anyone anything")
)
TITLES = word_set(
    "old young little big sir lady lord dame mr mrs ms miss mister madam madame master mistress "
    "doctor dr captain capt sergeant sgt lieutenant lt commander colonel major general admiral "
    "father mother brother sister uncle aunt king queen prince princess duke duchess baron count "
    "professor prof officer inspector constable detective chief elder saint st clerk warden widow "
    "quartermaster governor mayor sheriff deputy judge reverend agent nurse marshal magistrate"
)


def is_adverb(word: str) -> bool:
    return word in MANNER or grammar.is_ly_adverb(word)


def is_content(word: str) -> bool:
    return word not in FUNCTION_WORDS and not is_adverb(word)
