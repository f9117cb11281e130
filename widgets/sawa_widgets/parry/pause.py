"""The pause menu."""

from sawa_widgets.parry.art.palette import DARK
from sawa_widgets.parry.host import Host
from sawa_widgets.stage.panels import Question
from sawa_widgets.stage.skin import Act


class Pause(Question):
    music = False

    def __init__(self, host: Host, leave: Act) -> None:
        answers = {
            "pause.resume": host.pop,
            "menu.options": host.show_options,
            "pause.leave": leave,
        }
        super().__init__(host, DARK, "pause.title", answers)
