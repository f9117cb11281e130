"""Kael's Collection in a room. The host's page has the campaign, and says what run it is."""

from collections.abc import Collection, Iterable
from typing import Any

from sawa_core.kael import Run
from sawa_core.kael.briefing import Briefing
from sawa_core.kit.refusal import RefusedError
from sawa_core.kit.streams import MOST_SEED
from sawa_core.kit.timeline import Timeline
from sawa_lab.games import Setup
from sawa_lab.online.plan import RoomPlan


class KaelRooms(RoomPlan):
    fills = False
    hosts_actions = ("leave",)

    def setup(self, asked: Any, people: int) -> Setup:
        match asked:
            case {"seed": int(seed), "options": dict(options)} if 0 <= seed <= MOST_SEED:
                try:
                    brief = Briefing.read(self.design.content, options)
                except ValueError:
                    raise RefusedError("unknown") from None
                bots = " ".join(map(str, range(people, int(brief.party))))
                if int(brief.party) >= people:
                    return Setup(int(seed), brief._replace(companions=bots).options())
        raise RefusedError("unknown")

    def played_by_the_rules(self, state: Run) -> Collection[int]:
        return state.companions

    def let_go(self, state: Timeline, seat: int) -> Iterable[str]:
        return "stop", "walk"
