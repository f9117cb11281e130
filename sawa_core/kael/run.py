"""One map, from being thrown in to escaping or being wiped out."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kael import beasts, furnishing, hands, moves, packs, tactics, zones
from sawa_core.kael.bodies import TICK_MS
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.content import Kael
from sawa_core.kael.events import News
from sawa_core.kael.layout import somewhere
from sawa_core.kael.sight import View
from sawa_core.kael.state import RunState
from sawa_core.kit.compass import HEADINGS
from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream

_COMPANION_MS: Final = 200


class Run(RunState):
    """A playable run: it fills a new map, takes inputs and applies the rules on each tick."""

    actions = (*moves.ACTIONS, "leave")
    tick_ms = TICK_MS
    _search_share = 0.04

    def __init__(self, content: Kael, seed: int, **options: object) -> None:
        super().__init__(content, seed, Briefing.read(content, options))
        self.set_anomalies(furnishing.anomalies(self))
        trials = (zone.trial for zone in self.layout.zones)
        self.guarded.update(zip(trials, furnishing.puzzles(self), strict=True))
        furnishing.lay_things(self)
        self._let_loose()
        self._deal()

    def _let_loose(self) -> None:
        luck, hops = Stream.derive(self.seed, "lairs"), self.layout.hops[self.home]
        far = [room for room in self.layout.open_rooms if hops[room][1] > 1]
        for name in furnishing.monsters(self):
            room = self.home if self.briefing.monster else luck.choice(far)
            for _ in range(1 + (self.content.monsters[name].power == "twin")):
                self.summon(name, somewhere(self.layout, room, luck)).stunned = 3000

    def _deal(self) -> None:
        """In the final run, every card that was brought has been corrupted."""
        for number, name in enumerate(self.briefing.cards.split()):
            dealt = packs.corrupted(self.content, name, self.luck) if self.is_final else name
            hands.gain(self, self.players[number % len(self.players)], dealt)
        for number, name in enumerate(self.briefing.curses.split()):
            hands.gain(self, self.players[number % len(self.players)], name)
        self.events = [
            each for each in self.events if isinstance(each, News) and each.name != "gained"
        ]

    def view_for(self, seat: int, reaction_ms: int) -> View | None:
        return (
            View(self, self.players[seat], reaction_ms)
            if self.players[seat].state == "alive"
            else None
        )

    def redeal(self, seat: int) -> None:
        """Of other rooms, a seat knows only what lay in those that it has visited."""
        room, self.seed = self.players[seat].room, self.luck.draw()
        self.beasts = [beast for beast in self.beasts if beast.room == room]
        self.things = [each if self.visited >> n & 1 else () for n, each in enumerate(self.things)]

    def score(self, seat: int) -> float:
        player = self.players[seat]
        return player.life + 10 * (len(player.cards) + self.visited.bit_count())

    def next_look(self, reaction_ms: int) -> int:
        alone = len(self.players) == 1 and self.waiting
        return self.waiting[-1].time if alone else self.time + _COMPANION_MS

    def slips(self, meant_to_press: bool) -> Sequence[str]:
        return (*HEADINGS, "jump", "strike") if meant_to_press else ()

    def receive(self, given: Input) -> None:
        if given.action == "leave":
            self.end("wiped")
        elif given.seat < len(self.players):
            moves.perform(self, self.players[given.seat], given.action)

    def tick(self) -> None:
        time = self.time
        for seat in self.companions if time % _COMPANION_MS == 0 else ():
            if seat in self.seats and (view := self.view_for(seat, _COMPANION_MS // 2)):
                for action in tactics.companion(view):
                    moves.perform(self, self.players[seat], action)
        for player in self.living:
            moves.move(self, player)
        for beast in self.beasts[:]:
            beasts.tick(self, beast)
        if self.puzzle:
            zones.work(self, self.puzzle)
        if time % (2 * TICK_MS) == 0:
            for player in self.living:
                hands.pick_up(self, player)
        if time % 250 == 0:
            self._keep_house()

    def _keep_house(self) -> None:
        time, host = self.time, self.content.host
        self.shut = {way: until for way, until in self.shut.items() if until > time}
        for beast in self.beasts:
            if beast.name not in self.met and any(each.room == beast.room for each in self.living):
                self.met |= {beast.name}
                self.tell("met", None, beast.name)
        for player in self.players:
            if player.state == "dead" and 0 < player.back_at <= time:
                back = self.players[player.seat] = self._new_player(player.seat)
                back.returns, back.hurt = player.returns - 1, time
                back.heading, back.running = player.heading, player.running
                self._update_living()
                self.tell("returned", back)
        if self.living and self.twist.slam_ms and time % self.twist.slam_ms < 250:
            self.slam(self.luck.choice(self.living).room)
        if self.living and self.briefing.mood != "curious" and time % host.vanish_ms < 250:
            victim = max(self.living, key=lambda each: len(hands.playable(self, each)))
            for name in hands.playable(self, victim)[:1]:
                hands.remove(victim, name)
                self.tally.lost += 1
                self.tell("vanished", victim, name)
        if time >= self.ends:
            self.end("escaped" if self.unlocked else "bored")
