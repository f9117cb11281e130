"""The bosses, from the front. Each is drawn as a right half, and its feet are at y = 230."""

from typing import Final, NamedTuple

from sawa_core.parry.content import Look
from sawa_widgets.parry.art.palette import BLACK, IRON, MOODS, SOOT, STEEL
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import Path, ellipse, mirrored, path


class Figure(NamedTuple):
    layers: tuple[tuple[str, str], ...]  # A colour and an outline, from the back.
    lights: str
    cracks: str  # They open in phase 2.
    shoulder: tuple[float, float]
    arm_width: float
    blade: Path  # It points up from the hands.
    haft: Path


FIGURES: Final[dict[Look, Figure]] = {
    "warden": Figure(
        (
            (
                BLACK,
                "M 0 -120 L 125 -105 Q 172 20 196 226 L 160 200 L 138 230 L 104 204 L 70 228 "
                "L 0 214 Z",
            ),
            (IRON, "M 16 60 L 84 52 L 98 140 L 84 156 L 88 204 L 116 232 L 34 232 L 42 150 Z"),
            (STEEL, "M 44 132 L 72 120 L 98 140 L 70 166 Z"),
            (IRON, "M 0 -124 L 88 -110 L 100 -44 L 62 30 L 86 88 L 40 104 L 0 132 Z"),
            (SOOT, "M 0 24 L 64 22 L 72 48 L 0 58 Z M 0 -92 L 44 -84 L 40 -26 L 0 -6 Z"),
            (
                STEEL,
                "M 58 -128 L 106 -150 L 126 -196 L 136 -142 L 166 -112 L 174 -56 L 130 -74 "
                "L 84 -72 Z",
            ),
            (IRON, "M 84 -72 L 112 -104 L 166 -112 L 174 -56 L 130 -74 Z"),
            (SOOT, "M 28 -190 Q 92 -190 84 -268 Q 128 -176 36 -156 Z"),
            (STEEL, "M 0 -210 L 26 -198 L 41 -166 L 36 -122 L 0 -98 Z"),
            (BLACK, "M 0 -158 L 36 -170 L 34 -150 L 9 -142 L 7 -108 L 0 -104 Z"),
        ),
        "M 8 -154 L 30 -162 L 28 -153 L 9 -148 Z M 5 -80 L 13 -79 L 12 -22 L 5 -18 Z "
        "M 22 -77 L 30 -75 L 28 -34 L 21 -29 Z",
        "M 46 -84 L 66 -60 L 58 -36 L 70 -10 M 108 -140 L 118 -112 L 142 -98 M 60 70 L 70 100 "
        "L 58 124 M 14 -200 L 20 -180",
        (118, -78),
        38,
        path("M -19 -34 L -23 -186 L 0 -226 L 23 -186 L 19 -34 Z"),
        path("M -6 34 L -6 -20 L -54 -16 L -62 -40 L 0 -34 L 62 -40 L 54 -16 L 6 -20 L 6 34 Z"),
    ),
    "widow": Figure(
        (
            (
                BLACK,
                "M 0 -230 Q 70 -220 82 -120 Q 100 -20 178 120 L 150 108 L 204 214 L 150 196 "
                "L 0 200 Z",
            ),
            (IRON, "M 0 -30 L 34 -28 Q 92 0 100 110 Q 106 186 160 216 L 160 232 L 0 240 Z"),
            (STEEL, "M 0 196 L 130 188 L 146 206 L 0 216 Z M 0 92 L 97 84 L 100 96 L 0 104 Z"),
            (SOOT, "M 0 -126 L 70 -112 L 54 -70 L 28 -26 L 0 -4 Z"),
            (STEEL, "M 22 -128 L 62 -160 L 58 -130 L 104 -134 L 80 -96 L 0 -84 Z"),
            (IRON, "M 0 -226 Q 44 -222 50 -150 L 34 -112 L 0 -96 Z"),
            ("#b8c2ba", "M 0 -200 Q 26 -198 24 -166 Q 20 -140 0 -126 Z"),
            (BLACK, "M 5 -172 Q 14 -180 21 -170 L 15 -162 L 14 -140 L 11 -162 Z"),
            (
                STEEL,
                "M 0 -272 Q 12 -272 12 -260 Q 34 -254 36 -228 Q 38 -210 58 -202 L 58 -194 "
                "L 0 -200 Z",
            ),
        ),
        "M 9 -172 L 13 -175 L 17 -170 L 13 -167 Z M 0 -78 L 9 -62 L 0 -44 Z",
        "M 40 0 L 56 44 L 46 70 L 72 130 L 64 170 M 20 -250 L 24 -228 L 16 -212",
        (70, -104),
        19,
        path("M -4 -206 Q 96 -226 150 -112 Q 84 -178 -4 -166 L -34 -190 Z"),
        path("M -5 70 L -6 -214 L 0 -232 L 6 -214 L 5 70 Z"),
    ),
    "king": Figure(
        (
            (
                BLACK,
                "M 0 -110 L 120 -150 L 214 -238 L 250 -120 L 246 40 L 216 -20 L 200 110 "
                "L 168 40 L 150 170 L 118 110 L 0 150 Z",
            ),
            (IRON, "M 0 -120 L 84 -112 Q 92 60 138 232 L 100 216 L 74 236 L 40 218 L 0 238 Z"),
            (SOOT, "M 0 -110 L 46 -100 L 40 20 L 56 224 L 40 218 L 0 238 Z"),
            (BLACK, "M 0 -86 Q 36 -84 36 -48 Q 36 -14 0 -10 Z"),
            (
                STEEL,
                "M 20 -126 L 60 -156 L 72 -138 L 104 -152 L 106 -126 L 136 -118 L 116 -98 "
                "L 124 -72 L 84 -78 L 44 -96 Z",
            ),
            ("#bdb3b0", "M 0 -204 Q 32 -202 30 -166 L 18 -148 L 15 -122 L 0 -116 Z"),
            (BLACK, "M 5 -170 L 24 -178 L 22 -160 L 8 -158 Z M 0 -156 L 5 -144 L 0 -144 Z"),
            (
                BLACK,
                "M 3 -136 L 6 -136 L 4 -117 Z M 9 -137 L 12 -138 L 10 -120 Z",
            ),
            (
                "#8f7440",
                "M 0 -270 L 11 -218 L 28 -256 L 28 -214 L 56 -244 L 34 -186 L 0 -192 Z",
            ),
        ),
        "M 12 -168 L 19 -171 L 18 -163 L 13 -162 Z M 0 -66 L 5 -53 L 16 -48 L 5 -43 L 0 -30 Z",
        "M 36 -48 L 58 -30 L 54 10 L 76 60 L 70 110 M 214 -226 L 180 -130 L 190 -60 "
        "M 222 -200 L 232 -100",
        (96, -88),
        23,
        path(
            "M 0 -150 L 36 -142 L 66 -112 Q 98 -166 66 -222 L 36 -192 L 8 -186 L 0 -244 L -8 -186 "
            "L -36 -192 L -66 -222 Q -98 -166 -66 -112 L -36 -142 Z"
        ),
        path("M -6 60 L -6 -190 L 6 -190 L 6 60 L 0 76 Z"),
    ),
}


@sprite(520, 560)
def body(painter: Painter, look: Look, enraged: bool) -> None:
    figure, glow = FIGURES[look], MOODS[look].glow
    painter.shape(ellipse(0, 232, 200, 22), faded(BLACK, 0.6))
    if enraged:
        outlines = mirrored(tuple(step for _, each in figure.layers for step in path(each)))
        for width, alpha in ((22, 0.14), (11, 0.25), (4, 0.9)):
            painter.shape(outlines, None, faded(glow, alpha), width)
    for colour, outline in figure.layers:
        # The stroke closes the hairline between the two halves.
        painter.shape(mirrored(path(outline)), colour, colour, 1)
    painter.shape(mirrored(path(figure.lights)), glow, faded(glow, 0.3), 9 if enraged else 5)
    if enraged:
        painter.shape(mirrored(path(figure.cracks)), None, glow, 2.5)
