"""The rules of the games, and what a new one is built from."""

from sawa_core.kit.game import Content
from sawa_core.kit.timeline import Timeline

__all__ = ["Content", "Timeline"]
