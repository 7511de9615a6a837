"""Which queues share a worker process, and how many jobs each process runs at once."""

PLAYTESTS = "playtests"
# `storyhold worker` gives each pool a process. `up` runs the first two in one, to save memory.
POOLS = (("turns",), ("milestones", "memory"), (PLAYTESTS,))
# Jobs mostly wait on a model, and a thread is started only when it is needed.
THREADS = 256
# These share one core. There are several so that no big world holds up the rest.
PLAYTEST_THREADS = 4
