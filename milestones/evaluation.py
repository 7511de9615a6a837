"""The judge's job: ask a turn's questions, store each verdict, and apply those that say yes."""

from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from game.engine.verdicts import MILESTONE, Question, earned_questions
from game.jobs.lease import Lease
from game.llm import Deadline, Model, ModelError
from game.models import Campaign, Turn
from game.models.sql import release_connection
from game.models.turn import QUESTIONS
from game.turns.apply_verdicts import apply_verdicts, turn_to_amend
from milestones.confirming import UnsoundJudgeError, confirmed
from milestones.evidence import closest_sentence
from milestones.judge import Finding, judge
from milestones.models import OUTAGES, UNTESTED, Verdict
from milestones.trust import end_trust, is_trusted

CATCH_UP_AT_A_TIME = 8
GARBLED = ("invalid", "cut_off", "empty")


def judge_turn(lease: Lease) -> None:
    with lease.write() as turn:
        cases = _grant_earned(turn)
        if not (cases and settings.MODELS["judge"]):
            return lease.finish()
    _ask_about(lease, cases)
    return lease.finish()


def give_up(lease: Lease) -> None:
    """End a job that keeps failing. The next turn's job applies whatever this one stored."""
    with lease.write() as turn:
        _set_needs_judge(turn.campaign, True)
        lease.finish()


def grant_earned_early(job_id: int) -> None:
    """Do the part of a waiting job that needs no model. It is safe to repeat, so has no lease."""
    with transaction.atomic():
        campaigns = Campaign.objects.select_for_update(no_key=True, of=["self"])
        if campaign := campaigns.filter(turns__jobs=job_id).first():
            _grant_earned(campaign.turns.get(jobs=job_id))
    release_connection()


def _grant_earned(turn: Turn) -> list[Verdict]:
    """Grant what the events already show, and return the cases that are left for the model."""
    questions = _unasked_questions(turn)
    cases = [_new_case(turn, question) for question in questions if not question.earned]
    for question in (each for each in questions if each.earned):
        _grant(turn, question)
    return cases + _cases_to_retry(turn, _apply_all(turn.campaign))


def _ask_about(lease: Lease, cases: list[Verdict]) -> None:
    outage = None
    for case in cases:
        if not (finding := outage or _ask_if_trusted(lease, case)):
            return  # The model is not trusted, and the built-in judge has run already.
        outage = finding if finding.failure in OUTAGES else None
        with lease.write() as turn:
            # While the model was answering, the events or the author may have settled it.
            stored = Verdict.objects.filter(turn=case.turn_id, kind=case.kind, key=case.key).first()
            if stored is None or stored.unanswered:
                _store(case, finding, Verdict.Judge.MODEL)
                if stored or finding.happened or finding.failure:
                    _apply_all(turn.campaign)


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


def _unasked_questions(turn: Turn) -> list[Question]:
    if not turn.questions or not turn.on_line:
        return []
    answered = set(turn.verdicts.values_list("kind", "key"))
    return [q for q in QUESTIONS.validate_python(turn.questions) if (q.kind, q.key) not in answered]


def _cases_to_retry(turn: Turn, failed: list[Verdict]) -> list[Verdict]:
    """Choose the unanswered verdicts to ask about again, oldest first."""
    # The scene itself may be what garbles an answer, so that is asked about on one more turn only.
    ids = [x.pk for x in failed if x.failure in OUTAGES or x.turn_id == turn.parent_id]
    missed = Verdict.objects.filter(pk__in=ids[:CATCH_UP_AT_A_TIME]).select_related("turn")
    return list(missed.order_by("turn__number", "id"))


def _apply_all(campaign: Campaign) -> list[Verdict]:
    """Apply every yes on the line, and return the unanswered verdicts that still matter.

    If any work is left, `needs_judge` has the next turn to finish queue this job again.
    """
    verdicts = _yeses_and_failures(campaign)
    while turn := turn_to_amend(campaign):
        # A verdict can set off the very beat that shows another milestone.
        if earned := earned_questions(campaign.world, turn.state):
            for question in earned:
                _grant(turn, question)
            verdicts = _yeses_and_failures(campaign)
        if not apply_verdicts(turn, [each.as_question() for each in verdicts if each.happened]):
            break
    head = turn or campaign.latest
    state = head.state
    failed = [
        each
        for each in verdicts
        if each.unanswered and each.failure in (*OUTAGES, *GARBLED) and not state.over
        if not (each.kind == MILESTONE and each.key in state.milestones)
    ]
    # No verdict can be applied while a turn is being told.
    held_back = turn is None and any(x.happened and not x.holds_in(state) for x in verdicts)
    recent = (head.pk, head.parent_id) if turn is None else (head.pk,)
    _set_needs_judge(campaign, held_back or any(x.missed or x.turn_id in recent for x in failed))
    return failed


def _set_needs_judge(campaign: Campaign, needed: bool) -> None:
    if campaign.needs_judge != needed:
        campaign.needs_judge = needed
        campaign.save(update_fields=["needs_judge"])


def _yeses_and_failures(campaign: Campaign) -> list[Verdict]:
    # Two ranges of the index, so that a long story's many noes are not read.
    wanted = Q(happened=True) | Q(happened=False, failure__gt="")
    verdicts = Verdict.objects.filter(wanted, campaign=campaign, turn__on_line=True)
    return list(verdicts.defer("scene").order_by("turn__number", "id"))


def _grant(turn: Turn, question: Question) -> None:
    case, world = _new_case(turn, question), turn.campaign.world
    about, reason = question.text, "The record shows the promised thing done."
    if question.kind == MILESTONE:
        done = turn.state.beats_done
        beat = next(key for key in world.milestones[question.key].shown_by if key in done)
        about = " ".join(variant.text for variant in world.beats[beat].text)
        reason = f"The beat {beat} was played."
    _store(case, Finding(True, closest_sentence(case.scene, about), reason), Verdict.Judge.BUILT_IN)


def _new_case(turn: Turn, question: Question) -> Verdict:
    """Make an unsaved verdict that has no answer yet."""
    return Verdict(
        campaign_id=turn.campaign_id,
        turn=turn,
        kind=question.kind,
        key=question.key,
        question=question.text,
        stand_in=question.stand_in or "",
        scene=turn.first_telling.narration,
    )


def _store(case: Verdict, finding: Finding, by: str) -> None:
    asked = {"question": case.question, "stand_in": case.stand_in, "scene": case.scene}
    values = {**asked, **vars(finding), "judge": by, "overturned": False}
    which = {"turn_id": case.turn_id, "kind": case.kind, "key": case.key}
    Verdict.objects.bulk_create(
        [Verdict(campaign_id=case.campaign_id, **which, **values)],
        update_conflicts=True,
        unique_fields=["turn", "kind", "key"],
        update_fields=list(values),
    )
