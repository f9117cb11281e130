"""Ashen Parry on the stage."""
