"""A whole story played in memory with the built-in fallbacks: no database, queue or model."""

from dataclasses import dataclass

from game.engine.events import Event
from game.engine.intents import Intent
from game.engine.moves import Move, legal_moves
from game.engine.new_game import begin
from game.engine.out_of_character import in_character
from game.engine.outcome_lines import Line, describe_events
from game.engine.party_round import HeroPlan
from game.engine.resolve import Plan, just
from game.engine.state import State
from game.engine.verdicts import earned_questions
from game.engine.view import PlayerView, observe
from game.interpreter.parser.replies import yes_or_no
from game.interpreter.parser.words import split
from game.interpreter.recent_intents import recent_of
from game.narration.choices import builtin_choices
from game.narration.scene import Scene
from game.turns.steps import TurnContext, confirmation_first, interpret_input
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
        """Return whether the engine asked for confirmation, as the action cannot be taken back."""
        return any(each.asked for each in self.intents)


class Session:
    def __init__(self, world: World, hero: str | None = None, seed: int = 0) -> None:
        self.world = world
        self.state = State()
        self.events: list[Event] = []
        self.rounds: list[PlayedTurn] = []
        self.number = 0
        turn = self._new_turn("", typed=False)
        turn.set_outcome(begin(world, hero or next(iter(world.heroes)), seed))
        self._finish(turn)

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
        view = self.view

        def menu() -> list[Move]:
            return confirmation_first(builtin_choices(view), view, self.rounds[-1].intents)

        plan = interpret_input(text, view, self.recent, menu)
        return self._play(plan, in_character(text), typed=True)

    def type_and_confirm(self, text: str, next_step: str = "") -> PlayedTurn:
        """Type a route's step, and say yes if the engine asks first, unless the next step does."""
        played = self.type(text)
        answered = yes_or_no(split(next_step), played.intents)
        return self.type("yes") if played.asked and not answered else played

    def choose(self, move: Move) -> PlayedTurn:
        return self._play(just(move.intent), move.label, typed=False)

    def do(self, *intents: Intent) -> PlayedTurn:
        return self._play(just(*intents), "", typed=False)

    def _play(self, plan: Plan, text: str, *, typed: bool) -> PlayedTurn:
        self.number += 1
        turn = self._new_turn(text, typed=typed)
        turn.resolve([HeroPlan(0, plan, typed)])
        return self._finish(turn)

    def _new_turn(self, text: str, *, typed: bool) -> TurnContext:
        return TurnContext(Scene(self.world, self.state, self.state, [], text, typed), self.number)

    def _finish(self, turn: TurnContext) -> PlayedTurn:
        """Tell the turn, and apply the verdicts that need no model, as the judge's job would."""
        turn.release()
        granted = [question for question in turn.questions if question.earned]
        while granted and turn.apply_verdicts(granted):
            granted = earned_questions(self.world, turn.state)
        self.state = turn.state
        self.events += turn.all_events
        lines = describe_events(self.world, self.state, turn.all_events)
        self.rounds.append(PlayedTurn(turn.scene, turn.intents, turn.narration, lines))
        return self.rounds[-1]
