"""Several heroes at one table: in memory, and through the API."""

from game.engine.intents import Intent
from game.engine.party_round import HeroPlan, resolve_round
from game.engine.resolve import just
from game.engine.roster import Seat, state_with_roster
from game.engine.view import observe
from game.interpreter.parser import parse
from tests.support.player import Player, Story, run_jobs
from tests.support.worlds import Game, make_world

NAMES = ("Ash", "Bea", "Cal", "Dot", "Eli", "Fay")


class Party(Game):
    """`party.round("go north", None, "wait")`: by seat, or a dict in the order of play."""

    def __init__(self, world, size=2, seed=0, names=NAMES, heroes=None):
        heroes = heroes or list(world.heroes)
        super().__init__(world, heroes[0], seed)
        self.roster = [Seat(heroes[n % len(heroes)], names[n]) for n in range(size)]
        self.intents_of = {}

    def state_of(self, seat):
        return state_with_roster(self.world, self.state, self.roster, seat)

    def view_of(self, seat):
        return observe(self.world, self.state_of(seat))

    def items_of(self, seat):
        state = self.state_of(seat)
        return state.holdings(state.hero)

    def round(self, *actions):
        by_seat = actions[0] if isinstance(actions[0], dict) else dict(enumerate(actions))
        parts = [_part(x, each, self.intents_of.get(x, ())) for x, each in by_seat.items() if each]
        outcome = resolve_round(self.world, self.state, self.roster, parts)
        self.intents_of = {part.seat: each for part, each in zip(parts, outcome.each, strict=True)}
        turn = self._new_turn("", typed=False)
        turn.set_outcome(outcome)
        return self._finish(turn)


def _part(seat, action, recent):
    if isinstance(action, Intent):
        return HeroPlan(seat, just(action))
    return HeroPlan(seat, lambda look: parse(action, look, recent), typed=True)


def make_party(snippet="", size=2, *, seed=0, names=NAMES, **sections):
    return Party(make_world(snippet, **sections), size, seed, names)


def invite(host, name="", player=None, **body):
    """Another player's side of the host's story."""
    code = host.post("invitation/").json()["code"]
    player = player or Player()
    reply = player.post(f"invitations/{code}/", name=name, **body)
    assert reply.status_code == 201, reply.json()
    return Story(player, host.id)


def play_round(actions, *queues):
    """`{story: text}`, sent in order. Returns the turn."""
    for story, text in actions.items():
        reply = story.send(text=text)
        assert reply.status_code == 202, reply.json()
    assert not reply.json()["gathering"]
    run_jobs(*queues)
    return story.turn(reply.json()["number"])
