"""The checks that play a game, to find the classic mistakes in its rules."""
