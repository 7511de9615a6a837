"""Benchmarks and their data. `storyhold bench` runs them."""
