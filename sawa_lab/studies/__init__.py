"""Questions to ask of any game. Each takes a design or a game's name, and returns a `Finding`."""

from sawa_lab.studies.moves import choices, forbidding
from sawa_lab.studies.rivalry import first_seat, skill_and_luck, tournament
from sawa_lab.studies.testers import never_picked, quitting, testers_and_bots

__all__ = [
    "choices",
    "first_seat",
    "forbidding",
    "never_picked",
    "quitting",
    "skill_and_luck",
    "testers_and_bots",
    "tournament",
]
