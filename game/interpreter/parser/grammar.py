"""The small closed classes of English words."""

from game.interpreter.parser.words import MARKS, vocabulary

ARTICLES = vocabulary("the a an")
DETERMINERS = ARTICLES | vocabulary(
    "my our your his her their its this that these those some any another each every both all"
)
PREPOSITIONS = vocabulary(
    "to at on onto in into inside with without from for of off by near beside behind under "
    "underneath beneath over through across along around about toward upon against past up down "
    "out outside via using within between among regarding concerning next like"
)
PARTICLES = vocabulary("away back aside here there over up down out off on in along together")
# Whatever follows one of these explains an action, and is no part of it.
ASIDES = vocabulary(
    "because since so as while whilst hoping which who whom where though although instead rather "
    "than until cause cos"
)
MANNER = vocabulary(
    "now again too also first next please anyway already quick fast real right straight just then "
    "once twice thrice hard well good more very really still even ok okay thanks lol myself "
    "yourself himself herself ourselves asap forever today either each apiece free whole"
)
THING_PRONOUNS = vocabulary("it them this that these those one ones other others rest another")
PERSON_PRONOUNS = vocabulary("him her them")
SELF = vocabulary("me myself us ourselves self yourself")
SUBJECTS = vocabulary("i we you he she they it there")
AUXILIARIES = vocabulary(
    "am is are was were be been do does did have has had will would shall should can could may "
    "might must"
)
QUESTION_WORDS = vocabulary("what where who whom whose when why how which whether")
NEGATIONS = vocabulary("not no never nothing none neither nor nobody nowhere zero")
CONJUNCTIONS = vocabulary("and then but or nor")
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
    | vocabulary("if before after someone somebody something anyone anything")
)
TITLES = vocabulary(
    "old young little big sir lady lord dame mr mrs ms miss mister madam madame master mistress "
    "doctor dr captain capt sergeant sgt lieutenant lt commander colonel major general admiral "
    "father mother brother sister uncle aunt king queen prince princess duke duchess baron count "
    "professor prof officer inspector constable detective chief elder saint st clerk warden widow "
    "quartermaster governor mayor sheriff deputy judge reverend agent nurse marshal magistrate"
)
_NOT_ADVERBS = vocabulary(
    "fly apply reply supply rally tally bully sally ally belly jelly lily holly family assembly "
    "butterfly firefly anomaly holy ugly lonely friendly deadly elderly"
)


def is_adverb(word: str) -> bool:
    return word in MANNER or (word.endswith("ly") and word not in _NOT_ADVERBS)


def is_content(word: str) -> bool:
    return word not in FUNCTION_WORDS and not is_adverb(word)
