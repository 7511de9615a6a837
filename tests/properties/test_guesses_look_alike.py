"""Two players who differ only in a right and a wrong guess get the same replies."""

import json
import random
import re

from game.models import Notice
from tests.properties.reading import Reader, routes_of_a_story
from tests.support.party import invite
from tests.support.player import Player, Story, offer_without_a_draft, run_jobs
from tests.support.roles import prompt_of

# The words that make a guess right in the Salt Ledger, each beside a wrong one of the same length.
WRONG = {"heron": "egret", "forged": "burned", "forging": "burning", "brother": "partner"}
NAMES = ["the Heron", "Heron", "herons", "her brother's debts"]
CLAIMS = [
    "Odile forged the ledger",
    "the Heron took the salt",
    "Odile is forging it. She forged it",
]
GUESSES = [
    '"{claim}."',
    'I tell Tam, "{claim}!"',
    "tell Odile that {claim}",
    "ask Tam about {name}",
    "ask Odile whether {claim}",
    "I promise to prove that {claim}",
    "I promise that I will find {name} by dawn",
    "I promise never to tell anyone about {name}",
    "what have I promised?",
    "What do I know about {name}?",
    "where is {name}?",
    "look at {name}",
    "search for {name}",
    "take {name}",
    "go to {name}",
    "buy {name}",
    "attack {name}",
    "give a coin to {name}",
    "I accuse Odile, because {claim}",
    "I try to persuade them that {claim}",
    "I carve {name} into the wall",
    "I wonder if {claim}",
    "ooc: I bet {claim}",
    "{name}",
]
_VARYING = re.compile(
    r"[0-9a-f]{8}-[0-9a-f-]{27}|player-\w{8}|\d{4}-\d\d-\d\d[T ][\d:.+Z]+|\b[0-9a-f]{10,}\b"
    r'|"(?:id|last_event_id|sealed|code|path|url)": ?(?:\d+|"[^"]*")|\b\w{64}\b|nonce\S+'
)


def wrong(text):
    def swap(word):
        other = WRONG[word[0].lower()]
        return other.title() if word[0][0].isupper() else other

    return re.sub("|".join(WRONG), swap, text, flags=re.IGNORECASE)


def guesses(seed):
    """Every kind of guess, some before and some after the ledger has made one secret tellable."""
    dice = random.Random(seed)
    lines = [x.format(name=dice.choice(NAMES), claim=dice.choice(CLAIMS)) for x in GUESSES]
    dice.shuffle(lines)
    third = len(lines) // 3
    lines[2 * third : 2 * third] = ["search the desk"]
    lines[third:third] = ["go to the customs house"]
    return lines


def all_that_is_sent(story, word):
    replies = Reader(story).read(routes_of_a_story(), word("Heron forged"))
    events = Notice.objects.filter(campaign=story.id).order_by("pk").values_list("kind", "data")
    texts = {route: f"{status} {text}" for route, (status, text) in replies.items()}
    texts["events"] = json.dumps(list(events))
    # Tokens are counted by length, and so differ with what each prompt held.
    texts = {
        route: text
        for route, text in texts.items()
        if not re.search("usage|account|details", route)
    }
    return {
        route: re.split(r"(?<=[,>\n])", wrong(_VARYING.sub("", x))) for route, x in texts.items()
    }


def alone(word, seed):
    story = Player().begin(name=word("Heron"))
    for number, line in enumerate(guesses(seed), 1):
        story.type(word(line))
        if number % 10 == 0:
            assert story.post("pins/", turn=number, quote=word(line)).status_code == 201
    story.retell()
    heir = Player()
    imported = heir.post("saves/", **story.get("save/").json())
    assert imported.status_code == 201, imported.json()
    run_jobs()
    return [all_that_is_sent(x, word) for x in (story, Story(heir, imported.json()["id"]))]


def in_a_party(word, seed):
    host = Player().begin(name=word("Heron"))
    guest = invite(host, word("Odile forged"))
    lines = [word(each) for each in guesses(seed)]
    for first, second in zip(lines[::2], lines[1::2], strict=False):
        number = host.send(text=first).json()["number"]
        # A line that is out of character is no action, and leaves the round open.
        if guest.send(text=second).json()["gathering"]:
            host.post("round/resolve/", number=number)
        run_jobs()
    return [all_that_is_sent(x, word) for x in (host, guest)]


def copying_scribe(request):
    """It writes down whatever it is shown, as a good scribe would."""
    prompt = prompt_of(request)
    lines = re.findall(r"(?m)^- (.+) \(turns (\d+)", prompt)
    statements = [{"text": f"So: {text}", "turns": [int(turn)]} for text, turn in lines]
    return {"statements": statements} if '"statements"' in prompt else {"notes": [], "keep": []}


def compare(play, seed):
    offer_without_a_draft()
    for right, mistaken in zip(play(str, seed), play(wrong, seed), strict=True):
        assert "egret" in str(right).lower() and len(right) > 15
        for route in right:
            assert right[route] == mistaken[route], route


def test_a_right_guess_looks_like_a_wrong_one_on_every_route():
    compare(alone, seed=0)


def test_it_does_in_a_party_whose_story_models_tell(roles):
    roles.play(narrator="The light shifts, and a board creaks.", scribe=copying_scribe)
    compare(in_a_party, seed=1)
