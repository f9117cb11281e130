"""Finding a game by name: in a workspace's `games/`, or through the `sawa.games` entry point."""
