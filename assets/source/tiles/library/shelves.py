"""The library's walls: bookcases, with a moulded oak top and two shelves to a face."""

from .. import blob, kit
from ..canvas import TILE, chance, noise, pick

FACE_LENGTH = 8 * TILE
BAY = 2 * TILE
BINDINGS = ["rd", "rd", "Rr", "Mm", "Mm", "gM", "bn", "bn", "Vv", "tW", "tW", "76"]


def add_tiles(tileset):
    """Add the tops and the faces."""
    blob.add_set(tileset, "top", _top, radius=2, repeat=2)
    kit.add_faces(tileset, "face", _face, FACE_LENGTH, 2 * TILE)


def _top(x, y, edge):
    lit = edge.dx + edge.dy < 0
    grain = noise(x, y * 4, 8, BAY, "oak")
    if edge.depth < 0:
        return "."
    if edge.depth < 1:
        return "S" if edge.dy > 0.9 and grain < 0.5 else "t" if edge.dy > 0.9 else "0"
    if edge.depth < 3:
        return "t" if lit or edge.dy > 0.9 else "W"
    if edge.depth < 4:
        return "w"
    if edge.depth > 12:  # Thick walls are panelled, and sink into the dark.
        return "k" if (x + y) % 8 == 0 or (x - y) % 8 == 0 else "w"
    return "w" if y % 3 == 0 and grain > 0.62 or edge.depth > 11 else "W"


def _face(x, y, west_end, east_end):
    column, row = x % TILE, y % TILE
    if west_end and column < 3 or east_end and column > 12 or x % BAY < 2:
        return "W" if column in (0, 1, 13) and row else "w"
    if row in (7, 14):
        return "W" if row == 7 else "w"
    shelf, rise = y // 8, (7 if row < 7 else 14) - row
    book = (x // 2, shelf)
    if chance(x // 4, shelf, "gap") < 0.08 or rise > 4 + int(2.6 * chance(book, "height")):
        return "0" if rise > 4 else "1"
    light, dark = pick(BINDINGS, chance(x // 6 if chance(book) < 0.5 else book, shelf, "binding"))
    if rise == 3 and chance(book, "gilt") < 0.4:
        return "t" if x % 2 else "O"
    return dark if x % 2 else light
