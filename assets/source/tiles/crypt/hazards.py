"""Lava and pits. Each fills its own tiles; its rocky shore or lip lies on the floor round it."""

import math

from .. import blob
from ..canvas import TILE, brick_at, cell_at, chance, noise, paint, pick
from ..tileset import Light

LAVA_SIZE = 4 * TILE
LAVA_FRAMES = 12
BLOCK = 2 * TILE
PIT_RADIUS = 5
BUBBLES = [(9, 12, 0.0), (41, 7, 0.35), (27, 37, 0.6), (55, 45, 0.15), (12, 54, 0.8)]


def add_tiles(tileset):
    """Add lava with the bank drawn over it and the shore outside it, and pits with their lip."""
    frames = [paint(lambda x, y: _lava(x, y, frame / LAVA_FRAMES), LAVA_SIZE, LAVA_SIZE)
              for frame in range(LAVA_FRAMES)]
    tileset.add("lava", *frames, milliseconds=140, light=Light("o", 0x24, 36))
    blob.add_set(tileset, "bank", _bank, radius=11, repeat=2)
    blob.add_set(tileset, "shore", _shore, radius=0, repeat=2)
    blob.add_set(tileset, "lip", _lip, radius=0, repeat=2)
    for mask in blob.MASKS:
        tileset.add(("pit", mask), paint(lambda x, y: _pit(x, y, mask), BLOCK, TILE))


def _lava(x, y, phase):
    for bubble_x, bubble_y, start in BUBBLES:
        size = (phase - start) % 1 * 7
        distance = math.hypot(x - bubble_x, (y - bubble_y) * 1.2)
        if size < 3.4 and distance < size:
            return "o" if x + y < bubble_x + bubble_y else "R" if distance < size - 1 else "d"
        if size < 4.8 and abs(distance - size) < 0.5:
            return "R"
    sway_x = 1.2 * math.sin(math.tau * (y / 16 + phase))
    sway_y = 1.2 * math.sin(math.tau * (x / 16 + phase))
    border, _, tone = cell_at(x + sway_x, y + sway_y, 16, LAVA_SIZE, "lava", phase)
    border += 1.6 * noise(x, y, 8, LAVA_SIZE, "heat") - 0.6
    return pick("oRrrddddkkkk" if tone < 0.5 else "oRrrrddddddk", border / 9)


def _basalt(x, y, depth):
    """Cooled plates. The cracks between them are redder within a small depth of the lava."""
    border, (_, dy), tone = cell_at(x, y, 8, BLOCK, "basalt")
    if border < 0.9:
        return "r" if depth < 2.5 else "d"
    return "k" if border < 2.4 and (dy < 0 or tone < 0.3) else "1"


def _bank(x, y, edge):
    depth = edge.depth - 2.6 * noise(x, y, 4, BLOCK, "bank") + 0.6
    if depth < 0:
        return _basalt(x, y, 0)
    if edge.dy < -0.4:  # The far bank shows its side.
        depth /= 1.8
    return pick("drR.", depth / 3.4)


def _shore(x, y, edge):
    _, (dx, dy), tone = cell_at(x, y, 8, BLOCK, "basalt")
    stone_depth = edge.depth + dx * edge.dx + dy * edge.dy
    cooled = edge.depth < 3 or edge.depth < 9 and stone_depth < 2 + 4 * tone
    return _basalt(x, y, edge.depth) if cooled else "."


def _lip_stone(x, y):
    border, (_, dy), tone = cell_at(x, y, 8, BLOCK, "lip")
    if border < 0.9:
        return "2"
    return "5" if dy < 0 and tone > 0.3 and border < 2.6 else "4"


def _lip(x, y, edge):
    width = 2.5 + 2.5 * cell_at(x, y, 8, BLOCK, "lip")[2]
    return _lip_stone(x, y) if edge.depth < width else "1" if edge.depth < width + 1 else "."


def _pit(x, y, mask):
    def depth_at(row):
        edge = blob.edge_at(mask, x % TILE, row, PIT_RADIUS)
        return edge.depth - 2 * noise(x, row, 4, TILE, "crumble") + 0.4

    depth = depth_at(y)
    if depth < 0:
        return _lip_stone(x, y)
    if depth < 1:
        return "6" if chance(x // 2, y // 2, "glint") < 0.35 else "5"
    if blob.NORTH not in mask:
        drop = y - next(row for row in range(TILE) if depth_at(row) >= 1)
        u, v, tone = brick_at(x, y + 1, 8, 4, BLOCK)
        gloom = drop / 15 + 0.16 * tone + 0.06 * ((x + y) % 2)
        return pick("21100" if u == 0 or v == 3 else "43210", gloom)
    side = blob.edge_at(mask, x % TILE, y, PIT_RADIUS).dx
    return pick("210", (depth - 1) / 4) if abs(side) > 0.7 and y % 4 != 2 else "0"
