"""Parses narration against one world: its names, and who each pronoun stands for."""
