"""The launcher's messages, which go to stderr so that a command's own output stays clean."""

import sys

READY = "Storyhold is ready."


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split())
