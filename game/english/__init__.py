"""The English that the parser, the guard and memory share: fixed word lists and rules."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
