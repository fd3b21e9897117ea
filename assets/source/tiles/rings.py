"""Marks on the floor for teleporters, jump pads and the places where the pads land."""

import math

from .canvas import TILE, paint, polar
from .tileset import Light

SIZE = 3 * TILE


def add_tiles(tileset):
    """Add the marks. The game draws the devices themselves, in the middle."""
    tileset.add("teleporter ring", paint(_teleporter, SIZE, SIZE), light=Light("V", 0x28, 32))
    tileset.add("pad ring", paint(_pad, SIZE, SIZE))
    tileset.add("landing mark", paint(_landing, TILE, TILE))


def _teleporter(x, y):
    radius, turn = polar(x, y, SIZE)
    spike = 22 - 26 * abs((turn * 8 + 0.5) % 1 - 0.5)
    if radius < 13:
        return "1"
    if radius < 17.5:
        return "V" if radius < 14 else "5" if radius > 16.4 else "V" if spike > 20 else "v"
    return "4" if radius < spike else "1" if radius < max(spike + 1.5, 18.5) else "."


def _pad(x, y):
    dx, dy = abs(x + 0.5 - SIZE / 2), abs(y + 0.5 - SIZE / 2)
    reach = max(dx, dy, (dx + dy) / math.sqrt(2))
    if reach < 14:
        return "3" if reach < 11 else "b" if min(dx, dy) < 3 else "4"
    return "5" if reach < 15 else "1" if reach < 16 else "."


def _landing(x, y):
    radius, turn = polar(x, y, TILE)
    return "b" if radius < 1.5 or 6 < radius < 7.3 and 0.2 < turn * 4 % 1 < 0.8 else "."
