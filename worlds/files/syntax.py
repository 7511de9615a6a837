"""Parses a file's bytes into a tree, and explains encoding and syntax errors to authors."""

import json
import re

import yaml

from worlds.files.tree import MAX_BYTES, Node, TreeBuilder, Unreadable, too_deep
from worlds.spec.findings import Finding

_QUOTE_IT = 'Put text that holds a colon, or starts with punctuation, in "quotes".'
_FIXES = {
    "Unicode character escape": "Write the character itself; half a surrogate pair is not one.",
    "escape character": "Double the backslash, or use 'single quotes'.",
    "quoted scalar": "Close the quotation mark.",
    "expected ',' or": "Close the bracket, add the missing comma, or put the text in quotes.",
    "expected key": "Line this up with its neighbours. If a text starts with a quotation mark, "
    "put all of it in 'single quotes'.",
    "expected '-'": "Line this up with the other entries of its list.",
    "expected ':'": "Write key: value, with a space after the colon, or indent continued text.",
    "cannot start any token": "Put text that starts with @, % or ` in quotes.",
    "mapping values": f"Check the indentation. {_QUOTE_IT}",
}
_CUT_AT_HASH = "A # after a space starts a comment. Quote the text."
# What a line itself can show to be the cause, which beats any guess from the parser's words.
_LIKELY_CAUSES = {
    r"\s*```": "Remove the ``` lines around the world.",
    r"[^#]{0,200}[\[{][^#\]}]{0,200} #\S": _CUT_AT_HASH,
    r"\s*/[/*]": "Remove this comment, or start it with #.",
    r" *\t": "Indent with spaces, not tabs.",
    r"[ \w-]*:?[^\S \t]": "Retype the no-break or wide space here as a plain one.",
    r"[ \w-]*：": "Retype the wide colon as a plain colon and a space.",
    r"[ -]*\w+:[^\s/]": "Put a space after the colon.",
    r"[ -]*\w+: \w[^#:]{0,200} #\S": _CUT_AT_HASH,
}
_ESCAPES = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


def parse(data: bytes) -> tuple[Node, list[Finding]]:
    """Raises Unreadable if no tree can be made."""
    text = _join_surrogates(_decode(data))
    builder = TreeBuilder(text)
    try:
        return builder.build(), builder.findings
    except yaml.reader.ReaderError as fault:
        line = text.encode().count(b"\n", 0, fault.position) + 1
        message = f"This line holds the control character U+{fault.character:04X}."
        fix = "Remove it, and save the file as plain UTF-8 text."
        raise Unreadable("bad-character", line, message, fix) from fault
    except yaml.MarkedYAMLError as fault:
        raise _syntax_error(fault, text.rstrip().splitlines()) from fault


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        fix = "Split the story into several worlds."
        raise Unreadable("too-large", 1, "The file is larger than 10 MB.", fix)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as fault:
        line = fault.object.count(b"\n", 0, fault.start) + 1
        fix = "Save it with the encoding UTF-8."
        raise Unreadable("not-utf8", line, "The file is not UTF-8 text.", fix) from fault


def _join_surrogates(text: str) -> str:
    """JSON escapes an emoji as two halves, which is the one thing in it that libyaml refuses."""
    if not text.lstrip().startswith("{"):
        return text
    return _ESCAPES.sub(lambda match: json.loads(f'"{match[1]}"') if match[1] else match[0], text)


def _syntax_error(fault: yaml.MarkedYAMLError, lines: list[str]) -> Unreadable:
    said = f"{fault.problem} {fault.context or ''}".strip()
    marks = [mark for mark in (fault.context_mark, fault.problem_mark) if mark]
    start, end = (max(1, min(mark.line + 1, len(lines))) for mark in (marks[0], marks[-1]))
    if "nesting depth" in said:
        return too_deep(end)
    # An unclosed bracket or quote is noticed lines later, but is fixed where it opens.
    unclosed = any(sign in said for sign in ("flow", "simple key", "end of stream"))
    line = start if unclosed else end
    span = f", between here and line {end}" if line != end else ""
    fix = next((fix for sign, fix in _FIXES.items() if sign in said), _QUOTE_IT)
    line, fix = _likely_cause(lines, line) or (line, fix)
    return Unreadable("syntax", line, f"This is not valid YAML: {said}{span}.", fix)


def _likely_cause(lines: list[str], line: int) -> tuple[int, str] | None:
    """Look for a known mistake on this line or the one above, where the cause often is."""
    opening_comment = [1] if lines and lines[0].startswith(("//", "/*")) else []
    for number in (*opening_comment, *range(min(line, len(lines)), max(line - 2, 0), -1)):
        for pattern, fix in _LIKELY_CAUSES.items():
            if re.match(pattern, lines[number - 1]):
                return number, fix
    return None
