"""A run: the hero goes down stage by stage, to the last boss or to a death."""

from collections.abc import Callable
from copy import copy
from typing import Any, Self, cast

from sawa_core.dungeon import choices, crafting, quests
from sawa_core.dungeon.choices import Mode
from sawa_core.dungeon.content import Dungeon, QuestKind, Stat
from sawa_core.dungeon.duel import Duel, enemy_side, hero_side
from sawa_core.dungeon.events import Entered, Found, Healed, Met, Played, Rewarded, Slain, Wounded
from sawa_core.dungeon.grid import bits
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.level import Level
from sawa_core.dungeon.loot import offer
from sawa_core.dungeon.monsters import Monster
from sawa_core.dungeon.sight import View
from sawa_core.dungeon.stages import GRID, generate
from sawa_core.dungeon.tactics.duelling import standing
from sawa_core.dungeon.tally import Tally
from sawa_core.kit.game import Cue
from sawa_core.kit.streams import Stream
from sawa_core.kit.turns import Turns


class Crawl(Turns):
    """An action is a verb, and then the id of a card, slot, stat or recipe if it needs one."""

    content: Dungeon

    def __init__(
        self, content: Dungeon, seed: int, hero_class: str = "", heirlooms: str = ""
    ) -> None:
        super().__init__(content, seed)
        self.seed, self.hero = seed, Hero(content, hero_class)
        for name in heirlooms.split():
            self.hero.gain(name)
        self.path: tuple[str, ...] = (content.journey.first,)
        self.level = Level(content, generate(content, seed, 1, self.path[0]), seed)
        self.mode: Mode = "map"
        self.duel: Duel | None = None
        self.offered: tuple[str, ...] = ()
        self.won, self.ended_by, self.tally = False, "", Tally()
        self._foe = 0  # The home of the monster in the duel.
        self._life_before = 0  # The hero's, as that duel began.
        # Told of each event as it happens, so that a screen can show a turn step by step.
        self.witness: Callable[[Any], None] | None = None
        self._actions: tuple[str, ...] | None = None
        self._pack: tuple[list[str], list[str]] | None = None

    def clone(self) -> Self:
        twin = copy(self)
        twin.hero, twin.level, twin.tally = self.hero.clone(), self.level.clone(), copy(self.tally)
        twin.duel = self.duel.clone(twin._tell) if self.duel else None
        twin.luck, twin.witness = self.luck.clone(), None
        return twin

    def view_for(self, seat: int, reaction_ms: int) -> View:
        shown = self.mode, self.actions, self.path, self.offered
        return View(self.content, self.hero, self.level, self.duel, *shown)

    def redeal(self, seat: int) -> None:
        """Only duels are searched, so the map is left as it is."""
        self.seed = self.luck.draw()
        if self.duel:
            self.duel.redeal(self.luck)

    def _round(self) -> int | None:
        return self.duel.hero.turns if self.duel else None

    def score(self, seat: int) -> float:
        return standing(self.content, self.hero, self.duel)

    def observe(self, seat: int) -> list[int]:
        return self.view_for(seat, 0).as_numbers()

    def grant(self, table: str, name: str) -> bool:
        if table == "cards":
            self.hero.gain(name)
            self._actions = self._pack = None
        return table == "cards"

    def label(self, action: str) -> str:
        return "step" if action in GRID.steps else action

    def outcome(self) -> dict[str, Any]:
        hero, asked = self.hero, (*self.tally.quests, *filter(None, [self.level.quest]))
        # Content that has no recipes or quests keeps the columns that its replays recorded.
        crafted = {"crafted": self.tally.crafted} if self.content.recipes else {}
        done = {"quests": sum(not each.is_open for each in asked)} if self.content.quests else {}
        return {
            "won": self.won,
            "stage": len(self.path),
            "place": self.path[-1],
            "ended_by": self.ended_by,
            **self.tally.figures(),
            **{key: getattr(hero, key) for key in ("life", "strength", "magic", "dexterity")},
            "cards": len(hero.deck),
            **crafted,
            **done,
        }

    @property
    def actions(self) -> tuple[str, ...]:
        if self._actions is None:
            self._actions = () if self.over else tuple(self._legal())
        return self._actions

    def legal(self) -> tuple[str, ...]:
        return self.actions

    def _legal(self) -> list[str]:
        if self.duel:
            return choices.in_duel(self.duel, self.hero)
        # Most actions are steps, which change nothing in the pack.
        self._pack = self._pack or choices.of_pack(self.content, self.hero)
        anywhere, throws = self._pack
        in_range = throws and self.level.nearest_within(self.content.rules.throw_tiles)
        here = (
            [*self.level.steps, "wait"]
            if self.mode == "map"
            else choices.at_counter(self.content, self.hero, self.mode, self.offered, self.level)
        )
        return [*here, *anywhere, *(throws if in_range else ())]

    def move(self, action: str) -> None:
        verb, _, name = action.partition(" ")
        if self.duel:
            self._in_duel(self.duel, verb, name)
        elif verb in GRID.steps:
            self._step(self.level.tile + GRID.steps[verb])
        else:
            self._at_rest(verb, name)
        self._actions = None
        if verb not in GRID.steps:
            self._pack = None

    def _tell(self, kind: Callable[..., Any], *fields: object) -> None:
        if self.duel:
            self.hero.life = self.duel.hero.life
        self._actions = None
        self.announce(event := kind(self.time, *fields))
        if self.witness:
            self.witness(event)

    def _luck(self, *purpose: str | int) -> Stream:
        return Stream.derive(self.seed, len(self.path), *purpose)

    def _at_rest(self, verb: str, name: str) -> None:
        hero = self.hero
        match verb:
            case "wait":
                self._monsters_move()
                return
            case "use":
                self._consume(name)
                return
            case "equip":
                hero.equip(name)
            case "unequip":
                hero.unequip(name)
            case "raise":
                hero.train(cast(Stat, name))
            case "craft":
                crafting.craft(hero, self.content.recipes[name])
                self.tally.crafted += 1
            case "buy":
                hero.coins -= self.content.cards[name].price
                hero.gain(name)
                self.level.stock = tuple(each for each in self.level.stock or () if each != name)
            case "take":
                hero.gain(name)
        if verb in ("take", "leave"):
            self.mode, self.offered = "map", ()
        self._tell(Cue, verb)

    def _consume(self, name: str) -> None:
        """Healing and damage are at once. All else waits for the next duel."""
        card = self.content.cards[name]
        self.hero.consume(name, in_duel=False)
        self.hero.primed.append(name)
        self._tell(Played, "hero", name)
        if card.heal:
            self._tell(Healed, "hero", self.hero.heal(card.heal))
        if card.damage and (target := self.level.nearest_within(self.content.rules.throw_tiles)):
            target.goal = self.level.tile
            self._wound(target, card.damage * card.hits, "throw")

    def _step(self, tile: int) -> None:
        level = self.level
        if monster := level.monster_at(tile):
            self._meet(monster, ambushed=False)
        elif tile in level.things:
            self._touch(tile)
        else:
            level.tile = tile
            if level.look_around():
                self._tell(Cue, "explored")
                if not level.stage.floor & ~level.explored:
                    self._achieve("explore")
            if level.stage.traps >> tile & 1:
                damage = self.content.journey.trap_damage
                self.hero.life = max(0, self.hero.life - damage)
                self._tell(Wounded, tile, None, damage, "trap")
            if not self.hero.life:
                self._end(False, "trap")
            elif level.monsters:
                self._monsters_move()

    def _touch(self, tile: int) -> None:
        level, hero, content = self.level, self.hero, self.content
        thing, self._pack = level.things[tile], None
        if thing in ("chest", "vault", "key", "fountain"):
            level.remove(tile)
        match thing:
            case "door":
                self._descend(level.stage.exits[tile])
            case "sconce":
                level.toggle(tile)
                self._tell(Cue, "solved" if level.solved else "sconce")
            case "fountain":
                amount = hero.most_life * content.journey.fountain_percent // 100
                self._tell(Healed, "hero", hero.heal(amount))
            case "chest" | "vault":
                found = offer(content, hero, True, 1, self._luck("chest", tile))
                hero.coins += content.trade.chest_coins
                for name in found:
                    hero.gain(name)
                self._tell(Found, content.trade.chest_coins, found[0] if found else None)
                if thing == "vault":
                    self._offer_cards(self._luck("vault"))
                else:
                    self._achieve("chests")
            case "pedlar" | "shrine":
                if thing == "pedlar" and level.stock is None:
                    level.stock = offer(content, hero, True, content.trade.stock, self._luck(thing))
                    level.shelf = level.stock
                self.mode = thing
                self._tell(Cue, thing)
            case "key":
                self._tell(Cue, thing)

    def _achieve(self, deed: QuestKind, detail: str | int = "") -> None:
        if not ((before := self.level.quest) and before.is_open):
            return
        quest = self.level.quest = quests.after(self.content, before, deed, detail)
        if not quest.is_open:
            rule = self.content.quests[quest.name]
            paid = (quest.material,) * rule.materials * bool(quest.material)
            self._collect(rule.coins, paid)
            self._tell(Rewarded, rule.coins, paid)

    def _collect(self, coins: int, materials: tuple[str, ...]) -> None:
        self.hero.coins += coins
        self.hero.materials += materials
        self._pack = None

    def _offer_cards(self, luck: Stream) -> None:
        self.offered = offer(self.content, self.hero, False, self.content.trade.offered, luck)
        self.mode = "reward" if self.offered else "map"

    def _descend(self, place: str) -> None:
        stage = generate(self.content, self.seed, len(self.path) + 1, place, self.path)
        self.tally.quests += tuple(filter(None, [self.level.quest]))
        self.path, self.level = (*self.path, place), Level(self.content, stage, self.seed)
        self._tell(Entered, place)

    def _monsters_move(self) -> None:
        """Those in rooms that have not been seen are asleep."""
        level, stage = self.level, self.level.stage
        for monster in level.in_sight:
            if monster.sees(level.tile, stage.floor):
                noticed, monster.goal = monster.goal is None, level.tile
                if noticed:
                    self._tell(Cue, "spotted")
            free = level.passable & level.explored & ~bits(each.tile for each in level.monsters)
            tile = monster.next_tile(level.tile, free, stage.traps, level.luck)
            if tile == level.tile:
                self._meet(monster, ambushed=True)
                return
            moved, monster.tile = tile != monster.tile, tile
            if moved and stage.traps >> tile & 1:
                self._wound(monster, self.content.journey.trap_damage, "trap")
            if self.over:
                return

    def _wound(self, monster: Monster, amount: int, cause: str) -> None:
        monster.life = max(0, monster.life - amount)
        self._tell(Wounded, monster.tile, monster.name, amount, cause)
        if cause == "trap":
            self._achieve("lure")
        if not monster.life:
            self._slay(monster)

    def _slay(self, monster: Monster) -> None:
        self.level.monsters.remove(monster)
        loot = tuple(crafting.dropped(monster.kind, self._luck("loot", monster.home)))
        self._collect(monster.kind.coins, loot)
        self._tell(Slain, monster.name, monster.kind.coins, loot)
        self._achieve("hunt", monster.name)
        if monster.kind.boss and len(self.path) == self.content.journey.stages:
            self._end(True, "")

    def _meet(self, monster: Monster, ambushed: bool) -> None:
        content, hero, self._foe = self.content, self.hero, monster.home
        self._life_before = hero.life
        self._tell(Met, monster.name, ambushed)
        luck = self._luck("enemy", monster.home)
        self.mode, self.duel = (
            "duel",
            Duel(
                content,
                monster.name,
                hero_side(content, hero, self._luck("hero", monster.home)),
                enemy_side(content, monster.name, len(self.path), monster.life, luck),
                self._tell,
            ),
        )
        primed, hero.primed = hero.primed, []
        self.tally.duels += 1
        self.duel.begin(ambushed, primed)
        self._settle(self.duel)

    def _in_duel(self, duel: Duel, verb: str, name: str) -> None:
        match verb:
            case "play":
                duel.play(name)
            case "use":
                self.hero.consume(name, in_duel=True)
                duel.use(name)
            case "discard":
                duel.discard(name)
            case "end":
                self.tally.end_turn(duel.hero)
                duel.end_turn()
        self._settle(duel)

    def _settle(self, duel: Duel) -> None:
        if not duel.hero.life:
            self._end(False, duel.name)
        elif not duel.enemy.life:
            self._slay(next(each for each in self.level.monsters if each.home == self._foe))
            if not self.over:
                self._achieve("swift", duel.hero.turns)
                self._achieve("unscathed", self._life_before - duel.hero.life)
                self.duel = None
                self._offer_cards(self._luck("reward", self._foe))

    def _end(self, won: bool, ended_by: str) -> None:
        self.over, self.won, self.ended_by = True, won, ended_by
        self._tell(Cue, "won" if won else "died")
