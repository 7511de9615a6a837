"""The one loop that lets consequences follow until nothing more changes."""

from collections.abc import Callable
from dataclasses import replace

from game.engine import events
from game.engine.beats import fire_automatic_beats
from game.engine.conditions import act_number, is_undecided
from game.engine.effects import impose_effects, personal_effects
from game.engine.outcome_lines import summarize_outcome
from game.engine.play import Cause, Play
from game.engine.state import Promise, Status
from game.engine.typed_promises import typed_promise_status
from worlds.spec.expressions import Condition
from worlds.spec.world import Quest


def settle(play: Play) -> None:
    _run_until_stable(play, _quests, _promises, promote, _milestones, _acts, _secrets)


def settle_in_passing(play: Play) -> None:
    """Settle in the middle of a turn. Successes wait for its end, so that a failure can win."""
    _run_until_stable(play, _failed_quests, _broken_promises, _milestones, _secrets)


def ending_due(play: Play) -> str | None:
    endings = play.world.endings.items()
    return next((key for key, each in endings if play.subjects(each.when)), None)


def interrupted(play: Play) -> bool:
    """Tell whether a fight, a fall or an ending cuts a journey or a long wait short."""
    return bool(play.state.enemies or not play.state.conscious or ending_due(play))


def reach_milestone(play: Play, key: str) -> None:
    play.emit(events.MilestoneReached(key))
    impose_effects(play, play.world.milestones[key].do, Cause())


def _run_until_stable(play: Play, *steps: Callable[[Play], bool]) -> None:
    """Run the steps until none changes anything, starting over after each change."""
    fire_automatic_beats(play)
    while any(step(play) for step in steps):
        fire_automatic_beats(play)


def _is_decided(play: Play, condition: Condition | None) -> bool:
    return not is_undecided(play.world, play.state, condition)


def _active_quests(play: Play) -> dict[str, Quest]:
    records = play.state.quests
    return {each.id: play.world.quests[each.id] for each in records if each.status == Status.ACTIVE}


def _failed_quests(play: Play) -> bool:
    for key, quest in _active_quests(play).items():
        if quest.fails_when and (seats := play.subjects(quest.fails_when)):
            with play.as_hero(seats[0]):
                _close_quest(play, key, Status.FAILED)
            return True
    return False


def _quests(play: Play) -> bool:
    if _failed_quests(play):
        return True
    for key, quest in _active_quests(play).items():
        if (seats := play.subjects(quest.done_when)) and _is_decided(play, quest.fails_when):
            # Failure wins, even when it comes by way of a promise that is about to break.
            if not (_hangs_on_a_promise(quest) and _broken_promises(play)):
                with play.as_hero(seats[0]):
                    _close_quest(play, key, Status.COMPLETED)
            return True
    return False


def _hangs_on_a_promise(quest: Quest) -> bool:
    calls = quest.fails_when.calls() if quest.fails_when else ()
    return any("promises" in call.kinds for call in calls)


def _close_quest(play: Play, key: str, status: Status) -> None:
    quest = play.world.quests[key]
    play.emit(events.QuestClosed(key, status))
    start = len(play.events)
    effects = quest.on_fail if status == Status.FAILED else quest.reward
    giver = quest.giver if quest.giver and play.state.is_here(quest.giver) else None
    impose_effects(play, effects, Cause(quest=key, speaker=giver))
    if text := summarize_outcome(play.world, play.state, play.events[start:]):
        play.emit(events.ConsequenceNoted(key, text))


def _promises(play: Play) -> bool:
    return _broken_promises(play) or _close_a_promise(play, Status.KEPT)


def _broken_promises(play: Play) -> bool:
    return _close_a_promise(play, Status.BROKEN)


def _close_a_promise(play: Play, status: Status) -> bool:
    for promise in play.state.promises:
        if promise.status == Status.OWED and _promise_status(play, promise) == status:
            play.emit(events.PromiseSettled(replace(promise, status=status)))
            if not promise.own_words:
                terms = play.world.promises[promise.id]
                effects = terms.on_kept if status == Status.KEPT else terms.on_broken
                impose_effects(play, effects, Cause())
            return True
    return False


def _promise_status(play: Play, promise: Promise) -> Status | None:
    if promise.own_words:
        return typed_promise_status(play, promise)
    terms = play.world.promises[promise.id]
    overdue = promise.due is not None and play.state.minutes > promise.due
    if overdue or (terms.broken_when and play.subjects(terms.broken_when)):
        return Status.BROKEN
    kept = terms.kept_when and play.subjects(terms.kept_when)
    return Status.KEPT if kept and _is_decided(play, terms.broken_when) else None


def promote(play: Play) -> bool:
    """Raise one hero by one rank. After the first to reach it, only personal effects apply."""
    state = play.state
    for seat in state.party if play.world.ranks else ():
        sheet = state.sheets[seat]
        ahead = play.world.ranks[sheet.ranks :]
        if ahead and sheet.xp >= ahead[0].xp:
            first = all(each.ranks <= sheet.ranks for each in state.sheets)
            with play.as_hero(seat):
                play.emit(events.RankReached(sheet.ranks + 1))
                impose_effects(
                    play, ahead[0].do if first else personal_effects(ahead[0].do), Cause()
                )
            return True
    return False


def _milestones(play: Play) -> bool:
    for key, milestone in play.world.milestones.items():
        if (
            not milestone.question
            and key not in play.state.milestones
            and (seats := play.subjects(milestone.when))
        ):
            with play.as_hero(seats[0]):
                reach_milestone(play, key)
            return True
    return False


def _acts(play: Play) -> bool:
    state, current = play.state, play.act
    needed = [key for key, milestone in current.milestones.items() if not milestone.optional]
    if not set(needed).issubset(state.milestones):
        return False
    if not all(_is_decided(play, branch.when) for branch in current.next):
        return False
    below = [act.id for act in play.world.acts[act_number(play.world, state) :][:1]]
    ways = [branch.act for branch in current.next if play.subjects(branch.when)] + below
    # An act is played once: its milestones stay reached, so going back would never end.
    following = next((key for key in ways if key not in state.acts), None)
    if following:
        play.emit(events.ActOpened(following))
        play.tell(play.text(play.act.opening), "frame", verbatim=True)
    return following is not None


def _secrets(play: Play) -> bool:
    state = play.state
    for key, secret in play.world.secrets.items():
        sealed = key not in state.tellable and key not in state.revealed
        ready = secret.when and set(secret.after).issubset(state.revealed)
        if sealed and ready and play.subjects(secret.when):
            play.emit(events.SecretOpened(key))
            return True
    return False
