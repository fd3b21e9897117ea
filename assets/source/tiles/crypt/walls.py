"""Masonry: a wall's top, rimmed with coping stones, and its brick face."""

from .. import blob, kit
from ..canvas import TILE, brick_at, chance, noise

FACE_LENGTH = 6 * TILE


def add_tiles(tileset):
    """Add the tops, and a strip of face for each choice of exposed west and east ends."""
    blob.add_set(tileset, "top", _top, radius=3, repeat=2)
    kit.add_faces(tileset, "face", _face, FACE_LENGTH)


def _top(x, y, edge):
    wear = noise(x, y, 4, 2 * TILE, "wear")
    lit = edge.dx + edge.dy < 0
    if edge.depth < 0:
        return "."
    if edge.depth < 1:
        return "6" if edge.dy > 0.9 else "0"
    if edge.depth < 6:
        along = x if abs(edge.dy) > abs(edge.dx) else y
        if along % 32 in (7, 16, 26):
            return "4"
        if edge.depth < 2:
            if edge.dy > 0.9:
                return "7" if wear < 0.4 else "6"
            return "6" if lit else "4"
        return "6" if wear < 0.2 else "4" if wear > 0.84 else "5"
    if edge.depth < 7:
        return "2" if lit else "3"
    u, v, tone = brick_at(x + 3, (y + 2) % (2 * TILE), 8, 8, 2 * TILE)
    if u == 0 or v == 0 or edge.depth < 8 and lit:
        return "3"
    return "5" if v == 1 and u < 5 and tone > 0.55 else "4"


def _face(x, y, west_end, east_end):
    column = x % TILE
    if y == 0:
        return "1"
    u, v, tone = brick_at(x + 2, y - 1, 8, 5, FACE_LENGTH)
    if u == 0 or v == 4:
        return "2"
    dark, middle, light = "456" if tone > 0.72 and y < 11 else "345"
    if y == 1 or v == 3 and u > 3 or east_end and column > 12:
        return dark
    if v == 0 and u < 6 or west_end and column == 1:
        return light
    return dark if chance(x, y, "pock") < 0.08 else middle
