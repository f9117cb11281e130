"""Searching for the strongest builds of Sawa's Song, and for those that win without skill."""
