"""What the pages share."""

from sawa_lab.texts import Texts
from sawa_widgets.refuges.art.icons import icon_address
from sawa_widgets.refuges.art.palette import CREAM
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.stage.page import Node, element


def icon(name: str, colour: str = CREAM) -> Node:
    return element("img.icon", src=icon_address(name, colour), alt="")


def button(words: str, act: str, style: str = "", **attributes: object) -> Node:
    return element(f"button.pill{style}", words, type="button", data_act=act, **attributes)


def coins(amount: int, say: Texts) -> Node:
    """Each digit is a wheel, which rolls to its place."""
    digits = str(amount)
    wheels = (element("i", style=f"--digit:{each}") for each in reversed(digits))
    return element(
        "span.coins",
        element("span.wheels", *wheels),
        role="img",
        aria_label=say("hud.coins", n=amount),
    )


def clock(visitor: Visitor, say: Texts) -> Node | None:
    if not (seen := visitor.seen):
        return None
    seconds = -(-((seen.ends if seen.phase == "event" else seen.starts) - seen.time) // 1000)
    danger = visitor.content.dangers.get(seen.danger or "")
    words = danger.name.say(say.language) if danger else say("hud.next")
    return element(
        f"div.tile.clock.{seen.phase}",
        element("span", icon(danger.look) if danger else None, words),
        element("b", f"{seconds // 60:02}:{seconds % 60:02}"),
        element("small", say(f"hud.{seen.phase}_clock")) if danger else None,
        role="timer",
    )


def refusal(visitor: Visitor, say: Texts) -> Node:
    reply = visitor.refusal
    words = say(f"refused.{reply['refused']}", n=reply.get("seconds", "")) if reply else ""
    return element("p.refusal", words, role="alert")


def outcome(visitor: Visitor, done: str, say: Texts) -> Node:
    """What came of the last press. It stays in sight while a tray scrolls."""
    return element("div.said", refusal(visitor, say), element("p.done", done, role="status"))


def tray(style: str, title: str, *children: Node | None, closes_to: str, say: Texts) -> Node:
    """It rises from the bottom of a narrow screen, and floats in the middle of a wide one."""
    close = button("×", f"open {closes_to}", ".close", aria_label=say("menu.back"))
    sheet = element(
        f"section.tray.{style}",
        element("header", element("h2", title), close),
        *children,
        role="dialog",
        aria_label=title,
        tabindex=-1,
        data_focus=style not in ("sign_up", "login"),
    )
    return element("div.veil", sheet, key=style, data_modal=True)
