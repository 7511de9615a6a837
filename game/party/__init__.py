"""Several players in one campaign: invitations, seats and rounds."""
