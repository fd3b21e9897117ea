"""For an ossuary: walls faced with skulls, heaps of them, and the dirt underfoot."""

from .. import kit
from ..canvas import TILE, cell_at, chance, noise, paint
from ..sketch import Sketch

SKULL = "1677761 6777776 7007006 7007006 1670651 1767651 1161511"
LOOSE_SKULL = "..00000.. .0777760. 077777660 070070050 070070050 067706650 .0767650. ..00000.."
HEAP = [(12, 3), (7, 9), (16, 8), (3, 15), (20, 14), (11, 14), (0, 22), (23, 22), (7, 22), (15, 23)]
DIRT_SIZE = 4 * TILE


def add_tiles(tileset):
    """Add the facing, the heap and the paving."""
    kit.add_faces(tileset, "skulls", _skulls, 6 * TILE)
    heap = Sketch(2, 2)
    heap.shape("1", 16, 5, 30, 29, 2, 29)
    for place in HEAP:
        heap.stamp(LOOSE_SKULL, *place)
    kit.add_prop(tileset, "bone heap", heap.image)
    tileset.add("grave dirt", paint(_dirt, DIRT_SIZE, DIRT_SIZE))


def _skulls(x, y, _west_end, _east_end):
    if y == 0:
        return "1"
    row, v = divmod(y - 1, 7)
    column, u = divmod((x + 4 * row) % (6 * TILE), 8)
    key = "1" if u == 7 else SKULL.split()[v][u]
    age = chance(column, row, "age")
    if key == "0" and v == 3 and u in (2, 4) and age > 0.9:
        return "B"
    return key.translate(str.maketrans("765", "654")) if age < 0.6 else key


def _dirt(x, y):
    border, (_, dy), tone = cell_at(x, y, 8, DIRT_SIZE, "cobble")
    if tone > 0.6 and border > 1.1:
        return "3" if dy < 1.5 else "1"
    return "1" if noise(x, y, 2, DIRT_SIZE, "clod") > 0.8 else "2"
