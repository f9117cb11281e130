"""The ways into a game that was made in a notebook."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from sawa_core.kit.schema import Language, suggest
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import check_keys, seed_or_random
from sawa_lab.prototypes.replays import InputReplay
from sawa_widgets.sketch.scene import Look, SketchScene
from sawa_widgets.stage.keymap import WALKING
from sawa_widgets.stage.stage import Stage

_BUTTONS: Final = (("Space", "Pad0"), ("KeyJ", "Pad1"), ("KeyK", "Pad2"), ("KeyL", "Pad3"))


def open_game(
    design: Design[Any],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    **options: Any,
) -> Stage:
    scene = SketchScene(design, _look(design, options, "play"), lambda: seed_or_random(seed))
    return Stage(scene, design.texts, language, fill_window)


def open_replay(replay: InputReplay, language: Language | None, **options: Any) -> Stage:
    design = replay.design
    look = _look(design, options, "watch")
    scene = SketchScene(design, look, lambda: replay.setup.seed, replay.inputs)
    return Stage(scene, design.texts, language)


def _look(design: Design[Any], options: Mapping[str, Any], caller: str) -> Look:
    check_keys(options, ("draw", "keys", "sounds"), caller)
    if not callable(options.get("draw")):
        raise InputError(f"{caller}: draw: It is missing. Pass a function draw(painter, game).")
    for name, kind, example in (("keys", str, '"KeyX": "jump"'), ("sounds", int, '"caught": 72')):
        given = options.get(name, {})
        if not (isinstance(given, Mapping) and all(isinstance(v, kind) for v in given.values())):
            raise InputError(f"{caller}: {name}: Found {given!r}. Write it as {{{example}}}.")
    actions = design.game.start(design, 0).actions
    keys = options.get("keys") or dict(_usual_keys(actions))
    for code, action in keys.items():
        if not re.fullmatch("[A-Z][A-Za-z0-9]+", str(code)):
            raise InputError(
                f"{caller}: keys: {code!r} is no key's code. Write one as KeyX, Digit1, ArrowUp "
                "or Space."
            )
        if action not in actions:
            fix = suggest(action, actions)
            raise InputError(f"{caller}: keys: There is no action {action!r}. {fix}")
    return Look(options["draw"], keys, options.get("sounds", {}))


def _usual_keys(actions: Sequence[str]) -> Iterator[tuple[str, str]]:
    buttons = iter(_BUTTONS)
    for action in actions:
        yield from ((code, action) for code in WALKING.get(action) or next(buttons, ()))
