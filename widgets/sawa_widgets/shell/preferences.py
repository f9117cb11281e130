"""A player's settings as they apply in the browser at hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sawa_lab.settings import Settings, SettingsFile
from sawa_lab.texts import Texts
from sawa_widgets.shell.keymap import PAD_COLUMN, Binding, Keymap, label_of
from sawa_widgets.stage.scene import BrowserIO, ClientConfig, Device


class Preferences:
    def __init__(self, game: str, bindings: Mapping[str, Binding]) -> None:
        self.store, self.defaults = SettingsFile(game), bindings
        self.browser: BrowserIO | None = None

    @property
    def device(self) -> Device:
        """What the latest press came from."""
        return self.browser.last_press.device if self.browser else "keys"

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
        return Keymap({action: saved.get(action, codes) for action, codes in self.defaults.items()})

    def action_for(self, code: str) -> str | None:
        return self.keymap.action(code)

    def label(self, code: str, say: Texts) -> str:
        typed = {**self.settings.key_labels, **(self.browser.key_labels if self.browser else {})}
        names = {each: say.lines.get(f"key.{each}", "") for each in (code, "Axis")}
        return label_of(code, typed, names)

    def labels(self, action: str, say: Texts) -> list[str]:
        """Of its keys, or of its button for someone who is holding a gamepad."""
        codes = self.keymap.bindings[action]
        shown = codes[PAD_COLUMN:] if self.device == "pad" else codes[:PAD_COLUMN]
        return [self.label(code, say) for code in shown if code] or [""]

    def walking_keys(self, say: Texts) -> str:
        """What "WASD" is on this keyboard, with these bindings."""
        ways = (self.keymap.bindings[way][:PAD_COLUMN] for way in ("up", "left", "down", "right"))
        letters = (next((c for c in codes if c and c[:5] != "Arrow"), "") for codes in ways)
        labels = [self.label(code, say) for code in letters if code]
        return " ".join(labels) if any(each[1:] for each in labels) else "".join(labels)

    def hint(self, say: Texts, key: str, /, **blanks: object) -> str:
        """The line `KEY_touch` or `KEY_pad` for someone who is using that, if there is one."""
        own = f"{key}_{self.device}"
        return say(own if own in say.lines else key, **blanks)

    def config(self, say: Texts) -> ClientConfig:
        settings = self.settings
        pause = tuple(filter(None, self.keymap.bindings["pause"]))
        # The ear hears the square as an even slope.
        return ClientConfig(
            say.language, pause, (settings.music_percent / 100) ** 2, settings.muted
        )
