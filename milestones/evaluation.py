"""The after-turn job: judge a scene, store each verdict, and land the yeses."""

from functools import partial

from django.conf import settings
from django.db.models import Q, QuerySet

from game.engine.verdicts import MILESTONE, Question, earned_questions
from game.jobs.lease import Lease
from game.llm import Deadline, Model, ModelError
from game.models import Campaign, Turn
from game.models.turn import QUESTIONS
from game.turns.apply_verdicts import land_verdicts, landing_turn
from milestones.confirming import UnsoundJudgeError, confirmed
from milestones.evidence import closest_sentence
from milestones.judge import Finding, judge
from milestones.models import OUTAGES, UNTESTED, Verdict
from milestones.trust import end_trust, is_trusted

CATCH_UP_AT_A_TIME = 8
GARBLED = ("invalid", "cut_off", "empty")


def hear(lease: Lease) -> None:
    with lease.write() as turn:
        waiting = _unanswered(turn)
        cases = [_case(turn, question) for question in waiting if not question.earned]
        # What the record already shows does not wait for a model.
        for question in (each for each in waiting if each.earned):
            _grant(turn, question)
        _land(turn.campaign)
        cases += _missed(turn)
    if cases and settings.MODELS["judge"]:
        _ask_about(lease, cases)
    lease.finish()


def _ask_about(lease: Lease, cases: list[Verdict]) -> None:
    outage = None
    for case in cases:
        if not (finding := outage or _ask_if_trusted(lease, case)):
            return  # The built-in judge has already had its say.
        outage = finding if finding.failure in OUTAGES else None
        with lease.write() as turn:
            # While the model thought, the record or the author may have settled it.
            stored = _same_as(case).first()
            if stored is None or stored.unanswered:
                _store(case, finding, Verdict.Judge.MODEL)
                _land(turn.campaign)


def _model(lease: Lease) -> Model:
    model = lease.model("judge")
    assert model
    return model


def _ask_if_trusted(lease: Lease, case: Verdict) -> Finding | None:
    get_model, ask_about = partial(_model, lease), partial(_ask, lease, case)
    try:
        if not is_trusted(get_model):
            return None
        finding = ask_about(case.scene)
        try:
            world = case.turn.campaign.world
            return confirmed(finding, case.question, case.scene, world, ask_about)
        except UnsoundJudgeError:
            end_trust(get_model())
            return finding.rejected() if is_trusted(get_model) else None
    except ModelError as error:
        return Finding(failure=error.kind if error.kind in OUTAGES else UNTESTED)


def _ask(lease: Lease, case: Verdict, narration: str) -> Finding:
    turn, deadline = case.turn, Deadline(settings.TURN_DEADLINE)
    heroes = [each.hero for each in turn.actions]
    return judge(_model(lease), case.question, turn.story_input, narration, deadline, heroes)


def _unanswered(turn: Turn) -> list[Question]:
    if not turn.questions or not turn.on_line:
        return []
    answered = set(turn.verdicts.values_list("kind", "key"))
    return [q for q in QUESTIONS.validate_python(turn.questions) if (q.kind, q.key) not in answered]


def _missed(turn: Turn) -> list[Verdict]:
    """Scenes that the judge gave no answer about, and whose question still matters."""
    campaign = turn.campaign
    # The scene itself may be what garbles an answer, so that is asked about on one more turn only.
    worth_asking = Q(failure__in=OUTAGES) | Q(failure__in=GARBLED, turn=turn.parent_id)
    missed = _on_line(campaign).filter(worth_asking, overturned=False)
    if not missed.exists():
        return []
    state = campaign.latest.state
    reached = missed.filter(kind=MILESTONE, key__in=state.milestones)
    oldest = missed.exclude(pk__in=reached).select_related("turn")[:CATCH_UP_AT_A_TIME]
    return [] if state.over else list(oldest)


def _land(campaign: Campaign) -> None:
    """If a turn is being told, its own after-turn job will come by here."""
    while turn := landing_turn(campaign):
        # A verdict can set off the very beat that shows another milestone.
        for question in earned_questions(campaign.world, turn.state):
            _grant(turn, question)
        yeses = _on_line(campaign).filter(happened=True).defer("scene")
        if not land_verdicts(turn, [verdict.as_question() for verdict in yeses]):
            return


def _on_line(campaign: Campaign) -> QuerySet[Verdict]:
    verdicts = Verdict.objects.filter(turn__campaign=campaign, turn__on_line=True)
    return verdicts.order_by("turn__number", "id")


def _grant(turn: Turn, question: Question) -> None:
    case, world = _case(turn, question), turn.campaign.world
    about, reason = question.text, "The record shows the promised thing done."
    if question.kind == MILESTONE:
        done = turn.state.beats_done
        beat = next(key for key in world.milestones[question.key].shown_by if key in done)
        about = " ".join(variant.text for variant in world.beats[beat].text)
        reason = f"The beat {beat} was played."
    _store(case, Finding(True, closest_sentence(case.scene, about), reason), Verdict.Judge.BUILT_IN)


def _case(turn: Turn, question: Question) -> Verdict:
    """A verdict that is still to be given."""
    return Verdict(
        turn=turn,
        kind=question.kind,
        key=question.key,
        question=question.text,
        stand_in=question.stand_in or "",
        scene=turn.first_telling.narration,
    )


def _same_as(case: Verdict) -> QuerySet[Verdict]:
    return Verdict.objects.filter(turn=case.turn_id, kind=case.kind, key=case.key)


def _store(case: Verdict, finding: Finding, by: str) -> None:
    asked = {"question": case.question, "stand_in": case.stand_in, "scene": case.scene}
    Verdict.objects.update_or_create(
        turn_id=case.turn_id,
        kind=case.kind,
        key=case.key,
        defaults={**asked, **vars(finding), "judge": by, "overturned": False},
    )
