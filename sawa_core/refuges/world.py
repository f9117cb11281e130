"""Steps the island: inputs, weather, damage and catching."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kit.compass import HEADINGS
from sawa_core.kit.game import Input
from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges import island, orders
from sawa_core.refuges.content import Danger, Refuges
from sawa_core.refuges.events import News
from sawa_core.refuges.island import within
from sawa_core.refuges.player import POINT, TICK_MS, Player
from sawa_core.refuges.purse import Purse
from sawa_core.refuges.sight import View, view_of
from sawa_core.refuges.sky import Strike
from sawa_core.refuges.state import WorldState

_GLANCE_MS: Final = 100
_RETRY_MS: Final = 1000
_LINGER_MS: Final = 400  # A strike that has landed stays on view.


class World(WorldState):
    """It starts as a run for one player, at seat 0, until a host opens it to others."""

    tick_ms = TICK_MS
    _search_share = 0.04

    def __init__(self, content: Refuges, seed: int) -> None:
        super().__init__(content, seed)
        self.actions = orders.of_a_player(content)

    def view(self, reaction_ms: int) -> View | None:
        return view_of(self, self.players[0], reaction_ms) if 0 in self.players else None

    def redeal(self, seat: int) -> None:
        if self.sky.phase(self.time) == "calm":
            self.sky.choose_danger()

    def score(self, seat: int) -> float:
        player = self.players[seat]
        worth = player.earned + player.purse.worth(self.content)
        return worth + player.life / POINT - 1000 * player.deaths

    def slips(self, meant_to_press: bool) -> Sequence[str]:
        return tuple(HEADINGS) if meant_to_press else ()

    def next_look(self, reaction_ms: int) -> int:
        return max(self.time + _GLANCE_MS, self.waiting[-1].time if self.waiting else 0)

    def takes(self, action: str) -> bool:
        others = (orders.is_the_creators, orders.is_the_hosts)
        return action in self.actions or any(knows(self.content, action) for knows in others)

    def receive(self, given: Input) -> None:
        try:
            orders.obey(self, given.seat, given.action)
        except RefusedError as error:
            self.events.append(News(self.time, given.seat, "refused", str(error)))

    def tick(self) -> None:
        sky, content = self.sky, self.content
        if self.time >= sky.ends:
            sky.move_on()
            self.herd.dismiss_fleeting()
        if self.time - self.herd.restocked >= content.herd.respawn_ms:
            self.herd.restock(self.time, self.shelters)
        if self.time >= sky.starts:
            self._storm(content.dangers[sky.danger])
        else:
            for player in self.players.values():
                self.walk(player)
                healed = player.life + content.rules.heal_per_second * TICK_MS
                player.life = min(healed, POINT * player.purse.most_life(content))
        if self.time >= self._catching_from:
            self._catch()
        self.over = self.ends is not None and self.time >= self.ends

    def walk(self, player: Player) -> bool:
        """One tick's step, which a danger may slow. Returns whether it was begun in the open."""
        time, sky = self.time, self.sky
        exposed = time >= sky.starts and time >= player.safe_until and not self.is_covered(player)
        player.move(self.content, self.content.dangers[sky.danger].slow_percent if exposed else 0)
        return exposed

    def _storm(self, danger: Danger) -> None:
        sky, time = self.sky, self.time
        landing = [each for each in sky.strikes if time - TICK_MS < each.lands <= time]
        for seat, player in self.players.items():
            if self.walk(player) and not self.is_covered(player):
                self._hurt(seat, player, danger, landing)
        if danger.strike_damage and time >= sky.starts + sky.volleys * danger.strike_every_ms:
            self._aim(danger)
        count = self.content.herd.per_event
        if sky.brought < count and 2 * count * (time - sky.starts) >= sky.brought * (
            sky.ends - sky.starts
        ):
            self._bring()

    def _hurt(self, seat: int, player: Player, danger: Danger, landing: list[Strike]) -> None:
        hits = sum(within(x - player.x, y - player.y, danger.strike_cm) for _, x, y in landing)
        harm = danger.damage_per_second * TICK_MS + hits * POINT * danger.strike_damage
        player.life -= harm * self.sky.harshness[self.sky.danger] // 100
        if hits:
            self.events.append(News(self.time, seat, "hit"))
        if player.life <= 0:
            player.deaths += 1
            player.arrive(self.content, self.time)
            self.events.append(News(self.time, seat, "died", self.sky.danger))

    def _aim(self, danger: Danger) -> None:
        """Each player draws one, near where they will be if they keep going."""
        sky, ticks = self.sky, danger.strike_delay_ms // TICK_MS
        sky.volleys += 1
        sky.strikes = [each for each in sky.strikes if each.lands + _LINGER_MS > self.time]
        for player in self.players.values():
            across, down = island.anywhere(self.luck, danger.scatter_cm)
            x, y = player.x + player.across * ticks + across, player.y + player.down * ticks + down
            sky.strikes.append(Strike(self.time + danger.strike_delay_ms, x, y))

    def _bring(self) -> None:
        """Near the safe shelter that is closest to one of the players, each in turn."""
        players = list(self.players.values()) or [Player(Purse())]
        player = players[(self.sky.brought + self.sky.starts // 1000) % len(players)]
        safe = island.safe_from(self.content, self.shelters, self.sky.danger)
        _, x, y = island.nearest(safe, player.x, player.y)
        self.sky.brought += 1
        self.herd.bring(self.herd.roll(True), (x, y), self.time, self.shelters, True)

    def _catch(self) -> None:
        """A brainrot goes to the nearest who touches it, and in a tie to the lowest seat."""
        reach, touches = 10 * self.content.rules.catch_cm, []
        for seat, player in self.players.items():
            x, y = player.x, player.y
            touches += [
                (distance, seat, each)
                for each in self.herd.loose
                if -reach <= each[1] - x <= reach
                and (distance := (each.x - x) ** 2 + (each.y - y) ** 2) <= reach * reach
            ]
        for _, seat, brainrot in sorted(touches):
            if brainrot in self.herd.loose:
                try:
                    caught = self.players[seat].purse.catching(brainrot.species)
                    self.settle(seat, caught, "caught", brainrot.species)
                except RefusedError as error:
                    self.events.append(News(self.time, seat, "refused", str(error)))
                    self._catching_from = self.time + _RETRY_MS
                    return
                self.herd.loose.remove(brainrot)
