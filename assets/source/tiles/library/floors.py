"""Parquet, boards and midnight tiles, and the rugs and brasswork that lie on them."""

from functools import partial

from .. import blob
from ..canvas import TILE, brick_at, chance, noise, paint, polar

SIZE = 8 * TILE
COMPASS_SIZE = 7 * TILE
# The ground, the pattern and the border of each rug.
RUGS = {"carpet": "mM1", "blue rug": "n41", "red rug": "kr1"}


def add_tiles(tileset):
    """Add the pavings, the rugs and the compass rose."""
    for name, shade in {"parquet": _parquet, "boards": _boards, "night tiles": _tiles}.items():
        tileset.add(name, paint(shade, SIZE, SIZE))
    tileset.add("compass", paint(_compass, COMPASS_SIZE, COMPASS_SIZE))
    for name, keys in RUGS.items():
        blob.add_set(tileset, name, partial(_rug, *keys), radius=0)
    blob.add_set(tileset, "brass strip", _strip, radius=0)


def _parquet(x, y):
    """Herringbone, of blocks 16 pixels by 4."""
    step = (x // 4 - y // 4) % 8
    if step < 4:
        along, across = step * 4 + x % 4, y % 4
        block = (x - along) % SIZE, y // 4
    else:
        along, across = (7 - step) * 4 + y % 4, x % 4
        block = x // 4, (y - along) % SIZE
    polish = noise(x, y, 32, SIZE, "polish") * 0.5 + chance(block, "tone") * 0.5
    if along == 15 or across == 3:
        return "1"
    return "w" if across == 0 and along < 26 * polish - 5 else "k"


def _boards(x, y):
    u, v, tone = brick_at(x + y // 8 * 24, y, 64, 8, SIZE)
    if u == 0 or v == 7:
        return "1"
    if u in (3, 61) and v in (2, 5):
        return "4" if tone > 0.5 else "1"
    grain = noise(x, y * 8, 8, SIZE, "grain")
    return "w" if v == 0 and grain < tone + 0.1 or grain > 0.86 else "1" if grain < 0.09 else "k"


def _tiles(x, y):
    u, v = x % TILE, y % TILE
    corner = min(u, TILE - u) + min(v, TILE - v)
    if corner < 3:
        return "W" if corner == 0 else "w" if corner == 1 else "1"
    if u == 0 or v == 0:
        return "1"
    vein = abs(noise(x + y, y, 16, SIZE, "vein") - 0.5) < 0.015
    if (x // TILE + y // TILE) % 2:
        return "3" if vein else "2"
    return "2" if vein or u == 15 or v == 15 else "n"


def _rug(ground, pattern, border, x, y, edge):
    depth, at_end = int(edge.depth), abs(edge.dx) > abs(edge.dy)
    along = y if at_end else x
    if depth < 2:
        return "W" if at_end and y % 2 else "1" if depth else "."
    if depth < 10:
        zigzag = depth - 5 == abs(along % 4 - 2)
        return "W" if depth in (3, 9) else pattern if zigzag else ground if depth == 2 else border
    lozenge = abs(x - 8) + abs(y - 8)
    if lozenge == 0:
        return "W"
    return pattern if lozenge == 2 or lozenge == 8 and x % 2 == 0 else ground


def _strip(_x, _y, edge):
    return "1Ww1."[min(4, int(edge.depth))]


def _compass(x, y):
    radius, turn = polar(x, y, COMPASS_SIZE)
    if radius > 54:
        return "."
    if radius > 45:
        tick = turn * 48 % 1 < 0.2 and 48 < radius < 51
        return "W" if 52 < radius < 53 or radius < 46 else "w" if tick else "1"
    for points, length, width in ((4, 45, 0.3), (8, 34, 0.3)):
        side = ((turn * points + 0.5) % 1 - 0.5) / points * 6.3 * radius
        if abs(side) < (length - radius) * width:
            return "W" if side > 0 else "w"
    if 29 < radius < 30:
        return "b"
    return "B" if chance(x, y, "star") < 0.008 else "n"
