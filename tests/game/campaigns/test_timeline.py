"""Redo, editing the last input, and that any travel in time or between lines equals a clean replay.

TIME_TRAVELS=50 tries more seeds.
"""

import os
import random

import pytest

from game.campaigns import pruning
from game.engine.events import replay
from game.models import Campaign, Job, Turn
from tests.support.model_server import in_order
from tests.support.party import invite
from tests.support.player import Story, deliver, open_jobs, run_jobs

FACED = "You look Odile in the eye and accuse her over the ledger."
PLOT = ("Search", "Read", "Confront", "silence", "Pay", "Island", "Attack", "Customs", "Quay")
TYPED = ("drink a tonic", "give Tam a coin", "go to the moon", "I promise Tam to come back")


def line_of(story):
    turns = story.get("turns/", limit=200).json()["results"]
    # Ids are a campaign's own.
    for each in turns:
        each["actions"] = [{**action, "choice": ""} for action in each["actions"]]
    return [{**each, "choice": "", "choices": labels(each)} for each in turns]


def labels(reply):
    return [each["label"] for each in reply["choices"]]


def assert_events_give_every_state(story):
    happened = []
    for turn in Campaign.objects.get(pk=story.id).line.order_by("number"):
        happened += turn.load_events()
        assert replay(happened) == turn.state


def records_of(story):
    searches = [story.get("search/", q=q).json() for q in ("ledger Heron", "way to the quay")]
    return story.get("journal/").json(), story.get("codex/").json(), searches


def test_redo_brings_back_the_same_turns_until_the_story_goes_another_way(story):
    story.choose("Customs", "Search", "Read")
    played, records = line_of(story), records_of(story)
    story.rewind(2)
    story.rewind(0)
    assert (story.campaign["redo"], story.campaign["secrets"]) == (3, [])
    assert story.post("redo/", to=4).json()["code"] == "nothing_to_redo"
    assert story.post("redo/").json()["turn"] == 1
    assert story.post("redo/", latest=0).status_code == 409
    assert story.post("redo/", to=3).json()["redo"] == 0
    run_jobs()
    assert (line_of(story), records_of(story)) == (played, records)
    story.rewind(1)
    story.choose("Wait")
    assert story.post("redo/").status_code == 409


def test_a_late_yes_that_landed_again_after_an_undo_does_not_land_twice_after_a_redo(story, roles):
    story.choose("Customs", "Search", "Read")
    verdict = {"quote": FACED, "reason": "It says so.", "happened": True}
    roles.play(narrator=in_order(FACED, "The rain goes on."), judge=verdict)
    story.queues = ("turns",)
    story.type("I glare at Odile")
    story.choose("Quay")
    run_jobs()
    played, records, story.queues = line_of(story), records_of(story), ()
    assert "smoke" in played[5]["narration"]
    story.rewind(4)
    assert "smoke" in story.turn(4)["narration"]
    story.post("redo/")
    run_jobs()
    assert (line_of(story), records_of(story)) == (played, records)
    assert_events_give_every_state(story)


def test_an_edit_replaces_the_latest_turn_or_changes_nothing(story):
    story.type("give Tam 3 gold")
    assert story.post("turns/1/edit/", choice="nonesuch").status_code == 400
    assert story.post("turns/0/edit/", text="wait").status_code == 409
    assert (story.campaign["sheet"]["gold"], story.campaign["revision"]) == (2, 0)
    for _ in range(2):
        assert story.post("turns/1/edit/", text="give Tam 1 gold", revision=0).status_code == 202
        run_jobs()
    now = story.campaign
    assert (now["turn"], now["sheet"]["gold"], now["revision"]) == (1, 4, 1)


