"""What must hold whatever the world and whatever is played. RANDOM_GAMES=5000 plays longer."""

import json
import os
import re
from collections import Counter
from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.engine import events
from game.engine.catalogue import catalogue_of
from game.engine.intents import ALL, EVERYTHING, GOLD, UNKNOWN, Intent, Subject, Verb
from game.engine.outcome_lines import describe_events
from game.engine.play import Play
from game.engine.resolve import just, resolve
from game.engine.state import State, dump_state, load_state
from game.engine.verdicts import earned_questions, grant_verdicts, questions
from game.playtest.session import Session
from tests.game.engine.checks import happened, strings
from tests.game.engine.random_worlds import HEIRLOOM, ID_MARK, TOKENS, ids, random_world
from worlds.spec.sentences import join_sentences

# Written apart from the engine's matcher, for the spellings that the random worlds use.
SPOILERS = {
    "Heron|the Grey Ship": r"(?i)\bherons?\b|\bthe grey ships?\b",
    "4417": r"\b4,?417\b",
    "青鷺": "青鷺",
    "=Wells": r"\bWells\b",
    "Odile + forged|faked": r"(?i)\bodile\b[^.?\n]*\bforged\b|\bforged\b[^.?\n]*\bodile\b",
}
ODD_HANDLES = ["", "", GOLD, EVERYTHING, UNKNOWN, "foe1", "foe99", "topic1", "detail1", "item0"]
SECTIONS_NAMED = ("items", "cast", "places", "abilities", "secrets")

picks = st.integers(0, 10_000)
quantities = st.sampled_from([1, 1, 1, 1, 2, 3, 0, ALL, -7, 10**12])
phrases = st.sampled_from(["", "salt", "the lamp", "I will not tell", "I will pay", "\0{}%s"])


def pick(options, number):
    return options[number % len(options)]


def stock(state):
    return sum((Counter({lot.item: lot.quantity}) for lot in state.lots), Counter())


def stored(value):
    """As the database returns it, with the keys of each map in another order."""
    return json.loads(json.dumps(value, sort_keys=True))


