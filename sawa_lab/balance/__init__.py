"""Simulation in bulk, and the statistics and charts of what comes out."""
