"""What a bot is shown: the signs on the screen, and nothing that has yet to appear."""

from collections.abc import Sequence
from typing import NamedTuple

from sawa_core.parry.content import Kind, Rules, Way
from sawa_core.parry.events import Blow


class Sight(NamedTuple):
    """Of the one blow that is due. An action that the bot returns is aimed at its strike."""

    kind: Kind  # As it seems, which may be a disguise.
    dash: Way
    phase: int
    dash_ready: bool  # By the time of the strike.
    dash_needed: bool  # By a later blow that shows already, before a dash now would have cooled.


def look_time(blow: Blow, reaction_ms: int) -> int:
    """A windup that is shorter than the reaction time makes the answer late."""
    return max(blow.starts, blow.strikes - max(1, reaction_ms))


def sight_of(
    showing: Sequence[Blow], time: int, reaction_ms: int, phase: int, dash_ready: int, rules: Rules
) -> Sight | None:
    blow = next((each for each in showing if look_time(each, reaction_ms) == time), None)
    if not blow:
        return None
    soon = (each for each in showing if 0 < each.strikes - blow.strikes <= rules.dash_cooldown_ms)
    return Sight(
        blow.seems(time),
        blow.attack.dash if time >= blow.reveals else "any",
        phase,
        dash_ready <= blow.strikes,
        any(each.seems(time) == "unblockable" for each in soon),
    )
