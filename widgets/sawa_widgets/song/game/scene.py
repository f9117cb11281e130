"""The whole of Sawa's Song on the stage."""

from functools import partial
from typing import Final

from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_core.song.run.state import championship_of
from sawa_lab.design import Design
from sawa_lab.replays import Replay
from sawa_lab.saves import Autosave, Ledger
from sawa_lab.song.saves import Records, SavedRun
from sawa_widgets.shell.questions import Conflict
from sawa_widgets.shell.shell import Shell
from sawa_widgets.song import picture
from sawa_widgets.song.art.icon import icon
from sawa_widgets.song.art.palette import WATER
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.controls import BINDINGS
from sawa_widgets.song.game import menu_sounds
from sawa_widgets.song.game.bracket import Bracket
from sawa_widgets.song.game.ending import Ending
from sawa_widgets.song.game.offers import Offers
from sawa_widgets.song.game.rewards import Rewards
from sawa_widgets.song.game.session import Session, standing_of
from sawa_widgets.song.game.start import Start
from sawa_widgets.song.game.title import Title

_SCREENS: Final = {
    "start": Start,
    "fight": Bracket,
    "rewards": Rewards,
    "victory": Ending,
    "defeat": Ending,
}


class GameScene(Shell):
    skin = SKIN
    icon = staticmethod(icon)
    colour = WATER
    veil = "#4a3f6b99"
    senses = ("audio", "picture")
    own_panes = picture.PANES

    def __init__(self, design: Design[Song], seed: int | None, language: Language | None) -> None:
        self.session = Session(design, seed)
        super().__init__(design, BINDINGS, language)

    def load_sounds(self) -> None:
        menu_sounds.load(self.browser, championship_of(self.session.today.content))

    def begin(self) -> None:
        self.show_title()

    @property
    def replay(self) -> Replay | None:
        return self.session.recorder.replay if self.session.recorder else None

    @property
    def saves(self) -> tuple[Autosave[SavedRun], Ledger[Records]]:
        return self.session.file, self.session.records

    def conflict(self) -> Conflict | None:
        session, say = self.session, self.say
        if not (self.top.music and session.file.overtaken):
            return None
        theirs = session.file.peek()
        other = standing_of(theirs, say) if theirs else say("ask.conflict.none")
        ours = standing_of(SavedRun(session.run, session.design), say)
        return Conflict(ours, other, session.overwrite, self._load_theirs)

    def _load_theirs(self) -> None:
        saved = self.session.saved()
        if saved and saved.design:
            self.session.resume(saved.run, saved.design)
            self.show_run()
        else:
            self.show_title()

    def show_title(self) -> None:
        self.show(Title(self))

    def show_run(self) -> None:
        run = self.session.run
        self.show(Offers(self) if run.spoils and run.spoils.offer else _SCREENS[run.phase](self))

    def show_pause(self) -> None:
        restart = partial(self.play_anew, self.session.run.phase in ("fight", "rewards"))
        self.pause_with({"menu.restart": restart, "menu.to_title": self.show_title})

    def play_anew(self, in_progress: bool) -> None:
        def play() -> None:
            self.session.begin()
            self.show_run()

        if in_progress:
            answers = {"menu.cancel": None, "ask.new_run.yes": play}
            self.ask("ask.new_run.title", "ask.new_run.text", answers)
        else:
            play()
