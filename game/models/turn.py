"""A turn: its input, its events, and the words that told it."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.db import models
from django.utils import timezone
from pydantic import TypeAdapter

from game.engine.events import Event, StoryEnded, load_event
from game.engine.intents import Intent
from game.engine.out_of_character import in_character
from game.engine.state import State, dump_state, load_state
from game.engine.verdicts import Question
from game.models import sql
from game.models.campaign import Campaign
from game.models.replay import state_after
from game.models.rounds import ROUND, PlayerAction, Round
from worlds.spec.sentences import Sentence, join_sentences

INTENTS = TypeAdapter(list[Intent])
QUESTIONS = TypeAdapter(list[Question])
_SAVE_STATE = """
    INSERT INTO game_snapshot (turn_id, state) VALUES (%s, %s::jsonb)
    ON CONFLICT (turn_id) DO UPDATE SET state = excluded.state
"""


class Stage(models.TextChoices):
    """How far a turn has come. A retry carries on from here, and repeats nothing before it."""

    ACCEPTED = "accepted"
    RESOLVED = "resolved"
    TOLD = "told"
    DONE = "done"
    RETELLING = "retelling"  # it was done, and will be again when its new telling is


class Mode(models.TextChoices):
    DO = "do"
    SAY = "say"
    CONTINUE = "continue"


class Offer(NamedTuple):
    """An item of `Turn.offers`, stored as an array."""

    id: str
    label: str
    intent: dict[str, Any]
    cost: str
    wants_answer: bool

    def as_choice(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("id", "label", "cost", "wants_answer")}
        return {**shown, "kind": self.intent["verb"]}


class Turn(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns", db_index=False)
    parent = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")
    number = models.PositiveIntegerField()
    on_line = models.BooleanField(default=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    input = models.TextField(blank=True)
    choice = models.CharField(max_length=32, blank=True)
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.DO)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.ACCEPTED)
    party = models.JSONField(null=True, help_text="In a party: who was there, and what each sent.")

    intents = models.JSONField(default=list)
    outcome = models.JSONField(default=list)
    questions = models.JSONField(default=list, help_text="What the judge is to be asked.")
    verdict_batches = models.JSONField(
        default=list, help_text="The verdicts applied to it, in batches."
    )
    # A late verdict brings a new menu, but a choice that is already on a screen still plays.
    offers = models.JSONField(default=list, help_text="The menu, then any other playable choices.")
    menu_size = models.PositiveSmallIntegerField(default=0, db_default=0)
    # With no index or constraint, setting it rewrites none of this row's index entries.
    telling = models.ForeignKey(
        "game.Telling",
        models.DO_NOTHING,
        null=True,
        related_name="+",
        db_index=False,
        db_constraint=False,
    )
    remembered = models.BooleanField(default=False, help_text="Memory has taken in all its text.")

    created = models.DateTimeField(auto_now_add=True)
    finished = models.DateTimeField(null=True)

    _game_state: State | None = None
    tellings_counted = 0  # Set by a reader who knows it, to spare `telling_count` a query.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "number"],
                condition=models.Q(on_line=True),
                name="one_turn_a_number",
            )
        ]
        indexes = [
            models.Index(fields=["campaign", "number"], name="turns_in_order"),
            models.Index(fields=["player", "created"], name="turns_by_player"),
            models.Index(
                fields=["campaign", "number"],
                condition=models.Q(on_line=True, remembered=False),
                name="turns_to_remember",
            ),
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    def refresh_from_db(
        self, using: Any = None, fields: Any = None, from_queryset: Any = None
    ) -> None:
        super().refresh_from_db(using, fields, from_queryset)
        if fields is None:
            self._game_state = None
            vars(self).pop("choices", None)

    @property
    def done(self) -> bool:
        return self.stage == Stage.DONE

    @property
    def status(self) -> str:
        return "done" if self.done else "pending"

    @property
    def typed(self) -> bool:
        return bool(self.input) and not self.choice

    @property
    def story_input(self) -> str:
        """The input without out-of-character text, as the models and books get it."""
        played = self.round
        if played and played.is_shared:
            return "\n".join(each.line for each in self.story_actions)
        return in_character(self.input) if self.typed else self.input

    @property
    def story_actions(self) -> list[PlayerAction]:
        return [sent for each in self.actions if (sent := each.in_story).input]

    @property
    def round(self) -> Round | None:
        return ROUND.validate_python(self.party) if self.party else None

    @property
    def actions(self) -> tuple[PlayerAction, ...]:
        played = self.round
        return played.sent if played else ()

    @property
    def gathering(self) -> bool:
        """Whether this is an unsaved placeholder for a round that awaits other players."""
        return self.pk is None

    @property
    def state(self) -> State:
        """A copy of the state after this turn's events. Until it is resolved, its parent's."""
        if self._game_state is None:
            if self.stage == Stage.ACCEPTED:
                return self.state_before
            self._game_state = self._load_state()
        return self._game_state.copy()

    @state.setter
    def state(self, state: State) -> None:
        self._game_state = state.copy()

    def save_state(self, state: State) -> None:
        """Store a snapshot. Call when the turn is done, and whenever its events change later."""
        self.state = state
        sql.execute(_SAVE_STATE, [self.pk, json.dumps(dump_state(state))])

    def _load_state(self) -> State:
        if joined := self._state.fields_cache.get("snapshot"):
            return load_state(joined.state)
        if state := state_after(self.pk):
            return state
        raise Turn.DoesNotExist

    @property
    def state_before(self) -> State:
        return self.parent.state if self.parent else State()

    @property
    def menu(self) -> list[Offer]:
        return [Offer(*each) for each in self.offers[: self.menu_size]]

    @menu.setter
    def menu(self, menu: list[Offer]) -> None:
        ids = {each.id for each in menu}
        self.offers = [*map(list, menu), *(each for each in self.offers if each[0] not in ids)]
        self.menu_size = len(menu)
        vars(self).pop("choices", None)

    @cached_property
    def choices(self) -> list[dict[str, Any]]:
        """The menu as the API shows it."""
        return [each.as_choice() for each in self.menu]

    def find_offer(self, choice_id: str) -> Offer | None:
        return next((Offer(*x) for x in reversed(self.offers) if x[0] == choice_id), None)

    @property
    def sentences(self) -> list[Sentence]:
        return self.telling.prose if self.telling else []

    @property
    def narration(self) -> str:
        return join_sentences(self.sentences)

    @property
    def first_telling(self) -> "Telling":
        """The telling that decided what was released, and that the judge reads."""
        assert self.telling
        return self.telling if self.telling.number == 1 else self.tellings.get(number=1)

    @property
    def telling_count(self) -> dict[str, int]:
        if not self.telling:
            return {"count": 0, "current": 0}
        can_have_more = self.stage in (Stage.DONE, Stage.RETELLING)
        count = (self.tellings_counted or len(self.tellings.all())) if can_have_more else 1
        return {"count": count, "current": self.telling.number}

    def load_events(self, *steps: str) -> list[Event]:
        rows = (row for row in self.events.all() if not steps or row.step in steps)
        return [load_event(row.kind, row.version, row.data) for row in rows]


class Snapshot(models.Model):
    """The state after a turn's events. Most are pruned once replay has reproduced them."""

    follows_forks = True

    turn = models.OneToOneField(Turn, models.CASCADE, primary_key=True, related_name="snapshot")
    state = models.JSONField()

    def __str__(self) -> str:
        return f"Snapshot {self.pk}"


