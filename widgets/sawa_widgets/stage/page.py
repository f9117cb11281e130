"""A stage that is a web page: it takes the shape of its room, has HTML over it, and never pauses.

The HTML is a tree of values, in which a text can only ever be text. `browser/page.js` shows it.
"""

from collections.abc import Mapping
from typing import Any, Protocol

from sawa_core.kit.schema import Language
from sawa_lab.texts import Texts
from sawa_widgets.stage.scene import Scene
from sawa_widgets.stage.stage import Stage
from sawa_widgets.stage.transport import Message

Node = list[Any]  # A tag, its attributes, and then its children.


def element(tag: str, *children: "Node | str | None", **attributes: object) -> Node:
    """`tag` may have classes, as `div.card.wide`. `aria_label` stands for `aria-label`.

    `data_act` is sent when it is clicked, changed or submitted. `data_modal` lets keys work its
    controls, `data_focus` takes the focus, and `data_stick` is a joystick that presses `StickUp`
    and the like.
    """
    name, *classes = tag.split(".")
    given = {key.replace("_", "-"): value for key, value in attributes.items()}
    kept = {
        k: "" if v is True else str(v) for k, v in given.items() if v is not None and v is not False
    }
    return [name, {"class": " ".join(classes), **kept}, *filter(None, children)]


class PageScene(Scene, Protocol):
    @property
    def frames_apart(self) -> int:
        """1 for every frame, or more while the canvas is only a background."""

    def html(self) -> Node: ...

    def act(self, action: str, fields: Mapping[str, str]) -> None:
        """`fields` are a form's. They come as a message, and are never part of the widget.

        A field that has changed gives its `value`. A click gives `click_x` and `click_y`.
        """


class PageStage(Stage):
    scene: PageScene

    def __init__(
        self,
        scene: PageScene,
        css: str,
        texts: Mapping[Language, Texts],
        language: Language | None,
        fill_window: bool = False,
    ) -> None:
        self._acts = 0  # A button shows as busy until this changes.
        self._css = css
        super().__init__(scene, texts, language, fill_window)

    def appearance(self) -> Message:
        return {**super().appearance(), "pageCss": self._css}

    def _hear_input(self, given: Message) -> None:
        if "act" in given:
            self._acts += 1
            self._browser.hear(given)
            self.scene.act(given["act"], given["fields"])
            self._draw()
        else:
            super()._hear_input(given)

    def _frames_apart(self) -> int:
        return self.scene.frames_apart

    def _standing(self) -> dict[str, Message]:
        return {**super()._standing(), "page": {"tree": self.scene.html(), "acts": self._acts}}
