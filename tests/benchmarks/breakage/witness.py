"""The truth about a broken world, found by playing it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.engine.beats import at_hand
from game.engine.catalogue import catalogue_of
from game.engine.events import Told
from game.engine.intents import Intent, Verb
from game.engine.resolve import just, resolve
from game.engine.state import State, ground
from game.engine.view import observe
from game.engine.world_index import world_index
from game.playtest.session import Session
from game.playtest.survey import Survey
from game.playtest.walkthroughs import replay
from game.solver.heuristic import Subgoal
from game.solver.simulator import OutOfBudget, Path, Simulator
from game.solver.subgoals import run, walk
from worlds.spec.reach.rules import Step
from worlds.spec.world import World

_TURNS = 8000  # for one ending
_FIGHT = Subgoal(Step("win"))
_MOST_WAITS = 2


class Cue(NamedTuple):
    place: str
    intents: list[Intent]


class Script(NamedTuple):
    ending: str
    hero: str
    seed: int
    cues: list[Cue]


class Witness:
    """What the walkthroughs of the intact world show."""

    def __init__(self, world: World) -> None:
        self.scripts: list[Script] = []
        self.sealed_when_told: dict[str, set[str]] = defaultdict(set)
        for walkthrough in world.walkthroughs:
            table = replay(world, walkthrough).session
            cues = [Cue(each.scene.before.place, each.intents) for each in table.rounds[1:]]
            hero = table.state.sheet.hero
            self.scripts.append(Script(walkthrough.ending, hero, walkthrough.seed, cues))
            for played in table.rounds[1:]:
                self._look_about(world, played.scene.before)

    def _look_about(self, world: World, state: State) -> None:
        """Tries every choice on the menu, and notes the texts that it brings up."""
        view = observe(world, state)
        looks = [Intent(Verb.LOOK, each.handle) for each in (*view.present, *view.sheet.inventory)]
        asks = [Intent(Verb.TALK, target=who.handle, words="turnips") for who in view.present]
        for intent in (*(move.intent for move in view.moves), *looks, *asks):
            outcome = resolve(world, state, just(intent))
            sealed = world.secrets.keys() - {*outcome.state.tellable, *outcome.state.revealed}
            for event in outcome.events:
                if isinstance(event, Told):
                    self.sealed_when_told[event.text] |= sealed


def reaches(world: World, script: Script) -> bool | None:
    """False if nothing is left to try, and None if the turns ran out first."""
    understudy = _Understudy(world, script)
    try:
        return understudy.play() or (understudy.could_finish and _has_another_route(world, script))
    except OutOfBudget:
        return None


def _has_another_route(world: World, script: Script) -> bool:
    """The route finder can only acquit, with a route that has been replayed."""
    alone = {"heroes": {script.hero: world.heroes[script.hero]}, "walkthroughs": ()}
    return bool(Survey(world.model_copy(update=alone)).ending(script.ending).route)


class _Understudy:
    """Follows a script by whatever ways are open. When stuck, it ransacks the world."""

    def __init__(self, world: World, script: Script) -> None:
        self._world, self._ending = world, script.ending
        self._simulator = Simulator(world, _TURNS, set())
        self._path = Path(Session(world, script.hero, script.seed).state)
        self._cues = list(script.cues)
        self._done: set[Subgoal] = set()
        self.could_finish = False  # by some other ending, alive

    def play(self) -> bool:
        self._follow_the_script()
        for _ in range(_MOST_WAITS + 1):
            while not self._path.state.over and sum(map(self._ransack, self._world.places)):
                pass
            self._go_on(self._simulator.play(self._path, Intent(Verb.WAIT, quantity=6)))
            self._follow_the_script()
        return self._path.state.over

    def _follow_the_script(self) -> None:
        while not self._path.state.over and self._take_a_cue():
            pass

    def _take_a_cue(self) -> bool:
        walk_to = cache(self._walk_to)
        for cue in self._cues:
            after = walk_to(cue.place)
            for intent in cue.intents:
                after = after and self._settled(self._insist(after, intent))
            if self._go_on(after):
                self._cues.remove(cue)
                return True
        return False

    def _ransack(self, place: str) -> bool:
        """Does all that can be done there, and says whether any of it was new."""
        before = self._path
        if not self._go_on(self._walk_to(place)):
            return False
        news = place not in before.state.visited
        for subgoal in list(_subgoals(self._world, self._path.state)):
            if subgoal not in self._done and self._go_on(
                run(self._simulator, self._path, subgoal, dodge_bad_rolls=True)
            ):
                self._done.add(subgoal)
                news = True
        if news:
            self._follow_the_script()
        else:
            self._path = before  # it might be a place with no way out
        return news

    def _go_on(self, path: Path | None) -> bool:
        settled = self._settled(path)
        self._path = settled or self._path
        return bool(settled)

    def _insist(self, path: Path, intent: Intent) -> Path | None:
        """The dice fall otherwise once a way has changed, so a failed check is tried again."""
        key = (
            catalogue_of(self._world, path.state).lookup("beats", intent.thing)
            if intent.verb == Verb.BEAT
            else None
        )
        if key and self._world.beats[key].check:
            return run(self._simulator, path, Subgoal(Step("beat", key)), dodge_bad_rolls=True)
        return self._simulator.play(path, intent)

    def _walk_to(self, place: str) -> Path | None:
        after = self._settled(walk(self._simulator, self._path, place))
        return after if after and after.state.place == place else None

    def _settled(self, path: Path | None) -> Path | None:
        """With any fight won, unless the story has come to another end."""
        if path and path.state.enemies and not path.state.over:
            path = run(self._simulator, path, _FIGHT, dodge_bad_rolls=True) or path
        if path and path.state.over and path.state.ending != self._ending:
            self.could_finish |= path.state.sheet.hp > 0
            return None
        return path


def _subgoals(world: World, state: State) -> Iterator[Subgoal]:
    steps = [Step("take", item) for item in state.holdings(ground(state.place))]
    for key, beat in world_index(world).player_beats_at(state.place):
        steps += [Step("beat", key)] if at_hand(state, beat) and key not in state.beats_done else []
    for key in state.present:
        who = world.cast[key]
        steps += [Step("topic", str(n), key) for n, topic in enumerate(who.topics) if topic.do]
        steps += [Step("buy", item, key) for item in who.sells]
    steps += [Step("use", key) for key in state.holdings(state.hero) if world.gear[key].do]
    return map(Subgoal, steps)
