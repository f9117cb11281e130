"""The whole of Kael's Collection on the stage."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final, NamedTuple

from sawa_core.kael import Kael, Run, campaign, lobby
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.campaign import Campaign
from sawa_core.kit.game import Input
from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.games import Setup, seed_or_random
from sawa_lab.kael.saves import Device, Saved, campaign_file
from sawa_lab.replays import Replay, keep_replay
from sawa_lab.saves import Autosave
from sawa_widgets.kael import devices, hud
from sawa_widgets.kael.art.palette import BLACK, SKIN
from sawa_widgets.kael.lobby_screen import Lobby
from sawa_widgets.kael.room_run import RoomRun
from sawa_widgets.kael.run_screen import RunScreen
from sawa_widgets.kael.sounds import sounds
from sawa_widgets.kael.stations import Altar
from sawa_widgets.kael.windows import ARENA
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.shell.questions import Conflict
from sawa_widgets.shell.shell import Shell
from sawa_widgets.shell.skin import Act

_FIRST_SEATS: Final[tuple[Device, ...]] = ("keys_a", "bot", "empty", "empty")
_IN_TURN: Final[tuple[Device, ...]] = ("keys_a", "keys_b", "pad_1", "pad_2")


class Trial(NamedTuple):
    """One run with no campaign round it, which saves nothing. With a `script`, it is a replay."""

    options: Mapping[str, str]
    script: Sequence[Input] | None = None


class KaelScene(Shell):
    skin = SKIN
    own_panes = (ARENA, *hud.PANES)
    key_columns = devices.COLUMN_NAMES
    colour = BLACK
    veil = f"{BLACK}c0"

    def __init__(
        self, design: Design[Kael], seed: int | None, language: Language | None, trial: Trial | None
    ) -> None:
        super().__init__(design, devices.BINDINGS, language)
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
        self._saved = Saved(self._saved.design, campaign, seats or self.seats)
        self._file.keep(self._saved.tables())

    def conflict(self) -> Conflict | None:
        if not self._file.overtaken:
            return None
        ours, theirs = self._progress(self._saved), self._progress(self._file.peek())
        return Conflict(ours, theirs, self._keep_ours, self._load_theirs)

    def _progress(self, saved: Saved | None) -> str:
        if not saved:
            return self.say("ask.conflict.none")
        held, total = saved.campaign, len(saved.design.content.of_type("collectible", "kael"))
        figures = {"runs": held.runs, "coins": held.coins, "cards": len(held.stash)}
        words = self.say("lobby.progress", n=len(held.board), of=total, **figures)
        return f"{self.say(f'fate.{held.fate}')} · {words}" if held.fate else words

    def _keep_ours(self) -> None:
        self._file.read()
        self.keep(self.campaign)

    def _load_theirs(self) -> None:
        self._saved = self._file.read() or self._fresh(self.seats)
        self._show_lobby()

    def load_sounds(self) -> None:
        for name, samples in sounds().items():
            self.browser.load(name, samples)

    def begin(self) -> None:
        if self._trial:
            self._show_trial(self._trial)
            return
        self._show_lobby()
        if self._is_untouched() and not self._is_as_asked():
            self._saved = self._fresh(self.seats)
        # A new file would hide one that a newer version can read, so that waits for the player.
        if self._is_untouched() and not self._file.unreadable:
            self.keep(self.campaign)
            if self._file.overtaken:
                self._load_theirs()
        if self.kael != self._today.content:
            answers = {"lobby.older_keep": None, "lobby.anew": self.start_anew}
            self.ask("lobby.older", "lobby.older_text", answers)

    def _is_untouched(self) -> bool:
        return self.campaign == campaign.begin(self.kael, self.campaign.seed)

    def _is_as_asked(self) -> bool:
        return self.kael == self._today.content and self._seed in (None, self.campaign.seed)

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
        """It saves first, so that a reload gives the same map and a conflict is met before it."""
        if self.room and self.room.is_wanted:  # Friends are waiting there.
            self.show_room()
            return
        self.keep(lobby.past_the_final_door(self.campaign) if final else self.campaign)
        self._show_run(*campaign.departure(self.kael, self.campaign, len(self._party), final))

    def try_puzzle(self) -> None:
        self.keep(self.campaign)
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

    def room_starts(self) -> dict[str, Act]:
        """The server has today's content, and so can run no campaign on older."""
        fate, final = self.campaign.fate, partial(self._depart_together, True)
        if self.kael != self._today.content or fate in ("free", "dead"):
            return {}
        if fate:
            return {"lobby.final": final}
        answers = {"menu.back": None, "lobby.final": final}
        starts: dict[str, Act] = {"lobby.depart": partial(self._depart_together, False)}
        if not self.campaign.missing(self.kael):
            starts["lobby.final"] = partial(self.ask, "lobby.final", "lobby.final_text", answers)
        return starts

    def _depart_together(self, final: bool) -> None:
        assert self.room
        self.keep(lobby.past_the_final_door(self.campaign) if final else self.campaign)
        if not self._file.overtaken:
            seed, brief = campaign.departure(self.kael, self.campaign, self.room.party, final)
            self.room.send("start", asked={"seed": seed, "options": brief.options()})

    def show_match(self, match: RemoteMatch) -> None:
        def bank_once(_: RunScreen) -> None:
            """A page that comes back may be told of the same ending again."""
            run, held = match.confirmed, self.campaign
            seed, brief = campaign.departure(self.kael, held, len(run.seats), run.is_final)
            if match.is_starter and (seed, brief.cards) == (run.seed, run.briefing.cards):
                self._bring_home(run)

        assert self.room
        self.show(RoomRun(self, self._today, self.room, match, bank_once))

    def _bank(self, screen: RunScreen) -> None:
        keep_replay(screen.replay, screen.recording.confirmed.ending)
        self._bring_home(screen.recording.confirmed)

    def _bring_home(self, run: Run) -> None:
        departed = self.campaign
        self.keep(campaign.after_run(self.kael, departed, run))
        other = self._file.peek() if self._file.overtaken else None
        # If the other tab has only been about the lobby, both its changes and the run are kept.
        is_alike = other and other.design.content == self.kael
        if other and is_alike and campaign.can_take_run(other.campaign, departed, run):
            self._file.read()
            self.keep(campaign.after_run(self.kael, other.campaign, run), other.seats)
