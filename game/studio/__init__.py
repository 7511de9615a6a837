"""Tools for authors to check a world: pictures, playtests and draft play."""
