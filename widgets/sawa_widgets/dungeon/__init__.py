"""Candledeep on the stage."""
