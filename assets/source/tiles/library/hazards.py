"""A spill of caustic potion, which the game treats as lava, and holes where the floor gave way."""

import math

from .. import blob
from ..canvas import TILE, chance, noise, paint, phases, pick
from ..tileset import Light

SIZE = 4 * TILE
BLOCK = 2 * TILE
BUBBLES = [(6 + 16 * i + 4 * (j % 2), 5 + 16 * j + 6 * chance(i, j), chance(i, j, "start"))
           for i in range(4) for j in range(4)]


def add_tiles(tileset):
    """Add the potion with its froth and stain, and the holes with their splintered lip."""
    frames = [paint(lambda x, y: _potion(x, y, phase), SIZE, SIZE) for phase in phases(8)]
    tileset.add("lava", *frames, milliseconds=150, light=Light("g", 0x20, 36))
    blob.add_set(tileset, "bank", _froth, radius=12, repeat=2)
    blob.add_set(tileset, "shore", _stain, radius=0)
    blob.add_set(tileset, "pit", _hole, radius=3, repeat=2)
    blob.add_set(tileset, "lip", _lip, radius=0)


def _potion(x, y, phase):
    for bubble_x, bubble_y, start in BUBBLES:
        size = (phase + start) % 1 * 5.5
        distance = math.hypot(x - bubble_x, y - bubble_y)
        if size < 4 and distance < size:
            glint = x + y < bubble_x + bubble_y - size / 2
            return "G" if glint else "g" if y < bubble_y + 1 else "m"
        if abs(distance - size) < 0.5:
            return "g"
    swirl = 2.5 * noise(x, y, 16, SIZE, "swirl") + phase
    return pick("mmMMMMgM", swirl % 1)


def _froth(x, y, edge):
    depth = edge.depth - 3 * noise(x, y, 8, BLOCK, "froth") + 1
    return "m" if depth < 0 else pick("MgM.", depth / 4)


def _stain(x, y, edge):
    reach = edge.depth - 5 * noise(x, y, 4, TILE, "stain")
    if reach < 0.5 or reach < 2.5 and (x + y) % 2:
        return "m"
    return "g" if edge.depth < 7 and chance(x, y, "drop") < 0.025 else "."


def _hole(x, y, edge):
    """Boards run from west to east, so they snap off raggedly at those ends."""
    sideways = abs(edge.dx) > abs(edge.dy)
    board = 1 + 5 * chance(y // 4, edge.dx > 0) + y % 2 if sideways else 1 + 2 * chance(x // 8)
    if edge.depth < board:
        return "k" if sideways and y % 4 == 3 else "t" if edge.depth > board - 1.2 else "W"
    if edge.dy < -0.7 and edge.depth < 14:
        drop = (edge.depth - board + (x + y) % 2) / 12
        return pick("kWwk1" if x % TILE in (5, 6, 7, 8) else "0k100", drop)
    return "0"


def _lip(x, y, edge):
    if edge.depth > 1 + 4 * chance(x // 8, y // 4, "lip"):
        return "."
    return "k" if y % 4 == 3 else "w"
