"""Words that can stand for each other in a beat's label, and nouns that are no goods."""

from collections import defaultdict
from collections.abc import Iterable

from game.english import word_set
from game.interpreter.parser.spelling import stem

# Verbs in one row mean each other. Those after ">" can mean the row, but only when typed.
_VERBS = """
search, rummage, ransack, rifle, comb, scour, go through, look through, look in, look inside, \
look under, dig through, root, hunt, poke around, sift, investigate, frisk, probe, look for, \
snoop, explore > audit, review, peek, peer, inspect, examine, check, check out, go over, turn \
out, dig, open, look, study, \
have a look, take a look, take a closer look, poke, pat down, loot, feel, x
examine, inspect, study, look, check, check out, scrutinize, scrutinise, investigate, analyse, \
analyze, survey, scan, observe, peer, take a look, have a look, take a closer look, view, review, \
peek, audit > gander, peep, squint, glance, go through, go over, look through, x, search, read, \
have a closer look, look in, look inside, look under, get a look, unroll, unfold, eyeball
read, peruse, study, skim, leaf through, flip through, page through, pore over, look through, \
go through, decipher, consult, browse, thumb through, decode, translate > examine, scan, check, \
look, look in, open, have a look, take a look, inspect, review, unroll, unfold, eyeball
open, unlock, unbar, unlatch, unseal, unbolt, unfasten, unwrap > crack, get into, force, pry, lift
force, pry, prise, jimmy, lever, wrench, bust, crowbar, break into, kick in, kick down, break \
> bash, smash, open, shoulder, ram
close, shut, seal, lock, bar, bolt, latch, secure
break, smash, shatter, destroy, wreck, crush, demolish, bash, sabotage, ruin
burn, ignite, torch, set fire, incinerate, set alight, set light > light, destroy
light, kindle, ignite, relight, rekindle, spark, fire up
extinguish, douse, snuff, put out, blow out, quench, smother
repair, fix, mend, patch, patch up, restore, rewire, weld, rebuild, splice, service > work on
start, activate, turn on, switch on, power up, power on, boot, restart, reboot, fire up, engage, \
start up, enable, crank, power, reactivate, reset > use, run, operate
stop, deactivate, turn off, switch off, shut down, shut off, power down, disable, halt, disarm \
> kill, cut, shutdown
pull, tug, yank, haul, heave, drag > move, shift, throw, flip, use, work
push, press, shove > hit, punch, use
turn, twist, rotate, crank, spin, wind > use, work
lift, raise, hoist, heave, pull up
ring, sound, toll, chime, clang, jangle > strike, use, pull, yank, tug, bang, hit
knock, rap, bang, pound > tap
cut, sever, slice, slash, snip, chop, saw > hack
climb, scale, ascend, clamber, scramble, go up, shin, mount > take
descend, climb down, go down, lower myself, rappel
cross, traverse, go across, go over, walk across, ford, wade
jump, leap, vault, hop, dive, plunge
board, embark, get on, climb aboard, go aboard, hop on, step aboard, ride > get in, get into, \
enter, take, climb, step
crawl, squeeze, wriggle, worm, enter, slip into, duck into > climb, go, get in, get into, step, walk
sneak, creep, tiptoe, slink, slip
hide, conceal, stash, take cover > duck
follow, tail, shadow, trail, track, pursue, chase, go after, trace
listen, eavesdrop, overhear, hear
watch, observe, spy, keep watch, stake out, monitor
confront, challenge, accuse, call out, face, tax, press, grill, interrogate > question, ask, \
demand, quiz, talk, tell, show
accuse, blame, denounce, expose, unmask > name, charge, identify, finger, point
name, identify > accuse, blame
ask, question, inquire, enquire, query, quiz, request, discuss, consult, interrogate, interview, \
talk, speak, chat > beg, demand, press, grill, find out, bring up, mention
tell, inform, reveal, disclose, confide, explain, report, confess, admit > share, warn, let, say
warn, alert, caution, tip off, notify > tell
persuade, convince, coax, urge, sway, plead, beg, reason, appeal, win over, sweet talk > talk, ask
threaten, intimidate, menace, bully, scare, frighten, lean on
lie, bluff, deceive, trick, fool, mislead, con
comfort, console, reassure, calm, soothe
apologize, apologise, say sorry, make amends
promise, swear, vow, pledge, give my word > assure, agree, guarantee
accept, agree, take on, consent, say yes, sign up, volunteer, sign on, undertake > take, do
take > accept, agree
refuse, decline, reject, turn down, say no, deny
help, aid, assist, lend a hand, support > give
free, release, liberate, untie, unchain, unshackle, set free, let out, rescue, save, unbind > \
let, unlock, open, break, cut
heal, treat, tend, bandage, cure, nurse, patch up, dress, bind
recruit, hire, enlist, invite, employ > ask
pay, settle, bribe, pay for, repay, buy, purchase, book > give, hand, tip, offer, hand over, slip
give, hand, pass, offer, present, deliver, hand over, return, surrender, turn over, turn in, bring
show, present, display, flash, produce, hold up, reveal
take, grab, get, pick up, pick, collect, seize, snatch, pocket, retrieve, fetch, claim, steal, \
recover, remove, gather, swipe, pull out, fish out, take out, take down > lift, pull
put, place, set, lay, insert, slot, fit, install, plug, load, stick > use, leave
throw, toss, hurl, fling, cast, lob, chuck > drop
drink, sip, taste, quaff, swallow, gulp
fill, refill, top up, refuel
dig, excavate, unearth, exhume, dig up, shovel
bury, inter, lay to rest
pray, kneel, worship, say a prayer
call, summon, hail, signal, radio, contact, phone, page > shout, ring
send, transmit, broadcast, post, mail, dispatch, upload
hack, crack, breach, override, bypass, break into, access, log into, log in, jack into
copy, download, transcribe, duplicate
write, sign, inscribe, scribble, pen
forge, fake, counterfeit, stamp, issue, fabricate, draw up > make, write, create
build, make, craft, construct, assemble, fashion, rig, cook, brew, mix, prepare > create
play, perform, strum, replay > listen
wake, rouse, awaken, wake up, waken
kill, slay, execute, murder, finish off, finish, dispatch
attack, fight, strike, hit, assault, charge, ambush
leave, depart, exit, set off, set out, set sail
go, walk, head, travel, sail, ride, journey, set off, set out, set sail
surrender, yield, give up, submit, give in
arrest, apprehend, detain, cuff, take in
wait, stay, remain, linger
sleep, rest, nap, lie down, doze
compare, match, cross check > check
move, shift, shove, push, slide, drag, budge, heave, haul, roll, clear > pull, lift
work out, figure out, deduce, puzzle out, solve, determine, find out, find, locate > search, \
look for
lie down, lay down, lie, stretch out, sprawl, flop
brush, sweep, wipe, clear, clean, scrape, dust, uncover
melt, thaw, warm, heat, defrost
tie, bind, fasten, lash, moor, knot
sing, hum, chant, croon
touch, feel, stroke, handle, pet
wash, bathe, rinse, scrub
eat, taste, try, sample, bite
feed > give, offer
bet, wager, gamble, play
thank > say
greet, meet, welcome
set, adjust, tune, calibrate
sit, sit down, take a seat
join > sit, play, enter, get in, take part
enter, type, input, key in, punch in, dial, answer, guess, recite, say, speak, whisper > try, give
"""
_NOUNS = """
fare, crossing, passage, ferry, ride, trip, toll, fee, ticket
silence, silent, quiet, secret, secrecy, discretion, mum
killer, murderer, culprit, assassin, perpetrator
body, corpse, remains, cadaver
code, combination, password, passcode, passphrase, pin
job, task, work, mission, quest, commission, contract, offer, deal, assignment
door, doorway, gate, hatch
desk, drawer, bureau
chest, trunk, coffer, strongbox, box, crate
lamp, lantern, light, beacon
book, tome, volume, ledger, journal, diary, log, logbook
accounts, books, records, figures, ledger, papers, files
grave, tomb, headstone, gravestone
hut, shack, cabin, shed
baby, infant, child
song, tune, ballad
picture, painting, portrait, photograph, photo
stairs, steps, staircase
lever, switch, handle
letter, note, message, missive
boat, ship, vessel, ferry, skiff
computer, terminal, console
prisoner, captive, hostage
guard, sentry, watchman
tracks, footprints, prints, trail
wound, injury
room, chamber, area, place
cane, stick, staff
sword, blade, sabre, saber
dagger, knife, blade
gun, pistol, revolver, sidearm, blaster, shooter
rope, cord, line
coat, jacket, cloak
potion, tonic, elixir, draught, medicine, remedy, brew
"""
_ROWS = [[side.split(", ") for side in row.split(" > ")] for row in _VERBS.strip().splitlines()]
VERB_GROUPS = [[verb for side in row for verb in side] for row in _ROWS]

