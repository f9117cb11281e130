"""The whole of Survive and Catch Brainrots on the stage."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import hypot
from typing import Final

from sawa_core.kit.schema import Language
from sawa_lab.refuges.links import PrivateLink
from sawa_lab.refuges.saved_island import Island
from sawa_lab.refuges.snapshots import Snapshot
from sawa_lab.replays import Replay
from sawa_lab.saves import Autosave
from sawa_widgets.online.line import Line
from sawa_widgets.refuges.art.palette import CORAL, NIGHT
from sawa_widgets.refuges.camera import PULLED_BACK, Camera
from sawa_widgets.refuges.overlay import SKIN, Overlay
from sawa_widgets.refuges.pages import admin, front, hud, trays
from sawa_widgets.refuges.remote_link import RemoteLink
from sawa_widgets.refuges.screens import World
from sawa_widgets.refuges.sounds import sounds
from sawa_widgets.refuges.visitor import OPEN_TO_ALL, TRAYS, Visitor
from sawa_widgets.refuges.world_view import BAND_HEIGHT, WorldView, pieces
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding
from sawa_widgets.shell.questions import Conflict
from sawa_widgets.shell.shell import Shell
from sawa_widgets.stage.easing import ease_out, mix, share
from sawa_widgets.stage.lettering import PLUMP, ROUND, Face
from sawa_widgets.stage.page import Node, element
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import ClientConfig, looped
from sawa_widgets.stage.shapes import Area, box

_BINDINGS: Final[dict[str, Binding]] = {
    **WALKING,
    "inventory": ("KeyI", "", "Pad2"),
    "shop": ("KeyB", "", "Pad3"),
    "place": ("KeyE", "", "Pad0"),
    "pause": PAUSE,
}
_ACTION_NAMES: Final = {
    "inventory": "inventory.title",
    "shop": "hud.shop",
    "place": "hud.place",
    "pause": "hud.menu",
}
_ZOOM_MS: Final = 220


def _night(painter: Painter) -> None:
    painter.shape(box(-3000, -3000, 6000, 6000), NIGHT)


class RefugesScene(Shell):
    """Its size, panes and clicks are in CSS pixels. Only `page` is in the shell's units."""

    skin = SKIN
    colour = NIGHT
    veil = "#0a0d1899"
    upright = True
    records = False

    def __init__(self, visitor: Visitor, language: Language | None) -> None:
        super().__init__(visitor.design, _BINDINGS, language)
        self.visitor, self._overlay = visitor, Overlay(1280, 720)
        self._world = World(self, visitor)
        self._cold: Iterator[Sprite] = iter(())
        self._warming = cycle((1, 0, 0, 0, 0))  # Pieces a frame.
        self._pull = (1.0, 1.0, 0)  # From, to, and since when.

    @property
    def faces(self) -> Sequence[Face]:
        return ROUND, PLUMP

    @property
    def size(self) -> tuple[int, int]:
        return self._overlay.width, self._overlay.height

    @property
    def panes(self) -> Sequence[Area]:
        return (Area(0, 0, *self.size), *self._overlay.panes)

    @property
    def frames_apart(self) -> int:
        return 1 if self.top.in_play else 2 if self.visitor.page == "landing" else 4

    @property
    def replay(self) -> Replay | None:
        link = self.visitor.link
        return link.service.running.replay if isinstance(link, PrivateLink) else None

    @property
    def saves(self) -> list[Autosave[Island]]:
        return [link.file] if (link := self.visitor.saved_island) else []

    def conflict(self) -> Conflict | None:
        if not ((link := self.visitor.saved_island) and link.file.overtaken):
            return None

        def progress(island: Island | None) -> str:
            return self.say("hud.coins", n=island.purse.coins if island else 0)

        def keep_ours() -> None:
            link.file.read()
            link.keep()

        def load_theirs() -> None:
            link.load()
            self.visitor.play(self.say("landing.guest"))
            self.visitor.connect()

        return Conflict(progress(link.island), progress(link.file.peek()), keep_ours, load_theirs)

    def go_online(self, line: Line) -> None:
        super().go_online(line)
        self.visitor.link = link = RemoteLink(self.visitor.design, line)
        link.on_arrival = self.visitor.come_back

    def name_of(self, action: str) -> str:
        return self.say(_ACTION_NAMES.get(action, f"bind.{action}"))

    def load_sounds(self) -> None:
        for name, sound in sounds().items():
            self.browser.load(name, sound)

    def begin(self) -> None:
        self.show(self._world)

    def fit(self, width: float, height: float) -> None:
        self._overlay = Overlay(*(max(200, min(4000, int(side))) for side in (width, height)))
        self._set_page(self._overlay.page)

    def config(self) -> ClientConfig:
        config = super().config()
        hotspots = tuple(map(self._overlay.to_pixels, config.hotspots))
        return config._replace(pause=(), hotspots=hotspots)

    def click(self, x: float, y: float, time: float | None = None) -> None:
        super().click(*self._overlay.to_units(x, y), time)

    def point(self, x: float, y: float) -> None:
        super().point(*self._overlay.to_units(x, y))

    def act(self, action: str, fields: Mapping[str, str]) -> None:
        if self.top is not self._world:
            return  # It was sent before the browser had hidden the page.
        if "value" in fields:  # A field has changed, which is not a press.
            self._world.act(action, fields)
            return
        clicked = [float(fields[key]) for key in ("click_x", "click_y") if key in fields]
        source = self._overlay.to_units(*clicked) if clicked else "confirm"
        self._guarded(source, lambda: self._world.act(action, fields))

    def _after_input(self) -> None:
        """The music starts as in any game, but on a timed clock, since the world never stops."""
        if not self._music_on:
            self._music_on, self._theme = True, self.top.theme
            self.browser.start(0, [looped(self._theme)])
        self._ask_of_conflict()  # Here there is no break in play to wait for.
        self._world.steer()
        super()._after_input()

    def sprites(self) -> Iterable[Sprite]:
        """The ground would hold up the first frame, so it is warmed a piece at a time."""
        base, radius = Camera(*self.size).base, self.visitor.content.island.radius_cm
        outward = sorted(pieces(self.visitor.island, radius), key=lambda each: hypot(*each[1:]))
        self._cold = (piece.zoomed(base) for piece, *_ in outward)
        return ()

    def backdrop(self) -> Sprite:
        return Sprite(_night, (), *self.size)

    def draw(self, frame: Frame, now: float | None) -> None:
        visitor = self.visitor
        with self._watching():
            self._look()
        if seen := visitor.seen:
            painter, calm = frame.pane(self.panes[0]), self.preferences.calm
            view = WorldView(painter, self._camera(seen), visitor.content, seen, self.say, calm)
            view.draw(visitor.island)
            if visitor.page == "landing":
                view.draw_mascot()
            self.browser.warm_up(islice(self._cold, next(self._warming)))
        with self._overlay.scaled(frame) as scaled:
            super().draw(scaled, now)
            if self.top is not self._world and visitor.is_exposed:
                self._paint_alarm(scaled.pane(self.page))

    def _look(self) -> None:
        visitor, before, page = self.visitor, self.visitor.seen, self.visitor.page
        for news in visitor.look():
            content, rank = visitor.content, 0
            if news.name == "caught":
                rank = list(content.rarities).index(content.brainrots[news.about].rarity)
            self.browser.play(news.name, 3 * rank)
        if before and visitor.seen:
            self._sound(before, visitor.seen)
        # The login or the world has been lost, and a menu would hide the page that says so.
        while visitor.page != page and self.top is not self._world:
            self.pop()

    def _paint_alarm(self, painter: Painter) -> None:
        """A menu hides the page, and the page's warning with it."""
        strip = self.page._replace(top=BAND_HEIGHT / self._overlay.zoom, height=46)
        painter.shape(strip.outline(0), CORAL)
        SKIN.text(painter, self.say("hud.warning"), strip.x, strip.y, 30, NIGHT, fit=strip.width)

    def _camera(self, seen: Snapshot) -> Camera:
        wanted = PULLED_BACK if seen.phase == "event" and not self.preferences.calm else 1
        if wanted != self._pull[1]:
            self._pull = self._pull[1], wanted, seen.time
        start, end, since = self._pull
        moving = 0 <= seen.time - since < _ZOOM_MS
        pull = (
            mix(start, end, ease_out(share(seen.time, since, since + _ZOOM_MS))) if moving else end
        )
        camera = Camera(*self.size, pull=pull)
        return replace(camera, x=me.x, y=me.y) if (me := seen.me) else camera

    def _sound(self, before: Snapshot, seen: Snapshot) -> None:
        if seen.phase == "warning" and before.phase != "warning":
            self.browser.play("warning")
        if seen.danger and any(before.time < each.lands <= seen.time for each in seen.strikes):
            is_lightning = self.visitor.content.dangers[seen.danger].look == "lightning"
            self.browser.play("lightning" if is_lightning else "meteors")

    def html(self) -> Node:
        visitor, say, seen = self.visitor, self.say, self.visitor.seen
        under = over = None
        if self.top is not self._world:
            pass  # A menu is on the canvas.
        elif visitor.page in (*OPEN_TO_ALL, "offline"):
            pages = {"landing": front.landing, "offline": front.offline}
            over = pages.get(visitor.page, front.form)(visitor, say)
        elif seen and seen.purse and (me := seen.me):
            under = hud.hud(visitor, seen, me, self.preferences, say)
            if visitor.page in TRAYS:
                over = getattr(trays, visitor.page)(visitor, seen.purse, say)
            elif visitor.page == "admin":
                over = admin.admin(visitor, say)
        style = f"div.refuges.{self.preferences.device}" + ".calm" * self.preferences.calm
        return element(style, under, over, lang=say.language)
