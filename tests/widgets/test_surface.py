from sawa_widgets.jupyter.canvases import WidgetCanvases
from sawa_widgets.stage import surface
from sawa_widgets.stage.painter import sprite
from sawa_widgets.stage.shapes import Area, circle


@sprite(100, 100)
def dot(painter, radius):
    painter.shape(circle(0, 0, radius), "#ffffff")


def test_sprites_that_are_no_longer_drawn_are_let_go(monkeypatch):
    monkeypatch.setattr(surface, "MOST_PIXELS", 200_000)
    canvases = surface.Surface(
        made := WidgetCanvases(), (100, 100), [pane := Area(0, 0, 100, 100)], 1
    )
    steady = canvases.raster(dot(0))
    for radius in range(1, 200):
        with canvases.frame(dot(0)) as frame:
            for each in (dot(0), dot(radius)):
                frame.pane(pane).stamp(each, 0, 0)
        canvases.send([])
    assert canvases.raster(dot(0)) is steady and len(made._widgets) < 30