class BranchPoint(models.Model):
    """A turn's parent as it stood when the turn was played. Stored only if that later changes."""

    turn = models.OneToOneField(Turn, models.CASCADE, related_name="branch_point")
    parent = models.JSONField()

    def __str__(self) -> str:
        return f"Branch point {self.pk}"


class StoredEvent(models.Model):
    class Step(models.TextChoices):
        RESOLVE = "resolve"
        CLOSE = "close"
        VERDICT = "verdict"

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="events")
    step = models.CharField(max_length=10, choices=Step)
    kind = models.CharField(max_length=40)
    version = models.PositiveSmallIntegerField()
    data: "models.JSONField[dict[str, Any]]" = models.JSONField()

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["turn"], condition=models.Q(kind=StoryEnded.kind), name="endings")
        ]

    def __str__(self) -> str:
        return self.kind


class Telling(models.Model):
    class Narrator(models.TextChoices):
        MODEL = "model"
        BUILT_IN = "built-in"

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="tellings")
    number = models.PositiveSmallIntegerField(default=1)
    # A sentence is stored before it is shown.
    sentences = models.JSONField(
        default=list, db_default=[], help_text="Pairs of a text and whether it opens a paragraph."
    )
    narrator = models.CharField(max_length=10, choices=Narrator, default=Narrator.BUILT_IN)
    fallback = models.CharField(
        max_length=20, blank=True, help_text="Why the model did not finish, if it was asked."
    )
    dropped = models.JSONField(default=dict, help_text="How many sentences each check caught.")
    streamed = models.PositiveSmallIntegerField(
        default=0, help_text="How many of its first sentences are a model's."
    )
    stopped = models.BooleanField(default=False, help_text="The player cut the narrator short.")
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["asked_by", "created"],
                condition=models.Q(asked_by__isnull=False),
                name="retellings_by_player",
            )
        ]

    def __str__(self) -> str:
        return f"Telling by the {self.narrator} narrator"

    @property
    def prose(self) -> list[Sentence]:
        return [Sentence(*each) for each in self.sentences]

    @prose.setter
    def prose(self, sentences: Iterable[Sentence]) -> None:
        self.sentences = [[each.text, each.opens_paragraph] for each in sentences]

    @property
    def narration(self) -> str:
        return join_sentences(self.prose)

    @property
    def chosen(self) -> bool:
        return self.turn.telling_id == self.pk

    @property
    def fell_back(self) -> bool:
        return bool(self.fallback)

    @property
    def stalled(self) -> bool:
        return self.fallback in ("timeout", "unreachable")


class StoredPrompt(models.Model):
    """The narrator's prompt for a recent telling. It holds secrets, so players never see it."""

    telling = models.OneToOneField(Telling, models.CASCADE, related_name="prompt")
    data = models.JSONField()
    struck = models.JSONField(default=list, help_text="The dropped sentences, in a draft's play.")

    def __str__(self) -> str:
        return f"Prompt {self.pk}"
