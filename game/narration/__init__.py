"""The roles around the engine that read and write words, each with a built-in fallback."""
