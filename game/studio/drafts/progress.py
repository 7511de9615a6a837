"""Shows the status of each secret, milestone, ending and beat, and what holds it back."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.engine.actions.trigger_beats import beat_refusals
from game.engine.beats import at_hand
from game.engine.conditions import knows
from game.engine.intents import Refusal, Why
from game.engine.play import Play
from game.studio.drafts.explaining import Explainer, Need, written
from game.studio.entries import Named, named
from worlds.spec.world import Beat


@dataclass(frozen=True)
class Card:
    subject: Named
    status: str
    colour: str = ""
    text: str = ""
    needs: list[Need] = field(default_factory=list)
    facts: list[tuple[str, str]] = field(default_factory=list)
    shortcut: str = ""  # the form field that brings it about by hand


@dataclass(frozen=True)
class Group:
    title: str
    cards: list[Card]
    open: bool = True


class Progress:
    def __init__(self, play: Play) -> None:
        self._play, self._world, self._state = play, play.world, play.state
        self._explainer = Explainer(play)

    def secrets(self) -> list[Group]:
        return [Group("Secrets", [self._secret(key) for key in self._world.secrets])]

    def milestones(self) -> list[Group]:
        now = self._play.act
        groups = [
            Group(
                f"Act {number}: {act.title}{' (now playing)' if act is now else ''}",
                [self._milestone(key) for key in act.milestones],
                open=act is now,
            )
            for number, act in enumerate(self._world.acts, 1)
        ]
        endings = [self._ending(key) for key in self._world.endings]
        return [*groups, Group("Endings", endings, open=now is self._world.acts[-1])]

    def beats(self) -> list[Group]:
        groups = {
            "Ready": Group("Can be played now", []),
            "Blocked": Group("Here, but blocked", []),
            "Elsewhere": Group("Elsewhere", [], open=False),
            "Spent": Group("Played or closed", [], open=False),
        }
        # Those that belong to a place or a person come before those that could happen anywhere.
        listed = self._world.beats.items()
        for key, beat in sorted(listed, key=lambda pair: not (pair[1].at or pair[1].with_)):
            card = self._beat(key, beat)
            groups.get(card.status, groups["Spent"]).cards.append(card)
        return [group for group in groups.values() if group.cards]

    def _secret(self, key: str) -> Card:
        world, state, secret = self._world, self._state, self._world.secrets[key]
        subject = named(world, "secrets", key)
        cast = self._play.catalogue.cast.items()
        knowers = [who.name for at, who in cast if knows(world, state, at, key)]
        lists = {
            "Tokens shown": [token for token in secret.tokens if token in state.released],
            "Tokens not yet shown": [t for t in secret.tokens if t not in state.released],
            "Known by": knowers,
        }
        facts = [(name, ", ".join(values)) for name, values in lists.items() if values]
        if key in state.revealed:
            return Card(subject, "Revealed", "success", secret.truth, facts=facts)
        if key in state.tellable:
            facts.append(("Narrator", "has been told it, and may let it out"))
            return Card(subject, "Tellable", "warning", secret.truth, [], facts, "reveal")
        return Card(subject, "Sealed", "", secret.truth, self._to_open(key), facts, "reveal")

    def _to_open(self, key: str) -> list[Need]:
        secret, explainer = self._world.secrets[key], self._explainer
        first = [
            Need(each in self._state.revealed, f"revealed({each})", "must come out first")
            for each in secret.after
        ]
        openers = [named(self._world, *each) for each in explainer.sources.of_effect("reveal", key)]
        if secret.when and not openers:
            return [*first, *explainer.needs(secret.when)]
        reveal = Need(False, f"reveal({key})", "" if openers else "nothing does this", openers)
        if not secret.when:
            return [*first, reveal]
        whole = explainer.need(secret.when.tree)
        return [*first, Need(whole.holds, note="One of:", parts=[whole, reveal])]

    def _milestone(self, key: str) -> Card:
        milestone, subject = self._world.milestones[key], named(self._world, "milestones", key)
        if key in self._state.milestones:
            return Card(subject, "Reached", "success")
        needs = self._explainer.needs(milestone.when)
        facts = [("Optional", "the act can end without it")] if milestone.optional else []
        if milestone.question and all(need.holds for need in needs):
            status, colour = "Being judged", "info"
        else:
            status, colour = "Blocked", "warning"
        if milestone.question:
            shown_by = [named(self._world, "beats", beat) for beat in milestone.shown_by]
            needs.append(Need(False, note="The judge must say yes", sources=shown_by))
        return Card(subject, status, colour, milestone.question, needs, facts, "reach")

    def _ending(self, key: str) -> Card:
        subject = named(self._world, "endings", key)
        if self._state.ending == key:
            return Card(subject, "Reached", "success")
        needs = self._explainer.needs(self._world.endings[key].when)
        return Card(subject, "Not reached", needs=needs)

    def _beat(self, key: str, beat: Beat) -> Card:
        subject, refusals = named(self._world, "beats", key), [*beat_refusals(self._play, key)]
        if not refusals:
            return Card(subject, "Ready", "info", _how_played(beat))
        if refusals[0].why == Why.CLOSED:
            return Card(subject, "Closed", "danger", "It failed, and its failure is final.")
        if refusals[0].why == Why.DONE:
            return Card(subject, "Played", "success")
        status, colour = ("Blocked", "warning") if at_hand(self._state, beat) else ("Elsewhere", "")
        return Card(subject, status, colour, _how_played(beat), [*self._beat_needs(beat, refusals)])

    def _beat_needs(self, beat: Beat, refusals: list[Refusal]) -> Iterator[Need]:
        setting = dict.fromkeys(each.about for each in refusals if each.why == Why.SETTING)
        yield from (self._explainer.need(each) for each in setting if each)
        yield from self._explainer.needs(beat.when)  # with the parts that hold
        for each in refusals:
            if each.why == Why.FIGHT:
                note = "A fight is on, and its condition does not mention fighting()"
                yield Need(False, note=note)
            elif each.why == Why.EFFECT:
                yield Need(False, str(each.about), f"this effect cannot apply: “{each.reason}”")
            elif each.why == Why.VERB:
                yield Need(False, note=f"Its verb is refused: “{each.reason}”")


def _how_played(beat: Beat) -> str:
    if beat.automatic:
        return "It plays by itself."
    if beat.verb:
        return f"It plays on {written(beat.verb)}."
    return "It must be typed, since it is hidden from the choices." if beat.hidden else ""
