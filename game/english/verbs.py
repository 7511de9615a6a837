"""Verbs, grouped by what they claim. All are in their plain form."""

from game.english import word_set

# Things
ACQUIRE = word_set("buy purchase receive accept steal gain win acquire obtain earn filch pilfer")
TAKE = ACQUIRE | word_set(
    """take grab pocket snatch seize palm scoop claim collect retrieve gather pluck pick swipe nab
    shoulder stow stash pack secure recover reclaim loot snag confiscate wrest appropriate
    commandeer purloin liberate salvage scavenge bag impound"""
)
# These take a thing only when they say where from or where to.
SHIFT = word_set(
    """lift pull draw tug wrench prise pry ease work fish slip slide tuck stuff shove put thrust
    drop remove extract yank tear rip free unhook cram sweep fold sling hang clip strap buckle hide
    add place nestle wrap loop hook fasten jam bury thread tip dig haul twist whisk"""
)
FIND = word_set("find discover uncover unearth locate")
WIELD = word_set(
    """have hold carry wear wield brandish draw unsheathe sheathe raise swing clutch grip heft use
    produce ready aim level fire don holster wave flourish cradle hug show present insert fit light
    get keep twirl flash load bear own possess"""
)
HANDLE = SHIFT | word_set(
    """open read turn unfold unroll unseal consult study examine check leaf flip thumb riffle page
    finger weigh touch pat lay set press close tap run uncork unstopper inspect skim scan squeeze
    lower point shake play blow ring tie uncoil spread drive plunge stroke rub lean"""
)
CONSUME = word_set(
    """drink swallow eat quaff drain gulp down sip swig chug use apply inject consume chew devour
    empty finish slap smear munch imbibe dab"""
)
GIVE = word_set(
    """give hand sell trade surrender relinquish donate lend gift grant award refund swap barter
    gamble"""
)
# These give a thing only when they say to whom.
PASS = word_set(
    """pass slip slide push press toss throw flick drop place put lay thrust shove return deliver
    entrust count deal tip pour transfer send set fold tuck flip yield leave wire bring"""
)
DISCARD = word_set("drop toss throw hurl fling cast pitch lob feed leave let dump")
RUIN = word_set("lose abandon discard destroy burn smash shatter break snap shred crush forfeit")
PERISH = word_set("shatter break snap burn crumble vanish disappear sink splinter dissolve melt")
ESCAPE = word_set("fly slip fall tumble spin drop slide skitter clatter leave")
PAY = word_set("pay spend tip bribe repay reward fork shell reimburse")

# Going
ENTER = word_set("enter reach regain")
GO = word_set(
    """go come walk step stride run climb descend cross pass arrive return emerge stumble slip duck
    wander hurry push land ride sail row creep sneak march trudge stroll burst travel move wade
    disembark clamber crawl stagger make set follow drift pad dash rush wake limp head"""
)
SNEAK = word_set("sneak slip creep steal hide")
STAY = word_set("be stand sit kneel find wait linger")
CONVEY = word_set("bring carry deposit deliver land ferry usher drop set put row escort")

# Harm
DIE = word_set("die perish expire drown")
KILL = word_set(
    "kill slay murder behead decapitate execute dispatch destroy slaughter fell strangle"
)
COLLAPSE = word_set(
    "be lie fall drop slump collapse crumple topple sink go keel pitch sprawl hang sag"
)
HIT = word_set(
    """hit strike catch wound stab cut slash pierce skewer impale gash smash crush club batter slice
    punch kick bite rake claw gore maul clip graze cleave crack split open run knock nick tear rip
    hack chop whack bash injure hurt shoot spear gut hew smite find take connect land"""
)
SINK = word_set("sink drive bury plunge bite slam crash thud smash tear slice cut punch rip carve")
EVADE = word_set("dodge evade parry sidestep duck avoid deflect block")
CAST = word_set("cast invoke unleash conjure loose summon channel")
LAUNCH = word_set(
    "hurl fire use call throw send release fling speak murmur whisper work trigger launch"
)
ERUPT = word_set(
    """leap burst erupt fly spring streak shoot blaze bloom flash roar crackle lance surge tear
    strike hit slam catch explode arc flare rip pour sear take"""
)

