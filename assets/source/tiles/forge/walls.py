"""The forge's walls: red brick, capped and strapped with riveted iron."""

from .. import blob, kit
from ..canvas import TILE, brick_at, noise

FACE_LENGTH = 6 * TILE


def add_tiles(tileset):
    """Add the tops and the faces."""
    blob.add_set(tileset, "top", _top, radius=0, repeat=2)
    kit.add_faces(tileset, "face", _face, FACE_LENGTH, 2 * TILE)


def _top(x, y, edge):
    lit = edge.dx + edge.dy < 0
    along = x if abs(edge.dy) > abs(edge.dx) else y
    if edge.depth < 1:
        return "6" if edge.dy > 0.9 else "0"
    if edge.depth < 5:
        if 2 < edge.depth < 4 and along % 8 in (3, 4):
            return "5" if along % 8 == 3 else "3"
        if noise(x, y, 4, 2 * TILE, "rust") > 0.8:
            return "W"
        return "7" if edge.depth < 2 and lit else "6" if edge.depth < 4 else "4"
    if edge.depth < 6:
        return "1"
    u, v, tone = brick_at(x, y + 1, 8, 4, 2 * TILE)
    if u == 0 or v == 3:
        return "w"
    return "s" if v == 0 and tone > 0.7 else "r" if tone < 0.2 else "W"


def _face(x, y, west_end, east_end):
    column, row = x % TILE, y % TILE
    if row == 0:
        return "1"
    if west_end and column < 4 or east_end and column > 11 or x % 48 in (22, 23, 24):
        return "7" if row % 4 == 2 and column in (2, 7, 13) else "4" if row > 1 else "3"
    if row > 12:
        return "3" if row == 14 else "6" if x % 4 == 1 else "4"
    u, v, tone = brick_at(x, y - 1, 8, 4, FACE_LENGTH)
    if u == 0 or v == 3:
        return "k"
    light, middle = "sW" if tone > 0.85 else "rd" if tone < 0.3 else "Wr"
    return "d" if row == 1 else light if v == 0 and u < 6 else middle
