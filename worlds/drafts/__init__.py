"""Converts between a world's document and its editable rows, and edits those rows."""
