"""Django signals, by which the game notifies packages that it may not import."""

from django.dispatch import Signal

# The sweeper has made one more pass.
swept = Signal()
# A worker has done a job. Arguments: job, campaign_id.
job_finished = Signal()
# A commit has changed what a campaign's players see. Arguments: campaign_id, first_turn.
campaign_changed = Signal()
