"""Finds a way through a world, over the real engine and with no model."""
