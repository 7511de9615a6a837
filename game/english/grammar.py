"""Function words, which give a sentence its shape."""

from game.english import word_set

POSSESSIVE = "'s"
QUOTATION = "“"  # stands in the narration for words that someone speaks

DOUBLE_QUOTES = '"“”„«»「」『』＂'
CONTRACTIONS = {"ll": "will", "m": "am", "re": "are", "ve": "have", "d": "would"}
# After these, 's is "is" and no possessive.
TAKES_IS = word_set("it he she there that here what who where how when")

HERO_PRONOUNS = word_set("you i me we us yourself myself ourselves yours mine")
HERO_POSSESSIVES = word_set("your my our")
GENDERS = dict.fromkeys(word_set("he him his himself"), "he")
GENDERS |= dict.fromkeys(word_set("she her hers herself"), "she")
SUBJECT_PRONOUNS = word_set("i we he she they")
NOBODY = word_set("no nothing nobody none neither nowhere")
PRONOUNS = (HERO_PRONOUNS | SUBJECT_PRONOUNS) | word_set(
    """him it them himself herself itself themselves hers someone somebody something nothing
    nobody none anything anyone everything everyone"""
)
POSSESSIVES = HERO_POSSESSIVES | word_set("his her its their")
ARTICLES = word_set("the a an")
INDEFINITE = word_set("a an another some any")
DEMONSTRATIVES = word_set("this that these those")
PLAIN_DETERMINERS = ARTICLES | POSSESSIVES | INDEFINITE | DEMONSTRATIVES | {"each", "every"}
DETERMINERS = PLAIN_DETERMINERS | word_set("no neither several")

EVERYDAY_PREPOSITIONS = word_set(
    """about across against along among around at behind beneath beside between by down for from in
    inside into near of off on onto out outside over past through to toward under underneath up
    upon with within"""
)
PARTICLES = word_set("away back aside together")
PREPOSITIONS = (EVERYDAY_PREPOSITIONS | PARTICLES) | word_set(
    """above alongside amid atop aboard below beyond during opposite round throughout towards
    forward forth ashore apart"""
)
# Words that can follow a noun without making a compound of it: "lays the ledger open".
ADVERBS = word_set(
    """again ahead all almost alone already also always anyway aloft awake clean clear close closer
    dead deep deeper dry early earlier empty even ever far fast first flat free gone half hard here
    high higher home indeed instead just last late later lifeless loose low maybe missing more much
    never next not now nonetheless often once only open perhaps quite rather right safe shut somehow
    sometimes somewhere soon still straight there tight tighter today tomorrow tonight too true
    twice unnoticed unseen upright very well whole wide yesterday ago regardless afterward
    afterwards meanwhile upstairs downstairs nearby upward upwards inward outward sideways
    backward"""
)
ALSO_VERBS = word_set("open close free clear empty loose")
_NOT_ADVERBS = word_set(
    """fly apply reply supply rally tally bully sally ally belly jelly lily holly folly family
    assembly butterfly firefly anomaly holy ugly lonely friendly deadly elderly"""
)

BE = word_set("am is are was were be been being")
HAVE = word_set("have has had having")
DO = word_set("do does did")
MODALS = word_set("can could may might must shall should will would ought")
AUXILIARIES = BE | HAVE | DO | MODALS

PAUSES = word_set(", ; : — ( )")
COORDINATORS = word_set("and but then yet so or nor")
TIME_OPENERS = word_set("as when while after until till because although though whereupon")
RELATIVES = word_set("who which")
# What these open is supposed, compared, reported or yet to come.
SUPPOSING_OPENERS = word_set(
    """if unless whether like than without lest that what how why where whom whose before since
    whenever wherever whatever whoever or nor except provided"""
)
OPENERS = PAUSES | COORDINATORS | TIME_OPENERS | RELATIVES | SUPPOSING_OPENERS | {QUOTATION}

DENIALS = word_set("not never nearly almost hardly scarcely half")
DOUBTS = word_set(
    """perhaps maybe probably presumably surely supposedly apparently doubtless likely possibly
    tomorrow someday yesterday ago earlier previously formerly always often usually sometimes
    ordinarily normally"""
)
# "In the dream", "last night", "every morning": these set a clause in another time.
OTHER_TIMES = (
    r"\b(?:in|from) (?:\w+ ){1,2}(?:mind|memory|memories|dreams?|imagination|head|thoughts|fancy"
    r"|vision|nightmares?|doze|daydream|reverie|fantasy|story|stories|tale|telling|version|portrait|painting|photograph|picture"
    r"|recording|footage|plan|youth|childhood|life|theory)\b(?! of)|\bin (?:memory|life|dreams)\b"
    r"|\b(?:last|that|every|each|one|some|most|next) (?:nights?|days?|weeks?|months?|years?"
    r"|mornings?|evenings?|winter|summer|spring|autumn|time)\b|\bthis morning\b|\bno doubt\b"
    r"|\bby now\b|\bback then\b|\bthe (?:day|night|last time|first time)\b(?= (?:you|he|she|i)\b)"
    r"|\bfor (?:\w+ )?(?:years|decades|months|weeks)\b|\bon \w+days\b|\baccording to\b"
    r"|\bin (?:this (?:town|city|village|country)|these parts)\b"
    r"|\bin (?:january|february|march|april|may|june|july|august|\w+ember|october)\b"
    r"|\bwith (?:any )?luck\b|\bsooner or later\b|\b(?:rumou?r|word|story|legend) (?:has|is|goes)\b"
)


def is_ly_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in _NOT_ADVERBS
