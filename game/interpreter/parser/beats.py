"""Finds the beat that some words mean, when they are not its label."""

from dataclasses import dataclass

from game.engine.intents import Intent, Verb
from game.engine.view.shapes import Beat
from game.english import word_set
from game.interpreter.parser.answers import is_answering
from game.interpreter.parser.beat_verbs import (
    labels_sharing_a_verb,
    purpose_first,
    verb_agreement,
    verb_first,
    verbs_in,
)
from game.interpreter.parser.context import Context
from game.interpreter.parser.function_words import ASIDES, NEGATIONS, THING_PRONOUNS
from game.interpreter.parser.lexicon import Act, act_of, base_form, head, is_verb
from game.interpreter.parser.money import costs_money, is_money
from game.interpreter.parser.persons import someone_in
from game.interpreter.parser.quantities import number
from game.interpreter.parser.similarity import Concept, concepts, found_in
from game.interpreter.parser.spelling import stem
from game.interpreter.parser.thesaurus import FIGURES_OF_SPEECH
from game.interpreter.parser.unmatched_words import is_explained
from game.interpreter.parser.words import (
    QUOTE,
    Word,
    Words,
    has,
    joined,
    phrase,
    position,
    split_name,
)

_FILLER = word_set("old little big good own way time bit thing whole contents page pages")
_DISCRETION = phrase(
    r"(?:not|never) (?:to )?(?:\w+ )?(?:tell|say|breathe|speak)|(?:no one|nobody|nothing)"
)
_PRONOUNS = THING_PRONOUNS - {"one", "other", "rest", "another"}
_OPPOSITES = ({"on", "off"}, {"up", "down"}, {"in", "out"}, {"with", "without"})
_POSSESSOR = 0.4
_CLEARLY_BETTER = 0.1


@dataclass(frozen=True, slots=True)
class Match:
    beat: Beat
    same_verb: bool
    coverage: float  # how much of what the label is about was typed
    score: float
    doubtful: bool  # it skips a word that may say something else altogether

    @property
    def whole(self) -> bool:
        return self.coverage > 0.7


@dataclass(frozen=True, slots=True)
class _Wording:
    verbs: tuple[str, ...]  # each way to read its verb: "shut", and "shut down"
    about: list[Concept]
    words: Words


def best_matches(words: Words, context: Context) -> list[Match]:
    """Return the best matching beat, or several that fit equally well."""
    words = words[: position(words, ASIDES - {"who", "where", "which"}) or len(words)]
    words = verb_first(purpose_first(words))
    hopeful = [
        (beat, each) for beat in context.view.beats for each in labels_sharing_a_verb(beat, words)
    ]
    if not hopeful:
        return []
    typed = _wording(_with_pronouns_named(words, context), context)
    found = (_match(beat, _wording(label, context), typed, context) for beat, label in hopeful)
    matches = sorted(filter(None, found), key=lambda match: -match.score)
    best = {m.beat.handle: m for m in matches[::-1] if matches[0].score - m.score < _CLEARLY_BETTER}
    return list(best.values())[::-1]


def played(matches: list[Match], words: Words, context: Context) -> Intent:
    beats = [match.beat for match in matches]
    shown = [beat for beat in beats if not beat.hidden] or beats[:1]
    if len({beat.label for beat in shown}) > 1:
        options = tuple(beat.handle for beat in shown)
        return Intent(Verb.UNCLEAR, words=Verb.BEAT.value, options=options)
    answer, doubtful = (
        context.typed(words) * shown[0].wants_answer,
        all(x.doubtful for x in matches),
    )
    return Intent(Verb.BEAT, shown[0].handle, words=answer, asked=doubtful)


def _with_pronouns_named(words: Words, context: Context) -> Words:
    view = context.view
    named: list[Word] = []
    for at, word in enumerate(words):
        thing = None
        last = at + 1 == len(words) or not concepts(words[at + 1 : at + 2], context)
        if word.text in ("him", "her") and last:
            thing = view.find(someone_in([word], context))
        elif word.text in _PRONOUNS and last:
            thing = context.in_focus([*context.items, *view.details])
        named += split_name(thing.name) if thing else [word]
    said = joined(words)
    if _DISCRETION.search(said) and base_form(words[0].text) in ("promise", "swear", "vow"):
        return [
            *named[: position(named, {"i", "that", "to", "not", "never"})],
            *split_name("silence"),
        ]
    return named


