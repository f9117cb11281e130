"""The whole of Sawa's Song on the stage."""

from typing import Final

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_core.song.run.state import championship_of
from sawa_lab.design import Design
from sawa_lab.replays import Replay
from sawa_widgets.song import picture
from sawa_widgets.song.art.palette import WATER
from sawa_widgets.song.controls import song_preferences
from sawa_widgets.song.game import menu_sounds
from sawa_widgets.song.game.bracket import Bracket
from sawa_widgets.song.game.dialogs import Conflict, unreadable_notice
from sawa_widgets.song.game.ending import Ending
from sawa_widgets.song.game.offers import Offers
from sawa_widgets.song.game.options import Pause
from sawa_widgets.song.game.rewards import Rewards
from sawa_widgets.song.game.session import Session
from sawa_widgets.song.game.start import Start
from sawa_widgets.song.game.title import Title
from sawa_widgets.stage.screen_stack import ScreenStack
from sawa_widgets.stage.screens import MOTION, PAGE

_SCREENS: Final = {
    "start": Start,
    "fight": Bracket,
    "rewards": Rewards,
    "victory": Ending,
    "defeat": Ending,
}


class GameScene(ScreenStack):
    panes = (*picture.PANES, PAGE, MOTION)
    colour = WATER
    veil = "#4a3f6b99"

    def __init__(self, design: Design[Song], seed: int | None, language: Language | None) -> None:
        self.session = Session(design, seed)
        super().__init__(design.texts, song_preferences(), language)

    def load_sounds(self) -> None:
        menu_sounds.load(self.browser, championship_of(self.session.today.content))

    def begin(self) -> None:
        self.show_title()
        for file in (*self.session.file.unreadable, *self.preferences.store.file.unreadable):
            self.push(unreadable_notice(self, file))

    @property
    def replay(self) -> Replay | None:
        return self.session.recorder.replay if self.session.recorder else None

    @property
    def unsaved(self) -> bool:
        return self.session.file.failed or super().unsaved

    def show_title(self) -> None:
        self.show(Title(self))

    def show_run(self) -> None:
        run = self.session.run
        self.show(Offers(self) if run.spoils and run.spoils.offer else _SCREENS[run.phase](self))

    def show_pause(self) -> None:
        self.push(Pause(self))

    def _after_input(self) -> None:
        if self.top.music and self.session.file.overtaken and not isinstance(self.top, Conflict):
            self.push(Conflict(self))
        super()._after_input()
