"""The whole game: its menus, and a run's screens between fights."""
