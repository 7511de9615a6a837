"""The verbs that the parser knows, by what they do."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.english import word_set
from game.english.verb_forms import IRREGULAR_PASTS, Form, regular_forms
from game.interpreter.parser.function_words import FUNCTION_WORDS
from game.interpreter.parser.spelling import Typo, nearest
from game.interpreter.parser.thesaurus import VERB_GROUPS
from game.interpreter.parser.words import Words, texts


class Act(Enum):
    GO = auto()
    ENTER = auto()
    LEAVE = auto()
    RETURN = auto()
    FLEE = auto()
    LOOK = auto()
    READ = auto()
    TAKE = auto()
    DROP = auto()
    PUT = auto()
    THROW = auto()
    GIVE = auto()
    PAY = auto()
    USE = auto()
    CONSUME = auto()
    OPERATE = auto()
    HEAL = auto()
    EQUIP = auto()
    UNEQUIP = auto()
    BUY = auto()
    SELL = auto()
    TALK = auto()
    SAY = auto()
    TELL = auto()
    PROMISE = auto()
    ATTACK = auto()
    HIT = auto()  # a blow in a fight, and often something else outside one
    CAST = auto()
    SPARE = auto()
    REST = auto()
    WAIT = auto()
    ATTEMPT = auto()
    IDLE = auto()  # known to need no rule
    OTHER = auto()  # may mean a beat


_PHRASES = {
    Act.GO: "go, walk, head, run, travel, move, proceed, hurry, rush, stroll, wander, march, dash, "
    "sprint, jog, trudge, amble, saunter, stride, hike, ride, sail, row, drive, fly, swim, crawl, "
    "limp, hobble, journey, venture, continue, advance, come, cross, descend, ascend, race, step, "
    "hasten, scurry, stagger, mosey, trek, plod, goto, visit, approach, follow, navigate, shuffle, "
    "make for, make my way, make our way, make his way, make her way, make your way, find my way, "
    "make their way, set off, set out, set sail, get to, get over to, get going, get myself, pop, "
    "take me, bring me, take myself, be taken, drop by, drop in, drop into, stop by, swing by, "
    "press on, push on, carry on, make a beeline, make haste, make tracks, nip, hop, scoot, bolt, "
    "pay a visit, call at, call on, take a walk, take a stroll, take a trip, report to, storm, "
    "hightail it, leg it, hoof it, work my way, pick my way, take the path, take the road, trot, "
    "take the stairs, take the way, be off, seek, stomp, tiptoe, duck into, slip into, "
    "skip, splash, wade, slog, tramp, traipse, stumble, scamper, scuttle, strut, swagger, drift, "
    "meander, gallop, trundle, lumber, relocate, repair to, retire to, steer",
    Act.ENTER: "enter, board, get in, get into, get inside, let myself into, barge, burst",
    Act.LEAVE: "leave, exit, depart, get out, quit, get the hell out",
    Act.RETURN: "return, get back, backtrack, double back, turn back, retrace my steps",
    Act.FLEE: "flee, escape, retreat, withdraw, run away, run off, run for it, get away, scram, "
    "disengage, fall back, back off, back away, make a run for it, make a break for it, turn tail, "
    "run for my life, break off, beat a retreat, take to my heels, bail, skedaddle, scarper",
    Act.LOOK: "look, l, x, examine, inspect, study, observe, check, check out, search, survey, "
    "scan, view, peer, glance, gaze, stare, eye, investigate, explore, scrutinize, scrutinise, "
    "take a look, have a look, take a closer look, have a closer look, take a good look, peek, "
    "take in, take a peek, get a look, get a better look, size up, describe, watch, see, browse, "
    "squint, gander, peep, eyeball, look for, look in, look inside, look under, "
    "look through, have a closer look",
    Act.READ: "read, peruse, skim, consult, leaf through, flip through, page through, pore over",
    Act.TAKE: "take, get, grab, pick up, pick, collect, pocket, snatch, seize, gather, lift, nab, "
    "retrieve, fetch, scoop up, scoop, loot, swipe, help myself to, snag, reclaim, recover, claim, "
    "steal, pilfer, pinch, yoink, heft, pluck, bag",
    Act.DROP: "drop, discard, ditch, dump, abandon, get rid of, dispose of, let go of, jettison, "
    "part with, leave behind, put down, set down, lay down, throw away, toss away, throw out, "
    "toss aside, cast aside, cast away, rid myself of, relinquish, shed, bin, trash, pour out, "
    "pour away, tip out",
    Act.PUT: "put, set, lay, place, slip, slide, press, push, stick, tuck, deposit, shove, plonk, "
    "thrust, let, plop, plunk, stash",
    Act.THROW: "throw, toss, hurl, fling, chuck, lob, flick, flip, pitch, yeet",
    Act.GIVE: "give, hand, pass, offer, gift, present, donate, deliver, lend, loan, grant, bestow, "
    "surrender, entrust, share, hand over, turn over, turn in, fork over, bequeath, award, treat, "
    "provide, supply, reward, hold out, extend, feed, make a gift of, make a present of, transfer, "
    "empty, proffer, cede, foist, dole out, make over, give up, trust, bung, palm, fob off",
    Act.PAY: "pay, tip, bribe, repay, reimburse, compensate, count out, shell out, cough up",
    Act.USE: "use, utilize, utilise, employ, apply, activate, make use of, deploy, inject, "
    "administer, trigger",
    Act.CONSUME: "drink, eat, quaff, swallow, consume, gulp, sip, swig, chug, down, imbibe, "
    "devour, munch, nibble, guzzle, drain, ingest, knock back, toss back, throw back, polish off, "
    "wolf down, chew, slurp, scarf, neck, slam back, bite into, snack on, partake of, finish, "
    "sup, slug, sink, enjoy, savor, savour, gnaw, tuck into, dig into, feast on",
    Act.OPERATE: "light, ring, blow, play, wind, sound, turn on, switch on, power up, shine, "
    "insert, unlock, open, pry, prise, operate, ignite, fit, turn",
    Act.HEAL: "heal, patch myself, patch up, bandage, tend, bind, dress, cure, mend myself",
    Act.EQUIP: "equip, wield, wear, don, draw, ready, unsheathe, brandish, put on, strap on, "
    "arm myself, slip on, pull on, buckle on, switch to, unholster, throw on, try on",
    Act.UNEQUIP: "unequip, sheathe, sheath, holster, stow, remove, doff, unwield, put away, "
    "take off, pull off, slip off, unstrap, pack away",
    Act.BUY: "buy, purchase, order, pay for, stock up on, acquire, procure",
    Act.SELL: "sell, pawn, hock, hawk, flog, trade, barter, offload",
    Act.TALK: "talk, speak, chat, converse, ask, question, greet, hail, address, inquire, enquire, "
    "interrogate, interview, quiz, grill, query, discuss, mention, bring up, have a word, "
    "have a chat, have a talk, strike up a conversation, start a conversation, introduce myself, "
    "say hello, say hi, say hey, say good morning, say good evening, make small talk, find out, "
    "sound out",
    Act.SAY: "say, shout, yell, whisper, mutter, murmur, call, cry, call out, exclaim, reply, add, "
    "answer, respond, announce, declare, scream, remark, state, growl, mumble, hiss, utter, "
    "insist, suggest, demand, beg, command, urge, joke, lie, write, recite",
    Act.TELL: "tell, confide, reveal, disclose, divulge, inform, explain, confess, admit, warn, "
    "report, spill, fill in",
    Act.PROMISE: "promise, swear, vow, pledge, give my word, make a promise, make a vow, "
    "take an oath, swear an oath, guarantee",
    Act.ATTACK: "attack, fight, kill, stab, slay, murder, assault, slash, punch, kick, shoot, "
    "strangle, behead, execute, bludgeon, smite, battle, duel, maim, impale, skewer, headbutt, "
    "finish off, cut down, strike down, knock out, lash out, open fire, throttle, clobber",
    Act.HIT: "hit, strike, swing, bash, whack, smack, club, beat, cut, slice, hack, chop, jab, "
    "lunge, charge, tackle, smash, crush, thump, fire, blast, zap, engage, slap, thwack, wallop, "
    "pummel, batter, take a swing, take a shot, go for, destroy, dispatch, end, stomp on, swat, "
    "counterattack, retaliate, fight back, take out, take down, take on, cleave, brain, bonk, "
    "deck, sock, clout, go at, lay into, lay about, set upon",
    Act.CAST: "cast, invoke, conjure, channel, unleash, summon, evoke, chant, perform, launch",
    Act.SPARE: "spare, show mercy, have mercy, grant mercy, pardon, forgive, release, accept his "
    "surrender, accept her surrender, accept their surrender, accept the surrender, stay my hand",
    Act.REST: "rest, sleep, nap, camp, doze, take a rest, take a nap, get some sleep, make camp, "
    "get some rest, go to sleep, go to bed, bed down, turn in for the night, set up camp, slumber, "
    "have a rest, have a nap, call it a night, take a long rest, recuperate, get some shut eye, "
    "get some shuteye, catch some sleep, grab some sleep, kip, snooze, take a snooze, "
    "hit the hay, hit the sack, fall asleep, settle down for the night, take a short rest",
    Act.WAIT: "wait, z, linger, loiter, idle, pass time, pass the time, kill time, bide my time, "
    "hang around, hang about, stay, stand by, do nothing, kill some time, sit tight, while away",
    Act.ATTEMPT: "persuade, convince, intimidate, threaten, charm, flatter, seduce, bluff, haggle, "
    "deceive, trick, distract, climb, sneak, creep, hide, jump, leap, vault, force, pickpocket, "
    "track, forage, eavesdrop, coax, sweet talk, negotiate, roll, scale, clamber, scramble, calm",
    Act.IDLE: "smile, nod, shrug, sigh, laugh, grin, frown, wave, bow, sit, stand, lean, stretch, "
    "yawn, hum, sing, whistle, dance, shiver, breathe, admire, polish, twirl, tap, sniff, smell, "
    "hold, grip, clutch, keep, show, point, pat, hug, thank, wink, blink, pause, hesitate, kneel, "
    "think, ponder, listen, touch, feel, count, wipe, shake, scratch, adjust, spit, cough, weigh, "
    "juggle, spin, catch, uncork, unstopper, reach, pace, fiddle, balance, cradle, flash, taste, "
    "gesture, motion, glare, beckon, aim, refer, nudge, clean, inhale, lick, kiss, rub",
}
_NOT_PAST = word_set("proceed feed speed need bleed heed shed bed red sled shred embed succeed")
_BRISK = word_set("quick good closer close proper little long brief careful short wee")
_DONE_AS_NOUNS = word_set(
    "look gander peep peek squint glance rummage search read browse listen "
    "chat talk nap rest sleep wander "
    "stroll walk swing stab dig"
)
_LONGEST_PHRASE = 5


class Head(NamedTuple):
    """The verb that a clause starts with."""

    act: Act
    phrase: str
    length: int


_ACTS = {each: Act.OTHER for group in VERB_GROUPS for each in group} | {
    each: act for act, phrases in _PHRASES.items() for each in phrases.split(", ")
}
_FIRST_WORDS = sorted({each.split()[0] for each in _ACTS})
_BASES = {
    text: verb
    for verb in _FIRST_WORDS
    if verb[1:]
    for text, form in regular_forms(verb)
    if form is not Form.PAST
}
_BASES |= {"has": "have"} | {verb: verb for verb in _FIRST_WORDS}
_OFTEN_TYPED = word_set(
    "give drop take drink attack walk head enter talk look examine search inspect travel return "
    "equip sell purchase hand speak promise wait sleep spare flee cast discard grab pick read open"
)
_COMMON = sorted(_OFTEN_TYPED)  # in a fixed order, so that a tie always falls the same way
# Too short for a spelling to be judged.
_SHORT_TYPOS = {"og": "go", "goo": "go", "gp": "go", "ues": "use", "aks": "ask", "giv": "give"}
_REAL_NEIGHBOURS = word_set(
    "droop prop dorm sleek spear spar spade wake heed had hid red lock exile"
)


def head(words: Words) -> Head | None:
    if not words or not (verb := base_form(words[0].text)):
        return None
    if verb in ("have", "take", "sneak", "steal", "grab", "get") and (
        light := _verb_as_a_noun(words)
    ):
        return light
    following = texts(words[1:_LONGEST_PHRASE])
    for length in range(len(following), -1, -1):
        if (found := " ".join((verb, *following[:length]))) in _ACTS:
            return Head(_ACTS[found], found, length + 1)
    return None


def _verb_as_a_noun(words: Words) -> Head | None:
    """Find a verb that is used as a noun, as in "have a quick rummage"."""
    said = texts(words[1:4])
    at = 2 if said[1:2] and said[1] in _BRISK else 1
    noun = said[at] if said[:1] in (("a",), ("another",)) and said[at:] else ""
    return Head(_ACTS[noun], noun, at + 2) if noun in _DONE_AS_NOUNS else None


def plain_head(found: Head) -> Head:
    """Reduce a phrase like "go down", which matched no beat, to its first verb."""
    first = found.phrase.split()[0]
    moving = found.act is Act.OTHER and first in ("go", "walk", "climb", "hop", "step")
    return Head(_ACTS[first], first, 1) if moving else found


@lru_cache(maxsize=4096)
def base_form(word: str) -> str:
    """Return the known verb that a word is, allowing for the present tense and typos, or ""."""
    if word in _BASES:
        return _BASES[word]
    if word in FUNCTION_WORDS or word in _REAL_NEIGHBOURS or is_past(word):
        return ""
    meant, typo = nearest(word, _COMMON)
    return meant if typo is Typo.LIKELY else _SHORT_TYPOS.get(word, "")


def act_of(phrase: str) -> Act:
    return _ACTS.get(phrase, Act.OTHER)


def is_verb(word: str) -> bool:
    return word in _BASES


def is_past(word: str) -> bool:
    return word in IRREGULAR_PASTS or (word[2:].endswith("ed") and word not in _NOT_PAST)


def acts_among(words: Words) -> set[Act]:
    """Return the acts of all the verbs in the words, wherever they stand."""
    heads = (head(words[n:]) for n, word in enumerate(words) if is_verb(word.text))
    return {found.act for found in heads if found}
