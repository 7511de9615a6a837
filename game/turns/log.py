"""A turn in memory together with its rows. Steps change only the memory, and `save` writes it."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from django.db.models import Model
from django.utils import timezone

from game.engine import events
from game.engine.gate import player_gate, unreleased
from game.engine.hero_names import hero_name
from game.engine.moves import Move
from game.engine.outcome_lines import describe_events
from game.engine.party_round import RoundOutcome
from game.engine.resolve import Outcome
from game.engine.stand_in_names import with_own_name
from game.engine.state import State
from game.engine.verdicts import Question, is_settled
from game.models import Stage, StoredEvent, StoredPrompt, Telling, Turn, compiled, sql
from game.models.rounds import ROUND, PlayerAction
from game.models.turn import INTENTS, QUESTIONS
from game.narration.build_prompt import BRIEF
from game.narration.finishing import finish_again
from game.narration.narration import Narration
from game.narration.scene import Said, Scene
from game.narration.scrub import Scrub
from game.turns import offers
from game.turns.feed import notify_all
from game.turns.followups import queue_followups
from game.turns.steps import CLOSE, RESOLVE, STEPS, VERDICT, TurnContext
from game.turns.withdraw_sentences import withdraw_sentences
from worlds.spec import sentences as prose
from worlds.spec.marks import keep_sentences
from worlds.spec.world import World

_ADD_EVENTS = """
    INSERT INTO game_storedevent (turn_id, step, kind, version, data)
    SELECT %s, event ->> 0, event ->> 1, (event ->> 2)::smallint, event -> 3
    FROM jsonb_array_elements(%s::jsonb) event
