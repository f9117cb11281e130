"""The morning on which Sawa sets out. The sky and the right stay calm, for the menu."""

from sawa_widgets.song.art.brush import darker, dots, fill, painted, plump, solid, stroke
from sawa_widgets.song.art.palette import CREAM, GOLD, LILAC, MINT, PINK, WHITE
from sawa_widgets.song.art.story.scenery import (
    GRASS,
    WHOLE,
    WOOD,
    bank,
    blossom,
    bundle,
    cloud,
    far_arena,
    lily,
    little_fish,
    poster,
    reeds,
    ripples,
    tree,
    tufts,
)
from sawa_widgets.song.art.trinkets import heart, note
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import box, circle, ellipse


def _morning(colour: str) -> str:
    return colour


def paint_river(painter: Painter) -> None:
    with painter.group(clip=WHOLE):
        _distance(painter)
        _banks(painter)
        _home(painter)
        _foreground(painter)


def _distance(p: Painter) -> None:
    fill(p, WHOLE, Gradient((0, 0), (0, 330), ("#bfe6f8", "#dcf1f8", "#ffe9e4")))
    for x, y, size in ((400, 236, 0.85), (960, 268, 0.7), (1190, 214, 1.1)):
        cloud(p, x, y, size, "#ffffffa0")
    water = Gradient((0, 330), (0, 720), ("#a3d4f2", "#a6e4ec", "#93dbe8"))
    fill(p, box(0, 330, 1280, 390), water)
    far_arena(p, 700, 332, 1)
    fill(p, "M0 290 C120 250 240 270 330 300 C400 284 450 300 500 364 L0 380 Z", "#bfe3dc")
    for x, y, size, colour in ((598, 262, 9, PINK), (548, 282, 11, GOLD), (500, 300, 13, LILAC)):
        note(p, x, y, size, colour)
    ripples(
        p, "#ffffffb0", (610, 356), (820, 366), (990, 356), (1160, 380), (690, 400), (640, 440),
        (730, 498), (752, 556), (660, 616), (500, 672), (330, 694), (190, 668),
    )  # fmt: skip


def _banks(p: Painter) -> None:
    near = (
        "M-30 330 C140 300 380 330 520 366 C620 384 626 398 574 418 C524 440 556 462 620 482 "
        "C706 510 676 566 560 596 C420 632 200 606 -30 622 Z"
    )
    far = (
        "M1310 452 C1100 424 870 406 770 422 C704 434 706 446 764 464 C890 510 850 620 680 678 "
        "C600 704 520 712 450 750 L1310 750 Z"
    )
    bank(p, near, _morning)
    bank(p, far, _morning)
    fill(p, "M760 720 C900 620 1100 570 1280 600 L1280 720 Z", darker(GRASS, 0.035))
    fill(p, ellipse(180, 470, 290, 74), darker(GRASS, 0.035))
    tufts(p, _morning, (500, 400), (486, 470), (250, 366), (810, 450), (770, 694))
    for x, y, colour in (
        (536, 494, WHITE), (576, 512, PINK), (462, 384, WHITE), (804, 668, WHITE),
        (716, 700, PINK), (1230, 690, WHITE), (204, 590, WHITE),
    ):  # fmt: skip
        blossom(p, x, y, y / 60, colour)


def _home(p: Painter) -> None:
    tree(p, 136, 540, _morning)
    poster(p, 138, 388, -0.06)
    with painted(p, "M-30 596 C-30 440 186 440 188 596 Q80 606 -30 596 Z", "#e8c6a2"):
        turf = (
            "M-40 460 L200 460 L200 546 Q170 556 156 530 Q132 536 120 514 Q98 522 82 506 "
            "Q62 522 42 512 Q26 536 4 528 Q-10 550 -40 546 Z"
        )
        solid(p, turf, "#a3dfa8")
    solid(p, "M46 599 C36 508 130 508 120 599 Z", WOOD)
    solid(p, "M55 599 C47 520 119 520 111 599 Z", MINT, 2.4)
    heart(p, 83, 557, 9, CREAM)
    solid(p, circle(102, 578, 3.4), GOLD, 1.8)
    solid(p, circle(149, 568, 13), "#fff0b3")
    stroke(p, "M149 557 L149 579 M138 568 L160 568", WOOD, 2.4)
    solid(p, ellipse(83, 604, 36, 7), PINK, 2.4)
    blossom(p, 46, 496, 9, WHITE)
    blossom(p, 112, 497, 8, PINK)


def _foreground(p: Painter) -> None:
    rock = "M236 596 C240 566 290 562 340 562 C400 562 440 568 446 598 C456 640 226 642 236 596 Z"
    fill(p, ellipse(341, 626, 126, 18), "#ffffff70")
    with painted(p, rock, "#cfcbe8", 8):
        fill(p, ellipse(340, 580, 92, 19), "#e6e3f6")
        fill(p, dots(3, (270, 610), (282, 616), (410, 610)), "#b4aed8")
    plump(p, ellipse(446, 624, 20, 12), "#cfcbe8")
    bundle(p, 492, 568, _morning)
    reeds(p, 626, 560, 0.8, _morning)
    reeds(p, 540, 436, 0.45, _morning)
    reeds(p, 30, 724, 1, _morning)
    reeds(p, 668, 718, 0.85, _morning)
    lily(p, 120, 682, _morning)
    lily(p, 574, 650, _morning)
    little_fish(p, 410, 680, 0.8, GOLD)
    little_fish(p, 262, 682, 0.65, PINK)
