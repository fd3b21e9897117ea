"""The low stones that pickups stand on. Each kind of item has its own shape and colour."""

import math

from .canvas import TILE, overlay, paint

SIZE = 3 * TILE


def _square(dx, dy):
    return max(abs(dx), abs(dy), (abs(dx) + abs(dy)) / 1.7) * 1.05


def _diamond(dx, dy):
    return (abs(dx) + abs(dy)) * 0.82


# Each plinth's measure of distance from its middle, and the colours of its hollow and its inlay.
STYLES = {
    "health plinth": (math.hypot, "2", "M"),
    "weapon plinth": (_square, "k", "t"),
    "rune plinth": (_diamond, "v", "V"),
}


def add_tiles(tileset):
    """Add each plinth, and the column of tiles that is shared by two of them, two tiles apart."""
    for name, style in STYLES.items():
        plinth = paint(lambda x, y: _plinth(x, y, *style), SIZE, SIZE)
        west, east = (plinth.crop((left, 0, left + TILE, SIZE)) for left in (0, 2 * TILE))
        tileset.add(name, plinth)
        tileset.add((name, "gap"), overlay(east, west))


def _plinth(x, y, distance, hollow, inlay):
    def radius_below(drop):
        return distance(x + 0.5 - SIZE / 2, (y - drop - SIZE / 2) * 1.2 + 0.5)

    radius = radius_below(0)
    if radius < 6.5:
        return hollow
    if radius < 7.7:
        return inlay
    if radius < 9.7:
        return "4"
    if radius < 11:
        return "5" if x + y < 52 else "4"
    if radius_below(2) < 11:
        return "3" if x % 5 else "2"
    return "1" if min(radius, radius_below(3)) < 12.2 else "."
