"""A painter that makes a still SVG picture, which needs no kernel to stay on show."""

import math
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Final

from sawa_lab.art import Picture
from sawa_widgets.stage.lettering import ROUND, Face, baseline, fitted_size, font_bytes
from sawa_widgets.stage.painter import Align, Gradient, Painter, Sprite
from sawa_widgets.stage.shapes import Area, Path

_ANCHORS: Final = {"left": "start", "center": "middle", "right": "end"}


class SvgPainter:
    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._parts: list[str] = []
        self._faces: set[Face] = set()

    def document(self) -> str:
        body, fonts = "".join(self._parts), "".join(map(_font_rule, sorted(self._faces)))
        style = f"<style>{fonts}</style>" if fonts else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self._width} {self._height}" '
            f'width="{self._width}" height="{self._height}" '
            f'stroke-linecap="round" stroke-linejoin="round">{style}{body}</svg>'
        )

    def address(self) -> str:
        """For an image. Inlined in one page, two pictures would share the ids of gradients."""
        return f"data:image/svg+xml;base64,{b64encode(self.document().encode()).decode()}"

    def pane(self, area: Area) -> "SvgPainter":
        return self

    def cached(self, area: Area, version: object, paint: Callable[[Painter], None]) -> None:
        paint(self)

    def shape(
        self,
        outline: Path,
        fill: str | Gradient | None = None,
        stroke: str | None = None,
        width: float = 1,
    ) -> None:
        paint = self._gradient(fill) if isinstance(fill, Gradient) else escape(fill or "none")
        pen = f' stroke="{escape(stroke)}" stroke-width="{width:g}"' if stroke else ""
        self._parts.append(f'<path d="{_notation(outline)}" fill="{paint}"{pen}/>')

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        *,
        align: Align = "center",
        fit: float | None = None,
        halo: str | None = None,
        face: Face = ROUND,
    ) -> None:
        size = fitted_size(text, size, fit, face)
        self._faces.add(face)
        pen = f' stroke="{halo}" stroke-width="{size / 4:g}" paint-order="stroke"' if halo else ""
        self._parts.append(
            f'<text x="{x:g}" y="{baseline(y, size):g}" font-size="{size:g}" '
            f'font-family="{face.family},sans-serif" '
            f'fill="{escape(colour)}" text-anchor="{_ANCHORS[align]}"{pen}>{escape(text)}</text>'
        )

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        with self.group(x, y, alpha=alpha):
            sprite.paint(self)

    def image(self, picture: Picture, area: Area, pixelated: bool = False) -> None:
        source = f"data:image/{picture.format};base64,{b64encode(picture.data).decode()}"
        style = ' style="image-rendering:pixelated"' * pixelated
        self._parts.append(
            f'<image x="{area.left:g}" y="{area.top:g}" width="{area.width:g}" '
            f'height="{area.height:g}" preserveAspectRatio="none" href="{source}"{style}/>'
        )

    @contextmanager
    def group(
        self,
        x: float = 0,
        y: float = 0,
        *,
        scale: float | tuple[float, float] = 1,
        angle: float = 0,
        alpha: float = 1,
        clip: Path | None = None,
    ) -> Iterator[None]:
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        extra = f' opacity="{alpha:g}"' if alpha < 1 else ""
        if clip:
            name = self._new_id()
            self._parts.append(f'<clipPath id="{name}"><path d="{_notation(clip)}"/></clipPath>')
            extra += f' clip-path="url(#{name})"'
        self._parts.append(
            f'<g transform="translate({x:g} {y:g}) rotate({math.degrees(angle):g}) '
            f'scale({across:g} {down:g})"{extra}>'
        )
        yield
        self._parts.append("</g>")

    def _new_id(self) -> str:
        return f"d{len(self._parts)}"

    def _gradient(self, gradient: Gradient) -> str:
        name, (x1, y1), (x2, y2) = self._new_id(), gradient.start, gradient.end
        if gradient.radial:
            radius = math.dist(gradient.start, gradient.end)
            tag, place = "radialGradient", f'cx="{x1:g}" cy="{y1:g}" r="{radius:g}"'
        else:
            tag, place = "linearGradient", f'x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}"'
        stops = "".join(f'<stop offset="{at:g}" stop-color="{c}"/>' for at, c in gradient.stops)
        self._parts.append(
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>'
        )
        return f"url(#{name})"


def _notation(outline: Path) -> str:
    return "".join(command + " ".join(f"{n:.5g}" for n in numbers) for command, numbers in outline)


def _font_rule(face: Face) -> str:
    source = f"data:font/woff;base64,{b64encode(font_bytes(face)).decode()}"
    return f'@font-face{{font-family:"{face.family}";src:url({source})}}'
