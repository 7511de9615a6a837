"""Exports a campaign's story as a book."""
