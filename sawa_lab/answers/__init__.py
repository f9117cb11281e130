"""Verdicts for any game: what its items are worth, and whether it meets its goals."""
