"""A shallow parser of prose: who does what to what, and whether the sentence asserts it."""
