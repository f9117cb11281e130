"""The questions that Ashen Parry's notebook asks. Each takes a design and returns a `Finding`."""

from sawa_lab.parry.studies.bosses import criteria, deaths, routes
from sawa_lab.parry.studies.modes import modes
from sawa_lab.parry.studies.testers import testers
from sawa_lab.parry.studies.windows import windows

__all__ = ["criteria", "deaths", "modes", "routes", "testers", "windows"]
