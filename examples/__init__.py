"""The games that `sawa new-game` copies."""
