"""The choice of a mode and a boss."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from sawa_core.parry.content import Boss
from sawa_core.parry.modes import MODES, Challenge, Mode
from sawa_core.parry.progress import record_key
from sawa_widgets.parry.art import particles
from sawa_widgets.parry.art.arena import arena
from sawa_widgets.parry.art.bosses import body
from sawa_widgets.parry.art.knight import knight
from sawa_widgets.parry.art.palette import ASH, BLACK, GOLD, MOODS, SKIN
from sawa_widgets.parry.guide import Guide
from sawa_widgets.parry.host import Host, time_words
from sawa_widgets.parry.practice import PracticeSheet
from sawa_widgets.parry.staging import Staging
from sawa_widgets.parry.swing import Swing, draw_weapon
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import motion_in
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area, circle

_ON_A_SHELF: Final = 3
_WORDS_HEIGHT: Final = 156  # On a card.


class _Places(NamedTuple):
    title_y: float
    tabs: Area
    cards: list[Area]
    earlier: Area
    later: Area
    cloak: Area
    buttons: list[Area]


def _wide(cards: int, buttons: int) -> _Places:
    return _Places(
        title_y=44,
        tabs=Area(90, 86, 1100, LEAST_TARGET),
        cards=layout.centred(Area(90, 204, 1100, 392), cards, 356),
        earlier=Area(11, 330, LEAST_TARGET, 90),
        later=Area(1201, 330, LEAST_TARGET, 90),
        cloak=Area(90, 612, 356, 72),
        buttons=layout.row(Area(462, 612, 728, 72), buttons),
    )


def _upright(staging: Staging, cards: int, buttons: int) -> _Places:
    """The cards are stacked, and the buttons are at the foot, under the thumbs."""
    title_y, high = staging.by_height(44, 130), staging.by_height(72, 96)
    tabs = Area(24, title_y + staging.by_height(42, 70), 672, LEAST_TARGET)
    top = tabs.bottom + LEAST_TARGET + 8
    foot = Area(24, staging.page.bottom - staging.by_height(30, 90) - high, 672, high)
    cloak = foot._replace(top=foot.top - high - 14)
    card_height = (cloak.top - top - staging.by_height(4, 30)) // _ON_A_SHELF - 14
    earlier = Area(24, tabs.bottom + 4, LEAST_TARGET, LEAST_TARGET)
    return _Places(
        title_y=title_y,
        tabs=tabs,
        cards=layout.column(foot._replace(top=top, height=card_height), cards, 14),
        earlier=earlier,
        later=earlier._replace(left=foot.right - LEAST_TARGET),
        cloak=cloak,
        buttons=layout.row(foot, buttons, 14),
    )


class Gate(TitleScreen[Host]):
    def __init__(self, host: Host, boss: str | None) -> None:
        super().__init__(host)
        self._parry = host.design.content
        names, progress = list(self._parry.bosses), host.progress
        if boss is None or boss in progress.beaten:
            waiting = (n for n in names if progress.is_open(self._parry, n))
            boss = next((n for n in waiting if n not in progress.beaten), boss or names[0])
        self._page, place = divmod(names.index(boss), _ON_A_SHELF)
        self._acts = {"gate.guide": lambda: host.push(Guide(host)), **self.entries}
        self.focus = self._whole if host.mode == "rush" else self._places.cards[place]

    def backdrop(self) -> Sprite:
        return arena("warden", Staging(self.host.page))

    @property
    def _shelf(self) -> list[str]:
        return list(self._parry.bosses)[self._page * _ON_A_SHELF :][:_ON_A_SHELF]

    @property
    def _places(self) -> _Places:
        staging, counts = Staging(self.host.page), (len(self._shelf), len(self._acts))
        return _upright(staging, *counts) if staging.upright else _wide(*counts)

    @property
    def _whole(self) -> Area:
        """The room of all the cards."""
        staging = Staging(self.host.page)
        first, *_, last = (_upright(staging, 3, 1) if staging.upright else _wide(3, 1)).cards
        return first._replace(width=last.right - first.left, height=last.bottom - first.top)

    def _choose(self, mode: Mode) -> None:
        self.host.mode = mode

    def _tab(self, area: Area, mode: Mode) -> Control:
        name, is_chosen = self.say(f"mode.{mode}"), mode == self.host.mode

        def contents(painter: Painter) -> None:
            if is_chosen:
                painter.shape(area.outline(2), faded(GOLD, 0.85))
            SKIN.paragraph(
                painter,
                name,
                area._replace(left=area.left + 2, width=area.width - 4),
                22 if area.width > 150 else 21,
                BLACK if is_chosen else None,
            )

        return SKIN.framed(
            area, f"{name}. {self.say(f'about.{mode}')}", contents, partial(self._choose, mode)
        )

    def _turn(self, way: int) -> None:
        self._page += way

    def lay_out(self) -> Iterator[Control]:
        places = self._places
        if is_rush := self.host.mode == "rush":
            yield self._card(self._whole, next(iter(self._parry.bosses)))
        else:
            yield from map(self._card, places.cards, self._shelf)
        yield from map(self._tab, layout.row(places.tabs, len(MODES), 4), MODES)
        for area, sign, way in ((places.earlier, "<", -1), (places.later, ">", 1)):
            if 0 <= (self._page + way) * _ON_A_SHELF < len(self._parry.bosses) and not is_rush:
                yield replace(SKIN.button(area, sign, partial(self._turn, way), 30), repeats=True)
        yield self._cloak(places.cloak)
        for area, (key, act) in zip(places.buttons, self._acts.items(), strict=True):
            yield SKIN.button(area, self.say(key), act, 23)

    def _cloak(self, area: Area) -> Control:
        progress, parry = self.host.progress, self._parry
        worn, wardrobe = progress.worn(parry), progress.wardrobe(parry)
        cosmetic, number = parry.cosmetics[worn], wardrobe.index(worn) + 1
        label = f"{cosmetic.name.say(self.say.language)} · {number}/{len(wardrobe)}"

        def contents(painter: Painter) -> None:
            figure = knight(cosmetic.cloak, cosmetic.trim, "ready").zoomed(0.36)
            painter.stamp(figure, area.left + 36, area.y + 2)
            words = area._replace(left=area.left + 72, width=area.width - 80)
            SKIN.paragraph(painter, label, words, 22)

        wear_next = partial(self.host.wear, wardrobe[number % len(wardrobe)])
        return replace(SKIN.framed(area, label, contents, wear_next), repeats=True)

    def _card(self, area: Area, name: str) -> Control:
        host, boss = self.host, self._parry.bosses[name]
        is_open = not (first := host.progress.to_beat_first(self._parry, name, host.mode))
        title, about, *record = self._locked_lines(first) if first else self._lines(name, boss)
        shown = list(self._parry.bosses.values())[:_ON_A_SHELF] if host.mode == "rush" else [boss]
        if Staging(host.page).upright and host.mode != "rush":
            side = min(area.height, 290)
            portrait = Area(area.left + 8, area.y - side / 2, side, side)
            room = area.right - portrait.right - 12
            words = Area(portrait.right, area.y - _WORDS_HEIGHT / 2, room, _WORDS_HEIGHT)
        else:
            portrait = area._replace(height=area.height - _WORDS_HEIGHT - 8)
            words = Area(area.left + 8, portrait.bottom, area.width - 16, _WORDS_HEIGHT)

        def contents(painter: Painter) -> None:
            for each, room in zip(shown, layout.row(portrait, len(shown), 0), strict=True):
                _paint_portrait(painter, each, room, is_open)
            x, top, ink = words.x, words.top, None if is_open else ASH
            SKIN.text(painter, title, x, top + 18, 26, ink, fit=words.width)
            SKIN.paragraph(painter, about, words._replace(top=top + 38, height=56), 22, ASH)
            for number, line in enumerate(record):
                SKIN.text(painter, line, x, top + 112 + 28 * number, 22, GOLD, fit=words.width)

        act = partial(self._enter, name) if is_open else None
        label = ". ".join(filter(None, (title, about, " · ".join(record))))
        return SKIN.framed(area, label, contents, act)

    def _enter(self, name: str) -> None:
        if (host := self.host).mode == "practice":
            host.push(PracticeSheet(host, name))
        else:
            host.challenge(Challenge(name, host.mode))

    def _lines(self, name: str, boss: Boss) -> list[str]:
        say, progress, mode = self.say, self.host.progress, self.host.mode
        key = record_key(name, mode)
        best, attempts = progress.best_ms.get(key), progress.attempts.get(key, 0)
        record = [
            say("gate.unbeaten") if best is None else say("gate.best", time=time_words(best, say))
        ]
        if attempts and self.host.preferences.is_on("counter"):
            record.append(say("gate.attempts", number=attempts))
        if mode == "rush":
            return [say("mode.rush"), say("gate.all", number=len(self._parry.bosses)), *record]
        words = [boss.name.say(say.language), boss.epithet.say(say.language)]
        return words if mode == "practice" else [*words, *record]

    def _locked_lines(self, first: str) -> list[str]:
        earlier = self._parry.bosses[first].name.say(self.say.language)
        key = "gate.unlock_all" if self.host.mode in ("plus", "rush") else "gate.unlock"
        return [self.say("gate.locked"), self.say(key, boss=earlier)]

    def paint(self, painter: Painter) -> None:
        page, y = self.host.page, self._places.title_y
        painter.shape(page.outline(0), faded(BLACK, 0.62))
        SKIN.text(painter, self.title().upper(), page.x, y, 62, fit=page.width - 60)
        places = self._places
        line = Area(
            100, places.tabs.bottom, page.width - 200, places.cards[0].top - places.tabs.bottom
        )
        SKIN.paragraph(painter, self.say(f"about.{self.host.mode}"), line, 23, GOLD)

    def animate(self, painter: Painter, seconds: float) -> None:
        if seconds:
            particles.falling_ash(painter, motion_in(self.host.page), seconds, faded(ASH, 0.5))


def _paint_portrait(painter: Painter, boss: Boss, area: Area, is_open: bool) -> None:
    zoom = min(area.height, area.width) / 580
    x, y, sun = area.x, area.y + 24 * zoom, MOODS[boss.look].sun
    painter.shape(circle(x, area.y, 244 * zoom), faded(sun, 0.9 if is_open else 0.14))
    painter.stamp(body(boss.look, False).zoomed(zoom), x, y, 1 if is_open else 0.5)
    if is_open:
        with painter.group(x, y, scale=zoom):
            draw_weapon(painter, boss.look, Swing(), ASH)