def _wording(words: Words, context: Context) -> _Wording:
    found = head(words)
    rest = words[found.length if found else 1 :]
    return _Wording(verbs_in(words), concepts(rest, context), words)


def _match(beat: Beat, label: _Wording, typed: _Wording, context: Context) -> Match | None:
    agreement = verb_agreement(label.verbs, typed.verbs)
    if _contradicts(label, typed, beat):
        return None
    weights = [_POSSESSOR if each.owns else 1 for each in label.about]
    found = [found_in(each, typed.about) for each in label.about]
    coverage = (
        sum(w * f for w, f in zip(weights, found, strict=True)) / sum(weights) if found else 1
    )
    extras = [each for each in typed.about if _is_extra(each, label, beat, context)]
    missing = [each for each, fit in zip(label.about, found, strict=True) if not fit]
    anchored = any(
        fit and not (each.owns and each.handles)
        for each, fit in zip(label.about, found, strict=True)
    )
    if not beat.wants_answer and any(
        each.is_a_person and each.link in ("", "to") and not each.owns for each in extras
    ):
        return None
    if not agreement and missing:
        return None
    if not beat.wants_answer and not _is_close(label, typed, extras, missing, agreement, anchored):
        return None
    if beat.wants_answer and not (anchored or (agreement == 2 and _takes_any_object(label, typed))):
        return None
    standing = 0.5 * beat.available - beat.spent
    score = coverage + 0.3 * agreement - 0.1 * len(extras) + 0.11 * sum(map(bool, found)) + standing
    if beat.wants_answer:
        # An answer is a strange word by nature, so the verb or its form has to mark it as one.
        marked = has(typed.words, {QUOTE}) or number(typed.words) is not None
        doubtful = bool(extras) and not (marked or is_answering(typed.words))
    else:
        by_a_synonym_alone = agreement < 2 and not anchored
        # "Play a tune on the piano" holds all of "Play the piano", and says how.
        spelt_out = agreement == 2 and not missing and has(typed.words[1:2], {"a", "my"})
        says_how = spelt_out and all(each in extras for each in typed.about if not each.link)
        unknown = [
            x for x in extras if (x.link or not says_how) and not _is_known(x, label, context)
        ]
        here = {who.handle for who in context.view.present}
        namesakes = any(len(each.handles & here) > 1 for each in typed.about)
        # Nothing is paid on a loose verb and a loose noun together: "give Tam the ticket".
        stems = {each.stem for each in label.about}
        loose = [x for x in typed.about if not (x.handles or x.stem in stems or x in extras)]
        pays = costs_money(beat, context) and agreement < 2
        pays &= any(not is_money(x.word, context) for x in loose)
        doubtful = by_a_synonym_alone or namesakes or bool(unknown or pays)
    # A question would show a hidden label, and is no use without a word in common.
    if doubtful and (beat.hidden or not anchored):
        return None
    coverage = coverage if found or not typed.about else 0.5
    return Match(beat, agreement == 2, coverage, score, doubtful)


def _is_known(extra: Concept, label: _Wording, context: Context) -> bool:
    """Return whether a word that the label lacks can be ignored: "search the desk for clues"."""
    if not head(label.words):  # In another language, nothing tells what part a word plays.
        return bool(extra.handles)
    aside = extra.link == "for" or (extra.link and extra.word in FIGURES_OF_SPEECH)
    purpose = extra.link == "to" and is_verb(extra.word)
    purpose |= extra.word.endswith("ing") and is_verb(extra.word)
    word = Word(extra.word, 0, 0, extra.owns)
    return bool(extra.handles or extra.owns or aside or purpose) or is_explained(word, context)


