"""The turn pipeline, the log that it writes and the feed that it publishes."""