# People
SPEAK = word_set(
    """say tell ask answer reply whisper murmur mutter shout call cry yell snap hiss growl add
    explain admit confess remark observe declare announce insist warn mention speak talk grunt
    gasp croak rasp bark drawl demand continue repeat confide claim swear breathe mumble scream
    roar interrupt protest agree suggest offer recount describe name reveal note grumble sneer
    inform assure blurt exclaim plead beg chuckle laugh sigh snarl venture volunteer hint"""
)
# Seen or heard only of someone who is there, so they tell of now even in the past tense.
GESTURE = word_set(
    """nod smile grin frown shrug laugh chuckle sigh wave beckon wink glance glare scowl blink cough
    groan moan stir rise appear enter emerge approach arrive burst step stride lean gesture greet
    clap snort smirk flinch wince spit bow kneel hurry rush lunge squint peer gasp shuffle saunter
    materialize materialise beam nudge stagger wade crouch sniff yawn whistle weep sob"""
)
ACT = (GESTURE | SPEAK | GIVE) | word_set(
    """come walk run stand sit turn look watch stare follow join reach take grab push pull open
    close shut pour drink eat sip lift raise lower drop throw toss set put place lay slide press
    touch pat tap shake wipe rub scratch fold cross pace climb jump leap duck swing strike hit kick
    attack draw point hold seize catch block bar sharpen stir light fill count pick sweep polish
    bustle wander stroll limp creep slip stumble march ride row tug straighten settle pause hesitate
    halt stop listen study eye regard examine meet embrace hug kiss bless sing hum knock bang slam
    dart drag haul lead move produce pass thrust clear fumble scribble hover lounge perch squat get
    wake shove barge storm charge dash scramble clutch grip squeeze tilt cock purse narrow roll
    adjust brush busy work play fidget shift bend stoop glide edge sidle trot amble hobble poke"""
)
# These say how things stand with someone, wherever they are.
STATE = word_set(
    """be have know think believe want need like love hate trust doubt fear owe own keep live work
    remain seem matter mean hope wish expect suspect deserve rule command guard pay charge sell
    write sign haunt trouble worry bother elude escape belong lie sleep rest hide await exist
    depend care mind understand prefer refuse deny vanish disappear die loom weigh occupy stay
    serve lack suffer dream wonder remember forget forgive count rank win lose fail succeed"""
)
# One can do these to a thing, or toward a place, from afar.
REGARD = word_set(
    """look peer gaze glance stare squint eye seek hunt chase covet crave miss mourn regret curse
    consider weigh request promise offer leave ignore dismiss recognize recognise admire watch face
    point aim list sketch trace track follow pursue lack require bargain price value cost risk
    discuss raise bring try attempt reach start begin choose prefer save spare shine toast dread"""
)
# With nothing to tie them to the moment, these tell what someone is like.
HABITS = word_set("drink eat smoke cheat gamble pray fish cook snore steal gossip preach travel")
MEND = word_set("heal mend knit close seal")
REFILL = word_set("refill replenish recharge restore renew")
# A body can do these.
REPOSE = word_set(
    """stare look sit lean grin watch hold clutch grip point settle roll slide slip drop lay wait
    block bar fill meet regard make offer stop drift"""
)
DOING = ACT | GO
MEET = word_set("greet embrace hug kiss meet ask tell")
PERCEIVE = word_set("see hear watch feel notice find spot glimpse catch")

# What follows these is in someone's head, to the end of the sentence.
IMAGINE = word_set(
    "remember recall imagine picture dream envision fancy pretend suppose recollect rehearse relive"
)
DETACHED = STATE | REGARD | PERCEIVE | SPEAK | IMAGINE
_OTHERS = word_set(
    """think wish hope want wonder plan mean intend consider decide know believe expect fear need
    try attempt fail succeed manage begin start seem refuse promise resolve search seek miss like
    love hate trust doubt forget realize realise understand guess suspect learn write live owe
    remain stay rest hang glint gleam shine glow click give yield relent soften convince persuade
    unlock solve decipher force scale vault clear prove ring echo sound smell taste grow become help
    part change clink jingle weigh bump knock creak grind spring pop budge fool charm sway waver
    bleed reel howl yelp circle twitch shudder rattle hiss whistle swish glance cost charge lock
    chill warm cool wash flood fill crackle rustle dangle end greet welcome swallow knit ebb crease
    bob flicker sway drip spill scatter trickle chime recede fade ease stop hoist jab relieve
    exchange curl tighten float accompany drag dig blast glaze limp peel fizzle cave stick"""
)

ALL = frozenset().union(
    *(TAKE, FIND, WIELD, HANDLE, CONSUME, PASS, DISCARD, RUIN, PERISH, ESCAPE, PAY, ENTER, GO),
    *(STAY, CONVEY, DIE, KILL, COLLAPSE, HIT, SINK, EVADE, CAST, LAUNCH, ERUPT, ACT, REPOSE),
    *(MEET, HABITS, MEND, REFILL, DETACHED, _OTHERS),
)
