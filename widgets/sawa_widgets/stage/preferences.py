"""A player's settings as they apply in the browser at hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sawa_lab.settings import Settings, SettingsFile
from sawa_lab.texts import Texts
from sawa_widgets.stage.keymap import PAD_COLUMN, Binding, Keymap, is_pad, label_of
from sawa_widgets.stage.scene import BrowserIO, ClientConfig


class Preferences:
    def __init__(self, game: str, bindings: Mapping[str, Binding]) -> None:
        self.store, self._bindings = SettingsFile(game), bindings
        self.browser: BrowserIO | None = None
        self.on_pad = False  # Whether the latest press came from a gamepad.

    @property
    def unsaved(self) -> bool:
        return self.store.unsaved

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **changes: Any) -> None:
        self.store.change(**changes)

    def flip(self, switch: str) -> None:
        turned = {switch: not self.is_on(switch)}
        self.store.amend(lambda saved: replace(saved, switches={**saved.switches, **turned}))

    def is_on(self, switch: str) -> bool:
        return self.settings.switches.get(switch, True)

    @property
    def calm(self) -> bool:
        chosen = self.settings.reduced_motion
        return bool(self.browser and self.browser.prefers_calm) if chosen is None else chosen

    @property
    def keymap(self) -> Keymap:
        saved = self.settings.bindings
        return Keymap(
            {action: saved.get(action, codes) for action, codes in self._bindings.items()}
        )

    def action_for(self, code: str) -> str | None:
        self.on_pad = is_pad(code)
        return self.keymap.action(code)

    def label(self, code: str, say: Texts) -> str:
        typed = {**self.settings.key_labels, **(self.browser.key_labels if self.browser else {})}
        return label_of(code, typed, {code: say.lines.get(f"key.{code}", "")})

    def labels(self, action: str, say: Texts) -> list[str]:
        """Of its keys, or of its button for someone who is holding a gamepad."""
        codes = self.keymap.bindings[action]
        shown = codes[PAD_COLUMN:] if self.on_pad else codes[:PAD_COLUMN]
        return [self.label(code, say) for code in shown if code] or [""]

    def config(self, say: Texts) -> ClientConfig:
        settings = self.settings
        pause = tuple(filter(None, self.keymap.bindings["pause"]))
        # The ear hears the square as an even slope.
        return ClientConfig(
            say.language, pause, (settings.music_percent / 100) ** 2, settings.muted
        )
