"""Kael's Collection on the stage."""
