"""The stage for a game that was made in a notebook, and is drawn by one function."""