class RandomPlay(RuleBasedStateMachine):
    @initialize(world=st.integers(0, 2**32), hero=picks, seed=picks)
    def begin(self, world, hero, seed):
        self.world = random_world(world)
        self.table = Session(self.world, pick(ids("heroes"), hero), seed)
        self.heirlooms = stock(self.table.state)[HEIRLOOM]
        self.replayed, self.applied = State(), 0
        self.pending = []
        self.handles = catalogue_of(self.world, self.table.state).handles
        self.view = self.table.view
        self.check_shown(self.table.rounds[0].narration, self.table.rounds[0].lines)

    @rule(numbers=st.lists(picks, min_size=1, max_size=4))
    def choose_offered_moves(self, numbers):
        for number in numbers:
            if self.view.moves:
                move = pick(self.view.moves, number)
                words = "salt" if move.wants_answer else ""
                round_ = self.play(replace(move.intent, words=words))
                assert move.wants_answer or not round_.refused, move

    @rule(
        steps=st.lists(
            st.tuples(st.sampled_from(Verb), picks, picks, quantities, phrases),
            min_size=1,
            max_size=4,
        )
    )
    def attempt_anything(self, steps):
        every = [each for section in self.handles.values() for each in section.values()]
        near = [thing.handle for thing in self.view.things()]
        held = [item.handle for item in self.view.sheet.inventory] * 4
        people = [who.handle for who in (*self.view.present, *self.view.foes)] * 8
        things, targets = [*held, *near, *ODD_HANDLES, *every], [*people, *[""] * 16, *ODD_HANDLES]
        self.play(
            *(
                Intent(verb, pick(things, a), pick(targets, b), n, words, (pick(things, b),))
                for verb, a, b, n, words in steps
            )
        )

    @rule(verb=st.sampled_from(["give", "drop", "sell", "use", "equip"]), a=picks, b=picks)
    def handle_something_carried(self, verb, a, b):
        item = pick([*(item.handle for item in self.view.sheet.inventory), GOLD], a)
        self.play(Intent(Verb(verb), item, pick([*(w.handle for w in self.view.present), ""], b)))

    @rule()
    def ask_the_record_everything(self):
        before = self.table.state
        assert not self.play(Intent(Verb.ASK, options=tuple(Subject))).refused
        assert self.table.state == before

    @rule(verb=st.sampled_from(Verb), section=st.sampled_from(SECTIONS_NAMED), number=picks)
    def name_what_is_hidden(self, verb, section, number):
        seen = {each.handle for each in (*self.view.things(), *self.view.secrets)}
        hidden = [key for key in self.handles[section].values() if key not in seen]
        if hidden:
            slot = "target" if section == "cast" else "thing"
            guess, nonsense = (
                resolve(self.world, self.table.state, just(Intent(verb, **{slot: name}))).events
                for name in (pick(hidden, number), UNKNOWN)
            )
            beats = (events.BeatDone, events.BeatFailed)
            assert guess == nonsense or any(isinstance(each, beats) for each in guess)

    @rule(number=picks)
    def grant_a_late_verdict(self, number):
        if self.pending:
            table = self.table
            play = Play(self.world, table.state)
            shown = grant_verdicts(play, [pick(self.pending, number)])
            while earned := earned_questions(self.world, play.state):
                shown += grant_verdicts(play, earned)
            table.state = play.state
            table.events += play.events
            self.view = table.view
            self.check_shown(
                join_sentences(shown), describe_events(self.world, play.state, play.events)
            )

    def play(self, *intents):
        table = self.table
        before, start = table.state.copy(), len(table.events)
        round_ = table.do(*intents)
        self.view = table.view
        self.pending += questions(self.world, [before, table.state], round_.scene.events)
        for refused in happened(round_, events.Refused):
            assert refused.reason and (refused.alternative or refused.reason.endswith("?"))
            assert happened(round_, events.TurnTaken) or table.state == before
        self.check_stock(before, table.events[start:])
        assert round_.narration and round_.scene.before == before
        self.check_shown(round_.narration, round_.lines)
        return round_

    def check_stock(self, before, happenings):
        expected = stock(before)
        for each in happenings:
            if isinstance(each, events.ItemsCreated):
                assert each.origin.how in ("gained", "bought")
                expected[each.item] += each.quantity
            elif isinstance(each, events.ItemsDestroyed):
                expected[each.item] -= each.quantity
        assert stock(self.table.state) == +expected and not -expected

    def check_shown(self, narration, lines):
        locked = [SPOILERS[token] for token in SPOILERS if token not in self.table.state.released]
        shown = "\n".join((narration, *strings(lines), *strings(self.view)))
        leaks = [found[0] for each in (ID_MARK, *locked) if (found := re.search(each, shown))]
        assert not leaks, [line for line in shown.splitlines() if leaks[0] in line]

    @invariant()
    def nothing_is_negative_copied_or_lost(self):
        state, sheet = self.table.state, self.table.state.sheet
        assert all(lot.quantity > 0 for lot in state.lots)
        assert stock(state)[HEIRLOOM] == self.heirlooms
        assert min(sheet.gold, sheet.stress, sheet.xp, *sheet.resources.values()) >= 0
        assert 0 <= sheet.hp <= sheet.max_hp and all(foe.hp >= 0 for foe in state.foes)
        assert all(state.count(item) for item in sheet.equipped)
        assert len({*state.milestones}) == len(state.milestones)

    @invariant()
    def secrets_come_out_only_in_order(self):
        state = self.table.state
        opened = {*state.tellable, *state.revealed}
        assert {*state.released} <= {token for key in opened for token in TOKENS[key]}
        assert all({*self.world.secrets[key].after} <= {*state.revealed} for key in opened)
        assert not state.must_tell

    @invariant()
    def there_is_a_move_until_the_story_is_over(self):
        assert bool(self.view.moves) != self.table.state.over

    @invariant()
    def the_stored_events_give_the_stored_state(self):
        for each in self.table.events[self.applied :]:
            data = stored(events.dump_event(each))
            events.load_event(each.kind, events.SCHEMA_VERSION, data).apply(self.replayed)
        self.applied = len(self.table.events)
        assert self.replayed == self.table.state == load_state(stored(dump_state(self.replayed)))

    def teardown(self):
        if hasattr(self, "table"):
            assert events.replay(self.table.events) == self.table.state


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=int(os.environ.get("RANDOM_GAMES", 40)),
    derandomize="RANDOM_GAMES" not in os.environ,
    stateful_step_count=25,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