def _takes_any_object(label: _Wording, typed: _Wording) -> bool:
    """Return whether the object may be an answer: "name Brann" for "Name the killer"."""
    return (
        not label.about
        or not has(typed.words[1:2], {"the", "a", "my"})
        or label.verbs[0] in ("accuse", "name")
    )


def _is_close(
    label: _Wording,
    typed: _Wording,
    extras: list[Concept],
    missing: list[Concept],
    agreement: int,
    anchored: bool,
) -> bool:
    if not label.about:
        return not any(not each.link for each in extras) and (agreement == 2 or not extras)
    if not anchored:
        # "Pay" may stand for "Pay Old Tam", and a bare "look" or "go" for nothing but itself.
        plain = act_of(typed.verbs[0]) not in (Act.OTHER, Act.PAY, Act.READ, Act.ATTEMPT)
        return not typed.about and agreement == 2 and (not plain or typed.verbs[0] == "search")
    objects = [each for each in extras if not each.link or each.link == typed.about[0].link]
    act = act_of(typed.verbs[0])
    if (
        agreement < 2
        and act in (Act.TALK, Act.TELL)
        and extras
        and all(each.is_a_person for each in label.about)
    ):
        return False  # "ask Odile about the weather" does not accuse her
    if not missing:
        # "Play a tune on the piano": the label's object has moved behind a preposition.
        cognate = (agreement == 2 or act is Act.SAY) and any(
            e.link in ("on", "in") and e not in extras and not e.is_a_person for e in typed.about
        )
        return (
            not any(each.handles for each in objects)
            and len(objects) <= 2
            and (cognate or not _ends_with_another_object(typed, objects))
        )
    rivals = [each for each in extras if any(_competes(each, other) for other in missing)]
    only_a_name = all(each.is_a_person for each in label.about if each not in missing)
    distinctive = agreement == 2 and act is Act.OTHER
    if only_a_name and agreement < 2 and any(not each.owns for each in missing):
        return not extras and act in (Act.OTHER, Act.PAY, Act.ATTEMPT)
    # With most of a long label typed, one strange word is a rewording of the rest.
    ample = len(label.about) - len(missing) >= 2 and len(extras) == 1 and not extras[0].handles
    return ample or (
        not _ends_with_another_object(typed, objects)
        and (not rivals or (distinctive and not objects))
    )


def _ends_with_another_object(typed: _Wording, objects: list[Concept]) -> bool:
    """Return whether the real object is not the label's, as in "pay Tam a compliment"."""
    own = [each for each in typed.about if each.link == typed.about[0].link]
    return bool(objects) and own[-1] in objects and not own[-1].word.endswith("ing")


def _competes(extra: Concept, missing: Concept) -> bool:
    """Return whether one was typed in the other's place: another person, tool or subject."""
    kinds = [{handle.rstrip("0123456789") for handle in each.handles} for each in (extra, missing)]
    return bool(kinds[0] & kinds[1]) or (extra.link == missing.link and not missing.owns)


def _is_extra(concept: Concept, label: _Wording, beat: Beat, context: Context) -> bool:
    price = costs_money(beat, context) and is_money(concept.word, context)
    verbal = concept.stem == stem(label.words[0].text) or concept.word in ("open", "keep")
    return not (
        price
        or verbal
        or beat.partner in concept.handles
        or concept.word in _FILLER
        or found_in(concept, label.about)
    )


def _contradicts(label: _Wording, typed: _Wording, beat: Beat) -> bool:
    said, written = ({word.text for word in each.words} for each in (typed, label))
    if not beat.wants_answer and bool(said & NEGATIONS) != bool(written & NEGATIONS):
        return True
    if QUOTE in said and not beat.wants_answer:
        return True
    if any(
        len(pair & said) == len(pair & written) == 1 and not pair & said & written
        for pair in _OPPOSITES
    ):
        return True
    count = number(typed.words)
    stated = {number(label.words), *(number(split_name(cost)) for cost in beat.cost.split(","))}
    return (
        not beat.wants_answer
        and count is not None
        and count not in stated
        and (count != 1 or bool(beat.cost))
    )
