"""Sawa's Song on the workbench."""
