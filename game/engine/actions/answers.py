"""Beats that want a typed answer: what counts as an attempt, and whether it is right."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from game.engine.beats import has_one_try
from game.engine.catalogue import Catalogue
from game.engine.intents import Intent, Refusal, Verb
from game.engine.play import Play
from worlds.spec.tokens import holds_phrase, words
from worlds.spec.world import Beat, Named, Person

NAMES_NOBODY = "That names no suspect whom you know."

_FILLER = frozenset(
    words(
        "a an the i it its it's is was must be been did do done think believe say said name named "
        "answer password word code culprit killer murderer thief of to my me try someone "
        "somebody person suspect"
    )
)
_TITLES = frozenset(words("old young little big sir lady lord mr mrs miss doctor captain master"))
_HEDGES = frozenset(words("and or nor not no never but wasn't isn't didn't maybe perhaps then"))
_GUESS_WORDS = 3
_MISSPELT = 0.8  # how alike a word must be to a name


def is_attempt(play: Play, key: str, intent: Intent) -> bool:
    """Tell whether words that do not name the beat are still meant as its answer."""
    beat, typed = play.world.beats[key], intent.words
    if intent.verb not in (Verb.SAY, Verb.STORY, Verb.MISSED, Verb.TALK) or not typed:
        return False
    final = beat.fail is not None and beat.fail.final
    # A wrong name counts wherever the right one would, or idle talk would be a free guess.
    names = _name_words(play.catalogue) if _wants_a_person(play.catalogue, beat) else {}
    named = _holds_answer(beat, typed) or any(word in names for word in words(typed))
    if beat.label or beat.phrases or beat.verb:
        rest = {*words(typed)} - _FILLER - _TITLES - {*names} - {*words(" ".join(beat.answers))}
        if not named or rest or final or intent.verb == Verb.TALK:
            return False
        # If a right answer led to a question and a wrong one to nothing, guesses would be free.
        known = any(names.get(word) in play.state.met for word in words(typed))
        return known or play.first_rules or not has_one_try(play, key)
    if names:
        return named and intent.verb != Verb.TALK
    brief = intent.verb == Verb.SAY and len(words(typed)) <= _GUESS_WORDS
    return named or (brief and beat.fail is not None and not final)


def is_right(play: Play, beat: Beat, typed: str) -> bool:
    """Tell whether the typed answer is right.

    Raises Refusal, which costs nothing, when the words give no answer or several.
    """
    asking = set(words(" ".join((beat.label or "", *beat.phrases))))
    if not _holds_answer(beat, typed) and set(words(typed)) <= asking | _FILLER:
        raise Refusal("That needs an answer, typed in your own words. What is yours?")
    wants_a_number = all(any(map(str.isdigit, each)) for each in beat.answers)
    if wants_a_number and not any(map(str.isdigit, typed)) and not play.first_rules:
        raise Refusal("That needs a number. What is yours?")
    # Refusing is free, so it may not tell a wrong answer from a right one that names nobody.
    only_names = not any(names_nobody(play, beat, each) for each in beat.answers)
    if names_nobody(play, beat, typed) and only_names and not play.first_rules:
        raise Refusal(f"{NAMES_NOBODY} Whom do you name?")
    accused = _accused(play, beat, typed) if _wants_a_person(play.catalogue, beat) else None
    return _holds_answer(beat, typed) and (accused is None or _is_culprit(beat, accused))


def names_nobody(play: Play, beat: Beat, typed: str) -> bool:
    """Tell whether a costly answer that should name a person names none, guilty or not."""
    if not (
        beat.fail and (beat.fail.final or beat.fail.do) and _wants_a_person(play.catalogue, beat)
    ):
        return False
    met = [play.catalogue.cast[key] for key in play.state.met if key != beat.with_]
    # Where "booth four" is a right answer, "booth two" is a wrong one, and not an empty one.
    props = [*play.catalogue.places.values(), *play.catalogue.items.values()]
    named = (x for x in props if any(_holds_answer(beat, name) for name in (x.name, *x.aliases)))
    kinds = {word for each in named for word in words(each.name)[-1:]}
    alike = [each for each in props if kinds.intersection(words(each.name))]
    return not _names_one_of(play, [*met, *alike], typed)


def _names_one_of(play: Play, things: Iterable[Named], typed: str) -> bool:
    names = [(play.gate.name(each, ""), play.gate.aliases(each)) for each in things]
    uses = Counter(word for name, _ in names for word in {*words(name)} - _FILLER - _TITLES)
    telling = [word for word, count in uses.items() if count == 1]
    return any(
        holds_phrase(typed, each) for name, aliases in names for each in (name, *aliases) if each
    ) or any(get_close_matches(word, telling, 1, _MISSPELT) for word in words(typed))


def _accused(play: Play, beat: Beat, typed: str) -> Person | None:
    """Return which of several named people a sentence accuses, without regard to guilt."""
    state = play.state
    said, names = words(typed), _name_words(play.catalogue)
    given = {beat.with_, *state.dead, *map(names.get, words(beat.label or ""))}
    spots = [n for n, word in enumerate(said) if word in names and names[word] not in given]
    suspects = list(dict.fromkeys(names[said[spot]] for spot in spots))
    if len(suspects) < 2:
        return None
    link = {word for word in said[spots[0] : spots[-1]] if word not in names} - _FILLER - _TITLES
    a_list = suspects[2:] or not link or _HEDGES.intersection(said[: spots[-1]])
    # Only those who have been met count here, so the question confirms no stranger's name.
    if a_list and sum(key in state.met for key in suspects) > 1:
        raise Refusal("Which one person do you name?")
    return play.catalogue.cast[suspects[-1] if "by" in link else suspects[0]]


def _name_words(catalogue: Catalogue) -> dict[str, str]:
    """Map each word that identifies exactly one person to that person's id."""
    own = {
        key: {*words(" ".join((who.name, *who.aliases, who.mask or "")))} - _FILLER - _TITLES
        for key, who in catalogue.cast.items()
    }
    uses = Counter(word for each in own.values() for word in each)
    return {word: key for key, each in own.items() for word in each if uses[word] == 1}


def _wants_a_person(catalogue: Catalogue, beat: Beat) -> bool:
    return any(_is_culprit(beat, who) for who in catalogue.cast.values())


def _is_culprit(beat: Beat, who: Person) -> bool:
    return any(_holds_answer(beat, name) for name in (who.name, *who.aliases))


def _holds_answer(beat: Beat, typed: str) -> bool:
    return any(holds_phrase(typed, answer) for answer in beat.answers)
