"""Channels of molten metal, which the game treats as lava, and open shafts."""

import math

from .. import blob
from ..canvas import TILE, noise, paint, phases, pick
from ..tileset import Light

SIZE = 4 * TILE


def add_tiles(tileset):
    """Add the metal with its trough and kerb, and the shafts with their warning stripes."""
    frames = [paint(lambda x, y: _metal(x, y, phase), SIZE, SIZE) for phase in phases(16)]
    tileset.add("lava", *frames, light=Light("o", 0x14, 36))
    blob.add_set(tileset, "bank", _trough, radius=4)
    blob.add_set(tileset, "shore", _kerb, radius=0)
    blob.add_set(tileset, "pit", _shaft, radius=0)
    blob.add_set(tileset, "lip", _stripes, radius=0)


def _metal(x, y, phase):
    """A dark crust with hot seams that drift south. It is dimmer than anything on it."""
    drift = y - phase * SIZE / 2
    sway = x + 2 * math.sin(math.tau * y / 32) + 4 * noise(x, y, 16, SIZE, "sway")
    heat = 0.7 * noise(sway * 2, drift * 2, 16, SIZE, "heat") + 0.3 * noise(x, y, 16, SIZE, "pool")
    from_seam = min(abs(heat - 0.58), abs(heat - 0.36) + 0.008)
    return pick("oRrdddkkkkkk1", from_seam / 0.13)


def _trough(_x, _y, edge):
    if edge.depth < 0:
        return "3"
    return pick("1dord.", edge.depth / (8 if edge.dy < -0.5 else 4.5))


def _kerb(x, y, edge):
    along = x if abs(edge.dy) > abs(edge.dx) else y
    if edge.depth < 4 and along % TILE == 0:
        return "1"
    return "7" if int(edge.depth) == 2 and along % 8 == 4 else "s4430."[min(5, int(edge.depth))]


def _shaft(x, y, edge):
    if edge.depth < 1:
        return "5"
    if edge.dy < -0.7 and edge.depth < 15:
        girder = x % 8 in (3, 4) or y in (5, 6)
        return pick("43321" if girder else "12100", (edge.depth + (x + y) % 2) / 15)
    return "1" if edge.depth < 3 else "0"


def _stripes(x, y, edge):
    return "t1"[(x + y) // 4 % 2] if edge.depth < 4 else "0" if edge.depth < 5 else "."
