"""Making pictures from palette keys, and the repeatable noise that roughens them."""

import math
import zlib
from functools import lru_cache

from PIL import Image

from palette import rgba

TILE = 16


def paint(shade, width=TILE, height=TILE):
    """A picture whose every pixel is the palette key that shade(x, y) returns."""
    image = Image.new("RGBA", (width, height))
    image.putdata([rgba(shade(x, y)) for y in range(height) for x in range(width)])
    return image


def sprite(text):
    """A picture typed as rows of palette keys, with white space between the rows."""
    rows = text.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"rows differ in length:{text}")
    return paint(lambda x, y: rows[y][x], len(rows[0]), len(rows))


def blank(width=TILE, height=TILE):
    """A transparent picture."""
    return Image.new("RGBA", (width, height))


def overlay(base, top, x=0, y=0):
    """A copy of base with top drawn over it at (x, y)."""
    result = base.copy()
    result.alpha_composite(top, (x, y))
    return result


def pick(ramp, amount):
    """The key that lies this far, from 0 to 1, along a string of keys."""
    return ramp[max(0, min(len(ramp) - 1, int(amount * len(ramp))))]


@lru_cache(maxsize=None)
def chance(*seed):
    """A number from 0 to 1 that looks random but depends only on the arguments."""
    bits = zlib.crc32(repr(seed).encode())
    for _ in range(2):
        bits = (bits ^ bits >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return bits / 2**32


def noise(x, y, scale, period, seed):
    """Smooth noise from 0 to 1, with blotches `scale` pixels wide, repeating every `period`."""
    cells = period // scale
    column, across = divmod(x / scale, 1)
    row, down = divmod(y / scale, 1)
    total = 0
    for i, weight_x in ((0, 1 - across), (1, across)):
        for j, weight_y in ((0, 1 - down), (1, down)):
            corner = chance(int(column + i) % cells, int(row + j) % cells, seed)
            total += corner * weight_x * weight_y
    return total


def cell_at(x, y, scale, period, seed, phase=0):
    """Where a pixel lies in a repeating pattern of irregular cells, like crazy paving.

    Returns its distance from the cell's border, its offset from the cell's centre and the cell's
    own random number. The centres go round in small circles as phase goes from 0 to 1.
    """
    cells = period // scale
    near = []
    for column in range(int(x // scale) - 1, int(x // scale) + 2):
        for row in range(int(y // scale) - 1, int(y // scale) + 2):
            name = (column % cells, row % cells, seed)
            angle = math.tau * (chance(name, "angle") + phase)
            dx = x - scale * (column + 0.2 + 0.6 * chance(name, "x") + 0.11 * math.cos(angle))
            dy = y - scale * (row + 0.2 + 0.6 * chance(name, "y") + 0.11 * math.sin(angle))
            near.append((math.hypot(dx, dy), (dx, dy), chance(name)))
    first, second = sorted(near)[:2]
    return second[0] - first[0], first[1], first[2]


def brick_at(x, y, width, height, period):
    """A pixel's position within its brick in a staggered wall, and that brick's random number."""
    course, v = divmod(y, height)
    brick, u = divmod((x + course % 2 * width // 2) % period, width)
    return u, v, chance(brick, course, "brick")


def polar(x, y, size):
    """A pixel's distance from the middle of a square picture, and its angle in turns."""
    dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
    return math.hypot(dx, dy), math.atan2(dy, dx) / math.tau % 1


def phases(frames):
    """How far through an animation each of its frames is, from 0 up to 1."""
    return [frame / frames for frame in range(frames)]
