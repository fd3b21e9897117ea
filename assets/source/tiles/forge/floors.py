"""Riveted plate, firebrick, grating over the dark, and cogs set into the floor."""

import math

from .. import blob
from ..canvas import TILE, brick_at, chance, noise, paint, phases, pick
from ..sketch import Sketch
from .gears import gear

SIZE = 12 * TILE
BRICKS_SIZE = 6 * TILE
GRATING_SIZE = 4 * TILE
COGS = {"great cog": (7, "wk1"), "blue cog": (5, "bn0"), "red cog": (5, "rd0")}


def add_tiles(tileset):
    """Add the pavings, the frame that goes round grating, and the cogs."""
    tileset.add("plates", paint(_plate, SIZE, SIZE))
    tileset.add("firebrick", paint(_firebrick, BRICKS_SIZE, BRICKS_SIZE))
    frames = [paint(lambda x, y: _grating(x, y, phase), GRATING_SIZE, GRATING_SIZE)
              for phase in phases(4)]
    tileset.add("grating", *frames, milliseconds=320)
    blob.add_set(tileset, "frame", _frame, radius=0)
    for name, (tiles, ramp) in COGS.items():
        cog, last = Sketch(tiles, tiles), tiles * TILE - 1
        for inset, key in ((0, "0"), (1, "4"), (2, "3"), (4, "1")):
            cog.oval(key, inset, inset, last - inset, last - inset)
        cog.stamp(gear(last - 11, 12, ramp), 6, 6)
        tileset.add(name, cog.image)


def _plate(x, y):
    u, v, tone = brick_at(x, y, 32, 32, SIZE)
    if u == 31 or v == 31:
        return "0" if noise(x, y, 8, SIZE, "seam") > 0.5 else "1"
    if v in (3, 4, 27, 28) and u % 8 == 3 or u in (3, 27) and v % 8 in (3, 4):
        return "4" if v % 8 == 3 else "1"
    rust = noise(x, y, 16, SIZE, "rust") + 0.35 * noise(x, y, 2, SIZE, "flake")
    if rust - min(u, v, 30 - u, 30 - v) / 40 > 0.9:
        return "w" if rust > 1.17 else "k"
    if v == 0 or u == 0:
        return "M" if v == 0 and rust < 0.6 else "3"
    if tone < 0.45 and 5 < u < 26 and 5 < v < 26:  # A raised tread.
        slant = u % 5 - 2 if (u // 5 + v // 5) % 2 else 2 - u % 5
        if slant == v % 5 - 2 and abs(slant) < 2:
            return "1"
    return "2" if chance(x // 3, y, "scuff") < 0.02 else "m"


def _firebrick(x, y):
    u, v, tone = brick_at(x, y, 12, 6, BRICKS_SIZE)
    soot = noise(x, y, 16, BRICKS_SIZE, "soot")
    if u == 0 or v == 5:
        return "1"
    if v == 0 and u < 8 and tone > soot + 0.2:
        return "3"
    return "k" if tone > 0.6 else "2"


def _grating(x, y, phase):
    if y % 4 == 0:
        return "4"
    if x % 8 == 0:
        return "4"
    pulse = math.sin(math.tau * (phase + noise(x, y, 32, GRATING_SIZE, "draught")))
    heat = noise(x, y, 16, GRATING_SIZE, "steam") + 0.13 * pulse
    return "3" if y % 4 == 1 else pick("111222", heat - 0.1 * (y % 2 == 0))


def _frame(x, y, edge):
    along = x if abs(edge.dy) > abs(edge.dx) else y
    return "7" if int(edge.depth) == 2 and along % 8 == 4 else "05440."[min(5, int(edge.depth))]
