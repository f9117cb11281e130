"""A run's anomalies, as one."""

from collections.abc import Iterable
from typing import NamedTuple

from sawa_core.kael.content import Anomaly


class Twist(NamedTuple):
    player_speed: int = 100
    monster_speed: int = 100
    grip: int = 100
    jump: int = 100
    healing: int = 100
    dark: bool = False
    loud: bool = False
    slam_ms: int = 0
    monsters: int = 0
    packs: int = 0


def combined(anomalies: Iterable[Anomaly]) -> Twist:
    """Percentages multiply, counts add, and of two slams the more frequent counts."""
    twist = Twist()
    for each in anomalies:
        scaled = {key: getattr(twist, key) * getattr(each, key) // 100 for key in Twist._fields[:5]}
        twist = twist._replace(
            **scaled,
            dark=twist.dark or each.dark,
            loud=twist.loud or each.loud,
            slam_ms=min(filter(None, (twist.slam_ms, each.slam_ms)), default=0),
            monsters=twist.monsters + each.monsters,
            packs=twist.packs + each.packs,
        )
    return twist
