"""Parses typed text a clause at a time, taking a fresh view of the scene before each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.engine.intents import UNKNOWN, Intent, Subject, Verb
from game.engine.view import PlayerView
from game.interpreter.parser import answers, frames, questions, requests, speech
from game.interpreter.parser.adjustments import as_typed
from game.interpreter.parser.allies import towards_an_ally
from game.interpreter.parser.clause_breaks import is_addressed
from game.interpreter.parser.clauses import Clause, next_clause
from game.interpreter.parser.commands import addressed, command
from game.interpreter.parser.context import Context, Focus
from game.interpreter.parser.corrections import arranged
from game.interpreter.parser.exact_labels import whole_label
from game.interpreter.parser.function_words import PREPOSITIONS
from game.interpreter.parser.hedges import is_dictation
from game.interpreter.parser.lexicon import head
from game.interpreter.parser.money import sum_named
from game.interpreter.parser.mood import Mood
from game.interpreter.parser.nouns import Fit
from game.interpreter.parser.persons import hearer, someone_in
from game.interpreter.parser.replies import follow_up, yes_or_no
from game.interpreter.parser.words import Words, has, joined, phrase, split, split_name

_MOST_WORDS = 80  # of a run of questions, or of one long speech, that are searched for names
_REPEATABLE = (Verb.GIVE, Verb.DROP, Verb.TAKE, Verb.USE, Verb.BUY, Verb.ATTACK, Verb.CAST)
_WHAT_IT_SAYS = phrase(r"what (?:does .* (?:say|read|show)|is (?:written )?on)")
_WHAT_IS_IN_SIGHT = phrase(r"what (?:do|can) (?:i|we) see(?: here)?(?: \?)?")
_SHORTHAND = {"i": Subject.INVENTORY} | dict.fromkeys(("?", "undo", "quit"), Subject.HELP)


@dataclass(frozen=True, slots=True)
class ParsedClause:
    clause: Clause
    context: Context
    intents: Sequence[Intent]
    sure: bool  # whether a model's second opinion could add nothing

    @property
    def start(self) -> int:
        return self.clause.words[0].start if self.clause.words else 0


def parse_clauses(
    text: str, look: Callable[[], PlayerView], recent: Sequence[Intent]
) -> Iterator[ParsedClause]:
    context = Context(text, look(), Focus(), recent)
    context.focus.follow(each for each in recent if each.verb != Verb.UNCLEAR)
    words: Words = split(text)
    if whole := _as_a_whole(words, context):
        yield ParsedClause(Clause((), (), Mood.DOING, ()), context, [whole], sure=True)
        return
    words, clause = arranged(words), None
    while True:
        view = look()
        context = context if view is context.view else replace(context, view=view)
        if not (clause := next_clause(words, clause, context)):
            return
        words = context.ahead = clause.rest
        parsed = _read(clause, context)
        parsed = replace(parsed, intents=as_typed(parsed.intents, clause, context))
        _shift_focus(parsed)
        yield parsed


def _as_a_whole(words: Words, context: Context) -> Intent | None:
    subject = _SHORTHAND.get(context.text.strip().casefold())
    asked = Intent(Verb.ASK, options=(subject,)) if subject else None
    dictated = Intent(Verb.MUSE, words=context.text) if is_dictation(words, context) else None
    label = whole_label(context.text, context.view)
    if not label and (reply := yes_or_no(words, context.recent)):
        return reply
    whole = label or towards_an_ally(context) or asked or dictated or follow_up(words, context)
    return replace(whole, said=context.text) if whole else None


def _read(clause: Clause, context: Context) -> ParsedClause:
    words = clause.words[:_MOST_WORDS]
    if clause.mood is Mood.ASKING:
        asked = _question(words, context)
        return ParsedClause(
            clause, context, [asked or Intent(Verb.MUSE, words=context.text)], bool(asked)
        )
    if clause.mood is Mood.OBSERVED and (answer := answers.stated_answer(clause.body, context)):
        return ParsedClause(clause, context, [answer], sure=True)
    if gift := _granted(clause, context):
        return ParsedClause(clause, context, gift, sure=True)
    if clause.mood is not Mood.DOING:
        verb = Verb.STORY if clause.mood is Mood.OBSERVED else Verb.MUSE
        return ParsedClause(clause, context, [Intent(verb, words=context.text)], sure=True)
    if intents := command(clause, context):
        return ParsedClause(clause, context, intents, not any(map(_is_a_guess, intents)))
    if answer := answers.awaited_answer(context):
        return ParsedClause(clause, context, [answer], sure=True)
    if context.view.present and _is_a_remark(clause, context):
        target = hearer(context.typed(words), context) or someone_in(words, context)
        said = Intent(Verb.SAY, target=target, words=context.typed(words))
        return ParsedClause(clause, context, [said], sure=True)
    fragment = bool(clause.rest[1:]) and has(clause.body[:1], PREPOSITIONS)
    return ParsedClause(clause, context, context.story(someone_in(words, context)), sure=fragment)


def _granted(clause: Clause, context: Context) -> list[Intent] | None:
    """Parse "Tam can have it", only alone or after "but", since other clauses may set terms."""
    alone = not clause.rest[1:] and context.word_before(clause.words) in ("", "but")
    stated = clause.mood is Mood.OBSERVED and alone
    return frames.granting(clause.body, context) if stated else None


def _is_a_remark(clause: Clause, context: Context) -> bool:
    """Return whether it is said to someone: "you're lying", but not "you smile"."""
    said = has(clause.body, {"you"}) or "you are" in joined(clause.words)
    return said and not _is_narration(context)


def _is_narration(context: Context) -> bool:
    """Return whether the player narrates, as in "You show him the pass" or between asterisks."""
    opening = split_name(context.text)
    told = has(opening[:1], {"you"}) and bool(head(opening[1:]))
    return told or context.text.strip()[:1] == context.text.strip()[-1:] == "*"


def _is_a_guess(intent: Intent) -> bool:
    shrugged = intent.verb == Verb.TALK and bool(intent.words)
    return (
        shrugged
        or intent.verb in (Verb.UNCLEAR, Verb.TRY)
        or UNKNOWN in (intent.thing, intent.target)
    )


def _question(words: Words, context: Context) -> Intent | None:
    if is_addressed(words, context):
        return addressed(words, context)
    if _WHAT_IS_IN_SIGHT.fullmatch(joined(words)):
        return Intent(Verb.LOOK)
    if (written := context.nouns.first(words, context.view.details)) and _WHAT_IT_SAYS.match(
        joined(words)
    ):
        return Intent(Verb.LOOK, written.handle)
    asked = questions.question(words, context) or requests.request(words[:-1], context)
    if asked or not context.view.present:
        return asked
    if (has(words, {"you", "your"}) and (has(words, {"?"}) or not _is_narration(context))) or (
        not (has(words, {"i", "we"}) or context.ahead[1:]) and speech.topic_in(words, "", context)
    ):
        return speech.put_a_question(words, context)
    return None


def _shift_focus(parsed: ParsedClause) -> None:
    """Note what pronouns can now mean, even if not done: "don't drop the cane, give it to Tam"."""
    context = parsed.context
    if parsed.clause.rest:
        named = context.nouns.mentions(parsed.clause.words[:_MOST_WORDS], context.things)
        context.focus.note(each.handle for each in named if each.fit > Fit.LOOSE)
        context.focus.follow(parsed.intents)
        if parsed.clause.mood is Mood.CLAIMED and not has(parsed.clause.words, {"my", "from"}):
            context.focus.note([UNKNOWN])  # nothing comes of "I find a sword and sell it"
        idle = parsed.clause.mood is Mood.DOING and parsed.intents[0].verb == Verb.STORY
        context.focus.sum = sum_named(parsed.clause.words, context) if idle else 0
        repeatable = [each for each in parsed.intents if each.verb in _REPEATABLE]
        context.focus.latest = repeatable[-1] if repeatable else None
        context.focus.moved |= any(each.verb == Verb.GO for each in parsed.intents)
