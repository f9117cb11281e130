"""One map, from being thrown in to escaping or being wiped out."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Final, Self

from sawa_core.kael import beasts, furnishing, hands, layout, moves, packs, tactics, zones
from sawa_core.kael.bodies import TICK_MS, Beast, Placed, Player, Thing, gap
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.content import KEY, Kael
from sawa_core.kael.events import News, Topic
from sawa_core.kael.layout import MIDDLE, ROOMS, Door, door, somewhere
from sawa_core.kael.puzzles.base import Task
from sawa_core.kael.sight import View
from sawa_core.kael.twist import combined
from sawa_core.kit.compass import HEADINGS
from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline

_SLAM_MS: Final = 4000
_COMPANION_MS: Final = 200
_FOR_EVER: Final = 10**9


@dataclass(slots=True)
class Tally:
    packs: int = 0
    solved: int = 0
    deaths: int = 0
    damage: int = 0
    lost: int = 0  # Cards that were stolen, or vanished.


class Run(Timeline):
    actions = (*moves.ACTIONS, "leave")
    tick_ms = TICK_MS
    content: Kael

    def __init__(self, content: Kael, seed: int, **options: object) -> None:
        super().__init__(content, seed)
        self.seed, self.briefing = seed, (brief := Briefing.read(content, options))
        self.is_final, self.tally, self.ending = brief.mood == "pursuer", Tally(), ""
        self.ends = 1000 * (content.rules.trial_s if brief.is_trial else content.rules.patience_s)
        self.perks = Counter[str | None]()
        for name in brief.equipped.split():
            self.perks[content.cards[name].perk] += content.cards[name].amount
        self.most_life = content.rules.life + self.perks["life"]
        self.set_anomalies(furnishing.anomalies(self))
        hidden = 1 if brief.puzzle else 0 if brief.monster else content.maps.zones
        self.layout = layout.generate(hidden, content.maps.loop_percent, Stream.derive(seed, "map"))
        self.home = self.layout.zones[0].trial if brief.puzzle else self.layout.start
        self.shut: dict[Door, int] = {door(*zone): _FOR_EVER for zone in self.layout.zones}
        self.things: list[tuple[Thing, ...]] = [()] * ROOMS
        self.visited, self.met, self.coins = 1 << self.home, frozenset[str](), 0
        self.revealed = self.unlocked = False
        self.puzzle: Task | None = None
        self.tries: tuple[int, ...] = ()  # The room of each puzzle that has been begun.
        self.players = [self._new_player(seat) for seat in range(int(brief.party))]
        self.living, self.beasts = self.players[:], list[Beast]()
        self.seats, self.companions = (
            range(len(self.players)),
            [*map(int, brief.companions.split())],
        )
        self.guarded = dict(
            zip((z.trial for z in self.layout.zones), furnishing.puzzles(self), strict=True)
        )
        furnishing.lay_things(self)
        self._let_loose()
        self._deal()

    def _new_player(self, seat: int) -> Player:
        x, y = MIDDLE[0] - 1500 + 1000 * seat, MIDDLE[1]
        returns = self.content.rules.returns
        return Player(room=self.home, x=x, y=y, seat=seat, life=self.most_life, returns=returns)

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

    def clone(self) -> Self:
        twin = copy(self)
        twin.players, twin.beasts = [*map(copy, self.players)], [*map(copy, self.beasts)]
        twin.living = [twin.players[each.seat] for each in self.living]
        twin.luck, twin.tally, twin.shut = self.luck.clone(), copy(self.tally), dict(self.shut)
        twin.things, twin.waiting, twin.events = self.things[:], self.waiting[:], self.events[:]
        twin.puzzle = self.puzzle.clone() if self.puzzle else None
        return twin

    @property
    def haul(self) -> list[str]:
        """The cards that have been carried out."""
        out = (player for player in self.players if player.state == "escaped")
        return [name for player in out for name in player.cards if name != KEY]

    def outcome(self) -> dict[str, Any]:
        kinds = [self.content.cards[name].type for name in self.haul]
        return {
            "won": self.ending in ("escaped", "solved"),
            "seconds": self.time / 1000,
            **{
                key: getattr(self.tally, key)
                for key in ("damage", "deaths", "packs", "solved", "lost")
            },
            "collectibles": kinds.count("collectible"),
            "coins": self.coins,
            "ending": self.ending,
        }

    def view_for(self, seat: int, reaction_ms: int) -> View | None:
        return (
            View(self, self.players[seat], reaction_ms)
            if self.players[seat].state == "alive"
            else None
        )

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
                self._count_heads()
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

    def tell(self, topic: Topic, player: Player | None = None, about: str = "") -> None:
        self.events.append(News(self.time, topic, player.seat if player else None, about))

    def set_anomalies(self, names: tuple[str, ...]) -> None:
        self.anomalies, self.twist = names, combined(self.content.anomalies[n] for n in names)

    def put(self, thing: Thing) -> None:
        self.things[thing.room] += (thing,)

    def take(self, thing: Thing) -> None:
        at = (here := self.things[thing.room]).index(thing)
        self.things[thing.room] = here[:at] + here[at + 1 :]

    def slam(self, room: int) -> None:
        way = door(room, self.luck.choice(self.layout.beside(room)))
        self.shut[way] = max(self.shut.get(way, 0), self.time + _SLAM_MS)
        self.tell("slammed")

    def summon(self, name: str, where: Placed) -> Beast:
        kind = self.content.monsters[name]
        self.beasts.append(
            Beast(room=where.room, x=where.x, y=where.y, name=name, kind=kind, life=kind.life)
        )
        return self.beasts[-1]

    def disturb(self, how: str, player: Player) -> None:
        """A noise carries only so far. A pack is heard everywhere."""
        for beast in self.beasts:
            kind = beast.kind
            if kind.wakes == how and (how == "pack" or gap(beast, player) <= 10 * kind.range):
                beast.woken, beast.lure = self.time + kind.awake_ms, player.spot
                beast.prey = player.seat if how == "pack" else None

    def let_go(self, beast: Beast) -> None:
        if beast.holding is not None:
            self.players[beast.holding].tied = 0
            beast.holding, beast.ready = None, self.time + 2 * beast.kind.every_ms

    def hit(self, player: Player, damage: int, by: str) -> bool:
        """Nothing, just after another. A shield takes it whole."""
        if self.time < player.hurt + self.content.rules.mercy_ms:
            return False
        self.wound(player, damage, by)
        return True

    def wound(self, player: Player, damage: int, by: str) -> None:
        if player.state != "alive" or not damage:
            return
        player.hurt = self.time
        if player.shields:
            player.shields -= 1
            self.tell("shielded", player)
            return
        self.tally.damage += min(damage, player.life)
        player.life = max(0, player.life - damage)
        self.tell("hurt" if player.life else "died", player, by)
        if not player.life:
            for name in player.cards:
                hands.drop(self, player, name)
            self.tally.deaths += 1
            player.cards, player.state = (), "dead"
            player.back_at = (self.time + self.content.rules.return_ms) * bool(player.returns)
            self._depart(player)

    def escape(self, player: Player) -> None:
        player.state = "escaped"
        self.tell("escaped", player)
        self._depart(player)

    def _depart(self, player: Player) -> None:
        player.across = player.down = 0
        for beast in self.beasts:
            if beast.holding == player.seat:
                self.let_go(beast)
        self._count_heads()
        if not self.living and self.unlocked:
            self.end("escaped")
        elif not self.living and not any(
            each.state == "dead" and each.back_at for each in self.players
        ):
            self.end("wiped")

    def _count_heads(self) -> None:
        self.living = [player for player in self.players if player.state == "alive"]

    def end(self, ending: str) -> None:
        self.over, self.ending = True, self.ending or ending

    def task_in(self, room: int) -> Task | None:
        """One that has just been decided waits for the next tick, and takes no more presses."""
        task = self.puzzle
        return task if task and task.room == room and task.result is None else None
