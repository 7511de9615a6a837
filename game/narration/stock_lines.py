"""The built-in narrator's own sentences, for what authors do not write. Variants take turns.

`[is|are]` agrees with `who`. No line assumes a kind of weapon, body, weather or period.
"""

_PLACES = {
    "walk": (
        "You make your way to {place}.",
        "You come to {place}.",
        "You go on to {place}.",
        "You reach {place}.",
        "The way brings you to {place}.",
    ),
    "return": (
        "You return to {place}.",
        "You make your way back to {place}.",
        "You come to {place} again.",
        "The way back brings you to {place}.",
        "You find your way to {place} once more.",
    ),
    "pass": ("You pass through {place}.", "You go by way of {place}."),
    "halt": ("You get no further.",),
    "flee": (
        "You break away, and do not stop until you reach {place}.",
        "You turn and run, all the way to {place}.",
    ),
    "present": (
        "{who} [is|are] here.",
        "{who} [is|are] close by.",
        "You see {who}.",
    ),
    "foe": ("You still have {who} to deal with.", "{who} [has|have] not gone anywhere."),
    "body": ("{who} [lies|lie] here, dead.",),
    "lying": ("You can see {what}.", "You notice {what}."),
    "exits": ("From here you can go to {place}.", "The way leads on to {place}."),
    "look": (
        "You look closely, and see nothing more than you did.",
        "A closer look tells you nothing new.",
    ),
    "look to": ("You study {who}, and learn nothing new.", "{who} [gives|give] little away."),
}

_THINGS = {
    "take": ("You take {what}.", "You pick up {what}."),
    "drop": ("You set down {what}.", "You leave {what} here."),
    "give": ("You hand {what} to {who}.", "{who} [takes|take] {what} from you."),
    "receive": ("You come away with {what}.", "In return you get {what}."),
    "pay": ("You count out {what} for {who}.", "You hand {who} {what}."),
    "paid": ("You are the richer by {what}.", "That brings you {what}."),
    "use": ("You use {what}.", "You put {what} to use."),
    "equip": ("You ready {what}.",),
    "wear": ("You put on {what}.",),
    "unequip": ("You put away {what}.",),
    "healed": ("Some of your strength comes back.", "The hurt eases."),
    "whole": ("You feel whole again.", "The last of the hurt fades."),
}

_FIGHTS = {
    "ability": ("You call on {what}.", "You use {what}."),
    "provoke": ("You turn on {who}.",),
    "miss": (
        "You go for {who}, and miss.",
        "Your attack goes wide of {who}.",
        "{who} [slips|slip] out of your way.",
        "You are a moment too slow for {who}.",
        "You see an opening, but {who} [closes|close] it.",
        "You press {who} hard, and get nowhere.",
        "You misjudge the distance to {who}.",
    ),
    "hit": (
        "You catch {who} squarely.",
        "{who} [reels|reel] from your attack.",
        "You find an opening, and {who} [pays|pay] for it.",
        "You drive {who} back.",
        "Your attack tells on {who}.",
    ),
    "maim": (
        "You hit hard, and {who} [has|have] little left.",
        "{who} [staggers|stagger], and cannot take much more.",
    ),
    "yield": ("{who} [is|are] beaten, and [yields|yield]. What happens next is up to you.",),
    "defeat": (
        "Your attack lands, and {who} [goes|go] down for good.",
        "You strike home, and that is the end of {who}.",
        "{who} [falls|fall] to your attack, and [does|do] not rise.",
        "You finish {who}.",
    ),
    "execute": ("You show {who} no mercy.",),
    "spare": ("You stay your hand, and let {who} live.",),
    "dodge": (
        "{who} [comes|come] at you, and [misses|miss].",
        "You turn aside an attack from {who}.",
        "{who} [lunges|lunge], but you are already moving.",
        "You give ground, and {who} [finds|find] only air.",
        "{who} [tries|try] for you, and [falls|fall] short.",
        "You keep just out of reach of {who}.",
        "{who} cannot find a way past your guard.",
    ),
    "wound": (
        "{who} [strikes|strike] you.",
        "{who} [gets|get] past your guard.",
        "An attack from {who} lands.",
        "You are too slow, and {who} [catches|catch] you.",
        "{who} [presses|press] in, and it hurts.",
    ),
    "failing": ("You cannot take much more of this.", "Your strength is nearly gone."),
}

