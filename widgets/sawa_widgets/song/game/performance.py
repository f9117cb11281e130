"""The screens on which a song is played: a fight of the run, and the sound check."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from sawa_core.song.fight.charts import Chart
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT, ticks_from_ms
from sawa_core.song.rivals import Pattern
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.scenario import Switches
from sawa_lab.song.replays import InRun
from sawa_widgets.shell.screens import Screen
from sawa_widgets.song import overlays, result_card
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.song.fight_screen import FightScreen
from sawa_widgets.song.game.coach import Coach, draw_tips, skip_button
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.painter import Painter

_SOUND_CHECK_MS: Final = 180_000


class Bout(FightScreen[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, _BoutScene(host), host.show_pause)


class _BoutScene(FightScene):
    def __init__(self, host: Host) -> None:
        self._host, self._run = host, host.session.run
        scenario = next_fight(host.session.song, self._run)
        super().__init__(host.session.design, scenario, host.preferences)
        self.recorder.run, host.session.recorder = InRun.of(self._run), self.recorder

    def _heading(self) -> str:
        league = self._design.content.leagues[self._run.fixture.league]
        return league.name.say(self._say.language)

    def _result_prompt(self) -> str:
        return "result.go_on"

    def _summarise(self) -> result_card.Summary:
        summary = super()._summarise()
        if self._host.session.run.phase != "defeat":
            return summary
        return replace(summary, loss=(*summary.loss, self._say("result.run_over")))

    def _record(self) -> None:
        """The result is saved as the song ends, so that leaving cannot undo it."""
        super()._record()
        if self.screen == "result":
            live, session = self.live, self._host.session
            session.advance(after_fight(session.song, self._run, live.confirmed, live.events))

    def _leave_result(self) -> None:
        self._host.show_run()

    def _draw_over_play(self, painter: Painter, moment: Moment) -> None:
        if not self._run.bouts:
            draw_tips(painter, moment)
        super()._draw_over_play(painter, moment)


class SoundCheck(FightScreen[Host]):
    """The next rival's song, with a rival who only listens and nothing at stake."""

    def __init__(self, host: Host, then: Callable[[Host], Screen[Host]] | None = None) -> None:
        super().__init__(host, _SoundCheckScene(host, self._leave), host.show_pause)
        self._then = then

    def _leave(self) -> None:
        host = self.host
        host.preferences.change(taught=True)
        host.browser.stop()
        host.pop()
        if self._then:
            host.push(self._then(host))


class _SoundCheckScene(FightScene):
    def __init__(self, host: Host, leave: Callable[[], None]) -> None:
        fight = next_fight(host.session.song, host.session.run)
        beats = (
            ticks_from_ms(
                _SOUND_CHECK_MS, host.session.song.rivals[host.session.run.fixture.rival].bpm
            )
            // BEAT
        )
        long = replace(fight, song_beats=beats, rules=Switches(scoring="gain"))
        super().__init__(host.session.design, long, host.preferences)
        self._leave, self._coach = leave, Coach(host.preferences)

    def _set_up(self) -> Setup:
        setup = super()._set_up()
        silent = setup.rival.playing_only(Pattern())
        chart = Chart(silent, silent.pattern, setup.rules.board.columns)
        return replace(setup, rival=silent, charts=(chart,))

    def _heading(self) -> str:
        return self._say("coach.title")

    def _goal(self) -> str:
        return self._say("coach.goal")

    def _record(self) -> None:
        """Nothing here is worth a replay, and the end of the song is no result."""
        if self.screen == "result":
            self._leave()

    def press(self, action: str, time: float | None) -> None:
        # Not during the count-in, where it would be the second half of a double press.
        if action == "confirm" and self.screen == "playing" and (time or 0) > 0:
            self._leave()
        else:
            super().press(action, time)

    def action_at(self, x: float, y: float, time: float | None) -> str | None:
        if self.screen == "playing" and skip_button(self.layout).contains(x, y):
            return "confirm"
        return super().action_at(x, y, time)

    def confirm(self, time: float) -> None:
        super().confirm(time)
        self._coach.follow(self.live.events)

    def _draw_over_play(self, painter: Painter, moment: Moment) -> None:
        overlays.draw_count(painter, moment)
        if moment.music_time > BEAT:
            self._coach.draw(painter, moment)

    def status(self) -> str:
        playing = self.screen == "playing"
        return (
            f"{self._heading()} | {self._coach.words(self._say)}" if playing else super().status()
        )
