"""What is remembered of earlier turns: verbatim recall, notes, the codex and the journal."""
