"""Before the game: Landing, Sign Up, Login, and a world that cannot be reached."""

from sawa_lab.refuges.passwords import NAME_LENGTHS, PASSWORD_LENGTHS
from sawa_lab.texts import Texts
from sawa_widgets.refuges.pages.parts import button, clock, refusal, tray
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.stage.page import Node, element


def landing(visitor: Visitor, say: Texts) -> Node:
    accounts = (
        button(say(f"{page}.title"), f"open {page}", ".link") for page in ("sign_up", "login")
    )
    block = element(
        "div.wordmark",
        element(
            "h1", element("span", say("landing.first")), element("span", say("landing.second"))
        ),
        element("p", say("landing.pitch")),
        button(say("landing.play"), "play", ".cream.big", data_focus=True),
        element(
            "nav",
            *(() if visitor.saved_island else accounts),
            button(say("landing.other_language"), "translate", ".link"),
            button(say("menu.options"), "options", ".link"),
        ),
    )
    return element("div", block, clock(visitor, say), key="landing", data_modal=True)


def form(visitor: Visitor, say: Texts) -> Node:
    page, is_new = visitor.page, visitor.page == "sign_up"
    other = "login" if is_new else "sign_up"

    def field(name: str, lengths: tuple[int, int], **attributes: object) -> Node:
        hint = say(f"sign_up.{name}_hint", least=lengths[0], most=lengths[1]) if is_new else ""
        entry = element("input", name=name, required=True, spellcheck="false", **attributes)
        return element("label", say(f"login.{name}"), entry, element("small", hint))

    known = "" if is_new else visitor.last_name
    secret = "new-password" if is_new else "current-password"
    fields = element(
        "form",
        field(
            "name",
            NAME_LENGTHS,
            value=known,
            autocomplete="username",
            autocapitalize="none",
            data_focus=not known,
        ),
        field(
            "password",
            PASSWORD_LENGTHS,
            type="password",
            autocomplete=secret,
            data_focus=bool(known),
        ),
        refusal(visitor, say),
        element("button.pill.coral.big", say(f"{page}.submit")),
        method="post",
        data_act="sign_up" if is_new else "log_in",
    )
    switch = button(say(f"{page}.other"), f"open {other}", ".link")
    return tray(page, say(f"{page}.title"), fields, switch, closes_to="landing", say=say)


def offline(visitor: Visitor, say: Texts) -> Node:
    sheet = element(
        "section.tray.offline",
        element("h2", say("offline.title")),
        element("p", say("refused.offline"), role="alert"),
        button(say("offline.retry"), "connect", ".coral.big", data_focus=True),
    )
    return element("div.veil", sheet, key="offline", data_modal=True)
