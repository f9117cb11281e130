"""The ten decisions that Kael's notebook weighs. Each takes a design and returns a `Finding`."""

from sawa_lab.kael.studies.dangers import anomalies, life, monsters, reflexes, shadow
from sawa_lab.kael.studies.economy import fusion, gambles, prices, wagers
from sawa_lab.kael.studies.progress import collection, sabotage

__all__ = [
    "anomalies",
    "collection",
    "fusion",
    "gambles",
    "life",
    "monsters",
    "prices",
    "reflexes",
    "sabotage",
    "shadow",
    "wagers",
]
