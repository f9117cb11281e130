"""A whole game on the stage, with the menus that every game has, in its own colours."""

from collections.abc import Mapping, Sequence
from typing import Any

from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.replays import recorded_replays, zipped_replays
from sawa_lab.saves import Autosave, Ledger
from sawa_lab.texts import Texts
from sawa_widgets.shell.keymap import Binding
from sawa_widgets.shell.options import Options, Pause
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.shell.questions import Conflict, ConflictQuestion, Question, unreadable_notice
from sawa_widgets.shell.screens import Answers, Sense
from sawa_widgets.shell.skin import Act, Skin
from sawa_widgets.shell.stack import ScreenStack
from sawa_widgets.stage.lettering import ROUND, Face
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import Timbre, tone


class Shell(ScreenStack):
    """A game gives it a `skin`, and writes `load_sounds` and `begin`."""

    skin: Skin
    colour = "#000000"
    veil = "#00000099"
    switches: Sequence[str] = ()  # Options of the game's own, each named by `switch.NAME`.
    senses: Sequence[Sense] = ()  # Those whose delay it makes up for.
    key_columns: Sequence[str] = ("bind.key", "bind.other_key", "bind.pad")

    def __init__(
        self, design: Design[Any], bindings: Mapping[str, Binding], language: Language | None
    ) -> None:
        super().__init__(design.texts, Preferences(design.game.name, bindings), language)
        self._design = design

    @property
    def faces(self) -> Sequence[Face]:
        return tuple(dict.fromkeys((self.skin.face, ROUND)))

    @property
    def saves(self) -> Sequence[Autosave[Any] | Ledger[Any]]:
        """Its files. The player is told of any that cannot be read or written."""
        return ()

    def conflict(self) -> Conflict | None:
        """If another tab has saved over this game, the two and how to choose between them."""
        return None

    def name_of(self, action: str) -> str:
        """In the list of keys."""
        return self.say(f"bind.{action}")

    @property
    def unsaved(self) -> bool:
        return any(each.failed for each in (*self.saves, self.preferences.store))

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        is_first = not self._stack
        browser.load("menu_tick", tone(Timbre(((1, 1), (2, 0.4)), decay=60), 91, 0.03) * 0.8)
        super().open(browser, texts)
        if is_first:
            self.tell_of_unreadable()
            self.top.refresh()

    def tell_of_unreadable(self) -> None:
        for save in (*self.saves, self.preferences.store):
            for file in save.unreadable:
                self.push(unreadable_notice(self, file))

    def ask(self, title: str, text: str, answers: Answers, **blanks: object) -> None:
        words = self.say(text, **blanks) if text else ""
        self.push(Question(self, self.say(title, **blanks), [words], answers))

    def show_options(self) -> None:
        self.push(Options(self))

    def pause_with(self, extras: Mapping[str, Act]) -> None:
        self.push(Pause(self, extras))

    def title_entries(self) -> dict[str, Act]:
        return {"menu.options": self.show_options, **self.replay_entries()}

    def replay_entries(self) -> dict[str, Act]:
        if not recorded_replays(self._design):
            return {}
        return {"menu.replays": self._download_replays}

    def _download_replays(self) -> None:
        name, contents = zipped_replays(self._design)
        self.browser.download(name, contents)
        self.ask("menu.replays", "menu.replays_sent", {"menu.ok": None}, file=name)

    def _ask_of_conflict(self) -> None:
        if not isinstance(self.top, ConflictQuestion) and (conflict := self.conflict()):
            self.push(ConflictQuestion(self, conflict))

    def _after_input(self) -> None:
        if not self.top.in_play:
            self._ask_of_conflict()
        super()._after_input()
