"""Take a model's reasoning and its chat template's marks out of its text, as the text streams."""

import regex

_THINKING = (
    r"(?:\w{1,12}[:_-])?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis"
    r"|scratch_?pad|monologue|plan(?:ning)?)(?:[_-]\w{1,12})?"
)
_BAR = "[|｜]"
_ROLE = r"(?P<role>(?i:assistant|model|chatbot|user|human|system|developer))"
# Tried in this order at each place. The name of a group says what the mark does.
_MARKS = (
    # Reasoning, between two marks.
    rf"(?i:< ?(?P<closes>/)? ?(?P<block>{_THINKING})(?:\s[^<>]{{0,80}})?>)",
    r"(?i:[\[◁](?P<closes>/)?(?P<block>think(?:ing)?)[\]▷])",
    rf"(?i:<{_BAR}(?:begin_|start_|(?P<closes>end_|/))?(?:of_)?(?P<block>{_THINKING}){_BAR}>)",
    r"<\|(?P<block>channel)>thought|<(?P<block>channel)(?P<closes>\|>)",
    # Channels, of which only the final one is meant for the reader. Some servers strip the
    # special tokens, and leave the channels' names run together with the text.
    r"<\|channel\|> ?(?:(?P<final>final)|(?P<channel>analysis|commentary))"
    r"(?:[^<>]{0,60}(?:<\|constrain\|>\w{1,12})?<\|message\|>)?",
    r"\A\s{0,4}(?:assistant)?(?P<channel>analysis|commentary)(?=[\p{Lu}\p{Lo}\n]| \p{Lu})",
    r"(?P<final>assistantfinal|assistant final(?![\p{Ll} ])|\A\s{0,4}final(?=[\p{Lu}\p{Lo}\"“]))",
    r"(?P<final>\[BEGIN FINAL RESPONSE\]|(?<=\n)\.\.\.done thinking\.)",
    r"(?P<channel>assistant(?:analysis|commentary))",
    # The start of somebody's turn, and the end of one.
    rf"(?:<{_BAR}\w{{0,12}}start\w{{0,12}}{_BAR}>|<start_of_turn>|<\|turn>) ?{_ROLE}",
    rf"<{_BAR}{_ROLE}(?:_TOKEN)?{_BAR}>|\A\s{{0,4}}(?P<role>assistant|model)\n",
    rf"(?i:(?P<ends></?{_BAR}?(?:(?:im_)?end|return|eo[smt](?:_id)?|end[_▁]?of[_▁]?"
    rf"(?:turn|text|sentence|message)\w{{0,8}}){_BAR}?>|</s>|<turn\|>))",
    # Any other special token, and tags that wrap an answer. HTML is left as the text that it is.
    rf"</?{_BAR}[^\s<>]{{1,60}}>|<[\w/]{{1,30}}{_BAR}>|<</?SYS>>|<0x[0-9A-F]{{2}}>",
    r"(?i:</?(?:[a-z]{1,20}(?:[_▁]\w{1,30})|s|bos|pad|unk|unused\d{1,3}|answer|response|reply"
    r"|output|final|story|scene|narrat(?:ion|ive|or)|assistant)>)",
    r"\[(?:/?INST|/[A-Z_]{3,20}|[A-Z]{2,12}_[A-Z_]{2,20}|END FINAL RESPONSE)\]",
)
_MARK = regex.compile("|".join(f"(?:{each})" for each in _MARKS))
_OWN_ROLES = ("assistant", "model", "chatbot")
_CHANNEL = "a channel"


class MarkupFilter:
    """Passes on what the model says to the reader. A block that never closes hides the rest.

    Some chat templates open the reasoning block in the prompt, so only its closing mark arrives.
    All before such a mark is reasoning too. `hold` keeps text back until it is clear where the
    reasoning ends. Without it, `withdraws` says that the text already passed on was reasoning.
    """

    def __init__(self, *, hold: bool) -> None:
        self.hold = hold
        self.saw_reasoning = False
        self.saw_unopened_block = False
        self.withdraws = False  # The reader of this sets it back.
        self.ended = False  # The model has marked the end of its turn.
        self._hidden_by = ""
        self._depth = 0
        self._answered = False
        self._text = ""  # The last character read, and what may be the start of a mark.
        self._unread = 0
        self._visible: list[str] = []
        self._has_text = self._has_spoken = False

    @property
    def held(self) -> str:
        return "".join(self._visible)

    def feed(self, chunk: str) -> str:
        self._text += chunk
        self._scan(partial=True)
        return "" if self.hold else self._release()

    def finish(self) -> str:
        """The rest of a reply that ended properly."""
        self._text = regex.sub(rf"<{_BAR}\S*\Z", "", self._text)
        self._scan(partial=False)
        return self._release()

    def _scan(self, *, partial: bool) -> None:
        text, position = self._text, self._unread
        while mark := _MARK.search(text, position, partial=partial):
            if mark.partial or (partial and _may_go_on(mark)):
                break
            self._keep(text[position : mark.start()])
            self._read_mark(mark)
            position = mark.end()
        end = mark.start() if mark else len(text)
        self._keep(text[position:end])
        self._unread = min(end, 1)
        self._text = text[end - self._unread :]

    def _read_mark(self, mark: regex.Match[str]) -> None:
        if mark["block"]:
            self._read_block_mark(mark["block"], closes=bool(mark["closes"]))
        elif mark["final"]:
            self._begin_answer()
        elif mark["channel"]:
            self.saw_reasoning = True
            self._hidden_by = _CHANNEL
        elif self._hidden_by and not self._hidden_by.endswith("'s turn"):
            return
        elif mark["role"] and not self._has_text:
            role = mark["role"].lower()
            self._hidden_by = "" if role in _OWN_ROLES else f"the {role}'s turn"
        elif mark["role"] or mark["ends"]:
            self.ended = self._has_text

    def _read_block_mark(self, name: str, *, closes: bool) -> None:
        self.saw_reasoning = True
        name = name.lower().removesuffix("ing")  # "<thinking>" is sometimes closed by "</think>".
        if name == self._hidden_by:
            self._depth += -1 if closes else 1
            if not self._depth:
                self._hidden_by = ""
                self.hold = self.hold and self._has_text
        elif self._hidden_by:
            return
        elif closes:
            self._drop_all_before()
        else:
            self._hidden_by, self._depth = name, 1

    def _begin_answer(self) -> None:
        if self._answered:
            self.ended = self.ended or self._has_text
        elif self._has_text:
            self._drop_all_before()
        self._hidden_by, self._answered, self.hold = "", True, False

    def _drop_all_before(self) -> None:
        self.saw_reasoning = self.saw_unopened_block = True
        self.withdraws = self.withdraws or self._has_spoken
        self._visible.clear()
        self.hold = self.ended = self._has_text = self._has_spoken = False

    def _keep(self, text: str) -> None:
        if text and not self._hidden_by and not self.ended:
            self._visible.append(text)
            self._has_text = self._has_text or not text.isspace()

    def _release(self) -> str:
        text = self.held
        self._visible.clear()
        if not self._has_spoken:
            text = text.lstrip()
            self._has_spoken = bool(text)
        return text


def _may_go_on(mark: regex.Match[str]) -> bool:
    """Whether a longer mark could begin with this one, as a role's name follows a start token."""
    if mark["block"] or mark["ends"]:
        return False
    rest = mark.string[mark.start() :]
    longer = _MARK.fullmatch(rest, partial=True)
    return bool(longer and (longer.partial or mark.end() == len(mark.string)))
