"""The two routes through a boss."""

from sawa_core.parry.sight import Sight


def fast_route(sight: Sight) -> str | None:
    """Parry whatever can be parried, and hope for a perfect one."""
    return {"normal": "parry", "feint": None, "unblockable": _dash(sight)}[sight.kind]


def safe_route(sight: Sight) -> str | None:
    """Outlast phase 1 by dashing wherever the cooldown allows."""
    can_dash = sight.dash_ready and not sight.dash_needed
    if sight.phase == 1 and sight.kind == "normal" and can_dash:
        return _dash(sight)
    return fast_route(sight)


def _dash(sight: Sight) -> str:
    return "left" if sight.dash == "any" else sight.dash
