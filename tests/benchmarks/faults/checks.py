"""What must hold after the faults. Each check yields what it finds wrong with one campaign."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict

from django.db.models import Count, QuerySet

from game.engine.state import State
from game.engine.verdicts import earned_questions
from game.memory.batches import batch_of
from game.models import Campaign, Job, Note
from game.models.turn import QUESTIONS
from game.saves.envelope import BadSave
from game.saves.export_save import contents_of
from game.saves.rebuild_states import rebuild_turns
from milestones.models import Verdict
from tests.benchmarks.faults.model import PROOF
from tests.benchmarks.faults.received import Witness, input_of

Check = Callable[[Witness, Campaign], Iterator[str]]


def lost(witness: Witness, campaign: Campaign) -> Iterator[str]:
    turns = {turn["number"]: turn for turn in witness.story}
    for (number, seat), words in witness.accepted.items():
        kept = input_of(turns[number], seat) if number in turns else None
        if kept != words:
            yield f"turn {number} was accepted as {words!r}, and is now {kept!r}"
    for job in _jobs(campaign):
        if job.is_exhausted:
            yield f"turn {job.turn.number}: {job.task} was given up. {job.last_error}"


def doubled(witness: Witness, campaign: Campaign) -> Iterator[str]:
    played = Counter(campaign.turns.exclude(number=0).values_list("number", flat=True))
    for number in played - Counter(witness.numbers):
        yield f"turn {number} was stored more often than it was accepted"
    once_only = Counter(
        (each.data["turn"], each.kind, each.data.get("index"), each.data.get("title"))
        for each in witness.heard
        if each.kind in ("round", "outcome", "sentence", "milestone", "done")
    )
    for (number, kind, *_), times in once_only.items():
        if times > 1:
            yield f"turn {number}: the same {kind} event came {times} times"
    notes = Note.objects.filter(campaign=campaign).values("number", "text")
    for note in notes.annotate(times=Count("pk")).filter(times__gt=1):
        yield f"turn {note['number']}: the same note was written {note['times']} times"


def stuck(witness: Witness, campaign: Campaign) -> Iterator[str]:
    for number in witness.numbers - {each["turn"] for each in witness.events("done")}:
        yield f"turn {number}: its end never reached the player"
    pending = batch_of(campaign.latest.number + 1)
    for turn in campaign.line.all():
        if not (turn.done and (turn.remembered or turn.number in pending)):
            yield f"turn {turn.number} is {'not remembered' if turn.done else turn.stage}"
    for job in _jobs(campaign).filter(finished=None):
        yield f"turn {job.turn.number}: {job.task} is unfinished"


def changed(witness: Witness, campaign: Campaign) -> Iterator[str]:
    """A sentence that is in the story and was never shown is a change too."""
    shown = {
        (each["turn"], each["index"], each["text"], each["opens_paragraph"])
        for each in witness.events("sentence")
    }
    kept = {
        (turn["number"], index, each["text"], each["opens_paragraph"])
        for turn in witness.story
        for index, each in enumerate(turn["sentences"])
    }
    for number, _, text, _ in sorted(shown - kept):
        yield f"turn {number}: {text!r} was shown, and is not in its place"
    for number, _, text, _ in sorted(kept - shown):
        if number:  # the opening comes with the campaign
            yield f"turn {number}: {text!r} was never shown"


def verdicts_missed(witness: Witness, campaign: Campaign) -> Iterator[str]:
    state = campaign.latest.state
    given = {(x.turn.number, x.kind, x.key): x for x in verdicts_of(campaign)}
    for number, asked in campaign.line.values_list("number", "questions"):
        for question in QUESTIONS.validate_python(asked):
            if (number, question.kind, question.key) not in given:
                yield f"turn {number}: {question.key} was never judged"
    for verdict in owed_verdicts(campaign):
        yield f"turn {verdict.turn.number}: {verdict.key} was not asked again ({verdict.failure})"
    for (number, _, key), verdict in given.items():
        by_model, proved = verdict.judge == Verdict.Judge.MODEL, PROOF in verdict.scene
        if by_model and not verdict.failure and verdict.happened != proved:
            yield f"turn {number}: the verdict on {key} is not the one that the judge gave"
        if (verdict.happened or proved) and not (verdict.holds_in(state) or state.over):
            yield f"turn {number}: the yes to {key} never landed"
    for question in earned_questions(campaign.world, state):
        yield f"{question.key} is earned, and was never granted"


def replays_differ(witness: Witness, campaign: Campaign) -> Iterator[str]:
    """Twice over: by applying the stored events, and by playing the intents again by the rules."""
    state = State()
    for turn in campaign.line.order_by("number").prefetch_related("events"):
        for event in turn.load_events():
            event.apply(state)
        if asdict(state) != asdict(turn.state):
            yield f"turn {turn.number}: its events do not give its state"
            return
    try:
        if campaign.latest.done:
            list(rebuild_turns(campaign.world, contents_of(campaign), replay=True))
    except BadSave as error:
        yield str(error)


CHECKS: dict[str, Check] = {
    "Turns lost": lost,
    "Turns doubled": doubled,
    "Turns stuck": stuck,
    "Shown sentences changed": changed,
    "Verdicts missed": verdicts_missed,
    "Replays that differ": replays_differ,
}


def findings(witnesses: list[Witness]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {name: [] for name in CHECKS}
    for witness in witnesses:
        if not (campaign := Campaign.objects.filter(pk=witness.campaign_id).first()):
            found["Turns lost"].append(f"The whole of campaign {witness.campaign_id}")
            continue
        for name, check in CHECKS.items():
            found[name] += (f"{campaign}, {each}" for each in check(witness, campaign))
    return found


def verdicts_of(campaign: Campaign) -> QuerySet[Verdict]:
    return Verdict.objects.filter(turn__in=campaign.line).select_related("turn")


def owed_verdicts(campaign: Campaign) -> list[Verdict]:
    """Those that the model failed to give, and that could still change the story."""
    state = campaign.latest.state
    unanswered = [] if state.over else verdicts_of(campaign).exclude(failure="")
    return [each for each in unanswered if each.missed and not each.holds_in(state)]


def _jobs(campaign: Campaign) -> QuerySet[Job]:
    return Job.objects.filter(turn__campaign=campaign).select_related("turn")
