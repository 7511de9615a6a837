"""A shallow reading of English prose: who does what to what, and whether it is asserted."""
