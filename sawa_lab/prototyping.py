"""`prototype`: a game from its numbers and its rules, with a beginner's slips explained."""

import re
from dataclasses import fields, is_dataclass
from inspect import signature
from typing import Any

from sawa_core.kit.bots import Decide
from sawa_core.kit.timeline import KINDS, Timeline
from sawa_core.kit.turns import Turns
from sawa_lab.design import Design, validated
from sawa_lab.errors import InputError
from sawa_lab.finding.installed import is_sawas_own
from sawa_lab.finding.registry import NAME_PATTERN, NAME_RULE, is_being_found
from sawa_lab.games import Game, check_keys
from sawa_lab.texts import read_texts
from sawa_lab.validation import build, plain
from sawa_lab.workspace import data_folder


def prototype(
    name: str,
    content: Any,
    rules: type[Timeline | Turns],
    tactics: Decide | None = None,
    **extras: Any,
) -> Design[Any]:
    """A game of your own, for `GAME` in `games/NAME/game.py`, or to use at once in a notebook.

        GAME = prototype("pig", Numbers(), Pig, hold_at_20, draw=draw)

    `content` is its numbers, in a dataclass. `rules` is its class, which extends `Turns` or
    `Timeline`. `tactics(game)` is how bots play it. The `extras` are `draw`, `keys`, `sounds`,
    `music`, `colours`, `font`, `bots`, `options`, `problems`, `warnings`, `screens` and `version`.
    """
    in_a_file = is_being_found.get()
    taken = name == "stage" or (is_sawas_own(name) and not in_a_file)
    if taken or not re.fullmatch(NAME_PATTERN, str(name)):
        raise InputError(f"prototype: name: Found {name!r}. Write a new one. {NAME_RULE}")
    _check_content(content)
    _check_rules(rules)
    if not (tactics is None or callable(tactics)):
        raise InputError(f"prototype: tactics: Found {tactics!r}. Pass a function of the game.")
    check_keys(extras, list(signature(Game).parameters)[4:], "prototype")
    game, data = Game(name, type(content), rules, tactics, **extras), data_folder()
    game.defaults = tables = plain(content)
    if in_a_file:
        checked: Any = build(game.content, tables, lambda _: "prototype")
    else:
        game.start(checked := validated(game, tables, lambda _: "prototype", ()), 0)
    return Design(game, data / name, checked, read_texts(data, game), tables, workspace_data=data)


def _check_content(content: Any) -> None:
    if isinstance(content, type) or not is_dataclass(content):
        raise InputError(
            f"prototype: content: Found {content!r}. Pass an instance, as Numbers(), of a class "
            "that has @dataclass(frozen=True) above it."
        )
    typed = {each.name for each in fields(content)}
    for key, value in vars(type(content)).items():
        if isinstance(value, int | float) and key not in typed and key[0] != "_":
            raise InputError(f"prototype: content: {key} has no type. Write {key}: float = {value}")


def _check_rules(rules: Any) -> None:
    if not (isinstance(rules, type) and issubclass(rules, Timeline | Turns)):
        raise InputError(
            f"prototype: rules: Found {rules!r}. Pass a class that extends Timeline or Turns."
        )
    if not issubclass(rules, Timeline):
        return
    actions = rules.actions
    if not actions or isinstance(actions, str):
        example = repr(actions or "jump")
        raise InputError(f"prototype: rules: Write actions = [{example}], as a list on the class.")
    for action, kind in actions.items() if isinstance(actions, dict) else ():
        if kind not in KINDS:
            raise InputError(
                f"prototype: rules: actions: {action!r} is {kind!r}. Write one of: {KINDS}."
            )
    if type(rules.tick_ms) is not int or rules.tick_ms < 1:
        raise InputError("prototype: rules: Write tick_ms as a whole number, from 1.")
