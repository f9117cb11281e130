"""The expressions that all the characters share, drawn about the point between the eyes."""

from typing import Final, Literal

from sawa_widgets.song.art.brush import SIDES, fill, solid, stroke, symmetric
from sawa_widgets.song.art.palette import SKY, WHITE
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import circle, ellipse, path

Pose = Literal["idle", "blink", "sing", "hurt", "happy", "sad"]

EYE: Final = "#382b4d"
_IRIS: Final = "#8a72c9"
_ROUGE: Final = "#ffa0b8d8"
_THROAT: Final = "#9c3a5e"
_TONGUE: Final = "#ff9db4"
_SHUT_EYES: Final[dict[Pose, str]] = {
    "blink": "M-9 2 Q0 8 9 2",
    "sing": "M-9 0 Q0 10 9 0 L12 -2",
    "hurt": "M8 -7 L-7 1 L8 7",
    "happy": "M-9 4 C-6 -8 6 -8 9 4",
}


def eyes(p: Painter, pose: Pose, spread: float, iris: str = _IRIS, lashes: bool = False) -> None:
    for side in SIDES:
        with p.group(side * spread, 0, scale=(side, 1)):
            if pose in _SHUT_EYES:
                stroke(p, _SHUT_EYES[pose], EYE, 3.8)
                continue
            if lashes:
                stroke(p, "M6 -7 L12 -11 M8 -3 L14 -5", EYE, 2.4)
            if pose == "sad":
                stroke(p, "M-6 -18 Q1 -14 8 -14", EYE, 2.4)
        with p.group(side * spread, 0):
            _open_eye(p, iris)
            if pose == "sad":
                fill(p, ellipse(0, 9, 9, 3.2), "#cdeeffe0")
                tear(p, side * 8, 17)


def _open_eye(p: Painter, iris: str) -> None:
    fill(p, ellipse(0, 0, 9.4, 10.8), EYE)
    fill(p, "M-7 3.5 Q0 7 7 3.5 C5 11 -5 11 -7 3.5 Z", iris)
    fill(p, circle(-2.8, -4, 4) + circle(4, 2.6, 1.8), WHITE)


def tear(p: Painter, x: float, y: float, size: float = 1) -> None:
    with p.group(x, y, scale=size):
        solid(p, symmetric("M0 -7 C5 -1 6 5 0 5"), SKY, 1.4)


def blush(p: Painter, spread: float, y: float) -> None:
    for side in SIDES:
        x = side * spread
        fill(p, ellipse(x, y, 9.5, 5.8), _ROUGE)
        with p.group(x, y):
            stroke(p, "M-3.5 1.6 L-2 -1.6 M1.5 1.6 L3 -1.6", "#ffffffb0", 1.4)


def mouth(p: Painter, pose: Pose, y: float) -> None:
    with p.group(0, y):
        if pose in ("sing", "happy"):
            open_mouth(p, pose)
        elif pose == "hurt":
            stroke(p, "M-9 4 Q-6 -1 -3 3 Q0 7 3 3 Q6 -1 9 4", EYE, 2.6)
        elif pose == "sad":
            stroke(p, "M-6 5 Q0 -2 6 5", EYE, 2.8)
        else:
            stroke(p, "M-7 0 Q0 8 7 0", EYE, 2.8)


def open_mouth(p: Painter, pose: Pose) -> None:
    grin = path("M-9 -1 Q0 1 9 -1 C10 16 -10 16 -9 -1 Z")
    outline = ellipse(0, 5, 7.5, 9) if pose == "sing" else grin
    fill(p, outline, _THROAT)
    with p.group(clip=outline):
        fill(p, ellipse(0, 12, 7.5, 6.5), _TONGUE)
    stroke(p, outline, EYE, 2.2)


def face(
    p: Painter,
    pose: Pose,
    x: float,
    y: float,
    spread: float = 22,
    size: float = 1,
    lashes: bool = False,
) -> None:
    with p.group(x, y, scale=size):
        blush(p, spread + 11, 14)
        eyes(p, pose, spread, lashes=lashes)
        mouth(p, pose, 9)
