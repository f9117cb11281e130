"""When each event of a live fight is sounded, on a speaker that may run late."""

from collections.abc import Hashable, Sequence
from typing import Final

from sawa_core.song import Fight
from sawa_core.song.fight import events
from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_widgets.song import sounds
from sawa_widgets.song.flourishes import marks_won
from sawa_widgets.stage.live import Live
from sawa_widgets.stage.scene import BrowserIO

_FORESEEABLE: Final = (
    events.Scored,
    events.NoteDestroyed,
    events.NotesClashed,
    events.NoteShaken,
)
# A hit that is further off than this is often dodged.
_TOO_LATE_TO_DODGE_MS: Final = 100


def _identity(event: events.Event) -> Hashable:
    """It stays the same if a press changes only what a foreseen event is worth."""
    note = getattr(event, "note", None)
    return type(event).__name__, event.time, note and (note.owner, note.row)


class Cues:
    def __init__(self, live: Live[Fight], bpm: float) -> None:
        self._live, self._bpm = live, bpm
        self._heard: set[events.Event] = set()
        self._sent_ahead: set[Hashable] = set()
        self._sounded: set[Hashable] = set()
        self._coming: list[events.Event] = []
        self._marks: list[events.Event] = []
        self._foreseen_until = self._presses = -1

    def sound(
        self, browser: BrowserIO, fight: Fight, recent: Sequence[events.Event], now: int
    ) -> None:
        """Whatever has happened by `now`, and has not been sounded."""
        for event in recent:
            if event.time <= now and event not in self._heard:
                self._heard.add(event)
                if _identity(event) not in self._sent_ahead:
                    self._cue(browser, event, fight)
                    if isinstance(event, events.Scored) and event in marks_won(fight, recent):
                        browser.play("mark")

    def sound_ahead(self, browser: BrowserIO, now: int, heard_at: int) -> None:
        """What will happen by the time that a sound sent `now` is heard, if nothing is pressed."""
        if heard_at > self._foreseen_until or len(self._live.inputs) != self._presses:
            self._foresee(now, heard_at + BEAT)
        while self._coming and self._coming[0].time <= heard_at:
            event = self._coming.pop(0)
            if event.time <= now or _identity(event) in self._sent_ahead:
                continue
            self._sent_ahead.add(_identity(event))
            can_dodge = ms_from_ticks(event.time - now, self._bpm) > _TOO_LATE_TO_DODGE_MS
            if isinstance(event, events.Hit) and event.side == "rival" and can_dodge:
                browser.play("swoop")  # As true of a near miss as of a hit.
            else:
                self._cue(browser, event, self._live.confirmed)
            if event in self._marks:
                browser.play("mark")

    def _cue(self, browser: BrowserIO, event: events.Event, fight: Fight) -> None:
        """Three hits at once sound as one, since copies in step add up to a crack."""
        kind = type(event).__name__, event.time, getattr(event, "side", None)
        if not (isinstance(event, _FORESEEABLE) and kind in self._sounded):
            sounds.cue(browser, event, fight)
        self._sounded.add(kind)

    def _foresee(self, now: int, until: int) -> None:
        """It looks a beat further than it must, so that few frames have to do this."""
        fight, recent = self._live.guess(until)
        self._coming = [e for e in recent if e.time > now and isinstance(e, _FORESEEABLE)]
        self._marks = marks_won(fight, self._coming)
        self._foreseen_until, self._presses = until, len(self._live.inputs)

    def hold(self) -> None:
        """The board has stopped. What was sent ahead of it is due again."""
        self._heard, self._sent_ahead = set(self._live.events), set()
        self._coming, self._foreseen_until, self._presses = [], -1, -1
