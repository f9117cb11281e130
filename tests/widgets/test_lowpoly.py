"""Meshes, their light and order, and how often they are drawn."""

import math
from contextlib import nullcontext

import pytest

from sawa_widgets.lowpoly import View, World, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.shading import facets, shadow
from sawa_widgets.lowpoly.world import FACINGS

RED, BLUE, GREEN = "#ff0000", "#0000ff", "#00ff00"
FRONT = View(scale=10, tilt=0, turn=0)


class Stamps(list):
    def stamp(self, sprite, x, y, alpha=1):
        self.append((sprite, x, y))

    def group(self, *_, **__):
        return nullcontext()


def extent(outline):
    across, down = zip(*(point for _, point in outline if point), strict=True)
    return tuple(round(each) for each in (min(across), min(down), max(across), max(down)))


def colours(mesh, view, facing=0):
    return [each.colour for each in facets(mesh, view, facing)]


def test_a_box_shows_three_sides_of_which_the_right_is_in_shade():
    seen = facets(box(1, 1, 1, "#ffffff"), View())
    by_place = sorted(seen, key=lambda each: extent(each.outline)[0])
    *lit, shaded = (int(each.colour[1:3], 16) for each in by_place)
    assert len(lit) == 2 and min(lit) > 220 and shaded < 160


def test_solids_are_where_they_are_said_to_be():
    def outline(mesh):
        return extent(facets(mesh.glowing(), FRONT)[0].outline)

    assert outline(box(2, 1, 3, RED).moved(x=1)) == (0, -30, 20, 0)
    assert outline(slab([(0, 0), (2, 0), (0, 1)], 1, RED).scaled(2)) == (0, -20, 40, 0)
    assert outline(rod((1, 0, 1), (4, 0, 5), 0.001, RED)) == (10, -50, 40, -10)
    assert outline(cylinder(0.001, 2, RED).turned(math.pi / 2, "y")) == (0, 0, 20, 0)
    assert outline(ball(0.001, RED).moved(y=3).turned(math.pi / 2)) == (30, 0, 30, 0)


@pytest.mark.parametrize("x", [-4, 4])
def test_a_door_is_on_the_front_of_its_wall_wherever_along_it(x):
    house = (box(10, 1, 3, RED) + box(1, 0.1, 2, BLUE).moved(x, 0.52)).glowing()
    assert colours(house, View()) == [RED, BLUE]
    assert colours(house, View(), math.pi) == [BLUE, RED]


def test_a_table_hides_its_near_leg():
    table = box(6, 6, 0.2, RED).moved(z=1) + box(0.2, 0.2, 1, BLUE).moved(y=2.5)
    assert colours(table.glowing(), View()) == [BLUE, RED]


def test_a_shadow_falls_away_from_the_light_and_grows_with_height():
    low, high = (extent(shadow(box(1, 1, tall, RED), View(turn=0))) for tall in (1, 4))
    assert low[0] == high[0] and high[2] > low[2] > -low[0]


def test_a_world_draws_ground_then_shadows_then_figures_from_the_back():
    near, far, ground = (box(1, 1, 1, colour) for colour in (RED, BLUE, GREEN))
    with World(stamps := Stamps(), 0, 0, View(turn=0)) as world:
        world.put(near, 0, 2, 9)
        world.among(0, 0, lambda: stamps.append("label"))
        world.put(far, 0, -2, shadow=False)
        world.lay(ground)
    drawn = [each if each == "label" else each[0].arguments[3] for each in stamps]
    assert drawn == [ground, near, far, "label", near]


def test_a_mesh_that_is_made_anew_on_each_frame_is_drawn_once_for_each_facing():
    stamps = Stamps()
    for frame in range(200):
        with World(stamps, frame, 0) as world:
            way = math.sin(frame), math.cos(frame)
            world.put(
                ball(1, RED), frame, 0, frame, facing=way, stretch=1 + frame / 99, shadow=False
            )
    assert len({sprite for sprite, *_ in stamps}) == FACINGS


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: box(1, 1, 1, "red"), 'Write one as "#ff6b4a"'),
        (lambda: ball(1, RED, sides=10**9), "from 3 to 32"),
        (lambda: slab([(0, 0), (1, 1)], 1, RED), "three or more"),
        (lambda: ball(1, RED).turned(1, "up"), '"x", "y" or "z"'),
        (lambda: World(Stamps(), 0, 0).put(box(900, 1, 1, RED), 0, 0), "lower the scale"),
    ],
)
def test_a_mistake_is_named_with_its_fix(mistake, said):
    with pytest.raises(ValueError, match=said):
        mistake()
