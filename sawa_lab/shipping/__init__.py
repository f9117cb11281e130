"""Standalone apps."""
