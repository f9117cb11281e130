"""One fight outside any run, with the menus that every game has."""

from sawa_core.kit.schema import Language
from sawa_core.song import Fight, Scenario, Song
from sawa_lab.design import Design
from sawa_lab.song.replays import FightReplay
from sawa_widgets.shell.shell import Shell
from sawa_widgets.song import picture, sounds
from sawa_widgets.song.art.icon import icon
from sawa_widgets.song.art.palette import WATER
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.controls import BINDINGS
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.song.fight_screen import FightScreen
from sawa_widgets.stage.live import Live


class SingleFight(Shell):
    skin = SKIN
    icon = staticmethod(icon)
    colour = WATER
    veil = "#4a3f6b99"
    senses = ("audio", "picture")
    own_panes = picture.PANES

    def __init__(self, design: Design[Song], scenario: Scenario, language: Language | None) -> None:
        super().__init__(design, BINDINGS, language)
        self.fight = self._new_fight(design, scenario)

    def _new_fight(self, design: Design[Song], scenario: Scenario) -> FightScene:
        return FightScene(design, scenario, self.preferences)

    @property
    def live(self) -> Live[Fight]:
        return self.fight.live

    @property
    def replay(self) -> FightReplay:
        return self.fight.replay

    def load_sounds(self) -> None:
        sounds.load_menu(self.browser, self.live.confirmed.setup.rival.tune)

    def begin(self) -> None:
        self.show(FightScreen(self, self.fight, self._show_pause))

    def _show_pause(self) -> None:
        """It has no title screen to offer its replays on."""
        self.pause_with({**self.replay_entries(), "pause.start_over": self.start_over})

    def start_over(self) -> None:
        """Back to the card before the fight."""
        self.fight.reset()
        if self._stack:
            del self._stack[1:]
            self._hush_for_top()
            self.browser.stop()
            self.top.refresh()