# What is "given", "taken" or "dropped" without anything changing hands.
FIGURES_OF_SPEECH = word_set(
    "nod smile grin wink wave look glance glare stare frown scowl shrug bow salute hug kiss pat "
    "handshake hand hands thumbs five fist finger arm arms shoulder back head eyes eye gaze knee "
    "knees feet foot jaw voice tone guard act pretence pretense subject topic matter issue hint "
    "hints breath breather moment moments minute minutes second seconds hour hours day days time "
    "while chance choice seat step steps stock note notes notice care heart courage charge lead "
    "shelter cover aim pity offence offense pride comfort risk turn break pause bearings thought "
    "thoughts idea ideas advice warning answer explanation account story name regards thanks word "
    "respects respect condolences sympathy apology apologies blessing attention compliment heed "
    "mind piece opinion benefit credit trust help support assistance space room peace way taste "
    "lesson scare fright shove push nudge slap try go shot rundown news truth lie excuse speech "
    "tour lift visit greeting welcome farewell goodbye sigh laugh whistle shout cheer curtsy "
    "view scene scenery sight sights air rain atmosphere silence surroundings wits imagination "
    "senses brain strength weight collar hat hood hair chin ear ears nose face lips tongue teeth "
    "nails legs pace walk stroll dip swim leak bath stand side position tantrum fit punch kick "
    "glimpse peek sniff whiff squeeze twirl shake spin tap polish once over all best worst ready "
    "comfortable closer close warm dry wet lost angry busy started grip feel sense sorrows fear "
    "anger patience faith hope luck promise oath friendship service services loyalty directions "
    "throat neck brow forehead knuckles fingers shoulders chest lip"
)


def _senses(groups: Iterable[Iterable[str]]) -> dict[str, set[int]]:
    senses = defaultdict(set)
    for number, group in enumerate(groups):
        for word in group:
            senses[word].add(number)
    return dict(senses)


_WRITTEN_SENSES = _senses(row[0] for row in _ROWS)
_TYPED_SENSES = _senses(VERB_GROUPS)
_NOUN_SENSES = _senses(map(stem, line.split(", ")) for line in _NOUNS.strip().splitlines())


def can_mean(typed: str, written: str) -> bool:
    return not _TYPED_SENSES.get(typed, set()).isdisjoint(_WRITTEN_SENSES.get(written, ()))


def nouns_agree(one: str, other: str) -> bool:
    """Return whether two noun stems are synonyms."""
    return not _NOUN_SENSES.get(one, set()).isdisjoint(_NOUN_SENSES.get(other, ()))
