"""Game: what sits in the four corners, and the warning."""

from sawa_core.refuges import Refuges
from sawa_core.refuges.events import News
from sawa_lab.refuges.snapshots import Figure, Snapshot
from sawa_lab.texts import Texts
from sawa_widgets.refuges.art.palette import CREAM, NIGHT
from sawa_widgets.refuges.hints import how_to_move, shortcut
from sawa_widgets.refuges.pages.parts import clock, coins, icon
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.stage.page import Node, element


def told(news: News, content: Refuges, say: Texts) -> str:
    if news.name == "refused":
        return say(f"refused.{news.about}")
    if news.name == "caught":
        name, grade = content.brainrots[news.about].name, content.grade_of(news.about).name
        return say("news.caught", name=name.say(say.language), rarity=grade.say(say.language))
    return say(f"news.{news.name}")


def hud(visitor: Visitor, seen: Snapshot, me: Figure, preferences: Preferences, say: Texts) -> Node:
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
    is_new = not (visitor.is_watching or seen.purse.caught or me.covered)
    notices = [*_alarm(seen, me, say), *[_lesson(seen, preferences, say)] * is_new]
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
        if visitor.is_watching
        else element("div.stick", element("i"), data_stick=True, aria_hidden="true"),
        _actions(visitor, seen, preferences, say),
        inert=not playing,
    )


def _alarm(seen: Snapshot, me: Figure, say: Texts) -> list[Node]:
    if seen.phase == "calm":
        return []
    if seen.phase == "warning" and not me.covered:
        return [element("p.stamp", say("hud.warning"), key="run", role="alert")]
    state = "safe" if me.covered else "exposed"
    return [element(f"p.state.{state}", say(f"hud.{state}"), key=state)]


def _lesson(seen: Snapshot, preferences: Preferences, say: Texts) -> Node:
    if seen.phase != "calm":
        return element("p.lesson", say("hud.first_shelter"), key="shelter")
    return element("p.lesson", f"{say('hud.catch')} {how_to_move(preferences, say)}", key="catch")


def _actions(visitor: Visitor, seen: Snapshot, preferences: Preferences, say: Texts) -> Node:
    held = sum(seen.purse.held.values()) if seen.purse else 0
    pages = ["admin"] * visitor.is_creator + ["menu"]
    if not visitor.is_watching:
        pages += ["place"] * bool(seen.purse and seen.purse.unplaced) + ["inventory", "shop"]

    def pill(page: str) -> Node:
        action = "pause" if page == "menu" else page
        key = shortcut(preferences, action, say) if action in preferences.defaults else ""
        return element(
            "button.pill" + ".coral" * (page == "shop"),
            icon("shelter" if page == "place" else page, NIGHT if page == "shop" else CREAM),
            element("span", say(f"hud.{page}", n=held)),
            element("b", str(held), aria_hidden="true") if page == "inventory" else None,
            element("kbd", key) if key else None,
            data_act=f"open {page}",
            tabindex=-1,
        )

    return element("nav.actions", *map(pill, pages))
