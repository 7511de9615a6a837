"""Turns what a player typed into intents: with a model, or with the built-in parser."""
