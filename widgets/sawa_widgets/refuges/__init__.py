"""Survive and Catch Brainrots on the stage."""
