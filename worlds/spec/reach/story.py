"""The rules of what follows by itself: quests, promises, ranks, secrets, milestones and acts."""

from collections.abc import Iterator, Sequence

from worlds.spec.expressions import Call, Condition
from worlds.spec.facts import Fact, Key, Result, Shift, fact, lacks
from worlds.spec.fields import Part
from worlds.spec.reach.formulas import (
    ALWAYS,
    NEVER,
    Formula,
    Gate,
    all_of,
    any_of,
    at_least,
    formula_of,
    negate,
)
from worlds.spec.reach.locks import is_tellable
from worlds.spec.reach.passages import MOST_RIVALS, passages
from worlds.spec.reach.rules import ANY_AMOUNT, MODEL, Rule, results_of
from worlds.spec.shapes import Location
from worlds.spec.tokens import parse_token
from worlds.spec.world import Act, Branch, World

_LASTING = ("flag", "done", "reached", "revealed")


def story_rules(world: World) -> Iterator[Rule]:
    for section in (_quests, _promises, _ranks, _secrets, _tellings, _milestones, _acts):
        yield from section(world)


def ending_needs(world: World, key: str) -> Formula:
    """Return what an ending needs: its own condition, and that no ending above it holds."""
    above = list(world.endings.values())[: list(world.endings).index(key)]
    rivals = (negate(formula_of(world, each.when)) for each in above[:MOST_RIVALS])
    return all_of(formula_of(world, world.endings[key].when), *rivals)


def alive_at(ending: Formula) -> Formula:
    return all_of(ending, at_least(1, "hp"))


def _once(
    world: World, at: Location, needs: Formula, *results: Result, do: Sequence[Call] = ()
) -> Rule:
    return Rule(needs, (*results, *results_of(world, do)), at=at, repeats=False, cost=0)


def _if_written(world: World, condition: Condition | None) -> Formula:
    return formula_of(world, condition) if condition else NEVER


def _quests(world: World) -> Iterator[Rule]:
    for key, quest in world.quests.items():
        at, active, over = ("quests", key), fact("active", key), lacks("active", key)
        fails = _if_written(world, quest.fails_when)
        done = all_of(active, formula_of(world, quest.done_when), negate(fails))
        yield _once(world, at, all_of(fact("start", key), lacks("started", key)), active)
        yield _once(world, at, done, fact("completed", key), over, do=quest.reward)
        yield _once(world, at, all_of(active, fails), fact("failed", key), over, do=quest.on_fail)


def _promises(world: World) -> Iterator[Rule]:
    for key, terms in world.promises.items():
        at, owed, over = ("promises", key), fact("owed", key), lacks("owed", key)
        late = at_least(1, "overdue", key) if terms.due_in else NEVER
        breach = any_of(late, _if_written(world, terms.broken_when))
        kept = all_of(owed, _if_written(world, terms.kept_when), negate(breach))
        yield _once(world, at, all_of(fact("promise", key), lacks("promised", key)), owed)
        yield _once(world, at, kept, fact("kept", key), over, do=terms.on_kept)
        yield _once(world, at, all_of(owed, breach), fact("broken", key), over, do=terms.on_broken)


def _ranks(world: World) -> Iterator[Rule]:
    for number, rank in enumerate(world.ranks):
        needs = all_of(at_least(rank.xp, "xp"), lacks("ranked", str(number)))
        yield _once(world, ("ranks", number), needs, Shift(("rank",), min(number, 1)), do=rank.do)


def _secrets(world: World) -> Iterator[Rule]:
    for key, secret in world.secrets.items():
        if secret.when:
            at, tellable = ("secrets", key), fact("tellable", key)
            after = (fact("revealed", other) for other in secret.after)
            released = [fact("released", token) for token in secret.tokens]
            yield _once(world, at, all_of(formula_of(world, secret.when), *after), tellable)
            yield _once(world, at, all_of(tellable, *released), fact("revealed", key))
            loose = [each for each in released if not parse_token(each.key[1]).joined]
            yield _once(world, at, all_of(tellable, MODEL), *loose)


def _tellings(world: World) -> Iterator[Rule]:
    """Yield the rules by which story text releases the tokens of a tellable secret."""
    tokens = {token for each in world.secrets.values() if each.when for token in each.tokens}
    loose = {token for token in tokens if not parse_token(token).joined}
    for passage in passages(world) if loose else ():
        for token in sorted(loose & world.matcher.find(passage.text)) if passage.story else ():
            needs = all_of(passage.needs, is_tellable(world, token))
            yield Rule(needs, (fact("released", token),), passage.step, passage.at)


def _milestones(world: World) -> Iterator[Rule]:
    for number, act in enumerate(world.acts):
        for key, milestone in act.milestones.items():
            needs = formula_of(world, milestone.when)
            if milestone.question:
                shown = (fact("done", beat) for beat in milestone.shown_by)
                needs = any_of(*shown, all_of(MODEL, needs))
            at, needs = ("acts", number, "milestones", key), all_of(needs, lacks("reached", key))
            yield _once(world, at, needs, fact("reached", key), do=milestone.do)


def _acts(world: World) -> Iterator[Rule]:
    any_act = Shift(("act",), ANY_AMOUNT), Shift(("act",), -ANY_AMOUNT)
    order = {act.id: number for number, act in enumerate(world.acts)}
    # Unless some branch leads up the list, no act below this one can have been played already.
    loops = any(order[each.act] <= order[act.id] for act in world.acts for each in act.next)
    effects = _effects_in(world) if any(act.next for act in world.acts) else ()
    cleared: set[Key] = {("flag", str(call.args[0])) for call in effects if call.name == "clear"}
    for number, act in enumerate(world.acts):
        settled = _settled_by(world, act, cleared) if act.next else ALWAYS
        needed = (fact("reached", key) for key, m in act.milestones.items() if not m.optional)
        finished = all_of(fact("in_act", act.id), *needed)
        below = [Branch(act=each.id) for each in world.acts[number + 1 : number + 2]]
        passed_over: Formula = ALWAYS
        for count, branch in enumerate((*act.next, *below)):
            fresh = lacks("entered", branch.act) if loops else ALWAYS
            taken = all_of(formula_of(world, branch.when), fresh)
            opened = fact("in_act", branch.act), fact("entered", branch.act)
            needs = all_of(finished, taken, passed_over)
            needs = NEVER if all_of(needs, settled) == NEVER else needs
            yield _once(world, ("acts", number), needs, *opened, lacks("in_act", act.id), *any_act)
            if count < MOST_RIVALS:
                passed_over = all_of(passed_over, negate(taken))


def _settled_by(world: World, act: Act, cleared: set[Key]) -> Formula:
    """Return what must still hold as a branching act ends, since its milestones asked for it."""

    def lasting(formula: Formula) -> Formula:
        if isinstance(formula, Gate):
            return (all_of if formula.every else any_of)(*map(lasting, formula.parts))
        if not isinstance(formula, Fact) or formula.key in cleared:
            return ALWAYS
        return formula if formula.holds and formula.key[0] in _LASTING else ALWAYS

    needed = (each for each in act.milestones.values() if not (each.optional or each.question))
    return all_of(*(lasting(formula_of(world, each.when)) for each in needed))


def _effects_in(value: object) -> Iterator[Call]:
    if isinstance(value, Call):
        yield value
    elif isinstance(value, Part):
        for name in type(value).model_fields:
            yield from _effects_in(getattr(value, name))
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _effects_in(each)
