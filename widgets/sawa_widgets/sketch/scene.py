"""Start, pause, result and retry, round a designer's own picture."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, Literal, NamedTuple

from sawa_core.kit.game import Input, State
from sawa_lab.design import Design
from sawa_lab.prototypes.replays import InputReplay, Setup
from sawa_lab.texts import Texts
from sawa_widgets.stage.lettering import ROUND
from sawa_widgets.stage.live import Take
from sawa_widgets.stage.painter import Frame, Painter, Sprite, sprite
from sawa_widgets.stage.scene import Deck, Wiring
from sawa_widgets.stage.shapes import Area, box
from sawa_widgets.stage.synth import Timbre, tone

_FIELD: Final = Area(0, 0, 640, 360)
_NIGHT: Final = "#1d2433"
_BLIP: Final = Timbre(((1, 1), (2, 0.3), (3, 0.2)), decay=14)
_CONFIRMING: Final = ("Enter", "NumpadEnter", "Pad9")
_RUN_UP_MS: Final = 500
_LINGER_MS: Final = 2000


class Look(NamedTuple):
    draw: Callable[[Painter, Any], None]
    keys: Mapping[str, str]  # Actions, by physical code.
    sounds: Mapping[str, int]  # MIDI notes, by what the game announces.


@sprite(_FIELD.width, _FIELD.height)
def _backdrop(painter: Painter) -> None:
    painter.shape(box(-_FIELD.x, -_FIELD.y, _FIELD.width, _FIELD.height), _NIGHT)


class SketchScene:
    size: Final = (int(_FIELD.width), int(_FIELD.height))
    panes: Final = (_FIELD,)
    faces: Final = (ROUND,)
    colour: Final = _NIGHT

    _deck: Deck
    _say: Texts

    def __init__(
        self,
        design: Design[Any],
        look: Look,
        next_seed: Callable[[], int],
        script: Sequence[Input] | None = None,
    ) -> None:
        self._design, self._look, self._next_seed, self._script = design, look, next_seed, script
        self._screen: Literal["start", "playing", "paused", "result"] = "start"
        self._reset()

    def _reset(self) -> None:
        self._seed = self._next_seed()
        state = self._design.game.start(self._design, self._seed)
        self.take: Take[State] = Take(state, _LINGER_MS, self._script)

    @property
    def replay(self) -> InputReplay:
        inputs, until = self._script or self.take.inputs, self.take.confirmed.time
        return InputReplay.of(self._design, Setup(self._seed, {}), inputs, until)

    def open(self, deck: Deck, texts: Texts) -> None:
        self._deck, self._say = deck, texts
        for name, note in self._look.sounds.items():
            deck.load(name, tone(_BLIP, note, 0.15) * 0.4)
        self.pause(self.take.confirmed.time)

    def wiring(self) -> Wiring:
        return Wiring(self._say.language, ("Escape",), 1, False)

    def action_for(self, code: str) -> str | None:
        if self._screen == "playing":
            return self._look.keys.get(code)
        return "confirm" if code in _CONFIRMING else None

    def press(self, action: str, time: float | None) -> None:
        if self._screen == "playing":
            self.take.press_at(action, time)
            return
        if self._screen == "result":
            self._reset()
        self._screen = "playing"
        self.take.start(self._deck, (), _RUN_UP_MS)

    def click(self, x: float, y: float, time: float | None = None) -> None:
        if self._screen != "playing":
            self.press("confirm", time)

    def point(self, x: float, y: float) -> None:
        """It has no hotspots."""

    def confirm(self, time: float) -> None:
        self.take.confirm(round(time))
        if self.take.confirmed.over:
            self._deck.stop()
            self._screen = "result"

    def pause(self, time: float) -> None:
        if self._screen == "playing":
            self.take.pause(time)
            self._screen = "result" if self.take.confirmed.over else "paused"

    def sprites(self) -> Iterable[Sprite]:
        return ()

    def backdrop(self) -> Sprite:
        return _backdrop()

    def draw(self, frame: Frame, now: float | None) -> None:
        painter, (state, _, news) = frame.pane(_FIELD), self.take.look(now)
        for name in (getattr(event, "name", "") for event in news):
            if name in self._look.sounds:
                self._deck.play(name)
        # On a copy, so that drawing cannot change the game.
        self._look.draw(painter, state)
        if lines := self._lines():
            painter.shape(_FIELD.outline(0), f"{_NIGHT}cc")
        for line, (y, size) in zip(lines, ((135, 40), (185, 18), (225, 18)), strict=False):
            painter.text(line, _FIELD.x, y, size, "#ffffff", fit=_FIELD.width - 40)

    def _lines(self) -> list[str]:
        if self._screen == "playing":
            return []
        if self._screen != "result":
            title = self._design.game.name.replace("_", " ").capitalize()
            return [title, self._say(f"sketch.{self._screen}")]
        outcome = dict(self.take.confirmed.outcome())
        verdict = self._say("sketch.won" if outcome.pop("won", False) else "sketch.lost")
        figures = ", ".join(f"{key}: {value}" for key, value in outcome.items())
        return [verdict, figures, self._say("sketch.again")]

    def status(self) -> str:
        return " | ".join(filter(None, self._lines()))
