"""Auto-tiling: a tile's shape follows from which of its eight neighbours are of its kind.

A mask is a sorted tuple of the (dx, dy) steps that lead to such neighbours. A diagonal matters only
when both sides next to it are present, which leaves 47 different masks.
"""

import math
from collections import namedtuple
from itertools import product

from .canvas import TILE, paint

NORTH, SOUTH, WEST, EAST = (0, -1), (0, 1), (-1, 0), (1, 0)
STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]

# How far a pixel is inside its region, and the direction of the nearest way out.
Edge = namedtuple("Edge", "depth dx dy")


def _mask(steps):
    return tuple(
        (dx, dy) for dx, dy in STEPS
        if (dx, dy) in steps and (0 in (dx, dy) or (dx, 0) in steps and (0, dy) in steps)
    )


MASKS = sorted({
    _mask({step for bit, step in enumerate(STEPS) if bits >> bit & 1}) for bits in range(256)
})
SURROUNDED = tuple(STEPS)


def mask_at(region, x, y):
    """The mask of a cell, given the set of cells of its kind."""
    return _mask({(dx, dy) for dx, dy in STEPS if (x + dx, y + dy) in region})


def edge_at(mask, x, y, radius):
    """The Edge for a pixel. Outer corners are rounded, and depth is negative beyond them."""
    edges = [Edge(TILE, 0, 0)]
    for dx, dy in product((-1, 1), repeat=2):
        gap_x = x + 0.5 if dx < 0 else TILE - x - 0.5
        gap_y = y + 0.5 if dy < 0 else TILE - y - 0.5
        open_x, open_y = (dx, 0) not in mask, (0, dy) not in mask
        if open_x:
            edges.append(Edge(gap_x, dx, 0))
        if open_y:
            edges.append(Edge(gap_y, 0, dy))
        if open_x and open_y and max(gap_x, gap_y) < radius:
            out_x, out_y = radius - gap_x, radius - gap_y
            length = math.hypot(out_x, out_y)
            edges.append(Edge(radius - length, dx * out_x / length, dy * out_y / length))
        if not open_x and not open_y and (dx, dy) not in mask:
            length = math.hypot(gap_x, gap_y)
            edges.append(Edge(length, dx * gap_x / length, dy * gap_y / length))
    return min(edges)


def add_set(tileset, name, shade, radius, repeat=1):
    """Add a tile for each mask, painted by shade(x, y, edge).

    With a repeat of 2 each mask gets a 2 x 2 block of tiles, and x and y run across the block, so
    that a texture can be larger than one tile.
    """
    for mask in MASKS:
        def shade_pixel(x, y):
            return shade(x, y, edge_at(mask, x % TILE, y % TILE, radius))
        tileset.add((name, mask), paint(shade_pixel, TILE * repeat, TILE * repeat))
