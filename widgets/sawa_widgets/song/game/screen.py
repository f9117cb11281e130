"""What every screen of Sawa's Song is, and what it may ask of the game."""

from typing import Protocol

from sawa_core.song import Song
from sawa_core.song.run.choices import Choice, choose
from sawa_core.song.run.state import Run
from sawa_widgets.shell import screens
from sawa_widgets.song.cards import CardMaker
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.session import Session
from sawa_widgets.song.glossary import Glossary
from sawa_widgets.stage.painter import Sprite


class Host(screens.Host, Protocol):
    session: Session

    def show_title(self) -> None: ...

    def show_run(self) -> None:
        """The screen that the run is at."""

    def show_pause(self) -> None: ...

    def play_anew(self, in_progress: bool) -> None:
        """It asks first if a run is `in_progress`."""


class Screen(screens.Screen[Host]):
    @property
    def song(self) -> Song:
        return self.host.session.song

    @property
    def run(self) -> Run:
        return self.host.session.run

    @property
    def cards(self) -> CardMaker:
        return CardMaker(self.song, self.say)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.song, self.say)

    def backdrop(self) -> Sprite:
        return backdrops.seabed(self.song.rivals[self.run.fixture.rival].habitat)

    def choose(self, choice: Choice, sound: str = "") -> None:
        self.go_on(choose(self.song, self.run, choice), sound)

    def go_on(self, run: Run, sound: str) -> None:
        self.host.session.advance(run)
        if sound:
            self.host.browser.play(sound)
        self.host.show_run()


class Panel(screens.Panel[Host], Screen):
    pass
