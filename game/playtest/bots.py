"""Bots that play without a plan, to show what happens to players who have none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import median_low

from game.engine.catalogue import catalogue_of
from game.engine.intents import Intent, Verb, handle_number
from game.engine.moves import Move
from game.engine.state import State
from game.engine.view import PlayerView, observe
from game.playtest.dead_ends import DeadEnd, DeadEnds
from game.playtest.exploration import ExplorationMemory, fight_weights
from game.playtest.session import Session
from game.solver.actions import actions_for
from game.solver.heuristic import Heuristic
from game.solver.simulator import Action, Path, advance
from worlds.spec.reach.rules import Step
from worlds.spec.world import World

_MOST_PLAYS = 20
_TURNS_A_PLAY = 400
_MAX_IDLE_TURNS = 60  # turns without anything new, after which a bot gives up
_IDLE_CHOICE_SHARE = 0.2  # of topics and details with no effect, how many a curious bot tries
_EXPLORING_SHARE = 0.8  # of the curious bot's turns, how many head for something untried
_OFF_MENU_SHARE = 0.1  # the share of the random bot's turns that are off the menu


@dataclass(frozen=True)
class BotStats:
    bot: str
    plays: int
    finished: int  # came to an ending, alive
    died: int
    stuck: int  # in a dead end
    typical_turns: int | None  # the median of those that finished

    @property
    def gave_up(self) -> int:
        return self.plays - self.finished - self.died - self.stuck

    @property
    def death_rate(self) -> float:
        return self.died / self.plays


@dataclass(frozen=True)
class BotFindings:
    tallies: tuple[BotStats, ...]
    dead_ends: tuple[DeadEnd, ...]
    unseen: dict[str, tuple[str, ...]]  # ids by section, which neither a bot nor a route came upon


class RandomBot:
    """Takes any choice on the menu, and now and then does something that is not on it."""

    name = "random"
    turns = 400  # no play begins once so many have been taken

    def __init__(self, world: World, seed: int) -> None:
        self._world, self._random = world, Random(seed)

    def decide(self, state: State) -> Action:
        view = observe(self._world, state)
        if self._random.random() < _OFF_MENU_SHARE and (off_menu := [*_off_menu_intents(view)]):
            return self._random.choice(off_menu)
        return self._act(state, self._random.choice(view.moves))

    def _act(self, state: State, move: Move) -> Action:
        """Turn a move into an action.

        A bot cannot solve riddles, so it gets half of the answers.
        """
        if not move.wants_answer:
            return move.intent
        key = catalogue_of(self._world, state).lookup("beats", move.intent.thing)
        step = Step(self._random.choice(("beat", "fail")), str(key))
        return next(actions_for(self._world, state, step))


class CuriousBot(RandomBot):
    """Prefers what it has not tried, walks towards more of that, and fights to win."""

    name = "curious"
    turns = 700

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self._memory = ExplorationMemory()
        self._will_try: dict[str, bool] = defaultdict(
            lambda: self._random.random() < _IDLE_CHOICE_SHARE
        )

    def decide(self, state: State) -> Action:
        view = observe(self._world, state)
        keyed = {_key(state, move): move for move in view.moves}
        idle = {key for key, move in keyed.items() if _is_idle(self._world, state, move)}
        keys = [key for key in keyed if key not in idle or self._will_try[key]]
        self._memory.see(state.place, keys)
        if view.foes:
            weights = fight_weights(len(keys), view.sheet.hp / view.sheet.max_hp)
        elif self._random.random() < _EXPLORING_SHARE and (
            next_choice := self._memory.next_choice()
        ):
            weights = [key == next_choice for key in keys]
        else:
            weights = self._memory.weights()
        (key,) = self._random.choices(keys, weights)
        self._memory.take(key)
        return self._act(state, keyed[key])


def _key(state: State, move: Move) -> str:
    """Return a key for the move. Details and exits are keyed by place, as their handles repeat."""
    local = move.intent.thing.startswith(("detail", "place"))
    return f"{move.intent} {state.place if local else ''}"


def _is_idle(world: World, state: State, move: Move) -> bool:
    intent = move.intent
    if intent.verb == Verb.TALK and intent.thing:
        catalogue, number = catalogue_of(world, state), handle_number("topic", intent.thing) - 1
        who = catalogue.lookup("cast", intent.target)
        assert who
        heard = number in state.topics_heard.get(who, ())
        return heard or not catalogue.cast[who].topics[number].do
    return intent.verb == Verb.LOOK and bool(intent.thing)


def run_bots(heuristic: Heuristic, also_seen: Sequence[State] = ()) -> BotFindings:
    world, dead_ends = heuristic.world, DeadEnds(heuristic)
    tallies, seen = [], list(also_seen)
    for kind in (RandomBot, CuriousBot):
        plays = list(_plays(world, kind))
        stuck = sum(map(dead_ends.examine, plays))
        tallies.append(_bot_stats(kind.name, [play.state for play in plays], stuck))
        seen += [play.state for play in plays]
    return BotFindings(tuple(tallies), dead_ends.shortest(), _unseen(world, seen))


def _plays(world: World, kind: type[RandomBot]) -> Iterator[Path]:
    turns = kind.turns
    for seed, hero in zip(range(_MOST_PLAYS), cycle(world.heroes), strict=False):
        if turns <= 0:
            return
        bot, path = kind(world, seed), Path(Session(world, hero, seed).state)
        last_discovery = 0
        for turn in range(_TURNS_A_PLAY):
            if path.state.over or turn - last_discovery > _MAX_IDLE_TURNS:
                break
            turns -= 1
            action = bot.decide(path.state)
            if state := advance(world, path.state, action):
                last_discovery = (
                    turn if _coverage(state) > _coverage(path.state) else last_discovery
                )
                path = Path(state, action, path)
        yield path


def _coverage(state: State) -> int:
    """Count how much of the world the play has seen."""
    seen = (state.visited, state.beats_tried, state.once_owned, state.milestones, state.released)
    return sum(map(len, seen))


def _off_menu_intents(view: PlayerView) -> Iterator[Intent]:
    for beat in view.beats:
        if beat.hidden and beat.available:
            yield Intent(Verb.BEAT, beat.handle)
    for item in view.sheet.inventory:
        yield from (Intent(verb, item.handle) for verb in (Verb.USE, Verb.DROP, Verb.SELL))
        yield from (Intent(Verb.GIVE, item.handle, who.handle) for who in view.present)
    for who in view.present:
        yield Intent(Verb.ATTACK, target=who.handle)
        yield from (Intent(Verb.TALK, t.handle, who.handle) for t in who.topics if t.hidden)


def _bot_stats(bot: str, ends: list[State], stuck: int) -> BotStats:
    lengths = [end.turn for end in ends if end.ending and end.sheet.hp > 0]
    died = sum(end.sheet.hp <= 0 for end in ends)
    return BotStats(
        bot, len(ends), len(lengths), died, stuck, median_low(lengths) if lengths else None
    )


def _unseen(world: World, ends: Sequence[State]) -> dict[str, tuple[str, ...]]:
    seen: dict[str, Iterable[Iterable[str | None]]] = {
        "places": (end.visited for end in ends),
        "cast": (end.met for end in ends),
        "items": (end.once_owned for end in ends),
        "bestiary": ([*end.defeated, *(foe.beast for foe in end.foes)] for end in ends),
        "beats": (end.beats_tried for end in ends),
        "quests": ([quest.id for quest in end.quests] for end in ends),
        "secrets": (end.revealed for end in ends),
        "milestones": (end.milestones for end in ends),
        "endings": ([end.ending] for end in ends),
    }
    unseen = {}
    for section, lists in seen.items():
        found = {key for each in lists for key in each}
        if missed := tuple(key for key in getattr(world, section) if key not in found):
            unseen[section] = missed
    return unseen
