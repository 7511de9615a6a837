"""Writes a turn's events, sentences and choices. The caller holds the campaign's lock."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from django.utils import timezone

from game.engine import events
from game.engine.account import account
from game.engine.gate import player_gate, unreleased
from game.engine.heroes import hero_name
from game.engine.moves import Move
from game.engine.own_name import has_stand_in, with_own_name
from game.engine.play import Play
from game.engine.resolve import Outcome
from game.engine.rounds import RoundOutcome
from game.engine.state import State
from game.engine.verdicts import questions
from game.jobs import outbox
from game.models import KeptBrief, Stage, StoredEvent, Turn
from game.models.rounds import ROUND, Sent
from game.models.turn import INTENTS, QUESTIONS
from game.narration.finishing import finish, finish_again
from game.narration.narration import Narration
from game.narration.scene import Said, Scene
from game.narration.scrub import Scrub
from game.narration.witnesses import witnessed
from game.turns import offers
from game.turns.feed import notify, notify_each
from game.turns.withdraw_sentences import withdraw_sentences
from worlds.spec import sentences as prose
from worlds.spec.marks import keep_sentences
from worlds.spec.world import World

Step = StoredEvent.Step


def store_outcome(turn: Turn, outcome: Outcome) -> None:
    """Step 2. From here on, nothing about this turn is rolled or decided again."""
    _append_events(turn, Step.RESOLVE, outcome.events, outcome.state)
    turn.intents = INTENTS.dump_python(outcome.intents, mode="json", exclude_defaults=True)
    if isinstance(outcome, RoundOutcome) and (played := turn.round):
        pairs = zip(played.sent, outcome.each, strict=True)
        sent = tuple(replace(each, intents=tuple(intents)) for each, intents in pairs)
        turn.party = ROUND.dump_python(replace(played, sent=sent), mode="json")
    # A question, a refusal or an aside plays no move, so the story has not gone another way.
    if turn.campaign.undone and outcome.state.turn != turn.state_before.turn:
        turn.campaign.undone = []
        turn.campaign.save(update_fields=["undone"])
    turn.stage = Stage.RESOLVED
    turn.save()
    shared = {"actions": listed_actions(turn)} if turn.party else {}
    notify(turn, "outcome", input=turn.input, outcome=turn.outcome, **shared)


def listed_actions(turn: Turn) -> list[dict[str, Any]]:
    names = ("seat", "hero", "input", "choice", "mode")
    return [{name: getattr(each, name) for name in names} for each in turn.actions]


def said_in(actions: Sequence[Sent]) -> tuple[Said, ...]:
    return tuple(Said(each.seat, each.input, each.typed, each.mode) for each in actions)


def load_scene(turn: Turn) -> Scene:
    """Of a turn that is resolved and not yet told."""
    return _scene(turn, turn.state, turn.load_events())


def scene_as_resolved(turn: Turn) -> Scene:
    """Of a turn that has been told, as its current telling sees it."""
    assert turn.telling
    happened, after = turn.load_events(Step.RESOLVE), turn.state_before
    for event in happened:
        event.apply(after)
    scene = _scene(turn, after, happened)
    if turn.telling.number == 1:
        return scene
    return replace(scene, telling=turn.telling.number, withheld=unreleased(scene.world, turn.state))


def show(turn: Turn, sentences: Sequence[prose.Sentence], scrub: Scrub) -> None:
    """Scrub, store, then publish."""
    assert turn.telling
    shown = turn.sentences
    start = len(shown)
    for sentence in sentences:
        if scrub.passes(prose.join_sentences([*shown[-1:], sentence])):
            shown.append(sentence)
    new = {at: asdict(shown[at]) for at in range(start, len(shown))}
    if new:
        turn.telling.prose = shown
        turn.telling.save(update_fields=["sentences"])
    notify_each(turn, "sentence", [{"index": at, **new[at]} for at in new])
    _count_dropped(turn, {"scrub": scrub.take_count()})


def store_telling(turn: Turn, scene: Scene, told: Narration) -> None:
    """Step 5: release what the model showed, and append whatever is left to tell."""
    play, sentences = finish(scene, _close_stream(turn, told), told=told.complete)
    store_sequel(turn, Step.CLOSE, play, sentences)
    asked = questions(scene.world, [scene.before, scene.after, play.state], scene.events)
    turn.questions = QUESTIONS.dump_python(asked, mode="json")
    turn.witnessed = witnessed(scene)
    turn.stage = Stage.TOLD
    turn.save()


def store_retelling(turn: Turn, scene: Scene, told: Narration) -> None:
    """The rest of the words, and no event: the first telling's all stand."""
    first = turn.first_telling
    sentences = finish_again(
        scene,
        _close_stream(turn, told),
        told=told.complete,
        first=first.prose,
        streamed=first.streamed,
        sequel=turn.load_events(Step.CLOSE, Step.VERDICT),
    )
    _show_authored(turn, sentences)


