"""Game: what sits in the four corners, and the warning."""

from sawa_core.refuges import Refuges
from sawa_core.refuges.events import News
from sawa_lab.refuges.snapshots import Figure, Snapshot
from sawa_lab.texts import Texts
from sawa_widgets.refuges.art.palette import CREAM, NIGHT
from sawa_widgets.refuges.pages.parts import clock, coins, icon
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.stage.page import Node, element


def told(news: News, content: Refuges, say: Texts) -> str:
    if news.name == "refused":
        return say(f"refused.{news.about}")
    if news.name == "caught":
        name, grade = content.brainrots[news.about].name, content.grade_of(news.about).name
        return say("news.caught", name=name.say(say.language), rarity=grade.say(say.language))
    return say(f"news.{news.name}")


def hud(visitor: Visitor, seen: Snapshot, me: Figure, say: Texts, watching: bool) -> Node:
    assert seen.purse, "Whoever has a figure has a purse."
    most, playing = seen.purse.most_life(visitor.content), visitor.page == "game"
    bar = element(
        "span.life" + ".low" * (3 * me.life <= most),
        element("i", style=f"width:{100 * me.life // most}%"),
        element("b", str(me.life)),
    )
    vitals = element(
        "div.tile.vitals", element("div", icon("life"), bar), coins(seen.purse.coins, say)
    )
    toast = visitor.toast if playing else None
    is_new = not (watching or seen.purse.caught or me.covered)
    notices = [*_alarm(seen, me, say), *[_lesson(seen, say)] * is_new]
    return element(
        "div.hud",
        vitals,
        clock(visitor, say),
        element("div.alarm", *(notices if playing else ())),
        element(
            "div.toasts",
            toast and element("p", told(toast, visitor.content, say), key=toast.time),
            role="status",
        ),
        None
        if watching
        else element("div.stick", element("i"), data_stick=True, aria_hidden="true"),
        None if watching else _actions(visitor, seen, say),
        inert=not playing,
    )


def _alarm(seen: Snapshot, me: Figure, say: Texts) -> list[Node]:
    if seen.phase == "calm":
        return []
    if seen.phase == "warning" and not me.covered:
        return [element("p.stamp", say("hud.warning"), key="run", role="alert")]
    state = "safe" if me.covered else "exposed"
    return [element(f"p.state.{state}", say(f"hud.{state}"), key=state)]


def _lesson(seen: Snapshot, say: Texts) -> Node:
    key = "hud.first_catch" if seen.phase == "calm" else "hud.first_shelter"
    return element("p.lesson", say(key), key=key)


def _actions(visitor: Visitor, seen: Snapshot, say: Texts) -> Node:
    held = sum(seen.purse.held.values()) if seen.purse else 0
    pages = ["admin"] * visitor.is_creator + ["menu"]
    pages += ["place"] * bool(seen.purse and seen.purse.unplaced) + ["inventory", "shop"]
    return element(
        "nav.actions",
        *(
            element(
                "button.pill" + ".coral" * (page == "shop"),
                icon("shelter" if page == "place" else page, NIGHT if page == "shop" else CREAM),
                element("span", say(f"hud.{page}", n=held)),
                element("b", str(held), aria_hidden="true") if page == "inventory" else None,
                element("kbd", say(f"keys.{page}")) if page != "admin" else None,
                data_act=f"open {page}",
                tabindex=-1,
            )
            for page in pages
        ),
    )
