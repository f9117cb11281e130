"""Cards and events in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.content import Card
from sawa_core.dungeon.events import Entered, Found, Healed, Met, Played, Rewarded, Slain, Wounded
from sawa_core.dungeon.monsters import Monster
from sawa_core.dungeon.quests import Quest
from sawa_core.dungeon.sides import Amounts
from sawa_core.kit.game import Cue
from sawa_lab.texts import Texts


def effects(card: Card, scaled: Amounts, say: Texts) -> Iterator[str]:
    if card.is_equipment:
        for key in ("strength", "magic", "block", "draw", "energy"):
            if amount := getattr(card, key):
                yield say(f"worn.{key}", n=amount)
        return
    if card.damage:
        yield say(
            "effect.hits" if card.hits > 1 else "effect.damage", n=scaled.damage, hits=card.hits
        )
    own = {key: getattr(card, key) for key in ("dodge", "weaken", "draw", "energy", "exile")}
    shown = {"pierce": card.pierce, **scaled._asdict(), **own, "damage": 0}
    yield from (say(f"effect.{key}", n=amount) for key, amount in shown.items() if amount)


def goal(crawl: Crawl, say: Texts) -> str:
    level = crawl.level
    if not level.stage.exits:
        return say("goal.boss")
    if level.unlocked and any(level.known >> tile & 1 for tile in level.stage.exits):
        return say("goal.found")
    return say("goal.open" if level.unlocked else f"goal.{level.stage.lock}", n=len(level.monsters))


def materials(crawl: Crawl, names: Iterable[str], say: Texts) -> str:
    kinds = crawl.content.materials
    return ", ".join(
        f"{kinds[name].name.say(say.language)} ×{n}" for name, n in Counter(names).items()
    )


def quest(crawl: Crawl, asked: Quest, say: Texts) -> str:
    enemy = crawl.content.enemies[asked.enemy].name.say(say.language) if asked.enemy else ""
    figures = {"n": asked.done, "of": asked.needed, "most": crawl.content.quests[asked.name].most}
    return say(f"quest.{asked.kind}", name=enemy, **figures)


def of_thing(crawl: Crawl, tile: int, say: Texts) -> str:
    if place := crawl.content.places.get(crawl.level.stage.exits.get(tile, "")):
        return f"{place.name.say(say.language)}: {place.hint.say(say.language)}"
    return say(f"thing.{crawl.level.things[tile]}")


def of_monster(monster: Monster, say: Texts) -> str:
    key = "thing.intelligent" if monster.kind.intelligent else "thing.mindless"
    return say(key, name=monster.kind.name.say(say.language), n=monster.life)


def news(crawl: Crawl, event: Any, say: Texts) -> str:
    """Empty for what is not worth a line on the map."""
    content, language = crawl.content, say.language
    match event:
        case Entered(_, place):
            return content.places[place].hint.say(language)
        case Met(_, enemy, ambushed):
            name = content.enemies[enemy].name.say(language)
            return say("news.ambushed" if ambushed else "news.met", name=name)
        case Slain(_, enemy, coins, loot):
            slain = say("news.slain", name=content.enemies[enemy].name.say(language), n=coins)
            return slain + f" {say('news.loot', loot=materials(crawl, loot, say))}" * bool(loot)
        case Rewarded():
            return say("news.quest")
        case Found(_, coins, None):
            return say("news.coins", n=coins)
        case Found(_, coins, str(card)):
            key = "news.packed" if card in crawl.hero.bag else "news.equipped"
            return say(key, n=coins, name=content.cards[card].name.say(language))
        case Wounded(enemy=None, amount=amount):
            return say("news.trap", n=amount)
        case Healed(amount=amount) if not crawl.duel:
            return say("news.healed", n=amount)
        case Played(card=card) if not crawl.duel:
            return say("news.used", name=content.cards[card].name.say(language))
        case Cue(name="key" | "solved" | "sconce" as name):
            return say(f"news.{name}")
    return ""
