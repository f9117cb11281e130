"""Sawa's Song on the stage."""
