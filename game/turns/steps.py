"""The steps of a turn, with no database. Play, playtests and save imports all take them from here.

1. `interpret_input` turns typed words into a plan. It is the only step before the dice that may
   call a model.
2. `TurnContext.resolve` turns plans into events.
3. A narrator model, if there is one, adds to `TurnContext.sentences`; see `narrating.py`.
4. `TurnContext.release` unlocks what was shown, and tells the rest in the author's words.
5. `TurnContext.choose` lists the next moves.
6. `TurnContext.apply_verdicts` applies the judge's verdicts afterwards.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.engine.clarifications import awaiting_yes, confirmation
from game.engine.events import Event
from game.engine.gate import player_gate
from game.engine.intents import Intent, Verb
from game.engine.moves import Move
from game.engine.party_round import HeroPlan, resolve_round
from game.engine.play import Play
from game.engine.resolve import Outcome, Plan, just, resolve
from game.engine.roster import Seat
from game.engine.state import State
from game.engine.verdicts import Question, grant_verdicts, questions
from game.engine.view import PlayerView, observe
from game.interpreter.interpret import interpret
from game.interpreter.parser import OUT_OF_CHARACTER, played_part
from game.interpreter.quoted_speech import spoken
from game.llm import Deadline, Model
from game.narration.choices import write_choices
from game.narration.finishing import finish
from game.narration.scene import Scene
from worlds.spec.sentences import Sentence, join_sentences

# The steps that produce events. These names are stored with each event.
RESOLVE, CLOSE, VERDICT = STEPS = ("resolve", "close", "verdict")


def interpret_input(
    text: str,
    view: PlayerView,
    recent: Sequence[Intent],
    menu: Callable[[], Sequence[Move]],
    *,
    speech: bool = False,
    model: Model | None = None,
    deadline: Deadline | None = None,
    last_narration: str = "",
    narrated: bool = False,
) -> Plan:
    """Work out what typed words mean. Any model is called now, never when the plan is run."""
    words = played_part(text, lambda: view)
    if not words:
        return just(OUT_OF_CHARACTER)
    if speech:
        return spoken(words, recent)
    if number := _choice_number(words.strip(), view, recent):
        for move in menu()[number - 1 : number]:
            return just(move.intent)
    return interpret(
        words,
        view,
        recent=recent,
        last_narration=last_narration,
        model=model,
        deadline=deadline or Deadline(0),
        narrated=narrated,
    )


def _choice_number(text: str, view: PlayerView, recent: Sequence[Intent]) -> int | None:
    """A number names a choice, unless the engine has just asked for one or for an answer."""
    if not re.fullmatch(r"[1-9][0-9]?\.?", text):
        return None
    if recent and not awaiting_yes(recent):
        answering = any(x.wants_answer and x.handle == recent[-1].thing for x in view.beats)
        if recent[-1].verb == Verb.UNCLEAR or (answering and not recent[-1].words):
            return None
    return int(text.rstrip("."))


def confirmation_first(
    moves: Iterable[Move], view: PlayerView, intents: Sequence[Intent]
) -> list[Move]:
    """Put the move that the engine has asked the player to confirm, if any, at the top."""
    if meant := awaiting_yes(intents):
        return [confirmation(view, meant), *(move for move in moves if move.intent != meant)]
    return list(moves)


class TurnContext:
    """Everything about one turn, in memory. Its states are replaced, never changed in place."""

    def __init__(self, scene: Scene, number: int) -> None:
        """For a turn that is still to be resolved, `scene.after` is `scene.before`."""
        self.world = scene.world
        self.scene = scene
        self.number = number
        self.state = scene.after
        self.intents: list[Intent] = []
        self.events: dict[str, list[Event]] = {step: [] for step in STEPS}
        self.sentences: list[Sentence] = []
        self.questions: list[Question] = []
        self._observed: tuple[State, PlayerView] | None = None

    @property
    def view(self) -> PlayerView:
        """What the player sees of the current state, computed once for each state."""
        if not self._observed or self._observed[0] is not self.state:
            self._observed = self.state, observe(self.world, self.state)
        return self._observed[1]

    @property
    def all_events(self) -> list[Event]:
        return [event for step in STEPS for event in self.events[step]]

    @property
    def narration(self) -> str:
        return join_sentences(self.sentences)

    def resolve(
        self,
        parts: Sequence[HeroPlan],
        roster: Sequence[Seat] | None = None,
        *,
        first_rules: bool = False,
    ) -> None:
        """Play a lone hero's one part, or a party's round if there is a `roster`."""
        world, before, number = self.world, self.scene.before, self.number
        outcome: Outcome
        if roster is None:
            [part] = parts
            outcome = resolve(
                world, before, part.plan, typed=part.typed, number=number, first_rules=first_rules
            )
        else:
            outcome = resolve_round(world, before, roster, parts, number, first_rules=first_rules)
        self.set_outcome(outcome)

    def set_outcome(self, outcome: Outcome) -> None:
        """Take the outcome of `resolve`, of the story's opening or of an author's edit."""
        self.scene = replace(self.scene, after=outcome.state, events=outcome.events)
        self.intents = outcome.intents
        self.add_events(RESOLVE, outcome.events, outcome.state)

    def release(self, *, complete: bool = False) -> None:
        """Release the secrets in the sentences so far. `complete` says that they told the scene."""
        scene = self.scene
        play, rest = finish(scene, self.sentences, told=complete)
        self.add_events(CLOSE, play.events, play.state)
        self.add_sentences(rest)
        self.questions = questions(
            self.world, [scene.before, scene.after, self.state], scene.events
        )

    def choose(self, model: Model | None = None, deadline: Deadline | None = None) -> list[Move]:
        gate = player_gate(self.world, self.state)
        moves = write_choices(self.view, self.narration, gate, model, deadline or Deadline(0))
        # In a party, each hero is asked to confirm on their own menu.
        return confirmation_first(moves, self.view, () if self.is_round else self.intents)

    def apply_verdicts(self, granted: Sequence[Question]) -> bool:
        """Apply the judge's yeses, and say whether any was new."""
        play = Play(self.world, self.state)
        sentences = grant_verdicts(play, granted)
        if play.events:
            self.add_events(VERDICT, play.events, play.state)
            self.add_sentences(sentences)
        return bool(play.events)

    @property
    def is_round(self) -> bool:
        return self.state.in_a_party

    def add_events(self, step: str, events: Sequence[Event], state: State) -> None:
        if events:
            self.events[step] += events
            self.state = state

    def add_sentences(self, sentences: Sequence[Sentence]) -> None:
        """Append text in the author's words."""
        self.sentences += sentences