class Wanderer:
    """Plays at random, while after-turn jobs come late, out of order and more than once."""

    def __init__(self, story, seed):
        self.story, self.random = story, random.Random(seed)
        self.untried = {"play", "retell", "leaf", "rewind", "redo", "fork", "change_line", "reload"}
        self.furthest = 0
        story.queues = ("turns",)

    def step(self):
        now = self.story.campaign
        moves = {self.play: 7 * bool(now["choices"]), self.retell: 2, self.leaf: 1}
        moves |= {self.rewind: 1.5, self.redo: 8 * bool(now["redo"]), self.fork: 1}
        left = self.story.get("lines/").json()["lines"]
        moves |= {self.change_line: 4 * bool(left), self.reload: bool(left)}
        pruning.prune(self.story.id)
        assert self.story.get("lines/").json()["lines"] == left
        self.assert_every_turn_is_reachable(left)
        [move] = self.random.choices([*moves], [*moves.values()])
        move(now)
        self.untried.discard(move.__name__)
        self.furthest = max(self.furthest, now["turn"])
        late = list(Job.objects.filter(turn__campaign=self.story.id).order_by("-id")[:6])
        for job in self.random.choices(late, k=self.random.randint(0, 3)):
            deliver(job)

    def play(self, now):
        onward = next((x for word in PLOT for x in labels(now) if word in x), None)
        if onward and self.random.random() < 0.8:
            self.story.choose(onward)
        else:
            self.story.type(self.random.choice(TYPED))

    def retell(self, now):
        self.story.retell()

    def leaf(self, now):
        number = self.random.randint(1, self.story.turn(now["turn"])["tellings"]["count"])
        assert self.story.post(f"turns/{now['turn']}/tellings/", number=number).status_code == 200

    def rewind(self, now):
        self.story.rewind(max(0, now["turn"] - self.random.randint(1, 3)))

    def redo(self, now):
        undone = Turn.objects.filter(pk__in=Campaign.objects.get(pk=self.story.id).undone)
        to = self.random.choice(sorted(undone.values_list("number", flat=True)))
        assert self.story.post("redo/", to=to).json()["turn"] == to

    def change_line(self, now):
        line = self.random.choice(self.story.get("lines/").json()["lines"])
        assert self.story.post(f"lines/{line['id']}/").json()["turn"] == line["turn"]
        assert_events_give_every_state(self.story)

    def reload(self, now):
        imported = self.story.player.post("saves/", **self.story.get("save/").json())
        self.story = Story(self.story.player, imported.json()["id"])
        self.story.queues = ("turns",)

    def assert_every_turn_is_reachable(self, left):
        campaign = Campaign.objects.get(pk=self.story.id)
        parents, reached = dict(campaign.turns.values_list("pk", "parent")), set()
        for turn in (campaign.head_id, *(line["id"] for line in left)):
            while turn:
                reached.add(turn)
                turn = parents[turn]
        assert reached == parents.keys()

    def fork(self, now):
        forked = self.story.post("fork/", to=max(0, now["turn"] - self.random.randint(0, 1)))
        self.story = Story(self.story.player, forked.json()["id"])
        self.story.queues = ("turns",)

    def afresh(self):
        """A new campaign, and how to play one of this one's turns in it."""
        clean = self.story.player.begin()
        return clean, lambda turn: (clean.choose if turn["choice"] else clean.type)(turn["input"])


class Host(Wanderer):
    """With two guests, who come and go, and leave actions waiting when time is turned back."""

    def __init__(self, story, seed):
        super().__init__(story, seed)
        self.guests = {name: invite(story, name) for name in ("Bea", "Cal")}

    def play(self, now):
        self.guests["Cal"].post(self.random.choice(["party/leave/", "party/return/"]))
        for each in self.random.sample([self.story, *self.guests.values()], 2):
            menu = labels(each.campaign)
            onward = next((x for word in PLOT for x in menu if word in x), None)
            if onward and self.random.random() < 0.7:
                each.post("turns/", number=now["turn"] + 1, choice=each.choice_id(onward))
            else:
                text = self.random.choice([*TYPED, "give Bea a tonic"])
                each.post("turns/", number=now["turn"] + 1, text=text)
        assert self.story.post("round/resolve/", number=now["turn"] + 1).status_code == 202
        run_jobs("turns")

    def rewind(self, now):
        self.guests["Bea"].send(text="drop my cane")
        super().rewind(now)

    def fork(self, now):
        super().fork({"turn": now["turn"] - bool(now["ending"])})  # nobody joins an ended story
        self.guests = self.brought_to(self.story)

    def reload(self, now):
        if now["ending"]:
            super().rewind(now)
        super().reload(now)
        self.guests = self.brought_to(self.story)

    def brought_to(self, story):
        return {name: invite(story, name, each.player) for name, each in self.guests.items()}

    def afresh(self):
        clean = self.story.player.begin()
        table = [clean, *self.brought_to(clean).values()]

        def play(turn):
            played = Turn.objects.get(campaign=self.story.id, on_line=True, number=turn["number"])
            table[2].post("party/leave/" if played.round.roster[2].away else "party/return/")
            for sent in played.round.sent:
                own = table[sent.seat]
                own.send(
                    **{"choice": own.choice_id(sent.input)} if sent.choice else {"text": sent.input}
                )
            clean.post("round/resolve/", number=turn["number"])
            run_jobs()

        return clean, play


def clean_replay(wanderer):
    """The same inputs and tellings in a new campaign, with every job done as it comes."""
    clean, play = wanderer.afresh()
    for turn in wanderer.story.get("turns/", limit=200).json()["results"][1:]:
        play(turn)
        for _ in range(turn["tellings"]["count"] - 1):
            clean.retell()
        clean.post(f"turns/{turn['number']}/tellings/", number=turn["tellings"]["current"])
        run_jobs()
    return clean


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIME_TRAVELS", 1))))
@pytest.mark.parametrize("kind", [Wanderer, Host])
def test_any_travel_in_time_equals_a_clean_replay(
    story, settings, quick_judge, eager_pruning, kind, seed
):
    settings.TURNS_PER_MINUTE = 0
    wanderer = kind(story, seed)
    while wanderer.untried or wanderer.furthest < 6:
        wanderer.step()
    run_jobs()
    travelled, clean = wanderer.story, clean_replay(wanderer)
    assert not open_jobs()
    assert line_of(travelled) == line_of(clean)
    assert records_of(travelled) == records_of(clean)
    states = [Campaign.objects.get(pk=each.id).latest.state for each in (travelled, clean)]
    assert states[0] == states[1]
    assert_events_give_every_state(travelled)
