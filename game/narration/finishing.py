"""Releases the secrets that a model showed, and tells the rest in the author's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine import events
from game.engine.after_narration import finish_scene, release_tokens, show_passages
from game.engine.gate import releasable
from game.engine.hero_names import fill_hero_names, name_marker
from game.engine.play import Play
from game.narration.builtin_narrator import retell
from game.narration.scene import Scene
from worlds.spec.marks import keep_sentences
from worlds.spec.sentences import Sentence, join_sentences, split_sentences
from worlds.spec.tokens import words

# A shorter sentence, such as "She nods.", can stand inside another by chance.
_FEWEST_QUOTED_WORDS = 4


def finish(
    scene: Scene, shown: Sequence[Sentence] = (), *, told: bool = False
) -> tuple[Play, list[Sentence]]:
    """Return the events and text that end a scene. `told` says that `shown` covered all of it."""
    play = _release_shown(scene, shown)
    sentences = []
    if scene.after != scene.before:
        sentences = finish_scene(play, _passages(scene, play, shown, told))
    sentences += _replies(scene)
    if not sentences and not shown:  # the gate left nothing, and a blank page would say so
        sentences = play.gate.sentences("Nothing much comes of it.")
    return play, _with_names(play, sentences)


def finish_again(
    scene: Scene,
    shown: Sequence[Sentence],
    *,
    told: bool,
    first: Sequence[Sentence],
    streamed: int,
    sequel: Sequence[events.Event],
) -> list[Sentence]:
    """Return the rest of a retelling, which shows what the `first` telling released and no more.

    A model wrote the first `streamed` sentences of that one, and `sequel` is what it set off.
    """
    play = _release_shown(scene, shown)
    sentences: list[Sentence] = []
    show_passages(play, _passages(scene, play, shown, told), sentences)
    show_passages(play, _volunteered_secrets(scene, play, first[:streamed]), sentences)
    for each in sequel:
        if isinstance(each, events.SecretOpened) and each.secret not in play.state.revealed:
            play.emit(each)
    show_passages(play, (each for each in sequel if isinstance(each, events.Told)), sentences)
    gate, find = play.gate.locking(scene.withheld), scene.world.matcher.find
    sentences = keep_sentences(sentences, [not gate.blocks(each.text) for each in sentences])
    owed = {each.token for each in sequel if isinstance(each, events.TokenReleased)}
    owed.difference_update(*(find(each.text) for each in (*shown, *sentences)))
    sentences = _with_names(play, [*sentences, *_replies(scene)])
    sentences += [
        Sentence(_with_marks_paired(each), True) for each in first if find(each.text) & owed
    ]
    return sentences if sentences or shown else list(first)


def _release_shown(scene: Scene, shown: Sequence[Sentence]) -> Play:
    play = Play(scene.world, scene.after)
    for each in shown:
        release_tokens(play, scene.without_names(each.text), scene.speaker)
    return play


def _passages(scene: Scene, play: Play, shown: Sequence[Sentence], told: bool) -> list[events.Told]:
    if told:
        return list(_left_to_tell(scene, play))
    return list(_after_an_interruption(scene, play, shown)) if shown else retell(scene)


def _after_an_interruption(
    scene: Scene, play: Play, shown: Sequence[Sentence]
) -> Iterator[events.Told]:
    """Yield the built-in telling, without the sentences that the model had copied from it."""
    said = [words(scene.without_names(each.text)) for each in shown]
    for passage in retell(scene):
        if passage.secret in play.state.revealed and passage.secret not in scene.after.revealed:
            # The model named the secret, but may have been cut off before it told the rest.
            passage = replace(passage, secret=None)
        sentences = split_sentences(passage.text, scene.world.matcher.splits_token)
        is_new = [not _is_among(words(each.text), said) for each in sentences]
        if passage.verbatim or all(is_new):
            yield passage
        else:
            yield replace(passage, text=join_sentences(keep_sentences(sentences, is_new)))


def _is_among(sentence: list[str], said: Sequence[list[str]]) -> bool:
    if len(sentence) < _FEWEST_QUOTED_WORDS:
        return bool(sentence) and sentence in said
    return any(f" {' '.join(sentence)} " in f" {' '.join(each)} " for each in said)


def _volunteered_secrets(
    scene: Scene, play: Play, by_a_model: Sequence[Sentence]
) -> Iterator[events.Told]:
    """Retell the secrets that a model chose to tell: a whole one in the author's words."""
    find = scene.world.matcher.find
    for sentence in by_a_model:
        for key in list(play.state.tellable):
            secret = scene.world.secrets[key]
            if find(sentence.text).intersection(secret.tokens).difference(play.state.released):
                if scene.withheld.isdisjoint(secret.tokens):
                    yield events.Told(secret.reveal or secret.truth, "reveal", secret=key)
                else:
                    yield events.Told(_with_marks_paired(sentence), "beat")


def _left_to_tell(scene: Scene, play: Play) -> Iterator[events.Told]:
    """Yield verbatim text, reveals, and authored sentences whose tokens the model left out."""
    matcher = scene.world.matcher
    owed = releasable(scene.world, play.state)
    for passage in scene.passages:
        if passage.verbatim or passage.secret:
            yield passage
            continue
        for each in split_sentences(passage.text, matcher.splits_token):
            if each.text in scene.unrepeatable or (owed and matcher.find(each.text) & owed):
                yield events.Told(_with_marks_paired(each), passage.role, speaker=passage.speaker)


def _with_marks_paired(sentence: Sentence) -> str:
    """Close or open any quotation or emphasis whose other mark was in a neighbouring sentence."""
    return "".join(each.text for each in keep_sentences([sentence], [True]))


def _replies(scene: Scene) -> Iterator[Sentence]:
    """In a party's round that has a story to tell, a refusal is left to the outcome lines."""
    whose = ""
    for each in scene.events:
        if isinstance(each, events.SeatTaken) and scene.after.in_a_party:
            whose = f"{name_marker(each.seat)}: "
        elif isinstance(each, events.Answered):
            yield Sentence(whose + each.lines[0], opens_paragraph=True)
            yield from (Sentence(line, opens_paragraph=not whose) for line in each.lines[1:])
        elif isinstance(each, events.Refused) and scene.told_by_engine:
            yield Sentence(whose + each.reason, opens_paragraph=True)


def _with_names(play: Play, sentences: list[Sentence]) -> list[Sentence]:
    gate = play.gate
    return [
        Sentence(fill_hero_names(gate, play.state, x.text), x.opens_paragraph) for x in sentences
    ]
