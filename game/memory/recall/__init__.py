"""Verbatim recall: every round is kept word for word, and a few passages come back each turn."""

from game.memory.recall.indexing import build_index
from game.memory.recall.searching import search
from game.memory.recall.select_passages import Recalled, recall

__all__ = ["Recalled", "build_index", "recall", "search"]
