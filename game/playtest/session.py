"""A whole story played in memory with the built-in fallbacks: no database, queue or model."""

from dataclasses import dataclass
from functools import partial

from game.engine.account import Line, account
from game.engine.events import Event
from game.engine.intents import Intent
from game.engine.moves import Move, legal_moves
from game.engine.opening import begin
from game.engine.resolve import Outcome, Plan, just, resolve
from game.engine.state import State
from game.engine.verdicts import earned_questions, land, questions
from game.engine.view import PlayerView, observe
from game.interpreter.parser import OUT_OF_CHARACTER, parse, played_part
from game.interpreter.parser.replies import yes_or_no
from game.interpreter.parser.words import split
from game.interpreter.recent_intents import recent_of
from game.narration.finishing import finish
from game.narration.scene import Scene
from worlds.spec.sentences import join_sentences
from worlds.spec.world import World


@dataclass(frozen=True)
class PlayedTurn:
    scene: Scene
    intents: list[Intent]
    narration: str
    lines: list[Line]

    @property
    def refused(self) -> bool:
        return any(line.refused for line in self.lines)

    @property
    def asked(self) -> bool:
        """Whether the engine asked first, because it could not be taken back."""
        return any(each.asked for each in self.intents)


class Session:
    def __init__(self, world: World, hero: str | None = None, seed: int = 0) -> None:
        self.world = world
        self.state = State()
        self.events: list[Event] = []
        self.rounds: list[PlayedTurn] = []
        self._finish(begin(world, hero or next(iter(world.heroes)), seed), "", typed=False)

    @property
    def view(self) -> PlayerView:
        return observe(self.world, self.state)

    @property
    def moves(self) -> list[Move]:
        return legal_moves(self.view)

    @property
    def recent(self) -> list[Intent]:
        return recent_of(each.intents for each in reversed(self.rounds))

    def type(self, text: str) -> PlayedTurn:
        recent = self.recent
        words = played_part(text, lambda: self.view)
        plan: Plan = partial(parse, words, recent=recent) if words else just(OUT_OF_CHARACTER)
        return self._play(plan, text, typed=True)

    def insist(self, text: str, next_step: str = "") -> PlayedTurn:
        """Type a route's step, and say yes if the engine asks first, unless the next step does."""
        played = self.type(text)
        answered = yes_or_no(split(next_step), played.intents)
        return self.type("yes") if played.asked and not answered else played

    def choose(self, move: Move) -> PlayedTurn:
        return self._play(just(move.intent), move.label, typed=False)

    def do(self, *intents: Intent) -> PlayedTurn:
        return self._play(just(*intents), "", typed=False)

    def _play(self, plan: Plan, text: str, *, typed: bool) -> PlayedTurn:
        return self._finish(resolve(self.world, self.state, plan, typed=typed), text, typed=typed)

    def _finish(self, outcome: Outcome, text: str, *, typed: bool) -> PlayedTurn:
        scene = Scene(self.world, self.state, outcome.state, outcome.events, text, typed)
        play, sentences = finish(scene)
        asked = questions(self.world, [scene.before, scene.after, play.state], scene.events)
        granted = [question for question in asked if question.earned]
        while granted:
            sentences += land(play, granted)
            granted = earned_questions(self.world, play.state)
        happened = [*outcome.events, *play.events]
        self.state = play.state
        self.events += happened
        lines = account(self.world, self.state, happened)
        self.rounds.append(PlayedTurn(scene, outcome.intents, join_sentences(sentences), lines))
        return self.rounds[-1]
