"""After the narration: release the tokens shown, settle again, and end the story if it is over."""

from collections.abc import Iterable, Sequence

from game.engine import events
from game.engine.changes import share_secret
from game.engine.conditions import is_earned, knows
from game.engine.formatting import is_ended
from game.engine.gate import releasable, story_gate
from game.engine.play import Play
from game.engine.settle import ending_due, settle
from game.engine.state import State
from worlds.spec.sentences import Sentence
from worlds.spec.world import World


def finish_scene(play: Play, passages: Sequence[events.Told]) -> list[Sentence]:
    """Tell these passages and whatever they set off. Returns the sentences to show."""
    shown: list[Sentence] = []
    while True:
        show_passages(play, passages, shown)
        if play.state.over:
            return shown
        start = len(play.events)
        settle(play)
        _note_revealed(play)
        if len(play.events) == start:
            _end_story_if_due(play)
        if len(play.events) == start:
            return shown
        passages = play.passages(start)


def show_passages(play: Play, passages: Iterable[events.Told], shown: list[Sentence]) -> None:
    """Gate each passage, release its tokens, and add it to `shown`."""
    led = False
    for passage in passages:
        runs_on = (led or passage.role == "aside") and bool(shown) and is_ended(shown[-1].text)
        shown += _show_passage(play, passage, runs_on=runs_on)
        led = passage.role == "lead"


def release_tokens(play: Play, shown: str, speaker: str | None) -> None:
    """Release the tokens in story text that has been shown."""
    world, state = play.world, play.state
    tokens = sorted(world.matcher.find(shown) & releasable(world, state))
    for key in state.tellable:
        voiced = any(token in world.secrets[key].tokens for token in tokens)
        if voiced and speaker and knows(world, state, speaker, key):
            share_secret(play, key, speaker)
    for token in tokens:
        play.emit(events.TokenReleased(token))
    _note_revealed(play)


def earned_milestones(world: World, state: State) -> list[str]:
    return [key for key in world.milestones if is_earned(world, state, key)]


def _show_passage(play: Play, passage: events.Told, *, runs_on: bool) -> list[Sentence]:
    if passage.secret in play.state.revealed:
        return []
    sentences = _show(play, passage.text, passage.speaker)
    if passage.secret:
        sentences += _finish_reveal(play, passage.secret, passage)
    if sentences:
        sentences[0] = Sentence(sentences[0].text, opens_paragraph=not runs_on)
    return sentences


def _show(play: Play, text: str, speaker: str | None) -> list[Sentence]:
    sentences = story_gate(play.world, play.state).sentences(text)
    for each in sentences:
        release_tokens(play, each.text, speaker)
    return sentences


def _finish_reveal(play: Play, key: str, reveal: events.Told) -> list[Sentence]:
    """Release all of a secret's tokens, even one that its `reveal` lacks or the gate removed."""
    secret, state = play.world.secrets[key], play.state
    missing = set(secret.tokens).difference(state.released)
    helps = missing & play.world.matcher.find(secret.truth)
    sentences = _show(play, secret.truth, reveal.speaker) if helps else []
    for token in secret.tokens:
        if token not in state.released:
            play.emit(events.TokenReleased(token))
    _note_revealed(play)
    return sentences


def _note_revealed(play: Play) -> None:
    state = play.state
    for key in list(state.tellable):
        if set(play.world.secrets[key].tokens).issubset(state.released):
            play.emit(events.SecretRevealed(key))


def _end_story_if_due(play: Play) -> None:
    world, state = play.world, play.state
    # A verdict that is certain to come may decide which ending holds, so it is waited for.
    if earned_milestones(world, state):
        return
    if key := ending_due(play):
        play.emit(events.StoryEnded(key))
        epilogues = [each.text for each in world.epilogues if play.subjects(each.when)]
        for text in (world.endings[key].text, *epilogues):
            play.tell(play.text(text), "frame", verbatim=True)
    elif not state.conscious:
        play.emit(events.HeroFell())
        play.tell("Your strength gives out, and you fall.", "frame", verbatim=True)