def store_sequel(turn: Turn, step: str, play: Play, sentences: Sequence[prose.Sentence]) -> None:
    """Events and text that follow from the narration or a verdict. The caller saves the turn."""
    announced = len(turn.state.milestones if step == Step.VERDICT else turn.state_before.milestones)
    _append_events(turn, step, play.events, play.state)
    _show_authored(turn, sentences)
    for key in play.state.milestones[announced:]:
        notify(turn, "milestone", title=play.gate.label(play.world.milestones[key].title))


def offer(turn: Turn, moves: Sequence[Move]) -> None:
    """The caller saves the turn."""
    named, scrub = _namer(turn, turn.state), scrub_for(turn)
    safe = (x for x in moves if scrub.passes_unit(f"{x.label} {x.cost}"))
    offers.put_on_menu(turn, (replace(x, label=named(x.label)) for x in safe))
    _count_dropped(turn, {"scrub": scrub.take_count()})


def store_choices(turn: Turn, moves: Sequence[Move]) -> None:
    """Steps 6 and 7: the turn is done, and its after-turn work is owed."""
    offer(turn, moves)
    turn.stage = Stage.DONE
    turn.finished = timezone.now()
    turn.save()
    if turn.parent_id or turn.questions:
        outbox.enqueue(outbox.JUDGE_TURN, turn)
    outbox.ask_to_remember(turn)
    notify(turn, "done", outcome=turn.outcome, choices=turn.choices)


def scrub_for(turn: Turn) -> Scrub:
    """For text that may hold a hero's name, present or former."""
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
        for line in account(world, state, happened)
        if scrub.passes(line.text)
    ]


def _show_authored(turn: Turn, sentences: Sequence[prose.Sentence]) -> None:
    named = _namer(turn, turn.state)
    show(turn, [replace(each, text=named(each.text)) for each in sentences], scrub_for(turn))


def _namer(turn: Turn, state: State) -> Callable[[str], str]:
    """Puts a lone hero's name in place of the stand-in, in text that is about to be stored."""
    campaign, name = turn.campaign, ""
    if has_stand_in(campaign.world, state):
        name = state.sheet.name if turn.party else campaign.hero_name
    # Kept so that a later scrub, after a rename, still knows these for a player's own words.
    if new := {*_hero_names(turn, state)}.difference(campaign.names_told):
        campaign.names_told = [*campaign.names_told, *sorted(new)]
        campaign.save(update_fields=["names_told"])
    return partial(with_own_name, campaign.world, state, name)


def _hero_names(turn: Turn, state: State) -> tuple[str, ...]:
    alone = "" if turn.party else turn.campaign.hero_name
    return tuple(filter(None, (alone, *(each.name for each in state.sheets))))


def _scene(turn: Turn, after: State, happened: list[events.Event]) -> Scene:
    world, before, said = turn.campaign.world, turn.state_before, said_in(turn.story_actions)
    scene = Scene(world, before, after, happened, turn.story_input, turn.typed, turn.mode)
    return replace(scene, said=said, names=_hero_names(turn, after))


def _close_stream(turn: Turn, told: Narration) -> list[prose.Sentence]:
    """Note how far a model got. Returns the sentences that it showed."""
    telling, shown = turn.telling, turn.sentences
    assert telling
    # Stop or a crash can come in the middle of a quotation.
    if not told.complete and (paired := keep_sentences(shown, [True] * len(shown))) != shown:
        withdraw_sentences(turn)
        show(turn, paired, Scrub(turn.campaign.world, turn.state, story=telling.number == 1))
        shown = turn.sentences
    telling.narrator = "model" if told.complete else "built-in"
    telling.fallback, telling.streamed = told.failure, len(shown)
    telling.save()
    if told.brief:
        struck = [asdict(each) for each in told.struck] if turn.campaign.version.is_draft else []
        KeptBrief.objects.create(telling=telling, data=asdict(told.brief), struck=struck)
    _count_dropped(turn, told.dropped)
    return shown


def _append_events(turn: Turn, step: str, new: Sequence[events.Event], state: State) -> None:
    earlier = turn.load_events() if step != Step.RESOLVE else []
    StoredEvent.objects.bulk_create(event_rows(turn, step, new))
    turn.save_state(state)
    # Written afresh each time, since a name that was masked a moment ago may now be out.
    world = turn.campaign.world
    scrub = Scrub(world, state)
    lines, named = outcome_lines(world, state, [*earlier, *new], scrub), _namer(turn, state)
    turn.outcome = [each | {"text": named(each["text"])} for each in lines]
    _count_dropped(turn, {"scrub": scrub.take_count()})


def _count_dropped(turn: Turn, counts: Mapping[str, int]) -> None:
    if turn.telling and any(counts.values()):
        turn.telling.dropped = dict(Counter(turn.telling.dropped) + Counter(counts))
        turn.telling.save(update_fields=["dropped"])
