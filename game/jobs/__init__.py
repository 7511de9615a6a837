"""Background work as database rows: the outbox, the lease and what a job records."""
