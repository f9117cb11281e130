"""Admin. It shows only what the world process has agreed to tell."""

from collections.abc import Mapping

from sawa_lab.texts import Texts
from sawa_widgets.refuges.pages.parts import button, outcome, tray
from sawa_widgets.refuges.visitor import Visitor
from sawa_widgets.stage.page import Node, element


def _select(label: str, options: Mapping[str, str], chosen: str = "", **attributes: object) -> Node:
    listed = (
        element("option", words, value=k, selected=k == chosen, key=k)
        for k, words in options.items()
    )
    return element("label", label, element("select", *listed, **attributes))


def _submit(words: str, order: str) -> Node:
    """`order` is an action, with blanks for the form's fields."""
    return element("button.pill", words, name="order", value=order)


def admin(visitor: Visitor, say: Texts) -> Node:
    if not visitor.admin:
        body = [button(say("offline.retry"), "open admin")]
    else:
        body = [part(visitor, say) for part in (_accounts, _coins, _events, _brainrots)]
    result = not visitor.refusal and visitor.admin.get("result")
    applied = say(f"admin.{result}") if result else ""
    said = outcome(visitor, applied, say)
    return tray("admin", say("hud.admin"), *body, said, closes_to="game", say=say)


def _accounts(visitor: Visitor, say: Texts) -> Node:
    """It is no form, so that Enter in the search gives nobody any coins."""
    told = visitor.admin
    search = element("input", type="search", data_act="search", autocapitalize="none")
    key = "admin.found_more" if told["found"] > told["listed"] else "admin.found"
    names = {name: name for name in told["names"]}
    return element(
        "div.part",
        element("label", say("admin.search"), search),
        _select(say("admin.account"), names, told["name"], data_act="account"),
        element("output", say(key, n=told["found"], listed=told["listed"])),
    )


def _coins(visitor: Visitor, say: Texts) -> Node:
    purse = visitor.admin["purse"]
    amount = element(
        "input", type="number", name="amount", value=100, min=1, max=10**6, required=True
    )
    return element(
        "form",
        element("h3", f"{say('admin.coins')}: {visitor.admin['name']}"),
        element("label", say("admin.amount"), amount),
        _submit(say("admin.pay"), "pay {amount}"),
        _submit(say("admin.charge"), "pay -{amount}"),
        element(
            "output", say("admin.purse", coins=purse["coins"], held=sum(purse["held"].values()))
        ),
        data_act="order",
    )


def _events(visitor: Visitor, say: Texts) -> Node:
    rows = (
        element(
            "div.danger",
            element("span", words := danger.name.say(say.language)),
            element(
                "input",
                type="range",
                max=300,
                step=25,
                list="sawa-marks",
                value=(harshness := visitor.admin["harshness"][name]),
                aria_label=words,
                data_act=f"admin harshness {name} {{value}}",
            ),
            element("output", say("options.percent", number=harshness)),
            button(
                say("admin.summon"),
                f"admin summon {name}",
                aria_label=f"{say('admin.summon')}: {words}",
            ),
        )
        for name, danger in visitor.content.dangers.items()
    )
    marks = element(
        "datalist", *(element("option", value=n) for n in range(0, 301, 50)), id="sawa-marks"
    )
    stop = button(say("admin.dismiss"), "admin dismiss")
    return element("div.part", element("h3", say("admin.events")), *rows, stop, marks)


def _brainrots(visitor: Visitor, say: Texts) -> Node:
    content, language = visitor.content, say.language
    species = {
        name: f"{each.name.say(language)} ({content.grade_of(name).name.say(language)})"
        for name, each in content.brainrots.items()
    }
    return element(
        "form",
        element("h3", say("admin.brainrots")),
        _select(say("admin.species"), species, name="species"),
        _submit(say("admin.spawn"), "spawn {species}"),
        _submit(say("admin.give", name=visitor.admin["name"]), "give {species} 1"),
        _submit(say("admin.take", name=visitor.admin["name"]), "give {species} -1"),
        _submit(say("admin.clear"), "clear"),
        element("output", say("admin.loose", n=len(visitor.seen.brainrots) if visitor.seen else 0)),
        data_act="order",
    )
