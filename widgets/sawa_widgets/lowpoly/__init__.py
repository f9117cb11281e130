"""Low-poly figures: meshes made in code, and a world that draws them on the canvas.

    tree = lowpoly.cylinder(0.6, 2, "#3b7a5a", top=0)
    with lowpoly.World(painter, 320, 180) as world:
        world.put(tree, 3, -1)

x is to the right, y toward the viewer and z up. A mesh's front is its side toward the viewer.
"""

from sawa_widgets.lowpoly.meshes import Mesh, ball, box, cylinder, rod, slab
from sawa_widgets.lowpoly.shading import View
from sawa_widgets.lowpoly.world import World

__all__ = ["Mesh", "View", "World", "ball", "box", "cylinder", "rod", "slab"]
