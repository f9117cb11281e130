"""The whole of Kael's Collection on the stage."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from sawa_core.kael import Kael, campaign, lobby
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.campaign import Campaign
from sawa_core.kit.game import Input
from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import Setup, seed_or_random
from sawa_lab.kael.saves import Device, Saved, campaign_file
from sawa_lab.replays import Replay, new_replay_path
from sawa_lab.saves import Autosave
from sawa_widgets.kael import hud
from sawa_widgets.kael.art.palette import BLACK, SKIN
from sawa_widgets.kael.devices import MENU_BINDINGS
from sawa_widgets.kael.lobby_screen import Lobby
from sawa_widgets.kael.run_screen import RunScreen
from sawa_widgets.kael.sounds import sounds
from sawa_widgets.kael.stations import Altar
from sawa_widgets.kael.windows import ARENA
from sawa_widgets.shell.shell import Shell

_FIRST_SEATS: Final[tuple[Device, ...]] = ("keys_a", "bot", "empty", "empty")
_IN_TURN: Final[tuple[Device, ...]] = ("keys_a", "keys_b", "pad_1", "pad_2")


class Trial(NamedTuple):
    """One run with no campaign round it, which saves nothing. With a `script`, it is a replay."""

    options: Mapping[str, str]
    script: Sequence[Input] | None = None


class KaelScene(Shell):
    skin = SKIN
    own_panes = (ARENA, *hud.PANES)
    colour = BLACK
    veil = f"{BLACK}d8"

    def __init__(
        self, design: Design[Kael], seed: int | None, language: Language | None, trial: Trial | None
    ) -> None:
        super().__init__(design, MENU_BINDINGS, language)
        self._today, self._seed, self._trial = design, seed, trial
        self._file = campaign_file(design)
        self._saved = (None if trial else self._file.read()) or self._fresh(_FIRST_SEATS)
        self.run: RunScreen | None = None

    def _fresh(self, seats: tuple[Device, ...]) -> Saved:
        return Saved(
            self._today, campaign.begin(self._today.content, seed_or_random(self._seed)), seats
        )

    @property
    def kael(self) -> Kael:
        return self._saved.design.content

    @property
    def campaign(self) -> Campaign:
        return self._saved.campaign

    @property
    def seats(self) -> tuple[Device, ...]:
        return self._saved.seats

    @property
    def replay(self) -> Replay | None:
        return self.run.replay if self.run else None

    @property
    def saves(self) -> tuple[Autosave[Saved]]:
        return (self._file,)

    def keep(self, campaign: Campaign, seats: tuple[Device, ...] | None = None) -> None:
        """If another tab has saved since, its campaign is the one that goes on."""
        self._saved = Saved(self._saved.design, campaign, seats or self.seats)
        self._file.keep(self._saved.tables())
        if self._file.overtaken:
            self._saved = self._file.read() or self._saved
            self._show_lobby()
            self.ask("lobby.overtaken", "lobby.overtaken_text", {"menu.ok": None})

    def load_sounds(self) -> None:
        for name, samples in sounds().items():
            self.browser.load(name, samples)

    def begin(self) -> None:
        if self._trial:
            self._show_trial(self._trial)
            return
        self._show_lobby()
        if self.kael != self._today.content:
            answers = {"lobby.older_keep": None, "lobby.anew": self.start_anew}
            self.ask("lobby.older", "lobby.older_text", answers)

    def _show_lobby(self) -> None:
        self.show(Lobby(self))

    def _show_trial(self, trial: Trial) -> None:
        brief, people = Briefing.read(self.kael, trial.options), iter(_IN_TURN)
        is_bot = [
            trial.script is not None or str(n) in brief.companions for n in range(int(brief.party))
        ]
        seats: list[Device] = ["bot" if each else next(people) for each in is_bot]
        setup = Setup(seed_or_random(self._seed), trial.options)
        self.run = RunScreen(
            self, self._today, setup, seats, (lambda _: None, self.begin), trial.script
        )
        self.show(self.run)

    def start_anew(self) -> None:
        self._saved = self._fresh(self.seats)
        self._show_lobby()
        self.keep(self.campaign)

    @property
    def _party(self) -> list[Device]:
        return [device for device in self.seats if device != "empty"]

    def depart(self, final: bool) -> None:
        if final:
            self.keep(lobby.past_the_final_door(self.campaign))
            if self.campaign.fate != "hunted":  # Another tab had saved.
                return
        self._show_run(*campaign.departure(self.kael, self.campaign, len(self._party), final))

    def try_puzzle(self) -> None:
        seed, name = lobby.next_puzzle(self.kael, self.campaign, len(self._party))
        self._show_run(seed, Briefing(party=str(len(self._party)), puzzle=name, lobby="yes"))

    def _show_run(self, seed: int, brief: Briefing) -> None:
        def come_back() -> None:
            self._show_lobby()
            if brief.lobby:
                self.push(Altar(self))

        bots = " ".join(str(seat) for seat, device in enumerate(self._party) if device == "bot")
        setup = Setup(seed, brief._replace(companions=bots).options())
        self.run = RunScreen(self, self._saved.design, setup, self._party, (self._bank, come_back))
        self.show(self.run)

    def _bank(self, screen: RunScreen) -> None:
        run = screen.take.confirmed
        with suppress(InputError):
            screen.replay.save(new_replay_path(self._today, run.ending))
        self.keep(campaign.after_run(self.kael, self.campaign, run))
