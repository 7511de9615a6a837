"""One finished turn, as every layer of memory reads it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.utils.functional import cached_property

from game.engine import events
from game.engine.events import Told
from game.engine.gate import Gate, player_gate
from game.engine.intent_labels import label
from game.engine.player_text import PlayerText
from game.engine.stand_in_names import with_own_name
from game.engine.state import State
from game.engine.view import observe
from game.memory.tags import named_in, tag
from game.models import Campaign, Stage, Turn
from game.models.turn import INTENTS
from worlds.spec.sentences import Sentence, split_sentences
from worlds.spec.world import World

FINISHED = (Stage.DONE, Stage.RETELLING)
_SPEECH = re.compile(r"[\"“«「]")


@dataclass(frozen=True)
class Paragraph:
    sentences: list[str]
    speaker: str | None = None
    sets_the_scene: bool = False


@dataclass(frozen=True)
class HeroAction:
    """What one hero did in a turn, and all that came of it."""

    seat: int
    describe: Callable[[], str]
    events: list[events.Event]

    @cached_property
    def action(self) -> str:
        """Made on demand, since labelling a choice is slow and most are never journalled."""
        return self.describe()


@dataclass(frozen=True)
class TurnRecord:
    world: World
    number: int
    before: State
    after: State
    events: list[events.Event]
    typed: str  # the player's own words, if the turn was not a choice
    clicked: list[Any]  # the stored intents, if it was a choice
    sentences: list[Sentence]
    by_a_model: bool
    names: Sequence[str] = ()  # what players have called their heroes

    @classmethod
    def of(cls, turn: Turn, before: State) -> "TurnRecord":
        world, happened, after = turn.campaign.world, turn.load_events(), before.copy()
        for event in happened:
            event.apply(after)
        typed = turn.story_input if turn.typed else ""
        if turn.party:
            typed = "\n".join(each.line for each in turn.story_actions if each.typed)
        return cls(
            world,
            turn.number,
            before,
            after,
            happened,
            typed=typed,
            clicked=turn.intents if turn.choice and not turn.party else [],
            sentences=turn.sentences,
            by_a_model=bool(turn.telling and turn.telling.narrator == "model"),
            names=turn.campaign.names_told,
        )

    @cached_property
    def gate(self) -> Gate:
        """Text that passes this gate passes every later one, as play only releases tokens."""
        return player_gate(self.world, self.after)

    @cached_property
    def own_words(self) -> PlayerText:
        return PlayerText(self.after, self.names)

    @cached_property
    def hero_actions(self) -> list[HeroAction]:
        """Split the events by the hero whose action caused them."""
        if not self.after.in_a_party:
            return [HeroAction(self.after.seat, self._describe_action, self.events)]
        labels: dict[int, list[str]] = defaultdict(list)
        results: dict[int | None, list[events.Event]] = defaultdict(list)
        seat, doer, openers = self.before.seat, None, {}
        for each in self.events:
            match each:
                case events.SeatTaken():
                    seat = each.seat
                case events.Acted():
                    doer = seat
                    labels[seat].append(each.label)
                case events.SecretOpened():
                    openers[each.secret] = doer
            # A secret comes out only when the whole round has been told.
            owner = openers.get(each.secret) if isinstance(each, events.SecretRevealed) else doer
            results[owner].append(each)
        return [
            HeroAction(seat, partial("; ".join, labels[seat]), results[seat]) for seat in labels
        ]

    def _describe_action(self) -> str:
        if self.clicked:
            view = observe(self.world, self.before)
            return "; ".join(label(view, each) for each in INTENTS.validate_python(self.clicked))
        in_a_round = [each.label for each in self.events if isinstance(each, events.Acted)]
        typed = [each.text for each in self.events if isinstance(each, events.Understood)]
        return "; ".join(in_a_round or typed)

    @property
    def is_story(self) -> bool:
        """False for a refusal or a question to the record, where nothing happened."""
        return self.after != self.before

    @cached_property
    def scene_tags(self) -> list[str]:
        return [tag("places", self.after.place), *(tag("cast", key) for key in self.after.present)]

    def tags_in(self, text: str) -> list[str]:
        return named_in(self.gate, self.after, text)

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        """Split the narration, leaving out the built-in narrator's stock sentences."""
        return [each for group in self._groups() if (each := self._paragraph(group)).sentences]

    def _groups(self) -> Iterator[list[str]]:
        group: list[str] = []
        for each in self.sentences if self.is_story else ():
            if each.opens_paragraph and group:
                yield group
                group = []
            group.append(each.text)
        yield group

    def _paragraph(self, group: list[str]) -> Paragraph:
        sources = [self._authored[text] for text in group if text in self._authored]
        kept = [text for text in group if self.by_a_model or text in self._authored]
        speaker = next((each.speaker for each in sources if each.speaker), None)
        if not sources and _SPEECH.search(" ".join(kept)):
            speaker = self._addressed
        scenery = any(each.role in ("place", "detail") for each in sources)
        arrived = self.by_a_model and self.after.place not in self.before.visited
        return Paragraph(kept, speaker, scenery or (arrived and not speaker))

    @cached_property
    def _authored(self) -> dict[str, Told]:
        passages = (each for each in self.events if isinstance(each, Told))
        return {
            with_own_name(self.world, self.after, name, part.text): each
            for each in passages
            for part in split_sentences(each.text)
            for name in ("", *self.names)
        }

    @property
    def _addressed(self) -> str | None:
        spoken_to = [
            each.person
            for each in self.events
            if isinstance(each, events.Talked | events.Improvised) and each.person
        ]
        candidates = spoken_to or self.after.present
        return candidates[0] if len(set(candidates)) == 1 else None


def load_turns(campaign: Campaign, numbers: range) -> list[Turn]:
    """Load the finished turns with these numbers on the current line, in order."""
    turns = campaign.line.filter(number__gte=numbers.start, number__lt=numbers.stop)
    turns = turns.filter(stage__in=FINISHED).select_related("telling").order_by("number")
    return list(turns.prefetch_related("events"))


def records_of(turns: Sequence[Turn]) -> list[TurnRecord]:
    """Make a record of each of these consecutive turns, by replaying their events."""
    records: list[TurnRecord] = []
    for turn in turns:
        records.append(TurnRecord.of(turn, records[-1].after if records else turn.state_before))
    return records
