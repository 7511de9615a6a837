"""Builds a book from the campaign's current branch and chosen narrations, one chapter per act."""

from dataclasses import dataclass, field

import regex

from game.campaigns.campaign_view import turns_of
from game.engine.events import ActOpened, TurnTaken
from game.engine.formatting import listing
from game.engine.gate import player_gate
from game.engine.hero_names import hero_name
from game.engine.view import observe
from game.models import Campaign, Mode, Stage, StoredEvent, Turn
from game.narration.scrub import Scrub

# XML cannot hold these even when they are escaped, and a terminal would obey them.
_UNWRITABLE = regex.compile(r"[\p{Cc}\ufffe\uffff]")


@dataclass(frozen=True)
class BookTurn:
    input: str
    paragraphs: list[str]
    outcome: list[str]
    actions: list[str] = field(default_factory=list)  # a party's, in place of the input

    @property
    def inputs(self) -> list[str]:
        return self.actions or list(filter(None, [self.input]))


@dataclass(frozen=True)
class Chapter:
    title: str
    turns: list[BookTurn] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    """A story ready to export. Every string is one line of text, which each format must escape.

    Paragraphs and outcomes may hold marks of emphasis. What a player typed is set as it was typed.
    """

    title: str
    hero: str
    language: str
    chapters: list[Chapter]
    ending: str


def book_of(campaign: Campaign) -> Book:
    world, state = campaign.world, campaign.latest.state
    view, gate, scrub = observe(world, state), player_gate(world, state), Scrub(world, state)
    heroes = [hero_name(gate, state, seat) for seat in range(len(state.sheets))]
    if not heroes[1:]:
        heroes = [campaign.hero_name or scrub.clean(view.sheet.name)]
    titles = {act.id: act.title for act in world.acts}
    chapters = [
        Chapter(_one_line(scrub.clean(gate.label(titles[key], f"Act {number}"))))
        for number, key in enumerate(state.acts, 1)
    ]
    opened, played = _turns_with(campaign, ActOpened.kind), {*_turns_with(campaign, TurnTaken.kind)}
    for turn in turns_of(campaign).filter(stage=Stage.DONE).order_by("number"):
        if turn.input and not turn.story_input and turn.number not in played:
            continue  # It was all out of character.
        # An act opens at the end of a turn, so its chapter starts with the next.
        act = max(1, sum(number < turn.number for number in opened))
        chapters[act - 1].turns.append(_book_turn(turn))
    return Book(
        title=_one_line(scrub.clean(view.title)),
        hero=_one_line(listing(heroes)),
        language=view.language,
        chapters=[each for each in chapters if each.turns],
        ending=_one_line(scrub.clean(view.ending.title)) if view.ending else "",
    )


def _turns_with(campaign: Campaign, event_kind: str) -> list[int]:
    events = StoredEvent.objects.filter(turn__in=campaign.line, kind=event_kind)
    return list(events.values_list("turn__number", flat=True))


def _book_turn(turn: Turn) -> BookTurn:
    """Convert a turn for the book. Its text was scrubbed of secrets when it was stored."""
    words = turn.story_input
    said = {Mode.SAY.value: words and f"“{words}”", Mode.CONTINUE.value: ""}.get(turn.mode, words)
    return BookTurn(
        _one_line(said),
        [_one_line(each) for each in turn.narration.split("\n\n")],
        [_one_line(each["text"]) for each in turn.outcome if each["kind"] != "understood"],
        [_one_line(each.line) for each in turn.story_actions],
    )


def _one_line(text: str) -> str:
    return " ".join(_UNWRITABLE.sub(" ", text).splitlines()).strip()
