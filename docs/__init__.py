"""The manual, which a new workspace gets a copy of."""
