"""Simulated players. They see what a player sees, and press the player's keys."""
