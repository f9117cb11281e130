"""Over the game: Inventory, Shop, and placing a shelter."""

from typing import get_args

from sawa_core.refuges.content import Ware
from sawa_core.refuges.island import has_room
from sawa_core.refuges.purse import Purse
from sawa_lab.texts import Texts
from sawa_widgets.refuges.art import buildings
from sawa_widgets.refuges.art.icons import mesh_address
from sawa_widgets.refuges.pages.hud import told
from sawa_widgets.refuges.pages.parts import button, coins, icon, outcome, tray
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.refuges.world_view import mesh_of
from sawa_widgets.stage.page import Node, element


def _over_game(visitor: Visitor, say: Texts, *children: Node | None) -> Node:
    """The world goes on behind it, so it repeats the warning."""
    done, page = visitor.toast, visitor.page
    return tray(
        page,
        say(f"{page}.title"),
        element("p.exposed", say("hud.warning") if visitor.is_exposed else ""),
        *children,
        outcome(visitor, told(done, visitor.content, say) if done else "", say),
        closes_to="game",
        say=say,
    )


def inventory(visitor: Visitor, purse: Purse, say: Texts) -> Node:
    content, language = visitor.content, say.language
    names = [name for name in reversed(list(content.brainrots)) if name in purse.held]
    cards = (
        element(
            "li",
            element("img", src=mesh_address(mesh_of(content, name)), alt=""),
            element("b", f"{content.brainrots[name].name.say(language)} ×{purse.held[name]}"),
            element("span.rarity", (grade := content.grade_of(name)).name.say(language)),
            button(say("inventory.sell", n=grade.price), f"do sell {name}"),
            style=f"--rarity:{grade.colour}",
            key=name,
        )
        for name in names
    )
    sell_all = button(say("inventory.sell_all", n=purse.worth(content)), "do sell", ".coral")
    return _over_game(
        visitor,
        say,
        element("div.row", coins(purse.coins, say), sell_all if names else None),
        element("ul.cards", *cards) if names else element("p.empty", say("inventory.empty")),
    )


def shop(visitor: Visitor, purse: Purse, say: Texts) -> Node:
    content, done = visitor.content, visitor.toast
    gains = {"speed": content.shop.speed_percent, "life": content.shop.life_gain, "shelter": 1}

    def capsule(ware: Ware) -> Node:
        price, level = purse.price_of(content, ware), getattr(purse, ware)
        dear = price is None or price > purse.coins
        bought = done and (done.name, done.about) == ("bought", ware)
        return element(
            "button.capsule" + ".dear" * dear,
            element("i.flash", key=level) if bought else element("i"),
            icon(ware),
            element("b", say(f"shop.{ware}")),
            element("span", say(f"shop.{ware}_text", n=gains[ware])),
            element("small", say("shop.level", n=level, of=len(getattr(content.shop, ware)))),
            element("strong", say("shop.sold_out"))
            if price is None
            else element("strong.price", str(price)),
            data_act=f"do buy {ware}",
        )

    place = button(say("place.title"), "open place", ".coral") if purse.unplaced else None
    top = element("div.row", coins(purse.coins, say), place)
    return _over_game(visitor, say, top, element("div.capsules", *map(capsule, get_args(Ware))))


def place(visitor: Visitor, purse: Purse, say: Texts) -> Node:
    content, language = visitor.content, say.language
    capsules = (
        element(
            "button.capsule",
            element("i"),
            element("img.building", src=mesh_address(buildings.building(kind.look)), alt=""),
            element("b", kind.name.say(language)),
            element("span", ", ".join(content.dangers[n].name.say(language) for n in kind.covers)),
            data_act=f"do place {name}",
        )
        for name, kind in content.shelters.items()
    )
    seen = visitor.seen
    if seen and seen.me and not has_room(content, seen.shelters, seen.me.x, seen.me.y):
        return _over_game(visitor, say, element("p.empty", say("refused.no_room")))
    return _over_game(
        visitor, say, element("p", say("place.text")), element("div.capsules", *capsules)
    )
