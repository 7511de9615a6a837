"""Turn a reply's chunks into visible text, decide whether it was whole, and learn from it."""

from collections.abc import Iterator

from game.llm.asides import reads_as_planning
from game.llm.errors import ModelError
from game.llm.markup import MarkupFilter
from game.llm.profiles import Learner
from game.llm.records import Withdrawal
from game.llm.text import estimate_tokens, storable
from game.llm.wire import Chunk, Ending, Usage

_MOST_CHARACTERS = 60_000
# A template that opens the block does so every time, so whole replies with no tag soon clear it.
REPLIES_HELD_AFTER_REASONING = 2
# A model that is too slow or too wordy ever to finish is believed after this much plain prose.
_UNFINISHED_REPLIES_BELIEVED = 3
_SUBSTANTIAL_CHARACTERS = 400
# The estimate errs high, so a count that is well above it includes tokens that were not sent.
_HIDDEN_TOKENS = 40


class ReplyReader:
    """`prose` says that the text is passed on as it comes, unless the model's profile holds it."""

    def __init__(self, learner: Learner, *, prose: bool, may_hold: bool = True) -> None:
        self.usage = Usage()
        self.text = ""  # What has been passed on, and not withdrawn.
        self.received = ""  # Everything that the model wrote, reasoning included.
        self.ending: Ending | None = None
        self._learner, self._prose = learner, prose
        is_doubted = may_hold and learner.profile.replies_to_hold > 0
        self._filter = MarkupFilter(hold=is_doubted or not prose)
        self._reasoned_apart = self._cut_off_planning = self._is_whole = False

    def read(self, chunk: Chunk) -> Iterator[str | Withdrawal]:
        """The visible text that this chunk adds."""
        self.usage = chunk.usage or self.usage
        self.ending = chunk.ending or self.ending
        self.received += chunk.thinking + chunk.text
        if chunk.refusal or chunk.ending is Ending.FILTERED:
            raise ModelError("refused", "The model declined to answer.")
        if chunk.thinking and not self._reasoned_apart:
            self._reasoned_apart = True
            # This server keeps reasoning out of the text, unless it has been seen to fail at it.
            if self._prose and self._learner.profile.replies_to_hold <= 1:
                self._filter.hold = False
        yield from self._pass_on(self._filter.feed(storable(chunk.text)))

    def finish(self) -> Iterator[str | Withdrawal]:
        """The last of the text. A stream can end early without any error, so this is the test."""
        if self.ending is not Ending.WHOLE and not self._filter.ended:
            yield from self._fail_unfinished()
        rest = list(self._pass_on(self._filter.finish()))
        self._is_whole = bool(self.text)  # Noted first, since the caller may stop reading.
        yield from rest
        if not self.text:
            raise ModelError("empty", "The reply held no text.")

    def learn(self) -> None:
        """Store what this reply showed of its model, however it ended."""
        profile = self._learner.profile
        reasoned = self._reasoned_apart or self._filter.saw_reasoning or self._hides_reasoning()
        to_hold, unfinished = profile.replies_to_hold, profile.unfinished_replies
        if self._filter.saw_unopened_block or self._cut_off_planning:
            to_hold, unfinished = REPLIES_HELD_AFTER_REASONING, 0
        elif self._prose and to_hold and self._filter.hold:
            if self._is_whole and not reads_as_planning(self.text):
                to_hold, unfinished = to_hold - 1, 0
            elif not self._is_whole and self._held_plain_prose():
                believed, unfinished = divmod(unfinished + 1, _UNFINISHED_REPLIES_BELIEVED)
                to_hold -= believed
        self._learner.learn(
            reasons=profile.reasons or reasoned,
            # Unmarked reasoning can only be seen for what it is if it has the room to end.
            needs_headroom=profile.needs_headroom or (self._prose and self.ending is Ending.LIMIT),
            replies_to_hold=to_hold,
            unfinished_replies=unfinished,
        )

    def _fail_unfinished(self) -> Iterator[Withdrawal]:
        self._cut_off_planning = self._prose and reads_as_planning(self.text + self._filter.held)
        reached_limit = self.ending is Ending.LIMIT
        crowded_out = reached_limit and (self._reasoned_apart or self._hides_reasoning())
        if self.text and (self._cut_off_planning or crowded_out):
            self.text = ""
            yield Withdrawal()
        if reached_limit:
            raise ModelError("cut_off", "The reply reached its length limit.", reached_limit=True)
        raise ModelError("cut_off", "The reply ended before it was complete.")

    def _pass_on(self, text: str) -> Iterator[str | Withdrawal]:
        if self._filter.withdraws:
            self.text, self._filter.withdraws = "", False
            yield Withdrawal()
        if len(self.text) + len(text) > _MOST_CHARACTERS:
            raise ModelError("cut_off", f"The reply ran past {_MOST_CHARACTERS:,} characters.")
        if text:
            self.text += text
            yield text

    def _held_plain_prose(self) -> bool:
        held = self._filter.held
        return len(held) >= _SUBSTANTIAL_CHARACTERS and not reads_as_planning(held)

    def _hides_reasoning(self) -> bool:
        """Some models reason unseen, and only their count of tokens shows it."""
        usage = self.usage
        if usage.reasoning_tokens or usage.written_tokens > usage.completion_tokens:
            return True
        return usage.written_tokens > 2 * estimate_tokens(self.received) + _HIDDEN_TOKENS
