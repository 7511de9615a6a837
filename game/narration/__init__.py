"""Turns a resolved scene into prose and choices, with a model or the built-in fallback."""