"""


class TurnLog(TurnContext):
    """Carries on from whatever stage is stored. All text is scrubbed before it is kept."""

    def __init__(self, turn: Turn) -> None:
        assert turn.telling
        self.turn, self.telling = turn, turn.telling
        self._own_name = "" if turn.party else turn.campaign.hero_name
        super().__init__(scene_as_resolved(turn), turn.number)
        if turn.stage != Stage.ACCEPTED:
            self.state, self.sentences = turn.state, turn.sentences
            self.intents = INTENTS.validate_python(turn.intents)
            self.events = {step: turn.load_events(step) for step in STEPS}
        self.saved_sentences = len(self.sentences)
        self._saved_turn, self._saved_telling = _columns(turn), _columns(self.telling)
        self._new_events: list[StoredEvent] = []
        self._new_brief: StoredPrompt | None = None
        self._withdrawn = False
        self._notices: list[tuple[str, dict[str, Any]]] = []

    @property
    def is_round(self) -> bool:
        return bool(self.turn.party)

    @property
    def has_unsaved_text(self) -> bool:
        return bool(self._withdrawn or self._notices or self._unsaved())

    def set_outcome(self, outcome: Outcome) -> None:
        """Once this is saved, nothing about the turn is rolled or decided again."""
        turn = self.turn
        self.scene = replace(self.scene, names=_hero_names(self._own_name, outcome.state))
        super().set_outcome(outcome)
        turn.intents = INTENTS.dump_python(outcome.intents, mode="json", exclude_defaults=True)
        if isinstance(outcome, RoundOutcome) and (played := turn.round):
            pairs = zip(played.sent, outcome.each, strict=True)
            sent = tuple(replace(each, intents=tuple(intents)) for each, intents in pairs)
            turn.party = ROUND.dump_python(replace(played, sent=sent), mode="json")
        turn.stage = Stage.RESOLVED
        shared = {"actions": listed_actions(turn)} if turn.party else {}
        self.announce("outcome", input=turn.input, outcome=turn.outcome, **shared)

    def end_narration(self, told: Narration | None = None) -> None:
        """Record how far a model got, and tell the rest. By default it is ended from outside."""
        turn, telling = self.turn, self.telling
        told = told or Narration(complete=telling.narrator == Telling.Narrator.MODEL)
        self._record_narrator(told)
        if turn.stage == Stage.RETELLING:
            # A retelling adds words and no events: those of the first telling all stand.
            first = turn.first_telling
            rest = finish_again(
                self.scene,
                self.sentences,
                told=told.complete,
                first=first.prose,
                streamed=first.streamed,
                sequel=[*self.events[CLOSE], *self.events[VERDICT]],
            )
            self.add_sentences(rest)
            return
        self.release(complete=told.complete)
        self._announce_milestones(since=self.scene.before)
        turn.questions = QUESTIONS.dump_python(self.questions, mode="json")
        turn.stage = Stage.TOLD

    def finish(self, moves: Sequence[Move] | None = None) -> None:
        """End the turn with these choices, or the built-in ones, and save it."""
        turn = self.turn
        self.offer(self.choose() if moves is None else moves)
        turn.stage, turn.finished = Stage.DONE, timezone.now()
        self.announce("done", outcome=turn.outcome, choices=turn.choices)
        self._write()
        queue_followups(turn)
        self._publish()

    def finish_without_models(self) -> None:
        """End a resolved turn at once, in the author's words."""
        if self.turn.stage == Stage.RESOLVED:
            self.end_narration()
        self.finish()

    def apply_verdicts(self, granted: Sequence[Question]) -> bool:
        turn, before = self.turn, self.state
        if not super().apply_verdicts(granted):
            return False
        news = [each for each in granted if not is_settled(before, each)]
        turn.verdict_batches = [*turn.verdict_batches, QUESTIONS.dump_python(news, mode="json")]
        self._announce_milestones(since=before)
        self.offer(self.choose())
        self.announce("amended", outcome=turn.outcome, choices=turn.choices)
        return True

    def add_events(self, step: str, new: Sequence[events.Event], state: State) -> None:
        if not new and step != RESOLVE:
            return
        super().add_events(step, new, state)
        self._new_events += event_rows(self.turn, step, new)
        self.turn.state = self.state
        # Written afresh each time, since a name that was masked a moment ago may now be out.
        scrub = Scrub(self.world, self.state)
        lines = outcome_lines(self.world, self.state, self.all_events, scrub)
        self.turn.outcome = [each | {"text": self._with_name(each["text"])} for each in lines]
        self.count_dropped(scrub=scrub.take_count())

    def add_sentences(self, sentences: Sequence[prose.Sentence]) -> None:
        scrub = self._scrub()
        for each in sentences:
            self.add_sentence(replace(each, text=self._with_name(each.text)), scrub)

    def add_sentence(self, sentence: prose.Sentence, scrub: Scrub) -> bool:
        """Append a sentence if it passes the scrub, and say whether it did."""
        if scrub.passes(prose.join_sentences([*self.sentences[-1:], sentence])):
            self.sentences.append(sentence)
            return True
        self.count_dropped(scrub=scrub.take_count())
        return False

    def withdraw(self) -> None:
        """Take back every sentence that a model has shown."""
        self.sentences, self.saved_sentences, self._withdrawn = [], 0, True

    def offer(self, moves: Iterable[Move]) -> None:
        scrub = self._scrub()
        safe = (x for x in moves if scrub.passes_unit(f"{x.label} {x.cost}"))
        offers.put_on_menu(self.turn, (replace(x, label=self._with_name(x.label)) for x in safe))
        self.count_dropped(scrub=scrub.take_count())

    def announce(self, kind: str, **data: object) -> None:
        """Queue a notice for the feed, to follow the sentences that are saved with it."""
        self._notices.append((kind, data))

    def count_dropped(self, **counts: int) -> None:
        if any(counts.values()):
            self.telling.dropped = dict(Counter(self.telling.dropped) + Counter(counts))

    def note_streamed(self) -> None:
        """Record that the caller has itself stored and published the sentences so far."""
        self.telling.prose, self.saved_sentences = self.sentences, len(self.sentences)
        self.note_stored("sentences")

    def note_stored(self, *columns: str) -> None:
        """Record that the caller has itself written these columns of the telling."""
        self._saved_telling |= {name: getattr(self.telling, name) for name in columns}

    def save(self) -> None:
        """Write what has changed since the last save. The caller holds the campaign's lock."""
        self._write()
        self._publish()

    def _write(self) -> None:
        turn, telling = self.turn, self.telling
        if self._withdrawn:
            withdraw_sentences(turn)
            self.note_stored("sentences")
        if rows := [(x.step, x.kind, x.version, x.data) for x in self._new_events]:
            sql.execute(_ADD_EVENTS, [turn.pk, json.dumps(rows)])
        telling.prose = self.sentences
        was_done = self._saved_turn["stage"] in (Stage.DONE, Stage.RETELLING)
        if turn.done and (self._new_events or not was_done):
            turn.save_state(self.state)
        if self._new_brief:
            compiled.insert(self._new_brief)
        self._save_campaign()
        self._saved_turn = _save_changes(turn, self._saved_turn)
        self._saved_telling = _save_changes(telling, self._saved_telling)
        self._new_events, self._new_brief, self._withdrawn = [], None, False

    def _publish(self) -> None:
        notices = [("sentence", {"index": at, **asdict(x)}) for at, x in self._unsaved()]
        notices += self._notices
        # The outcome is the one notice that comes before its text.
        notify_all(self.turn, sorted(notices, key=lambda notice: notice[0] != "outcome"))
        self._notices = []
        self.saved_sentences = len(self.sentences)

    def _unsaved(self) -> list[tuple[int, prose.Sentence]]:
        return list(enumerate(self.sentences))[self.saved_sentences :]

    def _save_campaign(self) -> None:
        campaign, changed = self.turn.campaign, []
        # A question, a refusal or an aside plays no move, so the story has not gone another way.
        is_new = self._saved_turn["stage"] == Stage.ACCEPTED
        if is_new and campaign.undone and self.scene.after.turn != self.scene.before.turn:
            campaign.undone = []
            changed.append("undone")
        # Kept so that a later scrub, after a rename, still knows these for a player's own words.
        if new := {*_hero_names(self._own_name, self.state)}.difference(campaign.names_told):
            campaign.names_told = [*campaign.names_told, *sorted(new)]
            changed.append("names_told")
        compiled.update(campaign, changed)

    def _record_narrator(self, told: Narration) -> None:
        telling, shown = self.telling, self.sentences
        # Stop or a crash can come in the middle of a quotation.
        if not told.complete and (paired := keep_sentences(shown, [True] * len(shown))) != shown:
            self.withdraw()
            scrub = Scrub(self.world, self.state, story=telling.number == 1)
            for each in paired:
                self.add_sentence(each, scrub)
        telling.narrator = Telling.Narrator.MODEL if told.complete else Telling.Narrator.BUILT_IN
        telling.fallback, telling.streamed = told.failure, len(self.sentences)
        if told.brief:
            is_draft = self.turn.campaign.version.is_draft
            struck = [asdict(each) for each in told.struck] if is_draft else []
            self._new_brief = StoredPrompt(
                telling=telling,
                data=BRIEF.dump_python(told.brief, mode="json", exclude_defaults=True),
                struck=struck,
            )
        self.count_dropped(**told.dropped)

    def _announce_milestones(self, since: State) -> None:
        for key in self.state.milestones[len(since.milestones) :]:
            title = player_gate(self.world, self.state).label(self.world.milestones[key].title)
            self.announce("milestone", title=title)

    def _scrub(self) -> Scrub:
        """For text that may hold a hero's name, present or former."""
        names = {*self.turn.campaign.names_told, *_hero_names(self._own_name, self.state)}
        return Scrub(self.world, self.state, names=sorted(names))

    def _with_name(self, text: str) -> str:
        """Put a lone hero's name in place of the author's stand-in for it."""
        name = self.state.sheet.name if self.turn.party else self._own_name
        return with_own_name(self.world, self.state, name, text)