_PEOPLE = {
    "promise": ("You give {who} your word.",),
    "confide to": ("You lower your voice, and tell {who} what you have learned.",),
    "greet to": ("{who} [turns|turn] to hear what you want.", "{who} [gives|give] you a nod."),
    "shrug to": (
        "{who} [has|have] nothing to tell you about that.",
        "{who} cannot help you with that.",
        "You get nothing out of {who} on that subject.",
        "If {who} [knows|know] anything about that, you do not hear it.",
    ),
    "say to": (
        "{who} [hears|hear] you out, and [makes|make] no answer.",
        "{who} [takes|take] that in.",
        "{who} [considers|consider] it, and [lets|let] it lie.",
        "{who} [listens|listen], and [waits|wait] for more.",
    ),
    "say": ("Your words hang in the air.", "You say it aloud. No answer comes."),
    "story to": (
        "{who} [watches|watch] you, and [lets|let] it pass.",
        "If {who} [minds|mind], it does not show.",
    ),
    "success to": ("It goes over well with {who}.", "{who} [warms|warm] to you a little."),
    "failure to": ("It does not work on {who}, and you know it.", "{who} [is|are] not moved."),
}

_PASTIMES = {
    # These also stand in for a model that failed, on words that no rule read. So none says "done".
    "story": (
        "The moment passes, and nothing changes.",
        "Nothing comes of it.",
        "Things stand as they did.",
        "It makes no difference to anything here.",
    ),
    "muse": (
        "You turn the thought over, and for now do nothing.",
        "It stays a thought, for now.",
        "You let the thought pass.",
        "Thinking it changes nothing.",
    ),
    # The attempt may have been a theft, and improvising never grants goods.
    "success": (
        "You make a good job of it, and come away with nothing but a steadier nerve.",
        "It goes well enough, though you have nothing to show for it.",
    ),
    "failure": ("You try, and it will not go your way.", "It goes badly, and it rattles you."),
    "wait": ("You let the time go by.", "You wait.", "You bide your time.", "Time passes."),
    "rest": ("You settle down to rest.", "You find a spot, and let yourself rest."),
    "later": ("It is {what} now.", "By now it is {what}."),
}

_PARTY = {
    "joined": ("{who} joins you.", "{who} falls in with you."),
    "left": ("{who} drops behind.", "{who} leaves you for now."),
    "returned": ("{who} is back with you.", "{who} catches up with you."),
    "ally give": ("{who} hands {what} to {other}.", "{who} passes {what} to {other}."),
    "ally say": ("{who} speaks to {other}.", "{who} has a word with {other}."),
    "ally look": ("{who} looks {other} over.",),
    "ally follow": ("{who} keeps close to {other}.", "{who} stays with {other}."),
    "ally story": ("{who} and {other} share a moment.",),
    "ally tend": ("{who} sees to {other}.",),
    "ally rise": ("The rest of you help {who} up.",),
    "party say": ("{who} speaks, and the rest of you listen.", "{who} has something to say."),
    "down": ("You go down.", "Your legs give way."),
    "lead go": ("{who} leads the way.", "You follow {who}.", "{who} goes first."),
    "lead flee": ("{who} gives the word.",),
    "lead rest": ("{who} calls a halt.",),
    "lead": ("{who} steps forward.", "It is {who} who acts."),
    "befall": ("This falls to {who}.",),
}

LINES: dict[str, tuple[str, ...]] = {
    **{**_PLACES, **_THINGS, **_FIGHTS},
    **{**_PEOPLE, **_PASTIMES, **_PARTY},
}
