"""Silhouettes against a dying sun."""