def scene_as_resolved(turn: Turn) -> Scene:
    """Rebuild the scene that a turn's current telling narrates. It is empty until resolved."""
    assert turn.telling
    world, before = turn.campaign.world, turn.state_before
    happened = [] if turn.stage == Stage.ACCEPTED else turn.load_events(RESOLVE)
    after = before.copy() if happened else before
    for event in happened:
        event.apply(after)
    number = turn.telling.number
    return Scene(
        world,
        before,
        after,
        happened,
        input=turn.story_input,
        typed=turn.typed,
        mode=turn.mode,
        telling=number,
        withheld=unreleased(world, turn.state) if number > 1 else frozenset(),
        said=_said_in(turn.story_actions),
        names=_hero_names("" if turn.party else turn.campaign.hero_name, after),
    )


def listed_actions(turn: Turn) -> list[dict[str, Any]]:
    names = ("seat", "hero", "input", "choice", "mode")
    return [{name: getattr(each, name) for name in names} for each in turn.actions]


def _said_in(actions: Sequence[PlayerAction]) -> tuple[Said, ...]:
    return tuple(Said(each.seat, each.input, each.typed, each.mode) for each in actions)


def scrub_for(turn: Turn) -> Scrub:
    """Make a scrub for text that may hold a hero's name, present or former."""
    return Scrub(turn.campaign.world, turn.state, names=turn.campaign.names_told)


def event_rows(turn: Turn, step: str, happened: Sequence[events.Event]) -> list[StoredEvent]:
    return [
        StoredEvent(
            turn=turn,
            step=step,
            kind=event.kind,
            version=events.SCHEMA_VERSION,
            data=events.dump_event(event),
        )
        for event in happened
    ]


def outcome_lines(
    world: World, state: State, happened: Sequence[events.Event], scrub: Scrub
) -> list[dict[str, Any]]:
    def whose(seat: int | None) -> dict[str, Any]:
        gate = player_gate(world, state)
        return {} if seat is None else {"seat": seat, "hero": hero_name(gate, state, seat)}

    return [
        {"text": line.text, "refused": line.refused, "kind": line.kind, **whose(line.seat)}
        for line in describe_events(world, state, happened)
        if scrub.passes(line.text)
    ]


def _hero_names(own_name: str, state: State) -> tuple[str, ...]:
    return tuple(filter(None, (own_name, *(each.name for each in state.sheets))))


def _columns(row: Model) -> dict[str, Any]:
    """The row's loaded values. A list or dict counts as changed only if it is replaced."""
    loaded = vars(row)
    return {x.attname: loaded[x.attname] for x in row._meta.concrete_fields if x.attname in loaded}


def _save_changes(row: Model, saved: dict[str, Any]) -> dict[str, Any]:
    now = _columns(row)
    compiled.update(row, (name for name in now if name not in saved or now[name] != saved[name]))
    return now
