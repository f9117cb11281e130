"""The main menu, and the still picture that Quit leaves."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song import Song
from sawa_core.song.run.state import Run
from sawa_lab.design import Design
from sawa_lab.song.saves import SavedRun
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT, Act
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.palette import INK, TEAL, WHITE
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.art.story import paint_river
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.screen import Host, Screen
from sawa_widgets.song.game.session import progress_of
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

*_BUTTONS, _DOWNLOAD = layout.column(Area(880, 210, 320, 72), 5, 16)
_HERO: Final = (330, 458)


class Title(TitleScreen[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saved = host.session.saved()
        self._resumes = bool(self._saved and host.session.is_wanted(self._saved.run))
        self.focus = _BUTTONS[1] if self._resumes else None

    def backdrop(self) -> Sprite:
        return backdrops.story(paint_river)

    def lay_out(self) -> Iterator[Control]:
        say, host, (play, resume, options, leave) = self.say, self.host, _BUTTONS
        anew = say("menu.anew") if self._saved else ""
        yield SKIN.button(play, say("menu.play"), self._play, main=not self._resumes, note=anew)
        saved = self._saved
        act, note = (self._continue, progress_of(saved.run, say)) if saved else (None, "")
        yield SKIN.button(resume, say("menu.continue"), act, main=self._resumes, note=note)
        yield SKIN.button(options, say("menu.options"), host.show_options)
        yield SKIN.button(leave, say("menu.quit"), lambda: host.push(Farewell(host)))
        for key in self.entries.keys() - {"menu.options"}:
            yield SKIN.button(_DOWNLOAD, say(key), self.entries[key])

    def _look_again(self) -> SavedRun | None:
        """Another tab may have saved since this menu opened."""
        self._saved = self.host.session.saved()
        return self._saved

    def _play(self) -> None:
        saved = self._look_again()
        self.host.play_anew(saved is not None and saved.run.phase in ("fight", "rewards"))

    def _continue(self) -> None:
        host, today = self.host, self.host.session.today
        if not (saved := self._look_again()):
            host.tell_of_unreadable()
        elif saved.design and (saved.design is today or saved.run.over):
            self._resume(saved.run, saved.design)
        else:
            answers: dict[str, Act | None] = {}
            if saved.design:
                answers["ask.changed.then"] = partial(self._resume, saved.run, saved.design)
            if not any(saved.run.problems(today.content)):
                answers["ask.changed.today"] = partial(self._resume, saved.run, today)
            topic = "ask.changed" if saved.design else "ask.needs_actions"
            host.ask(f"{topic}.title", f"{topic}.text", {**answers, "menu.cancel": None})

    def _resume(self, run: Run, design: Design[Song]) -> None:
        self.host.session.resume(run, design)
        self.host.show_run()

    def paint(self, painter: Painter) -> None:
        painter.text(self.title(), PAGE.x, 92, 104, TEAL, fit=1000, halo=WHITE)
        hint = self.hint("menu.hint", button=self.host.preferences.label("Pad0", self.say))
        painter.text(hint, _BUTTONS[0].x, 668, LEAST_TEXT, INK, fit=440, halo=WHITE)

    def animate(self, painter: Painter, seconds: float) -> None:
        hero = dressed_otter("plain", backdrops.idle_pose(seconds)).zoomed(1.4)
        painter.stamp(hero, _HERO[0], _HERO[1] + backdrops.bob(seconds, 4))


class Farewell(Screen):
    """A page cannot close its own tab, so quitting is silence, a stopped clock and a goodbye."""

    music = False

    def title(self) -> str:
        return self.say("menu.goodbye")

    def backdrop(self) -> Sprite:
        return backdrops.story(paint_river)

    def lay_out(self) -> Iterator[Control]:
        yield SKIN.button(Area(860, 424, 320, LEAST_TARGET), self.say("menu.title"), self.back)

    def paint(self, painter: Painter) -> None:
        painter.stamp(dressed_otter("plain", "blink").zoomed(1.4), *_HERO)
        painter.shape(PAGE.outline(0), "#3a326a80")
        SKIN.panel(painter, Area(800, 240, 440, 280), self.title())
        SKIN.paragraph(painter, self.say("menu.closed"), Area(830, 324, 380, 80), 23)
