"""Flat figures in dark ink, by candlelight."""
