"""The whole of Survive and Catch Brainrots on the stage."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from math import hypot
from typing import Final, cast, get_args

from sawa_core.kit.schema import LANGUAGES, Language, fill
from sawa_lab.refuges.links import PrivateLink, ReplayLink
from sawa_lab.refuges.snapshots import Snapshot
from sawa_lab.replays import Replay
from sawa_lab.texts import Texts
from sawa_widgets.refuges.art.palette import NIGHT
from sawa_widgets.refuges.camera import PULLED_BACK, Camera
from sawa_widgets.refuges.pages import admin, front, hud, trays
from sawa_widgets.refuges.sounds import sounds
from sawa_widgets.refuges.visitor import OPEN_TO_ALL, PageName, Visitor
from sawa_widgets.refuges.world_view import WorldView, pieces
from sawa_widgets.shell.keymap import WALKING, Binding
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.shell.steering import Steering
from sawa_widgets.stage.easing import ease_out, mix, share
from sawa_widgets.stage.lettering import PLUMP, ROUND
from sawa_widgets.stage.page import Node, element
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import BrowserIO, ClientConfig, looped
from sawa_widgets.stage.shapes import Area, box

_BINDINGS: Final[dict[str, Binding]] = {
    **WALKING,
    "inventory": ("KeyI", "", ""),
    "shop": ("KeyB", "", ""),
    "place": ("KeyE", "", ""),
    "pause": ("Escape", "", ""),
}
_TRAYS: Final = ("inventory", "shop", "place")
_ZOOM_MS: Final = 220


def _night(painter: Painter) -> None:
    painter.shape(box(-3000, -3000, 6000, 6000), NIGHT)


class RefugesScene:
    faces = (ROUND, PLUMP)
    colour = NIGHT
    upright = True

    browser: BrowserIO
    say: Texts

    def __init__(self, visitor: Visitor, language: Language | None) -> None:
        self.visitor, self.size = visitor, (1280, 720)
        self.preferences = Preferences(visitor.design.game.name, _BINDINGS)
        self._language = language or self.preferences.settings.language
        self._steering, self._heading = Steering(), "stop"
        self._theme, self._audible = "calm", False
        self._cold: Iterator[Sprite] = iter(())
        self._warming = cycle((1, 0, 0, 0, 0))  # Pieces a frame.
        self._pull = (1.0, 1.0, 0)  # From, to, and since when.

    @property
    def panes(self) -> Sequence[Area]:
        return (Area(0, 0, *self.size),)

    @property
    def frames_apart(self) -> int:
        return {"game": 1, "landing": 2}.get(self.visitor.page, 4)

    @property
    def replay(self) -> Replay | None:
        return (
            link.service.running.replay
            if isinstance(link := self.visitor.link, PrivateLink)
            else None
        )

    @property
    def _watching(self) -> bool:
        return isinstance(self.visitor.link, ReplayLink)

    def fit(self, width: float, height: float) -> None:
        self.size = max(200, min(4000, int(width))), max(200, min(4000, int(height)))

    def config(self) -> ClientConfig:
        return self.preferences.config(self.say)._replace(pause=(), holds=True)

    def action_for(self, code: str) -> str | None:
        return self.preferences.action_for(code)

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        self.browser = self.preferences.browser = browser
        self.say = self.visitor.design.texts[self._language or texts.language]
        self._steering.let_go()
        self._audible = False
        for name, samples in sounds().items():
            browser.load(name, samples)
        self.visitor.connect()
        browser.start(0, [])

    def _after_input(self) -> None:
        """A browser allows sound only after an input."""
        if not self._audible:
            self._audible = True
            self.browser.start(0, [looped(self._theme)])
        if self.visitor.page != "game":
            self._steering.let_go()
        if self._heading != self._steering.heading:
            self._heading = self._steering.heading
            self.visitor.steer(self._heading)

    def press(self, action: str, time: float | None) -> None:
        page = self.visitor.page
        if self._steering.takes(action) or self._watching or page == "offline":
            pass
        elif action == "pause":
            self.visitor.open(
                "landing" if page in OPEN_TO_ALL else "menu" if page == "game" else "game"
            )
        elif page in ("game", *_TRAYS) and action in _TRAYS:
            self.visitor.open("game" if action == page else cast(PageName, action))
        self._after_input()

    def act(self, action: str, fields: Mapping[str, str]) -> None:
        (verb, _, rest), visitor, change = (
            action.partition(" "),
            self.visitor,
            self.preferences.change,
        )
        match verb:
            case "open" if rest in get_args(PageName):
                visitor.open(cast(PageName, rest))
            case "connect":
                visitor.connect()
            case "play":
                visitor.play(self.say("landing.guest"))
            case "sign_up" | "log_in":
                visitor.identify(verb, fields)
            case "log_out":
                visitor.log_out()
            case "do":
                visitor.do(rest)
            case "admin" | "order":
                visitor.administer(fill(rest or fields.get("order", ""), fields))
            case "account":
                visitor.administer("", fields.get("value"))
            case "translate":
                self._language = LANGUAGES[LANGUAGES.index(self.say.language) - 1]
                self.say = visitor.design.texts[self._language]
                change(language=self._language)
            case "flip" if rest == "muted":
                change(muted=not self.preferences.settings.muted)
            case "flip":
                change(reduced_motion=not self.preferences.calm)
            case "music":
                with suppress(ValueError):
                    change(music_percent=max(0, min(100, int(fields.get("value", "")))))
        self._after_input()

    def click(self, x: float, y: float, time: float | None = None) -> None:
        """The page takes the mouse, and the world keeps its own time."""

    def point(self, x: float, y: float) -> None: ...

    def confirm(self, time: float) -> None: ...

    def pause(self, time: float) -> None: ...

    def sprites(self) -> Iterable[Sprite]:
        """The ground would hold up the first frame, so it is warmed a piece at a time."""
        base, radius = Camera(*self.size).base, self.visitor.content.island.radius_cm
        outward = sorted(pieces(self.visitor.island, radius), key=lambda each: hypot(*each[1:]))
        self._cold = (piece.zoomed(base) for piece, *_ in outward)
        return ()

    def backdrop(self) -> Sprite:
        return Sprite(_night, (), *self.size)

    def draw(self, frame: Frame, now: float | None) -> None:
        visitor, before = self.visitor, self.visitor.seen
        for news in visitor.look():
            content = visitor.content
            rank = (
                list(content.rarities).index(content.brainrots[news.about].rarity)
                if news.name == "caught"
                else 0
            )
            self.browser.play(news.name, 3 * rank)
        if seen := visitor.seen:
            self._sound(before or seen, seen, now or 0)
            calm = self.preferences.calm
            view = WorldView(
                frame.pane(self.panes[0]), self._camera(seen), visitor.content, seen, self.say, calm
            )
            view.draw(visitor.island)
            self.browser.warm_up(islice(self._cold, next(self._warming)))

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

    def _sound(self, before: Snapshot, seen: Snapshot, now: float) -> None:
        if (theme := "calm" if seen.phase == "calm" else "storm") != self._theme:
            self._theme = theme
            self.browser.rescore([looped(theme, now)])
            if seen.phase == "warning":
                self.browser.play("warning")
        if seen.danger and any(before.time < each.lands <= seen.time for each in seen.strikes):
            is_lightning = self.visitor.content.dangers[seen.danger].look == "lightning"
            self.browser.play("lightning" if is_lightning else "meteors")

    def page(self) -> Node:
        visitor, say, seen = self.visitor, self.say, self.visitor.seen
        under = over = None
        if visitor.page in (*OPEN_TO_ALL, "offline"):
            pages = {"landing": front.landing, "offline": front.offline}
            over = pages.get(visitor.page, front.form)(visitor, say)
        elif seen and seen.purse and (me := seen.me):
            under = hud.hud(visitor, seen, me, say, self._watching)
            if visitor.page in _TRAYS:
                over = getattr(trays, visitor.page)(visitor, seen.purse, say)
            elif visitor.page == "menu":
                over = trays.menu(visitor, self.preferences, say)
            elif visitor.page == "admin":
                over = admin.admin(visitor, say)
        style = "div.refuges" + ".calm" * self.preferences.calm
        return element(style, under, over, lang=say.language)

    def status(self) -> str:
        """The page speaks for itself."""
        return self.say("game.title")
