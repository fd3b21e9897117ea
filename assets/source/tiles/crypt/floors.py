"""Paving: flagstones, cobbles and diamond tiles. Each is a large picture that repeats."""

import random
from itertools import product

from .. import blob
from ..canvas import TILE, cell_at, chance, noise, paint

FLAGS_SIZE = 16 * TILE
COBBLES_SIZE = 6 * TILE
UNIT = 8  # Flagstones are a whole number of these wide and high.
FLAG_SHAPES = [(4, 3), (3, 3), (3, 2), (3, 2), (2, 3), (2, 2), (2, 2), (4, 2)]
GAP_SHAPES = [(2, 2), (2, 1), (1, 2), (1, 1)]


def add_tiles(tileset):
    """Add the pavings, and the kerb that goes round an area of diamond tiles."""
    stones = _lay_flagstones()
    tileset.add("flags", paint(lambda x, y: _flagstone(x, y, stones), FLAGS_SIZE, FLAGS_SIZE))
    tileset.add("cobbles", paint(_cobble, COBBLES_SIZE, COBBLES_SIZE))
    tileset.add("diamonds", paint(_diamond, COBBLES_SIZE, COBBLES_SIZE))
    blob.add_set(tileset, "kerb", _kerb, radius=0)


def _lay_flagstones():
    """Map each unit square to the (left, top, width, height) in pixels of the stone on it."""
    dice = random.Random(4)
    units = FLAGS_SIZE // UNIT
    stones = {}
    for row, column in product(range(units), repeat=2):
        for width, height in dice.sample(FLAG_SHAPES, 3) + GAP_SHAPES:
            squares = [((column + i) % units, (row + j) % units)
                       for i in range(width) for j in range(height)]
            if not any(square in stones for square in squares):
                stone = (column * UNIT, row * UNIT, width * UNIT, height * UNIT)
                stones.update(dict.fromkeys(squares, stone))
                break
    return stones


def _flagstone(x, y, stones):
    stone = left, top, width, height = stones[x // UNIT, y // UNIT]
    u, v = (x - left) % FLAGS_SIZE, (y - top) % FLAGS_SIZE
    side, end = min(u, width - 2 - u), min(v, height - 2 - v)
    wear = noise(x, y, 4, FLAGS_SIZE, "wear")
    damp = noise(x, y, 16, FLAGS_SIZE, "damp")
    if min(side, end) < 0:
        return "1" if wear + damp > 0.95 else "2"
    chip = 1 + 2.4 * chance(stone, u < width / 2, v < height / 2) ** 3
    if side + end < chip - 0.2 or min(side, end) == 0 and wear > 0.74:
        return "2"
    if chance(stone, "cracked") < 0.2 and cell_at(x, y, 16, FLAGS_SIZE, "crack")[0] < 0.9:
        return "2"
    if v == 0 and wear < 0.5 and chance(stone, "proud") < 0.6:
        return "4"
    if v == height - 2 and wear > 0.35:
        return "2"
    if damp + 0.3 * wear > 0.92 and (x + y) % 2:
        return "2"
    return "2" if chance(x // 2, y, "pock") < 0.014 else "3"


def _cobble(x, y):
    border, (dx, dy), tone = cell_at(x, y, 8, COBBLES_SIZE, "cobble")
    if border < 1.1:
        return "1" if dy > 1 else "2"
    if tone < 0.2 or border < 1.9 and dy > 0:
        return "2"
    return "4" if tone > 0.75 and border < 2.4 and dy < -1.5 and dx < 1 else "3"


def _diamond(x, y):
    (i, u), (j, v) = divmod(x + y + 8, TILE), divmod(x - y + 8, TILE)
    wear = noise(x, y, 4, COBBLES_SIZE, "wear")
    if u == 0 or v == 0:
        return "1" if wear > 0.45 else "2"
    if (i + j) % 2:
        return "3" if u == 1 and wear < 0.5 else "2"
    if u == 1 and wear < 0.35:
        return "4"
    return "2" if wear > 0.82 else "3"


def _kerb(x, y, edge):
    if edge.depth > 5:
        return "."
    along = x if abs(edge.dy) > abs(edge.dx) else y
    if edge.depth < 1 or edge.depth > 4 or along % 8 == 3:
        return "1"
    return "4" if edge.depth < 2 else "3"
